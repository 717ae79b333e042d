package match

import (
	"encoding/json"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A play is what this package stores with a round, beside the game's own state.
// Its JSON keys must keep their meaning.
type play struct {
	Seats   []seat          `json:"seats,omitempty"`
	Host    casino.MemberID `json:"host,omitempty"`
	Options string          `json:"options,omitempty"`
	Variant string          `json:"variant,omitempty"`
	Carried string          `json:"carried,omitempty"`
	Ante    int64           `json:"ante,omitempty"`
	Started bool            `json:"started,omitempty"`
	// WithRegulars says that the host has asked for the house's players.
	WithRegulars bool `json:"with_regulars,omitempty"`
	// Deadline is when the lobby closes, or the step times out.
	Deadline bank.Millis `json:"deadline,omitempty"`
	// EndedAt is when a game for several was settled or called off.
	EndedAt bank.Millis `json:"ended_at,omitempty"`
	// Logged counts the events in the round's log, which has rows of its own.
	Logged int `json:"logged,omitempty"`
	// SeasonEnded says that the end of its season called the lobby off.
	SeasonEnded bool `json:"season_ended,omitempty"`

	// Number counts a company's games in a row, from 1.
	Number int `json:"number,omitempty"`
	// Tally is each player's net chips, or wins, over those games.
	Tally map[casino.MemberID]int64 `json:"tally,omitempty"`
	// LastPlayers are those of the game before, with their bets. This one starts when all are back.
	LastPlayers []lastPlayer `json:"company,omitempty"`
	// Rematch and Sequel are the rounds that this one's buttons have opened.
	Rematch casino.RoundID `json:"rematch,omitempty"`
	Sequel  casino.RoundID `json:"sequel,omitempty"`
	// IsSequel says that this is another round's Sequel.
	IsSequel bool `json:"is_sequel,omitempty"`

	Messages
}

type seat struct {
	// Member counts down from -1 for the house's regulars.
	Member casino.MemberID `json:"member"`
	// Missed counts the steps in a row that timed out on the player.
	Missed int `json:"missed,omitempty"`
	// Moved says that they have pressed something in this step.
	Moved bool            `json:"moved,omitempty"`
	Notes Notes           `json:"feats,omitempty"`
	Ended *casino.Sitting `json:"ended,omitempty"`
}

func regularSeat(who Temperament) seat { return seat{Member: casino.MemberID(-1 - who)} }

func (s seat) regular() bool            { return s.Member < 0 }
func (s seat) temperament() Temperament { return Temperament(-1 - s.Member) }

// missLimit is how many steps in a row a player may miss and still be waited for.
const missLimit = 2

func (s seat) away() bool { return s.Missed >= missLimit }

type lastPlayer struct {
	Member casino.MemberID `json:"member"`
	Chips  int64           `json:"chips,omitempty"`
	Target int             `json:"terms,omitempty"`
}

// Messages is what packages host and post keep about where a match is shown. Its JSON keys are stored.
type Messages struct {
	// Channel is where it is played, whether or not the bot may post there.
	Channel bot.ChannelID `json:"channel,omitempty"`
	// Private says that its one player alone sees it.
	Private bool `json:"private,omitempty"`
	// Next is the round that has taken over its message.
	Next casino.RoundID `json:"next,omitempty"`
	// Retired is the message that a game for several was last brought back from.
	Retired bot.MessageID `json:"retired,omitempty"`
	// Revealed says that its end has been drawn once.
	Revealed bool `json:"revealed,omitempty"`
	// Call are those whom its first message is to ping.
	Call []casino.MemberID `json:"call,omitempty"`
	// SpareToken is that of the latest press on another message. It can post the match anew where nothing else can.
	SpareToken string `json:"spare_token,omitempty"`
	// Unseen says that a drawing has failed since the timer was started.
	Unseen bool `json:"unseen,omitempty"`
	// Nameless says that AutoMod has refused its message, so that its players are numbered in place of being named.
	Nameless bool `json:"nameless,omitempty"`
	// RestartedAt is the deadline that a step was given because its players could not see it.
	RestartedAt bank.Millis `json:"restarted_at,omitempty"`
	// Followers are the private views that follow the match, one for each player at most.
	Followers map[casino.MemberID]PrivateView `json:"followers,omitempty"`
}

// A PrivateView is the way to a player's own message, and the step that it shows. Its JSON keys are stored.
type PrivateView struct {
	Token string        `json:"token"`
	ID    bot.MessageID `json:"id,omitempty"`
	// Until is when the token runs out.
	Until bank.Millis `json:"until"`
	Step  int         `json:"step"`
}

// A Match is one round with everything decoded.
type Match struct {
	play
	Game  Playable
	Round *casino.Round
	// Tx is nil for a match that is only being read.
	Tx *casino.Tx

	about *About
	views *chat.Views
	// state is nil until the game has started.
	state State
	// unlogged are the events of this transaction.
	unlogged []event
}

// Save stores the match, and ends the sitting of anyone whom it has just left broke. A new one gets its id.
func (m *Match) Save() error {
	isNew, settling := m.Round.ID == 0, m.Round.Settling()
	if err := m.store(); err != nil {
		return err
	}
	if isNew {
		m.MakeLatest()
	}
	if !settling {
		return nil
	}
	ended, err := m.Tx.EndBrokeSittings(m.Round)
	if err != nil || len(ended) == 0 {
		return err
	}
	for member, sitting := range ended {
		m.Seats[m.SeatOf(member)].Ended = &sitting
	}
	return m.store()
}

func (m *Match) store() error {
	round := m.Round
	round.WakeAt, round.Awaits = 0, false
	if m.Open() {
		round.WakeAt = m.Deadline
		round.Awaits = m.Started && m.Deadline != m.RestartedAt && m.awaitsPerson()
	}
	if len(m.unlogged) > 0 {
		events, err := json.Marshal(m.unlogged)
		if err != nil {
			return err
		}
		round.AppendLog(m.Logged-len(m.unlogged), string(events))
		m.unlogged = nil
	}
	if m.Started {
		state, err := m.state.MarshalJSON()
		if err != nil {
			return err
		}
		round.State = string(state)
	}
	stored, err := json.Marshal(m.play)
	if err != nil {
		return err
	}
	round.Play = string(stored)
	return casino.Books(m.Tx).SaveRound(round)
}

// Open reports whether the match has yet to be settled or called off.
func (m *Match) Open() bool { return m.Round.Status == bank.Opened }

// State returns the game's state, which is nil before the start.
func (m *Match) State() State { return m.state }

// Step returns the game's step, which is -1 before the start.
func (m *Match) Step() int {
	if !m.Started {
		return -1
	}
	return m.state.Status().Step
}

// SeatOf returns the index of a member's seat, or -1.
func (m *Match) SeatOf(member casino.MemberID) int {
	return slices.IndexFunc(m.Seats, func(s seat) bool { return s.Member == member })
}

// People returns the members who have a seat, the forgotten among them.
func (m *Match) People() (people []*bank.Member) {
	for _, s := range m.Seats {
		if !s.regular() {
			people = append(people, m.Round.Members[s.Member])
		}
	}
	return people
}

// forgotten reports whether a member whom the round names has been forgotten since.
func (m *Match) forgotten(id casino.MemberID) bool {
	member := m.Round.Members[id]
	return member != nil && member.User == ""
}

// stakeAt returns the stake of a seat, which is zero if it has none.
func (m *Match) stakeAt(seat int) bank.Stake {
	if i := m.Round.StakeOf(m.Seats[seat].Member); i >= 0 {
		return m.Round.Stakes[i]
	}
	return bank.Stake{}
}

// ForChips reports whether anything is staked on the match.
func (m *Match) ForChips() bool { return m.about.Stakes == Bets || m.Ante > 0 }
