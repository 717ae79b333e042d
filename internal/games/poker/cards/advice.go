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
	advice := game.Advise(hand)
	best := advice.Best()
	tied, worse := rivals(advice)
	why, _ := game.Describe(hand, best)
	value, chances := advice.Value(best), advice.Chances(best)

	var gamble, exactly, ties, edge string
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
		edge = mainEdge(game, hand, worse[0])
	}
	reply := chat.Card("Hold "+Text(hand.Kept(best)), chat.Paragraphs(
		chat.Lines(fmt.Sprintf("From %s in %s.", Text(hand[:]), game.Title()), "Why: **"+why+"**."+gamble, ties),
		chat.Lines(fmt.Sprintf("On average it pays **%s** for each chip bet%s.", Decimals(Float(value)), exactly), edge),
		PenaltyText(game, hand, Text)))
	reply.Text = fmt.Sprintf("Hold **%s**: %s.", Text(hand.Kept(best)), why)
	if len(worse) > 0 {
		reply.Embeds[0].Fields = []bot.Field{{Name: "Next best", Text: runnersUp(game, hand, advice, worse, bet)}}
		if bet > 0 {
			reply.Embeds[0].Fields[0].Name += ", at a bet of " + Money(bet)
		}
	}
	reply.Embeds[0].Fields = append(reply.Embeds[0].Fields, bot.Field{Name: "How it ends", Text: ChanceTable(game, chances)})
	alt := fmt.Sprintf("The cards %s. Best to hold %s: %s.", Text(hand[:]), Text(hand.Kept(best)), why)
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

// runnersUp lists the first few of some holds, with one line for those that are alike in words and value.
func runnersUp(game *poker.Game, hand poker.Hand, advice *poker.Advice, holds []poker.Hold, bet float64) string {
	const most = 4
	alike := func(a, b poker.Hold) bool {
		these, _ := game.Describe(hand, a)
		those, _ := game.Describe(hand, b)
		return these == those && advice.Cost(a) == advice.Cost(b)
	}
	var rows []string
	for len(holds) > 0 && len(rows) < most {
		row, n := HoldLine(game, hand, advice, holds[0], bet), 1
		for n < len(holds) && alike(holds[0], holds[n]) {
			n++
		}
		if n > 1 {
			row += fmt.Sprintf(" (and %d more like it)", n-1)
		}
		rows, holds = append(rows, row), holds[n:]
	}
	return chat.Lines(rows...)
}

// mainEdge names the chance that does most to put the best hold ahead of a worse one.
func mainEdge(game *poker.Game, hand poker.Hand, worse poker.Hold) string {
	edge, ok := game.Edge(hand, worse)
	if !ok {
		return ""
	}
	what := LineInSentence(edge.Line)
	if !edge.Alone {
		what += ", or a pay at least as good"
	}
	return fmt.Sprintf("Its main edge over holding %s is the chance of %s: %s against %s.", Text(hand.Kept(worse)), what, chat.Percent(edge.Ours), chat.Percent(edge.Theirs))
}

// HoldLine words a hold that is not the best: "A♠ Q♦ costs 0.0316: two high cards".
// With a bet the cost is in chips.
func HoldLine(game *poker.Game, hand poker.Hand, advice *poker.Advice, hold poker.Hold, bet float64) string {
	words, _ := game.Describe(hand, hold)
	cards := Text(hand.Kept(hold))
	if hold == 0 {
		cards = "Holding nothing"
	}
	cost := Decimals(advice.Cost(hold))
	if bet > 0 {
		cost = Money(bet*advice.Cost(hold)) + " chips"
	}
	return fmt.Sprintf("%s costs %s: %s", cards, cost, words)
}

// ChanceTable lists the lines that can happen, with the chance of each.
func ChanceTable(game *poker.Game, chances []*big.Rat) string {
	var rows []string
	for i, line := range append(game.Lines(), poker.Line{Name: "Nothing"}) {
		if chances[i].Sign() > 0 {
			rows = append(rows, fmt.Sprintf("%-19s %12s", line.Name, HowOften(Float(chances[i]))))
		}
	}
	return chat.FixedWidth(rows)
}
