package poker

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/saloon/saloon/engine/internal/rank"
)

// A DuelScore is how a seat has done in the hands shown, for a bet of one on each.
type DuelScore struct {
	// Points are its score, of which the draws Won so many.
	Points, Won int64
	// GivenAway is how much less its holds were worth than the best: its skill.
	// Luck is how much more they won than they were worth.
	GivenAway, Luck *big.Rat
	// Best counts the hands that it held best, and Advised those that it asked about.
	Best, Advised int
}

// Scores returns each seat's score.
func (d Duel) Scores() []DuelScore {
	g, scores := d.Game(), make([]DuelScore, len(d.Plays[0]))
	for seat := range scores {
		scores[seat] = DuelScore{GivenAway: new(big.Rat), Luck: new(big.Rat)}
	}
	for hand, deal := range d.Deals[:d.Played()] {
		a := g.Advise(deal.Hand())
		best := a.Value(a.Best())
		for seat, play := range d.Plays[hand] {
			s, pay, value := &scores[seat], d.Result(hand, seat).Pay, a.Value(play.Hold)
			s.Won += pay
			s.Points += pay + d.holdPoints(a, play)
			s.GivenAway.Add(s.GivenAway, best).Sub(s.GivenAway, value)
			s.Luck.Add(s.Luck, big.NewRat(pay, 1)).Sub(s.Luck, value)
			s.Best += int(bit(a.IsBest(play.Hold)))
			s.Advised += int(bit(play.Advised))
		}
	}
	return scores
}

// gradePoints are what a hold scores. Stored duels are replayed by them.
var gradePoints = [...]int64{Perfect: 10, VeryClose: 8, SmallSlip: 6, Mistake: 3, CostlyMistake: 0}

func (d Duel) holdPoints(a *Advice, play DuelPlay) int64 {
	if !d.Graded || play.Advised {
		return 0
	}
	return gradePoints[a.Grade(play.Hold)]
}

// Points returns what a seat scored in a hand that has been shown: for its hold, and for what that drew.
func (d Duel) Points(hand, seat int) int64 {
	return d.holdPoints(d.Game().Advise(d.Deals[hand].Hand()), d.Plays[hand][seat]) + d.Result(hand, seat).Pay
}

// Result returns what a seat's hold made of a hand that has been shown.
func (d Duel) Result(hand, seat int) Result {
	return d.Game().Judge(d.Deals[hand].Draw(d.Plays[hand][seat].Hold))
}

// Standings returns each seat's place so far from 1, with ties equal: most points
// come first, then least given away.
func (d Duel) Standings() []int {
	return rank.Places(d.Scores(), func(a, b DuelScore) int {
		return cmp.Or(cmp.Compare(a.Points, b.Points), b.GivenAway.Cmp(a.GivenAway))
	})
}

// Ranks returns the final [Duel.Standings], or nil until the match is over.
func (d Duel) Ranks() []int {
	if !d.Over() {
		return nil
	}
	return d.Standings()
}

// TurningPoint returns a winner of a finished duel, the nearest loser, and the
// hand that did most to part them: by points, or if they scored the same by value. It
// reports false if nobody lost.
func (d Duel) TurningPoint() (winner, loser, hand int, ok bool) {
	places, scores := d.Standings(), d.Scores()
	winner, loser = slices.Index(places, 1), -1
	for seat, place := range places {
		if place > 1 && (loser < 0 || place < places[loser]) {
			loser = seat
		}
	}
	if loser < 0 {
		return 0, 0, 0, false
	}
	lead := func(hand int) float64 {
		if scores[winner].Points > scores[loser].Points {
			return float64(d.Points(hand, winner) - d.Points(hand, loser))
		}
		a := d.Game().Advise(d.Deals[hand].Hand())
		return a.Cost(d.Plays[hand][loser].Hold) - a.Cost(d.Plays[hand][winner].Hold)
	}
	for later := 1; later < DuelHands; later++ {
		if lead(later) >= lead(hand) {
			hand = later
		}
	}
	return winner, loser, hand, true
}
