package poker

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// echoHand shows the cards read so far, and what is wrong or missing.
func echoHand(_ context.Context, r *bot.Request, typed string) []bot.Choice {
	game, err := poker.Lookup(r.String("game"))
	if err != nil {
		game = poker.Games()[0]
	}
	typed = cmp.Or(withoutRemark(typed), "As Qd Jh 7c 3s")
	cards, err := game.ParseHand(typed)
	if err == nil {
		return []bot.Choice{{Name: cardsText(cards), Value: poker.Hand(cards).String()}}
	}
	echo := cardsText(cards)
	if _, same := game.ParseHand(echo); same == nil || same.Error() != err.Error() {
		echo = typed
	}
	return []bot.Choice{{Name: echo + " … " + err.Error(), Value: typed}}
}

// withoutRemark drops what echoHand adds to a name, which a client may send as the value.
func withoutRemark(typed string) string {
	cards, _, _ := strings.Cut(typed, " … ")
	return strings.TrimSpace(cards)
}

func (s slash) adviseTypedHand(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	c, err := s.choiceOf(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	cards, err := c.game.ParseHand(withoutRemark(r.String("hand")))
	if err != nil {
		return bot.Reply{}, parseRefusal(err)
	}
	var bet float64
	if r.Has("bet") {
		amount, err := readMoney("bet", r.String("bet"))
		if err != nil {
			return bot.Reply{}, parseRefusal(err)
		}
		bet = floatOf(amount)
	}
	hand := poker.Hand(cards)
	live, err := s.noteAdvice(ctx, r, hand)
	if err != nil {
		return bot.Reply{}, err
	}
	mark, err := s.markAdvised(ctx, r, hand)
	if err != nil {
		return bot.Reply{}, err
	}
	if live {
		mark = chat.Lines(advisedFooter, mark)
	}
	offers := s.offers(ctx, r, c.game)
	return s.answerAbout(ctx, r, c.game, mark != "", func() bot.Reply {
		reply := s.adviceReply(c.game, hand, bet)
		reply.Text = chat.Lines(reply.Text, c.smallPrint())
		if mark != "" {
			reply.Embeds[0].Footer = mark
			return reply
		}
		return chat.Offering(reply, offers...)
	})
}

// offers lead from talk of a game to learning and playing it. The house deals only listed games.
func (s slash) offers(ctx context.Context, r *bot.Request, game *poker.Game) []bot.Button {
	if !isListed(game) {
		return []bot.Button{cardButton(game)}
	}
	row := []bot.Button{trainButton(game.Name()), cardButton(game)}
	if len(s.BetButtonsFor(ctx, r, handForChips.Name)) > 0 {
		row = append(row, pokerButton("Bet on poker", game.Name()))
	}
	return row
}

const advisedFooter = "With advice, this hand does not count toward your accuracy, and is a miss on the leaderboard"

// adviceReply gives what mistakes cost at a bet, or for each chip bet if that is 0.
func (s slash) adviceReply(game *poker.Game, hand poker.Hand, bet float64) bot.Reply {
	advice := game.Advise(hand)
	best := advice.Best()
	tied, worse := rivals(advice)
	why, _ := game.Describe(hand, best)
	value, chances := advice.Value(best), advice.Chances(best)

	var gamble, exactly, ties, edge string
	if dealt := game.Judge(hand); dealt.Pay > 0 && chances[len(chances)-1].Sign() > 0 {
		gamble = fmt.Sprintf(" That is worth giving up a sure %d for 1 (%s).", dealt.Pay, inSentence(dealt.Name))
	}
	if !value.IsInt() {
		exactly = fmt.Sprintf(" (exactly %s)", value)
	}
	for _, hold := range tied {
		ties = chat.Lines(ties, "Just as good: **"+cardsText(hand.Kept(hold))+"**")
	}
	if len(worse) > 0 {
		edge = mainEdge(game, hand, advice, worse[0])
	}
	reply := chat.Card("Hold "+cardsText(hand.Kept(best)), chat.Paragraphs(
		chat.Lines(fmt.Sprintf("From %s in %s.", cardsText(hand[:]), game.Title()), "Why: **"+why+"**."+gamble, ties),
		chat.Lines(fmt.Sprintf("On average it pays **%s** for each chip bet%s.", decimals(floatOf(value)), exactly), edge),
		penaltyText(game, hand, cardsText)))
	reply.Text = fmt.Sprintf("Hold **%s**: %s.", cardsText(hand.Kept(best)), why)
	if len(worse) > 0 {
		reply.Embeds[0].Fields = []bot.Field{{Name: "Next best", Text: runnersUp(game, hand, advice, worse, bet)}}
		if bet > 0 {
			reply.Embeds[0].Fields[0].Name += ", at a bet of " + moneyText(bet)
		}
	}
	reply.Embeds[0].Fields = append(reply.Embeds[0].Fields, bot.Field{Name: "How it ends", Text: chanceTable(game, chances)})
	alt := fmt.Sprintf("The cards %s. Best to hold %s: %s.", cardsText(hand[:]), cardsText(hand.Kept(best)), why)
	return s.Illustrate(reply, "advice.png", alt, func() ([]byte, error) { return drawAdvice(game, hand) })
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
		row, n := holdLine(game, hand, advice, holds[0], bet), 1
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

// mainEdge names the line that does most to put the best hold ahead of a worse one.
func mainEdge(game *poker.Game, hand poker.Hand, advice *poker.Advice, worse poker.Hold) string {
	ours, theirs := advice.Chances(advice.Best()), advice.Chances(worse)
	var text string
	var most float64
	for i, line := range game.Lines() {
		our, their := floatOf(ours[i]), floatOf(theirs[i])
		if gain := float64(line.Pay) * (our - their); gain > most {
			most, text = gain, fmt.Sprintf("Its main edge over holding %s is the chance of %s: %s against %s.",
				cardsText(hand.Kept(worse)), lineInSentence(line), chat.Percent(our), chat.Percent(their))
		}
	}
	return text
}

// holdLine words a hold that is not the best: "A♠ Q♦ costs 0.0316: two high cards".
// With a bet the cost is in chips.
func holdLine(game *poker.Game, hand poker.Hand, advice *poker.Advice, hold poker.Hold, bet float64) string {
	words, _ := game.Describe(hand, hold)
	cards := cardsText(hand.Kept(hold))
	if hold == 0 {
		cards = "Holding nothing"
	}
	cost := decimals(advice.Cost(hold))
	if bet > 0 {
		cost = moneyText(bet*advice.Cost(hold)) + " chips"
	}
	return fmt.Sprintf("%s costs %s: %s", cards, cost, words)
}

// chanceTable lists the lines that can happen, with the chance of each.
func chanceTable(game *poker.Game, chances []*big.Rat) string {
	var rows []string
	for i, line := range append(game.Lines(), poker.Line{Name: "Nothing"}) {
		if chances[i].Sign() > 0 {
			rows = append(rows, fmt.Sprintf("%-19s %12s", line.Name, howOften(floatOf(chances[i]))))
		}
	}
	return chat.FixedWidth(rows)
}
