// Package draw is five-card draw with no limit: the ranking of hands, the betting, a
// match of several hands, and the house's regulars.
//
// Seats are counted from 0, clockwise. A [Match] and a [Hand] are values that encode
// as JSON, and their methods return changed copies. A [Table] is the part that everyone can see.
package draw

import (
	"errors"
	"fmt"
	"iter"

	"github.com/dustin/go-humanize"
)

// A Stage is a part of a hand.
type Stage string

// The stages. A hand ends in one of the last two.
const (
	FirstBets Stage = "first-bets"
	Drawing   Stage = "drawing"
	LastBets  Stage = "last-bets"
	Showdown  Stage = "showdown"
	Unseen    Stage = "unseen" // all but one have folded
)

// Betting reports whether one seat has the turn to bet.
func (s Stage) Betting() bool { return s == FirstBets || s == LastBets }

// A Table is all that everyone can see of a hand.
type Table struct {
	Players  []Player `json:"players"` // by seat
	Dealer   int      `json:"dealer"`
	BigBlind int64    `json:"big_blind"`
	Stage    Stage    `json:"stage"`
	Turn     int      `json:"turn"`      // the seat to act, while there is betting
	MinRaise int64    `json:"min_raise"` // the last full raise of this round, or the big blind
	Log      []Action `json:"log"`
}

// A Player is one seat's public part in a hand.
type Player struct {
	Stack  int64 `json:"stack"`          // chips not yet put in
	Bet    int64 `json:"bet,omitempty"`  // put in during this round
	Paid   int64 `json:"paid,omitempty"` // put in during this hand, Bet included
	Out    bool  `json:"out,omitempty"`  // was dealt no cards
	Folded bool  `json:"folded,omitempty"`
	Acted  bool  `json:"acted,omitempty"` // in this round
}

// Live reports whether the seat still has cards.
func (p Player) Live() bool { return !p.Out && !p.Folded }

// AllIn reports whether the seat is live with nothing left to bet.
func (p Player) AllIn() bool { return p.Live() && p.Stack == 0 }

// reach is the most that the seat can have out in this round.
func (p Player) reach() int64 { return p.Bet + p.Stack }

// A Verb is what a seat did.
type Verb string

// The verbs. A [Move] is Fold, Call or Raise; the log tells a Check from a Call, and a Bet from a Raise.
const (
	Blind Verb = "blind"
	Fold  Verb = "fold"
	Check Verb = "check"
	Call  Verb = "call"
	Bet   Verb = "bet"
	Raise Verb = "raise"
	Swap  Verb = "swap"
)

// An Action is one line of a hand's public log.
type Action struct {
	Seat   int   `json:"seat"`
	Verb   Verb  `json:"verb"`
	Chips  int64 `json:"chips,omitempty"` // that it put in
	To     int64 `json:"to,omitempty"`    // what the seat then had out in the round
	Cards  int   `json:"cards,omitempty"` // swapped
	AllIn  bool  `json:"all_in,omitempty"`
	Absent bool  `json:"absent,omitempty"` // made by the timer
}

// Raises reports whether the action is a bet or a raise.
func (a Action) Raises() bool { return a.Verb == Bet || a.Verb == Raise }

// A Move is a seat's choice on its turn. A Call of nothing is a check, and a Raise of no bet is a bet.
type Move struct {
	Verb Verb
	To   int64 // for a Raise: all that the seat will have out in this round
}

// Choices are what the seat to act may do. It may always check or call, and may fold if a call costs anything.
type Choices struct {
	Call        int64 // the chips that a call takes; 0 is a check
	Least, Most int64 // what it may raise to; 0 if it may not. Most is all in.
	noRaise     error
}

var (
	errCallIsAllIn = errors.New("you have too little to raise: a call puts you all in")
	errNoRival     = errors.New("nobody could match a raise, since the others have no more to bet")
	errNotReopened = errors.New("you may not raise again, since the all-in after your turn was less than a full raise")
)

// Choices returns what the seat to act may do. It is the one statement of what is legal.
func (t Table) Choices() Choices {
	own, high := t.Players[t.Turn], t.HighBet()
	c := Choices{Call: min(high-own.Bet, own.Stack)}
	switch {
	case own.reach() <= high:
		c.noRaise = errCallIsAllIn
	case t.rivalReach(t.Turn) <= high:
		c.noRaise = errNoRival
	case own.Acted && high-own.Bet < t.MinRaise:
		c.noRaise = errNotReopened
	default:
		c.Least, c.Most = min(high+t.MinRaise, own.reach()), own.reach()
	}
	return c
}

// Allow returns nil if a move is among the choices, and otherwise says why it is not.
func (c Choices) Allow(m Move) error {
	switch {
	case m.Verb == Fold && c.Call == 0:
		return errors.New("there is no bet to fold to: a check is free")
	case m.Verb == Fold || m.Verb == Call:
		return nil
	case m.Verb != Raise:
		return errors.New("fold, check, call or raise")
	case c.noRaise != nil:
		return c.noRaise
	case m.To >= c.Least && m.To <= c.Most:
		return nil
	case c.Least == c.Most:
		return fmt.Errorf("your only raise is all in, to %s", humanize.Comma(c.Most))
	}
	return fmt.Errorf("choose an amount from %s to %s, which is all in", humanize.Comma(c.Least), humanize.Comma(c.Most))
}

// HighBet returns the bet to match in this round.
func (t Table) HighBet() (high int64) {
	for _, p := range t.Players {
		high = max(high, p.Bet)
	}
	return high
}

// Pot returns all the chips that have been put in, with this round's bets.
func (t Table) Pot() (pot int64) {
	for _, p := range t.Players {
		pot += p.Paid
	}
	return pot
}

// PotAfterCall returns what the seat to act would play for by calling: of each seat's chips, as many as it would have put in itself.
func (t Table) PotAfterCall() int64 {
	pot := t.Choices().Call
	own := t.Players[t.Turn].Paid + pot
	for _, p := range t.Players {
		pot += min(p.Paid, own)
	}
	return pot
}

// PotRaise returns the legal raise that is nearest to a call and then some percent of the pot. It is 0 if none is legal.
func (t Table) PotRaise(percent int64) int64 {
	c := t.Choices()
	return min(max(t.HighBet()+(t.Pot()+c.Call)*percent/100, c.Least), c.Most)
}

// Live returns the seats that still have cards, from the dealer's left.
func (t Table) Live() []int {
	live := make([]int, 0, len(t.Players))
	for seat := range t.after(t.Dealer) {
		if t.Players[seat].Live() {
			live = append(live, seat)
		}
	}
	return live
}

// Swapped returns a seat's draw, or false if it has made none in public.
func (t Table) Swapped(seat int) (Action, bool) {
	for _, a := range t.Log {
		if a.Seat == seat && a.Verb == Swap {
			return a, true
		}
	}
	return Action{}, false
}

// after yields every seat, clockwise from the next to this one.
func (t Table) after(seat int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range t.Players {
			if !yield((seat + 1 + i) % len(t.Players)) {
				return
			}
		}
	}
}

// rivalReach returns the most that any other live seat can have out in this round.
func (t Table) rivalReach(seat int) (most int64) {
	for other, p := range t.Players {
		if other != seat && p.Live() {
			most = max(most, p.reach())
		}
	}
	return most
}

// nextToAct returns the first seat after this one that has a choice to make, or false if the round is over.
func (t Table) nextToAct(last int) (int, bool) {
	high, withChips := t.HighBet(), 0
	for _, p := range t.Players {
		withChips += oneIf(p.Live() && p.Stack > 0)
	}
	for seat := range t.after(last) {
		if p := t.Players[seat]; p.Live() && p.Stack > 0 && (p.Bet < high || !p.Acted && withChips > 1) {
			return seat, true
		}
	}
	return 0, false
}
