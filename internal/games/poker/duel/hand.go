package duel

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// duelHandView is one player's own hand.
func duelHandView(d poker.Duel, t match.Table, seat int) bot.Reply {
	if d.Shown {
		return drawnDuelHand(d, t, seat)
	}
	var reply bot.Reply
	play := cards.Play{Game: d.Game(), Hand: d.Deals[d.Hand].Hand(), Held: d.Plays[d.Hand][seat].Hold}
	if d.Plays[d.Hand][seat].Drawn {
		reply.Text = chat.Lines(
			fmt.Sprintf("**%s: you hold %s.**", handNumber(d), play.HeldText()),
			"The cards are drawn when all have chosen, or "+chat.Relative(t.Deadline)+".")
		reply.Buttons = [][]bot.Button{{t.PrivateButton("Refresh")}}
		reply = play.Illustrate(t.Views, reply, "Waiting for the others")
	} else {
		reply = play.Ask(t.Views, cards.Prompt{
			Lead: handNumber(d) + ":", Notes: []string{"Time is up " + chat.Relative(t.Deadline) + "."}, Caption: "Hold, then draw", Finish: "Draw",
			Action: func(verb string, hold poker.Hold) bot.Action { return cards.MoveAction(t, verb, hold) },
		})
	}
	return cards.WithPays(reply, play.Game)
}

func drawnDuelHand(d poker.Duel, t match.Table, seat int) bot.Reply {
	game, deal, hold := d.Game(), d.Deals[d.Hand], d.Plays[d.Hand][seat].Hold
	final, result := deal.Draw(hold), d.Result(d.Hand, seat)
	place := fmt.Sprintf("%s of %d, with %d", humanize.Ordinal(d.Standings()[seat]), len(t.Players), d.Scores()[seat].Won)
	outcome := chat.Lines(fmt.Sprintf("**%s: %s.**", handNumber(d), cards.InSentence(paysText(result))), "You drew to "+cards.Text(final[:])+". "+cards.Play{Game: game, Hand: deal.Hand(), Held: hold}.Verdict(0))
	if d.Over() { // It is kept short, so that the result above it stays in view.
		return bot.Reply{Text: chat.Lines(outcome, "You finish "+place+".")}
	}
	reply := chat.Card("", holdsText(d, t))
	reply.Text = chat.Lines(outcome, "You are "+place+". The next hand comes "+chat.Relative(t.Deadline)+".")
	reply.Buttons = [][]bot.Button{{t.PrivateButton("Refresh")}}
	return cards.Play{Game: game, Hand: final, Held: hold}.Illustrate(t.Views, reply, paysText(result))
}
