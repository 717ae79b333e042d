package duel

import (
	"fmt"
	"slices"
	"strings"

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
	reply := chat.Headed(chat.Lines(fmt.Sprintf("**%s: %s**", handNumber(d), cards.Text(hand[:])), t.Roster()), duelStandings(d, t))
	reply.Buttons = [][]bot.Button{{t.PrivateButton("My hand")}}
	return cards.Play{Game: d.Game(), Hand: hand}.Illustrate(t.Views, cards.WithPays(reply, d.Game()), "Press My hand to play these")
}

func handNumber(d poker.Duel) string { return fmt.Sprintf("Hand %d of %d", d.Hand+1, poker.DuelHands) }

// duelStandings gives the leaders' points, and says who has had advice. They share a line, which leaves a phone room for the picture.
func duelStandings(d poker.Duel, t match.Table) string {
	var places []string
	scores, seats := d.Scores(), seatsByPlace(d)
	for i, seat := range seats {
		advised := ""
		switch {
		case !d.Shown && d.Plays[d.Hand][seat].Advised:
			advised = " (💡 advised on this hand)"
		case scores[seat].Advised > 0:
			advised = " (💡 advised on " + chat.Counted(scores[seat].Advised, "hand") + ")"
		}
		if i < match.MostListed || advised != "" && len(places) < 2*match.MostListed {
			places = append(places, fmt.Sprintf("%s **%d**%s", t.NameAt(seat), scores[seat].Points, advised))
		}
	}
	if more := len(seats) - len(places); more > 0 {
		places = append(places, fmt.Sprintf("and %d more, each in their own view", more))
	}
	return strings.Join(places, " · ")
}

// mostPlays is how many ways to play a hand are shown.
func mostPlays(t match.Table) int {
	if t.Crowded() {
		return 3
	}
	return 4
}

// playsText says what each hold of a shown hand drew and scored. Past the first few, it counts them.
func playsText(plays []sharedPlay, t match.Table) string {
	var lines []string
	for _, p := range plays[:min(len(plays), mostPlays(t))] {
		line := fmt.Sprintf("`+%d` **%s** %s: %s.", p.points, t.Few(p.seats), p.story(), cards.InSentence(p.paysText()))
		if p.advised || !p.byTimer { // the story already says that time ran out
			line += " " + p.grade() + "."
		}
		lines = append(lines, line)
	}
	if more := len(plays) - mostPlays(t); more > 0 {
		lines = append(lines, fmt.Sprintf("-# And %s, under My hand.", chat.Counted(more, "other hold")))
	}
	return chat.Lines(lines...)
}

// handOutcome says who scored most in a shown hand.
func handOutcome(plays []sharedPlay, t match.Table) string {
	var seats []int
	for _, p := range plays {
		if p.points == plays[0].points {
			seats = append(seats, p.seats...)
		}
	}
	slices.Sort(seats)
	switch {
	case plays[0].points == 0:
		return "nobody scores"
	case len(seats) == len(t.Players):
		return fmt.Sprintf("everyone scores %d", plays[0].points)
	}
	return fmt.Sprintf("%d for %s", plays[0].points, t.Few(seats))
}

func readyButton(t match.Table) bot.Button {
	return cards.Styled(t.Button("Ready", readyMove), bot.Success)
}

func nextText(d poker.Duel, t match.Table) string {
	what := "The next hand"
	if d.Played() == poker.DuelHands {
		what = "The result"
	}
	return what + " comes " + chat.Relative(t.Deadline) + ", or when all are ready."
}

func duelReveal(d poker.Duel, t match.Table) bot.Reply {
	best, plays := cards.BestPlay(d.Game(), d.Deals[d.Hand].Hand()), playsShown(d)
	reply := chat.Card("", chat.Paragraphs(playsText(plays, t), duelStandings(d, t)))
	reply.Text = chat.Lines(
		fmt.Sprintf("**%s: %s.**", handNumber(d), handOutcome(plays, t)),
		fmt.Sprintf("From %s, best was **%s**: %s.", best.HandText(), best.HeldText(), best.Why()),
		"-# "+nextText(d, t))
	reply.Buttons = [][]bot.Button{{readyButton(t), t.PrivateButton("My hand")}}
	alt := handNumber(d) + ": what each hold drew, and what it scored."
	return t.Illustrate(reply, "holds.png", alt, func() ([]byte, error) { return drawDuelHand(d, t.PictureNames(), mostPlays(t)) })
}

func duelEnd(d poker.Duel, t match.Table) bot.Reply {
	reply := chat.Coloured(chat.Card("", duelStandings(d, t)), chat.WinColour)
	if !d.Graded { // its last hand has not been shown
		reply.Embeds[0].Text = chat.Paragraphs(reply.Embeds[0].Text, "The last hand:\n"+playsText(playsShown(d), t))
	}
	points := chat.Counted(d.Scores()[seatsByPlace(d)[0]].Points, "point")
	reply.Text = chat.Lines(fmt.Sprintf("**%s** with %s.", t.Winners(), points), turningPoint(d, t), skillVerdict(d, t))
	reply.Buttons = [][]bot.Button{{cards.Styled(t.AskButton("Details", detailsQuestion), bot.Plain)}}
	headline := fmt.Sprintf("%s with %s", t.Headline(), points)
	alt := headline + ". What each player scored in each hand."
	return t.Illustrate(reply, "duel.png", alt, func() ([]byte, error) { return drawDuel(d, t.PictureNames(), headline) })
}

func turningPoint(d poker.Duel, t match.Table) string {
	winner, loser, hand, ok := d.TurningPoint()
	if !ok {
		return "Turning point: there was none. They finish level."
	}
	choice := func(seat int) string { return t.NameAt(seat) + " " + playOf(d, hand, seat).choice() }
	if scores := d.Scores(); scores[winner].Points == scores[loser].Points {
		return fmt.Sprintf("Turning point: level on points, it went to the better holds. In hand %d %s, but %s.", hand+1, choice(winner), choice(loser))
	}
	return fmt.Sprintf("Turning point: in hand %d %s for %d, while %s for %d.", hand+1, choice(winner), d.Points(hand, winner), choice(loser), d.Points(hand, loser))
}

// skillVerdict says whether the match went to whoever held best. It is empty unless the holds bear out
// one or the other, and were the players' own where it turned.
func skillVerdict(d poker.Duel, t match.Table) string {
	winner, loser, hand, ok := d.TurningPoint()
	scores, places := d.Scores(), d.Standings()
	if !ok || slices.ContainsFunc(scores, func(s poker.DuelScore) bool { return s.Advised > 0 }) {
		return ""
	}
	sharpest := loser
	for seat, score := range scores {
		if places[seat] > 1 && score.GivenAway.Cmp(scores[sharpest].GivenAway) < 0 {
			sharpest = seat
		}
	}
	won, lost := playOf(d, hand, winner), playOf(d, hand, loser)
	switch order := scores[winner].GivenAway.Cmp(scores[sharpest].GivenAway); {
	case won.byTimer || lost.byTimer:
	case order < 0 && won.Cost() < lost.Cost():
		return "Won on skill."
	case order > 0 && scores[winner].Luck.Cmp(scores[sharpest].Luck) > 0:
		return "Won with luck: " + t.NameAt(sharpest) + " held better."
	}
	return ""
}
