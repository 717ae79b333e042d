package duel

import (
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

func duelView(d poker.Duel, t match.Table) bot.Reply {
	switch {
	case t.Private:
		return duelHandView(d, t, t.Seat)
	case d.Over():
		return duelEnd(d, t)
	case d.Shown:
		return duelReveal(d, t)
	}
	hand := d.Deals[d.Hand].Hand()
	reply := chat.Card("", duelStandings(d, t))
	reply.Text = chat.Lines(fmt.Sprintf("**%s: %s**", handNumber(d), cards.Text(hand[:])), t.Roster())
	reply.Buttons = [][]bot.Button{{t.PrivateButton("My hand")}}
	return cards.Play{Game: d.Game(), Hand: hand}.Illustrate(t.Views, cards.WithPays(reply, d.Game()), "Press My hand to play these")
}

func handNumber(d poker.Duel) string { return fmt.Sprintf("Hand %d of %d", d.Hand+1, poker.DuelHands) }

// duelStandings gives what each seat has won, and who has had advice.
func duelStandings(d poker.Duel, t match.Table) string {
	var lines []string
	scores := d.Scores()
	for _, seat := range seatsByPlace(d) {
		score := scores[seat]
		line := t.Standing(seat, int(score.Won), "")
		if d.Played() > 0 {
			line += fmt.Sprintf(" · skill %s · luck %s", skillText(score), luckText(score))
		}
		if !d.Shown && d.Plays[d.Hand][seat].Advised {
			line += " · 💡 advised on this hand"
		} else if score.Advised > 0 {
			line += " · 💡 advised on " + chat.Counted(score.Advised, "hand")
		}
		lines = append(lines, line)
	}
	return chat.Lines(lines...)
}

// holdsText sets each hold of a shown hand beside the best. Past the first few, it counts them.
func holdsText(d poker.Duel, t match.Table) string {
	const most = 6
	game, deal, holds := d.Game(), d.Deals[d.Hand], holdsPlayed(d)
	advice := game.Advise(deal.Hand())
	var lines []string
	for _, h := range holds[:min(len(holds), most)] {
		who := "Nobody"
		if len(h.seats) > 0 {
			who = t.Few(h.seats)
		}
		held := "five new cards"
		if h.hold != 0 {
			held = cards.Text(deal.Hand().Kept(h.hold))
		}
		lines = append(lines, fmt.Sprintf("%s: **%s** won %d, %s", who, held, game.Judge(deal.Draw(h.hold)).Pay, worthText(advice, h.hold)))
	}
	if len(holds) > most {
		lines = append(lines, fmt.Sprintf("And %s: each player's is under My hand.", chat.Counted(len(holds)-most, "worse hold")))
	}
	return chat.Lines(lines...)
}

// handOutcome says who did best out of a shown hand.
func handOutcome(d poker.Duel, t match.Table) string {
	var top poker.Result
	var seats []int
	for seat := range t.Players {
		switch result := d.Result(d.Hand, seat); {
		case result.Pay > top.Pay:
			top, seats = result, []int{seat}
		case result.Pay == top.Pay:
			seats = append(seats, seat)
		}
	}
	switch {
	case top.Pay == 0:
		return "nobody is paid"
	case len(seats) == len(t.Players):
		return fmt.Sprintf("everyone wins %d", top.Pay)
	}
	return fmt.Sprintf("%d for %s", top.Pay, t.Few(seats))
}

func duelReveal(d poker.Duel, t match.Table) bot.Reply {
	hand := d.Deals[d.Hand].Hand()
	best := d.Game().Advise(hand).Best()
	why, _ := d.Game().Describe(hand, best)
	reply := chat.Card("", holdsText(d, t))
	reply.Embeds = append(reply.Embeds, chat.Card("", duelStandings(d, t)).Embeds...)
	reply.Text = chat.Lines(
		fmt.Sprintf("**%s: %s.**", handNumber(d), handOutcome(d, t)),
		fmt.Sprintf("From %s, best was %s.", cards.Text(hand[:]), why),
		"The next hand comes "+chat.Relative(t.Deadline)+".")
	reply.Buttons = [][]bot.Button{{t.PrivateButton("My hand")}}
	alt := handNumber(d) + ": what each hold drew, beside the best."
	return t.Illustrate(reply, "holds.png", alt, func() ([]byte, error) { return drawDuelHand(d, t.PictureNames()) })
}

func duelEnd(d poker.Duel, t match.Table) bot.Reply {
	hand := d.Deals[d.Hand].Hand()
	reply := chat.Card("Last hand: "+cards.Text(hand[:]), holdsText(d, t))
	standings := chat.Card(t.Heading(), duelStandings(d, t)).Embeds[0]
	standings.Colour = chat.WinColour
	standings.Footer = "Skill is the value that a player's holds gave away. Luck is what they won beyond their worth."
	reply.Embeds = append([]bot.Embed{standings}, reply.Embeds...)
	won := d.Scores()[seatsByPlace(d)[0]].Won
	reply.Text = chat.Lines(fmt.Sprintf("**%s** with %d.", t.Winners(), won), duelTurn(d, t), skillVerdict(d, t))
	headline := fmt.Sprintf("%s with %d", t.Headline(), won)
	alt := headline + ". What each hand paid each player, with their skill and their luck."
	return t.Illustrate(reply, "duel.png", alt, func() ([]byte, error) { return drawDuel(d, t.PictureNames(), headline) })
}

func duelTurn(d poker.Duel, t match.Table) string {
	winner, loser, hand, ok := d.TurningPoint()
	if !ok {
		return "Turning point: there was none. Nothing came between them."
	}
	dealt, scores := d.Deals[hand].Hand(), d.Scores()
	held := func(seat int) string {
		return t.NameAt(seat) + " held " + cards.Text(dealt.Kept(d.Plays[hand][seat].Hold))
	}
	if scores[winner].Won == scores[loser].Won {
		return fmt.Sprintf("Turning point: level on pay, it came down to hand %d, where %s but %s.", hand+1, held(winner), held(loser))
	}
	result := d.Result(hand, winner)
	return fmt.Sprintf("Turning point: in hand %d %s and made %s for %d, while %s for %d.",
		hand+1, held(winner), cards.LineInSentence(d.Game().Lines()[result.Line]), result.Pay, held(loser), d.Result(hand, loser).Pay)
}

// skillVerdict says whether the match went to whoever held best.
func skillVerdict(d poker.Duel, t match.Table) string {
	scores, seats := d.Scores(), seatsByPlace(d)
	sharpest := seats[0]
	for _, seat := range seats {
		if scores[seat].GivenAway.Cmp(scores[sharpest].GivenAway) < 0 {
			sharpest = seat
		}
	}
	if sharpest == seats[0] {
		return "Won on skill: nobody held better."
	}
	return "Won on luck: " + t.NameAt(sharpest) + " held best."
}
