package sevens

import (
	"cmp"
	"slices"

	"github.com/saloon/saloon/engine/internal/rank"
)

// Totals returns what each seat has banked.
func (s Standoff) Totals() []int { return s.totalsAt(s.Leg, s.Rolled) }

// totalsAt returns the totals after the choices on one roll of one leg.
func (s Standoff) totalsAt(leg, roll int) []int {
	totals := make([]int, len(s.Choices))
	for l, banks := range s.Banks[:leg+1] {
		for seat, b := range banks {
			if l < leg || b.Roll <= roll {
				totals[seat] += b.Points
			}
		}
	}
	return totals
}

// Needs returns what a seat must bank to pass every other total as it stands,
// or 0 if it leads alone.
func (s Standoff) Needs(seat int) int {
	totals, needs := s.Totals(), 0
	for other, total := range totals {
		if other != seat {
			needs = max(needs, total+1-totals[seat])
		}
	}
	return needs
}

// Ranks returns each seat's place from 1, with ties equal, or nil until the
// match is over.
func (s Standoff) Ranks() []int {
	if !s.Over() {
		return nil
	}
	return rank.Places(s.Totals(), cmp.Compare)
}

// A Moment is one seat's part in one leg, and the points that turned on it.
type Moment struct{ Seat, Leg, Points int }

// LeftMost returns the bank of a finished match that fell furthest short of
// its leg's score before the seven, and by how much. Banks that the timer made
// do not count. It reports false if none fell short.
func (s Standoff) LeftMost() (Moment, bool) {
	var most Moment
	for leg, banks := range s.Banks {
		for seat, b := range banks {
			if left := s.Dice[leg].Score() - b.Points; b.Roll > 0 && !b.Absent && left > most.Points {
				most = Moment{seat, leg, left}
			}
		}
	}
	return most, most.Points > 0
}

// TurningPoint returns what decided a finished match. If a loser met the last
// seven holding a score that would have won, it is that seat and score.
// Otherwise it is the bank that put a winner clear of the losers for good. It reports false
// if nobody banked and nobody lost.
func (s Standoff) TurningPoint() (Moment, bool) {
	totals := s.Totals()
	top := slices.Max(totals)
	nearest := -1
	for _, seat := range s.In() {
		if totals[seat] < top && totals[seat]+s.Score() > top && (nearest < 0 || totals[seat] > totals[nearest]) {
			nearest = seat
		}
	}
	if nearest >= 0 {
		return Moment{nearest, s.Leg, s.Score()}, true
	}

	winner := slices.Index(totals, top)
	onTop := func(totals []int) (seats int) {
		for _, total := range totals {
			if total >= totals[winner] {
				seats++
			}
		}
		return seats
	}
	var turn Moment
	for leg, banks := range s.Banks {
		for roll := 1; roll < len(s.Dice[leg]); roll++ {
			switch then := s.totalsAt(leg, roll); {
			case then[winner] < slices.Max(then) || onTop(then) > onTop(totals):
				turn = Moment{}
			case turn.Points == 0 && banks[winner].Roll == roll:
				turn = Moment{winner, leg, banks[winner].Points}
			}
		}
	}
	return turn, turn.Points > 0
}
