package duel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A play is one way in which a hand was played.
type play struct {
	cards.Drawing
	byTimer, advised bool
}

func playOf(d poker.Duel, hand, seat int) play {
	p := d.Plays[hand][seat]
	return play{cards.DrawTo(d.Game(), d.Deals[hand], p.Hold), !p.Drawn, p.Advised}
}

// choice follows a player's name: "held 4♠ 4♥". A timer's draw is not told as theirs.
func (p play) choice() string {
	if p.byTimer {
		return "ran out of time with " + p.HeldText() + " marked"
	}
	return "held " + p.HeldText()
}

// story is the choice, with the cards that it drew.
func (p play) story() string {
	if p.Held == poker.HoldAll {
		return p.choice()
	}
	return p.choice() + " and drew " + cards.Text(p.Final.Kept(poker.HoldAll&^p.Held))
}

func (p play) grade() string {
	switch {
	case p.advised:
		return "Advised"
	case p.byTimer:
		return "Out of time"
	}
	return p.Grade()
}

// A sharedPlay is a play, and the seats that made it.
type sharedPlay struct {
	play
	seats  []int
	points int64
}

// playsShown returns the plays of the hand that is shown, from the one that scored most.
func playsShown(d poker.Duel) (plays []sharedPlay) {
	for seat := range d.Plays[d.Hand] {
		p := playOf(d, d.Hand, seat)
		at := slices.IndexFunc(plays, func(other sharedPlay) bool { return other.play == p })
		if at < 0 {
			at, plays = len(plays), append(plays, sharedPlay{play: p, points: d.Points(d.Hand, seat)})
		}
		plays[at].seats = append(plays[at].seats, seat)
	}
	slices.SortStableFunc(plays, func(a, b sharedPlay) int { return cmp.Compare(b.points, a.points) })
	return plays
}

// seatsByPlace returns the seats from first to last.
func seatsByPlace(d poker.Duel) []int {
	places := d.Standings()
	seats := make([]int, len(places))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	return seats
}

func (p play) paysText() string {
	result := p.Result()
	if result.Pay == 0 {
		return result.Name + ", no pay"
	}
	return fmt.Sprintf("%s pays %d", result.Name, result.Pay)
}

// skillText writes the value given away to two decimals, or as many more as show that it is not nothing.
func skillText(score poker.DuelScore) string {
	switch value := cards.Float(score.GivenAway); {
	case value == 0:
		return "perfect"
	case value < 0.01:
		return "−" + cards.Decimals(value)
	default:
		return fmt.Sprintf("−%.2f", value)
	}
}

func luckText(score poker.DuelScore) string {
	return strings.Replace(fmt.Sprintf("%+.1f", cards.Float(score.Luck)), "-", "−", 1)
}
