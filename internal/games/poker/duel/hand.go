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
	p, deadline := playOf(d, d.Hand, seat), chat.Relative(t.Deadline)
	switch {
	case t.Carried == detailsQuestion:
		return detailsView(d, t, seat)
	case d.Shown:
		return drawnDuelHand(d, t, seat)
	case d.Plays[d.Hand][seat].Drawn:
		reply := bot.Reply{Text: fmt.Sprintf("**%s: you hold %s.**\nThe cards are drawn when all have chosen, or %s.", handNumber(d), p.HeldText(), deadline)}
		return cards.WithPays(p.Illustrate(t.Views, chat.Offering(reply, t.PrivateButton("Refresh")), "Waiting for the others"), p.Game)
	}
	return cards.WithPays(p.Ask(t, cards.Prompt{Lead: handNumber(d) + ":", Notes: "Time is up " + deadline + ".", Caption: "Hold, then draw", Finish: "Draw"}), p.Game)
}

func drawnDuelHand(d poker.Duel, t match.Table, seat int) bot.Reply {
	place := fmt.Sprintf("%s of %d, with %s", humanize.Ordinal(d.Standings()[seat]), len(t.Players), chat.Counted(d.Scores()[seat].Points, "point"))
	if d.Over() { // It is kept short, so that the result above it stays in view.
		return bot.Reply{Text: "**" + t.Winners() + ".** You finish " + place + "."}
	}
	p, next, waiting := playOf(d, d.Hand, seat), readyButton(t), nextText(d, t)
	if d.Plays[d.Hand][seat].Ready {
		next.Disabled, waiting = true, "Waiting for "+t.Few(d.Reading())+", or until "+chat.Relative(t.Deadline)+"."
	}
	reply := chat.Headed(chat.Lines(
		fmt.Sprintf("**%s: you score %d.** %s.", handNumber(d), d.Points(d.Hand, seat), p.grade()),
		fmt.Sprintf("You %s: %s.", p.story(), cards.InSentence(p.paysText())), p.Judgement(),
		"You are "+place+". "+waiting), duelStandings(d, t))
	reply.Buttons = [][]bot.Button{{next}}
	return p.Drawn().Illustrate(t.Views, reply, p.paysText())
}

// detailsQuestion asks the private view for the figures behind the score.
const detailsQuestion = "details"

// detailsView says what each of a player's holds was worth, and how much skill and luck the leaders have had.
func detailsView(d poker.Duel, t match.Table, seat int) bot.Reply {
	var hands, players []string
	for hand := range d.Played() {
		p := playOf(d, hand, seat)
		hands = append(hands, chat.Lines(
			fmt.Sprintf("**Hand %d: %s** · %s", hand+1, p.HandText(), chat.Counted(d.Points(hand, seat), "point")), "You "+p.story()+". "+p.Verdict(0)))
	}
	scores := d.Scores()
	for i, other := range seatsByPlace(d) {
		if i < match.MostListed || other == seat {
			players = append(players, fmt.Sprintf("%s: skill %s · luck %s", t.NameAt(other), skillText(scores[other]), luckText(scores[other])))
		}
	}
	reply := chat.Headed("Your hands so far, in figures.", chat.Paragraphs(append(hands, chat.Lines(players...))...))
	reply.Embeds[0].Footer = "In bets. Skill is the value that a player's holds gave away, and luck is what they won beyond their worth."
	if d.Over() {
		reply.Text = "Your hands, in figures."
		return reply
	}
	return chat.Offering(reply, t.PrivateButton("My hand"))
}
