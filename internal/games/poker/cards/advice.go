package cards

import (
	"fmt"
	"math/big"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// AdviceReply gives what mistakes cost at a bet, or for each chip bet if that is 0.
func AdviceReply(k *chat.Views, game *poker.Game, hand poker.Hand, bet float64) bot.Reply {
	best, advice := BestPlay(game, hand), game.Advise(hand)
	tied, worse := rivals(advice)
	value, chances := advice.Value(best.Held), advice.Chances(best.Held)

	var gamble, exactly, ties, edge string
	var fields []bot.Field
	if dealt := game.Judge(hand); dealt.Pay > 0 && chances[len(chances)-1].Sign() > 0 {
		gamble = fmt.Sprintf(" That is worth giving up a sure %d for 1 (%s).", dealt.Pay, InSentence(dealt.Name))
	}
	if !value.IsInt() {
		exactly = fmt.Sprintf(" (exactly %s)", value)
	}
	for _, hold := range tied {
		ties = chat.Lines(ties, "Just as good: **"+Text(hand.Kept(hold))+"**")
	}
	if len(worse) > 0 {
		edge = best.Holding(worse[0]).mainEdge()
		fields = []bot.Field{{Name: "Next best", Text: best.runnersUp(worse, bet)}}
		if bet > 0 {
			fields[0].Name += ", at a bet of " + Money(bet)
		}
	}
	fields = append(fields, bot.Field{Name: "How it ends", Text: ChanceTable(game, chances)})
	reply := chat.Card("Hold "+best.HeldText(), chat.Paragraphs(
		chat.Lines(fmt.Sprintf("From %s in %s.", best.HandText(), game.Title()), "Why: **"+best.Why()+"**."+gamble, ties),
		chat.Lines(fmt.Sprintf("On average it pays **%s** for each chip bet%s.", Decimals(Float(value)), exactly), edge),
		PenaltyText(game, hand, Text)))
	reply.Text = fmt.Sprintf("Hold **%s**: %s.", best.HeldText(), best.Why())
	reply.Embeds[0].Fields = fields
	alt := fmt.Sprintf("The cards %s. Best to hold %s: %s.", best.HandText(), best.HeldText(), best.Why())
	return k.Illustrate(reply, "advice.png", alt, func() ([]byte, error) { return DrawAdvice(game, hand) })
}

// rivals returns the holds that tie with the best, and the others in order.
func rivals(advice *poker.Advice) (tied, worse []poker.Hold) {
	rest := advice.Ranked()[1:]
	n := 0
	for n < len(rest) && advice.IsBest(rest[n]) {
		n++
	}
	return rest[:n], rest[n:]
}

// runnersUp lists the first few of some other holds, with one line for those that are alike in words and value.
func (p Play) runnersUp(holds []poker.Hold, bet float64) string {
	const most = 4
	var rows []string
	for len(holds) > 0 && len(rows) < most {
		first, n := p.Holding(holds[0]), 1
		for n < len(holds) && p.Holding(holds[n]).Why() == first.Why() && p.Holding(holds[n]).Cost() == first.Cost() {
			n++
		}
		row := first.CostLine(bet)
		if n > 1 {
			row += fmt.Sprintf(" (and %d more like it)", n-1)
		}
		rows, holds = append(rows, row), holds[n:]
	}
	return chat.Lines(rows...)
}

// mainEdge names the chance that does most to put the best hold ahead of this one, if it is.
func (p Play) mainEdge() string {
	edge, ok := p.Game.Edge(p.Hand, p.Held)
	if !ok {
		return ""
	}
	what := lineInSentence(edge.Line)
	if !edge.Alone {
		what += ", or a pay at least as good"
	}
	return fmt.Sprintf("Its main edge over holding %s is the chance of %s: %s against %s.", p.HeldText(), what, chat.Percent(edge.Ours), chat.Percent(edge.Theirs))
}

// CostLine words a hold that is not the best: "A♠ Q♦ costs 0.0316: two high cards". With a bet the cost is in chips.
func (p Play) CostLine(bet float64) string {
	cards, cost := p.HeldText(), Decimals(p.Cost())
	if p.Held == 0 {
		cards = "Holding nothing"
	}
	if bet > 0 {
		cost = Money(bet*p.Cost()) + " chips"
	}
	return fmt.Sprintf("%s costs %s: %s", cards, cost, p.Why())
}

// Outcomes are a game's lines and then the losing hands, as its chances are listed.
func Outcomes(game *poker.Game) []poker.Line {
	return append(game.Lines(), poker.Line{Key: "nothing", Name: "Nothing"})
}

// ChanceTable lists the lines that can happen, with the chance of each.
func ChanceTable(game *poker.Game, chances []*big.Rat) string {
	var rows []string
	for i, line := range Outcomes(game) {
		if chances[i].Sign() > 0 {
			rows = append(rows, fmt.Sprintf("%-19s %12s", line.Name, HowOften(Float(chances[i]))))
		}
	}
	return chat.FixedWidth(rows)
}
