package draw

import (
	"slices"

	"github.com/saloon/saloon/engine/poker"
)

// A Result is what a match keeps of a finished hand.
type Result struct {
	Stacks []int64      `json:"stacks"` // by seat, with the pots paid
	Pots   []Pot        `json:"pots"`
	Cards  []poker.Hand `json:"cards"`            // by seat, as they ended; hidden unless they were in a showdown or are Shown
	Out    []int        `json:"out,omitempty"`    // the seats that were dealt no cards
	Last   Action       `json:"last"`             // the action that ended it
	Fooled []int        `json:"fooled,omitempty"` // the seats that folded better hands to a bluff; hidden
	Shown  bool         `json:"shown,omitempty"`
}

// Unseen reports whether all but one folded.
func (r Result) Unseen() bool { return len(r.Pots[0].Seats) == 1 }

// Chips returns the sum of the pots.
func (r Result) Chips() (sum int64) {
	for _, pot := range r.Pots {
		sum += pot.Chips
	}
	return sum
}

// Won returns what a seat took from the pots.
func (r Result) Won(seat int) (sum int64) {
	for _, pot := range r.Pots {
		sum += pot.Share(seat)
	}
	return sum
}

func (h Hand) result() Result {
	r := Result{Pots: h.Pots, Last: h.Log[len(h.Log)-1], Fooled: h.fooled()}
	for seat, p := range h.Players {
		r.Stacks, r.Cards = append(r.Stacks, p.Stack), append(r.Cards, h.Holdings[seat].Cards)
		if p.Out {
			r.Out = append(r.Out, seat)
		}
	}
	return r
}

// bluffsBelow is the weakest hand with which a bet is no bluff: a pair of tens.
var bluffsBelow = strengthOf(Pair, 1<<10, 0)

// fooled returns the seats that chose to fold a better hand to the weak one that made the last raise and won unseen.
func (h Hand) fooled() (seats []int) {
	winner := h.Pots[0].Winners[0]
	own := Rate(h.Holdings[winner].Cards)
	if h.Stage != Unseen || own >= bluffsBelow {
		return nil
	}
	for _, a := range slices.Backward(h.Log) {
		switch {
		case a.Seat == winner && a.Raises():
			return seats
		case a.Verb != Fold:
			return nil
		case !a.Absent && Rate(h.Holdings[a.Seat].Cards) > own:
			seats = append(seats, a.Seat)
		}
	}
	return nil
}

// BiggestPot returns the number, from 1, of the earliest hand with the most in its pots. It is 0 before any has ended.
func (m Match) BiggestPot() int { return m.biggest(func(Result) bool { return true }) }

// BestBluff returns the number of the hand with the largest pot that a bluff took from a better hand, or 0 if none did.
func (m Match) BestBluff() int { return m.biggest(func(r Result) bool { return len(r.Fooled) > 0 }) }

func (m Match) biggest(counts func(Result) bool) (number int) {
	var most int64
	for i, r := range m.Past {
		if counts(r) && r.Chips() > most {
			number, most = i+1, r.Chips()
		}
	}
	return number
}
