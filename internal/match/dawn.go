package match

import (
	"time"

	"github.com/saloon/saloon/internal/casino"
)

// Forgotten is the move that a dawn makes for each seat of an [About.Daily] game whose player has been forgotten.
const Forgotten = "forgotten"

// A Dawn is a step of a daily game. It is worked out ahead of its transaction, since it may be slow.
type Dawn struct {
	events []event
	state  State
}

// DawnCost bounds the time that a dawn takes to work out.
func (m *Match) DawnCost() time.Duration { return time.Duration(m.about.Seats.Max) * time.Millisecond }

// WorkOutDawn admits any new seats, makes each seat's move unless that is empty, and ends the step. The match stays as it is.
func (m *Match) WorkOutDawn(moves []string) (Dawn, error) {
	d := Dawn{state: m.state}
	for seat, move := range moves {
		if seat >= len(m.Seats) {
			d.events = append(d.events, event{Kind: admitted})
		}
		if move != "" {
			d.events = append(d.events, event{Seat: seat, Move: move})
		}
	}
	d.events = append(d.events, event{Kind: timedOut})
	for _, e := range d.events {
		var err error
		d.state, err = e.applyTo(d.state)
		if err != nil {
			return Dawn{}, err
		}
	}
	return d, nil
}

// TakeDawn moves the match on by a dawn that was worked out at this step. The members are those of all its seats, whom the round must name.
func (m *Match) TakeDawn(d Dawn, members []casino.MemberID) error {
	for _, member := range members[len(m.Seats):] {
		m.Seats = append(m.Seats, seat{Member: member})
	}
	m.state, m.unlogged, m.Logged = d.state, append(m.unlogged, d.events...), m.Logged+len(d.events)
	return m.advance()
}

// Members returns who has each seat.
func (m *Match) Members() []casino.MemberID {
	members := make([]casino.MemberID, len(m.Seats))
	for at, s := range m.Seats {
		members[at] = s.Member
	}
	return members
}
