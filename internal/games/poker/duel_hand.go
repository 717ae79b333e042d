package poker

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// duelHandView is one player's own hand.
func duelHandView(d poker.Duel, t match.Table, seat int) bot.Reply {
	game, hand, play := d.Game(), d.Deals[d.Hand].Hand(), d.Plays[d.Hand][seat]
	if d.Shown {
		return drawnDuelHand(d, t, seat)
	}
	reply := chat.Card("", "")
	reply.Embeds[0].Footer = duelPays(game)
	if play.Drawn {
		reply.Text = chat.Lines(
			fmt.Sprintf("**%s: you hold %s.**", handNumber(d), cardsText(hand.Kept(play.Hold))),
			"The cards are drawn when all have chosen, or "+chat.Relative(t.Deadline)+".")
		reply.Buttons = [][]bot.Button{{t.PrivateButton("Refresh")}}
		return withHand(t.Kit, reply, game, hand, play.Hold, "Waiting for the others")
	}
	reply.Text = chat.Lines(
		fmt.Sprintf("**%s: %s**", handNumber(d), cardsText(hand[:])),
		holdingText(hand, play.Hold)+" Time is up "+chat.Relative(t.Deadline)+".")
	// Draw names no cards, so that taps which have yet to be shown still count.
	reply.Buttons = holdButtons(hand, play.Hold, func(move string) bot.Action { return t.Button("", move).Action })
	return withHand(t.Kit, reply, game, hand, play.Hold, "Hold, then draw")
}

func drawnDuelHand(d poker.Duel, t match.Table, seat int) bot.Reply {
	game, deal, hold := d.Game(), d.Deals[d.Hand], d.Plays[d.Hand][seat].Hold
	final, result := deal.Draw(hold), d.Result(d.Hand, seat)
	place := fmt.Sprintf("%s of %d, with %d", humanize.Ordinal(d.Standings()[seat]), len(t.Players), d.Scores()[seat].Won)
	outcome := chat.Lines(fmt.Sprintf("**%s: %s.**", handNumber(d), inSentence(paysText(result))), "You drew to "+cardsText(final[:])+". "+holdVerdict(game, deal.Hand(), hold))
	if d.Over() { // It is kept short, so that the result above it stays in view.
		return bot.Reply{Text: chat.Lines(outcome, "You finish "+place+".")}
	}
	reply := chat.Card("", holdsText(d, t))
	reply.Text = chat.Lines(outcome, "You are "+place+". The next hand comes "+chat.Relative(t.Deadline)+".")
	reply.Buttons = [][]bot.Button{{t.PrivateButton("Refresh")}}
	return withHand(t.Kit, reply, game, final, hold, paysText(result))
}

func holdingText(hand poker.Hand, hold poker.Hold) string {
	if hold == 0 {
		return "Tap the cards to keep, then Draw."
	}
	return "Holding " + cardsText(hand.Kept(hold)) + "."
}

// holdVerdict sets a hold beside the best.
func holdVerdict(game *poker.Game, hand poker.Hand, hold poker.Hold) string {
	advice := game.Advise(hand)
	if advice.IsBest(hold) {
		why, _ := game.Describe(hand, hold)
		return "You held best: " + why + "."
	}
	return fmt.Sprintf("Holding %s %s. %s", cardsText(hand.Kept(hold)), worthText(advice, hold), bestWas(game, hand))
}

func bestWas(game *poker.Game, hand poker.Hand) string {
	best := game.Advise(hand).Best()
	why, _ := game.Describe(hand, best)
	return fmt.Sprintf("Best was to hold **%s**: %s.", cardsText(hand.Kept(best)), why)
}

// holdButtons returns a row of five cards to keep or release, and a row with Draw. That is second in its
// row, so that a late or double tap on the lone button of the view before or after cannot land on it.
func holdButtons(hand poker.Hand, hold poker.Hold, action func(move string) bot.Action) [][]bot.Button {
	var cards []bot.Button
	for i, c := range hand {
		button := bot.Button{Label: c.Symbol(), Action: action(cardsMove(holdMove, 1<<i))}
		if hold.Keeps(i) {
			button = bot.Button{Label: "✓ " + c.Symbol(), Style: bot.Success, Action: action(cardsMove(releaseMove, 1<<i))}
		}
		cards = append(cards, button)
	}
	return [][]bot.Button{cards, {
		{Label: "Release all", Disabled: hold == 0, Action: action(cardsMove(releaseMove, poker.HoldAll))},
		{Label: "Draw", Style: bot.Primary, Action: action(cardsMove(drawMove, 0))},
	}}
}

// withHand adds a picture of five cards.
func withHand(k *chat.Kit, reply bot.Reply, game *poker.Game, hand poker.Hand, hold poker.Hold, caption string) bot.Reply {
	alt := cardsText(hand[:]) + ". " + caption
	if !strings.HasSuffix(caption, "?") {
		alt += "."
	}
	if hold != 0 {
		alt += " Held: " + cardsText(hand.Kept(hold)) + "."
	}
	return k.Illustrate(reply, "cards.png", alt, func() ([]byte, error) { return drawHand(game, hand, hold, caption) })
}
