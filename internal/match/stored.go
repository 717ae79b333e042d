package match

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A play is what this package stores with a round, beside the game's own state.
// Its JSON keys must keep their meaning.
type play struct {
	Seats   []seat          `json:"seats,omitempty"`
	Host    casino.MemberID `json:"host,omitempty"`
	Options string          `json:"options,omitempty"`
	Ante    int64           `json:"ante,omitempty"`
	Started bool            `json:"started,omitempty"`
	// Deadline is when the lobby closes, or the step times out.
	Deadline bank.Millis `json:"deadline,omitempty"`
	Log      []event     `json:"log,omitempty"`
	// Revealed says that the frames before the end have had their one showing.
	Revealed bool `json:"revealed,omitempty"`
	// SeasonEnded says that the end of its season called the lobby off.
	SeasonEnded bool `json:"season_ended,omitempty"`
	// HadSequel says that the game's sequel has been started.
	HadSequel bool `json:"had_sequel,omitempty"`

	// Number counts the rounds played in one message, from 1.
	Number int `json:"number,omitempty"`
	// Tally is each player's net chips, or wins, over those rounds. The house's characters count down from -1.
	Tally map[casino.MemberID]int64 `json:"tally,omitempty"`
	// Company are the last round's players, with their bets. This one starts when all are back.
	Company []regular `json:"company,omitempty"`
	// Followed says that the message has gone on to another round, which is Next unless format 1 stored it.
	Followed bool           `json:"followed,omitempty"`
	Next     casino.RoundID `json:"next,omitempty"`
}

type seat struct {
	// Member counts down from -1 for the house's characters.
	Member casino.MemberID `json:"member"`
	// Missed counts the steps in a row that timed out on the player.
	Missed int `json:"missed,omitempty"`
	// Moved says that they have pressed something in this step.
	Moved bool            `json:"moved,omitempty"`
	Feats Feats           `json:"feats,omitempty"`
	Ended *casino.Sitting `json:"ended,omitempty"`
	View  *ownView        `json:"view,omitempty"`
}

// character returns the index of the house's character in the seat, or a negative number for a person.
func (s seat) character() int { return -1 - int(s.Member) }

func (s seat) away() bool { return s.Missed >= missLimit }

type regular struct {
	Member casino.MemberID `json:"member"`
	Chips  int64           `json:"chips,omitempty"`
	Terms  int             `json:"terms,omitempty"`
}

// An event is one entry in the log that replays a round.
type event struct {
	Kind eventKind `json:"kind,omitempty"`
	Seat int       `json:"seat,omitempty"`
	Move string    `json:"move,omitempty"`
}

type eventKind string

const (
	moved    eventKind = ""
	timedOut eventKind = "timeout"
	admitted eventKind = "admit"
)

func (e event) applyTo(state State) (State, error) {
	switch e.Kind {
	case timedOut:
		return state.Timeout(), nil
	case admitted:
		return state.Admit()
	}
	return state.Move(e.Seat, e.Move)
}

// A match is one round with everything decoded.
type match struct {
	play
	game  Playable
	about *About
	round *casino.Round
	// state is nil until the game has started.
	state State
	// tx is nil for a match that is only being read.
	tx *casino.Tx
	// notice is something to tell the player who pressed, in private.
	notice string
}

func decode(game Playable, round *casino.Round) (m *match, err error) {
	m = &match{game: game, about: game.Info(), round: round}
	if round.Play == "" {
		err = m.decodeFormat1()
	} else {
		err = json.Unmarshal([]byte(round.Play), &m.play)
	}
	if err == nil && m.Started {
		m.state, err = game.Resume([]byte(round.State))
	}
	if err != nil {
		return nil, fmt.Errorf("round %d cannot be read: %w", round.ID, err)
	}
	m.Host = cmp.Or(m.Host, round.Opener)
	return m, nil
}

// decodeFormat1 reads a round from before there were plays. What it had of one
// is among the keys of its state, its seats are its stakes, and a lobby's game was over as soon as it began.
func (m *match) decodeFormat1() error {
	old := struct {
		*play
		Message json.RawMessage `json:"message"`
	}{play: &m.play}
	if err := json.Unmarshal([]byte(m.round.State), &old); err != nil {
		return err
	}
	m.round.Message = cmp.Or(m.round.Message, string(old.Message))
	m.Started = m.about.solo() || m.round.Status == bank.Settled
	for _, stake := range m.round.Stakes {
		m.Seats = append(m.Seats, seat{Member: stake.Member})
	}
	if m.about.solo() {
		m.Seats = []seat{{Member: m.round.Opener}}
	}
	return nil
}

// save stores the match. A new one gets its id.
func (m *match) save() error {
	if m.round.WakeAt = 0; m.open() {
		m.round.WakeAt = m.Deadline
	}
	var state []byte
	stored, err := json.Marshal(m.play)
	if err == nil && m.Started {
		state, err = m.state.MarshalJSON()
	}
	if err != nil {
		return err
	}
	m.round.Play, m.round.State = string(stored), string(state)
	return casino.Books(m.tx).SaveRound(m.round)
}

func (m *match) open() bool { return m.round.Status == bank.Opened }

// seatOf returns the index of a member's seat, or -1.
func (m *match) seatOf(member casino.MemberID) int {
	return slices.IndexFunc(m.Seats, func(s seat) bool { return s.Member == member })
}

// stakeAt returns the stake of a seat, which is zero if it has none.
func (m *match) stakeAt(seat int) bank.Stake {
	if i := m.round.StakeOf(m.Seats[seat].Member); i >= 0 {
		return m.round.Stakes[i]
	}
	return bank.Stake{}
}

func (m *match) options() string {
	if m.Options == "" && m.Started {
		return m.state.options()
	}
	return m.Options
}
