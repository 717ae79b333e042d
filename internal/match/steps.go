package match

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/casino"
)

// maxUnattended bounds the moves that follow each other with no person's say, in case a game never ends.
const maxUnattended = 10_000

// start begins the game with those who are seated. A lone player faces the house's characters, and gets any ante back.
func (m *match) start(records casino.Records) error {
	if names := m.game.CharacterNames(); len(m.Seats) == 1 && len(names) > 0 {
		if len(m.round.Stakes) > 0 {
			if err := casino.Books(m.tx).Refund(m.round, 0); err != nil {
				return err
			}
			m.Ante, m.Tally = 0, nil
		}
		for i := range names {
			m.Seats = append(m.Seats, seat{Member: casino.MemberID(-1 - i)})
		}
	}
	luck, err := m.tx.Luck(m.round)
	if err != nil {
		return err
	}
	m.state = m.game.Begin(Setup{Seats: len(m.Seats), Options: m.Options, Records: records}, luck)
	m.Started, m.Company = true, nil
	m.beginStep()
	return m.advance()
}

// enoughPlayers reports whether the game could start now.
func (m *match) enoughPlayers() bool {
	return len(m.Seats) >= max(m.about.Seats.Min, 1) || len(m.Seats) == 1 && len(m.game.CharacterNames()) > 0
}

func (m *match) beginStep() {
	if m.about.solo() || m.state.Over() {
		return
	}
	m.Deadline = m.tx.Now().Add(m.state.Timer())
	for i := range m.Seats {
		m.Seats[i].Moved = false
	}
}

// apply moves the state on by one event, and logs it.
func (m *match) apply(e event) error {
	step := m.state.Step()
	next, err := e.applyTo(m.state)
	if err != nil {
		return err
	}
	if m.state = next; next.logsMoves() {
		m.Log = append(m.Log, e)
	}
	if e.Kind == moved && !m.about.solo() {
		m.Seats[e.Seat].Moved = true
	}
	if e.Kind == timedOut || next.Step() != step {
		m.beginStep()
	}
	return nil
}

// timeOut ends a step without those who are awaited.
func (m *match) timeOut() error {
	for _, i := range m.state.Waiting() {
		if !m.Seats[i].Moved {
			m.Seats[i].Missed++
		}
	}
	return m.apply(event{Kind: timedOut})
}

// advance makes every move that waits for no person, and settles a game that is over.
func (m *match) advance() error {
	for range maxUnattended {
		if m.state.Over() {
			return m.settle()
		}
		var err error
		waiting := m.state.Waiting()
		switch i := slices.IndexFunc(waiting, func(i int) bool { return m.Seats[i].character() >= 0 }); {
		case i >= 0:
			err = m.moveCharacter(waiting[i])
		case m.onlyTheAwayAre(waiting):
			err = m.timeOut()
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return fmt.Errorf("round %d makes no progress", m.round.ID)
}

// onlyTheAwayAre reports whether someone who is still playing would be kept
// waiting by people who are not. If everyone is away the timer runs, so that they can come back.
func (m *match) onlyTheAwayAre(waiting []int) bool {
	return len(waiting) > 0 && !slices.ContainsFunc(waiting, func(i int) bool { return !m.Seats[i].away() }) &&
		slices.ContainsFunc(m.Seats, func(s seat) bool { return s.character() < 0 && !s.away() })
}

// moveCharacter gives a character luck of its own, which tells it nothing of the game's.
func (m *match) moveCharacter(at int) error {
	secret, err := fair.ParseSecret(m.round.Secret)
	if err != nil {
		return err
	}
	luck := fair.New(secret, fmt.Sprintf("%s/%d", m.round.Nonce, len(m.Log)))
	return m.apply(event{Seat: at, Move: m.state.CharacterMove(m.Seats[at].character(), at, luck)})
}

// expire does what a deadline brings: the start or the end of a lobby, or the end of a step.
func (m *match) expire() error {
	switch {
	case m.Started:
		if err := m.timeOut(); err != nil {
			return err
		}
		return m.advance()
	case m.enoughPlayers():
		return m.start(nil)
	}
	return m.callOff()
}

// callOff ends a lobby and returns every stake.
func (m *match) callOff() error {
	m.Seats, m.Company = nil, nil
	return casino.Books(m.tx).Void(m.round)
}
