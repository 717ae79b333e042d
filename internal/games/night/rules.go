package night

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

const (
	// breakTime is the longest wait between two games, and lastPause how long the last one's result stays in view.
	breakTime = 30 * time.Second
	lastPause = 10 * time.Second
	// readingTime is added to the first step, since no break has shown the first game's rules.
	readingTime = 15 * time.Second
	// readyMove is the only move between games.
	readyMove = "ready"
)

// A night is the state of a game night. Its JSON keys are stored.
type night struct {
	// Seed deals every game. Latecomers change what a game draws, so it cannot be dealt before its turn.
	Seed  fair.Secret `json:"seed"`
	Seats int         `json:"seats"`
	// Played are the games that have begun. Each has the seats that were taken by then.
	Played []played `json:"played"`
	// Ready are the seats that want the next game.
	Ready []int `json:"ready,omitempty"`
	Step  int   `json:"step"`
	Over  bool  `json:"over,omitempty"`

	programme programme
}

type played struct {
	State json.RawMessage `json:"state"`
	// Ranks are set once the game is over.
	Ranks []int `json:"ranks,omitempty"`

	state match.State
}

// UnmarshalJSON reads the night, and each of its games.
func (n *night) UnmarshalJSON(stored []byte) (err error) {
	type fields night
	if err := json.Unmarshal(stored, (*fields)(n)); err != nil {
		return err
	}
	if len(n.Played) == 0 || len(n.Played) > len(n.programme.events) {
		return fmt.Errorf("a night has %d games", len(n.Played))
	}
	for i := range n.Played {
		game := &n.Played[i]
		if game.state, err = n.programme.events[i].game.Resume(game.State); err != nil {
			return err
		}
	}
	return nil
}

// latest is the index of the game that is being played, or has just ended.
func (n night) latest() int { return len(n.Played) - 1 }

// between reports whether no game is being played.
func (n night) between() bool { return n.Played[n.latest()].Ranks != nil }

// onBreak reports whether a game has ended, and another is to come.
func (p programme) onBreak(n night) bool { return n.between() && len(n.Played) < len(p.events) }

func (p programme) start(setup match.Setup, luck casino.Source) (night, error) {
	n := night{Seats: setup.Seats, programme: p}
	for i := range n.Seed {
		n.Seed[i] = byte(luck.IntN(256))
	}
	return p.beginNext(n)
}

func (p programme) beginNext(n night) (night, error) {
	game := p.events[len(n.Played)].game
	n.Played, n.Ready, n.Step = append(slices.Clone(n.Played), played{}), nil, n.Step+1
	return n.with(game.Begin(match.Setup{Seats: n.Seats}, fair.New(n.Seed, game.Info().Name)))
}

// with returns the night with its latest game in a new state, unless getting that failed.
func (n night) with(state match.State, err error) (night, error) {
	if err != nil {
		return n, err
	}
	stored, err := state.MarshalJSON()
	n.Played = append(slices.Clone(n.Played[:n.latest()]), played{stored, state.Status().Ranks, state})
	return n, err
}

// Inner returns the game that is being played, or nil.
func (n night) Inner() match.State {
	if n.between() {
		return nil
	}
	return n.Played[n.latest()].state
}

func (p programme) move(n night, seat int, move string) (night, error) {
	if state := n.Inner(); state != nil {
		n, err := n.with(state.Move(seat, move))
		if err == nil && (n.between() || n.Inner().Status().Step != state.Status().Step) {
			n.Step++
		}
		return n, err
	}
	if move != readyMove || !p.onBreak(n) {
		return n, bot.Refuse("That game is over. Use the buttons that the night shows now.")
	}
	if !slices.Contains(n.Ready, seat) {
		n.Ready = append(slices.Clone(n.Ready), seat)
	}
	if len(n.Ready) == n.Seats {
		return p.beginNext(n)
	}
	return n, nil
}

func (p programme) timeout(n night) (night, error) {
	if p.onBreak(n) {
		return p.beginNext(n)
	}
	n.Step++
	if n.between() {
		n.Over = true
		return n, nil
	}
	return n.with(n.Inner().Timeout())
}

func (p programme) status(n night) match.Status {
	status := match.Status{Step: n.Step}
	switch {
	case n.Over:
		status.Over, status.Ranks = true, match.Ranks(p.scoreboard(n))
	case p.onBreak(n):
		status.Waiting, status.Timer = n.unready(), breakTime
	case n.between():
		status.Timer = lastPause
	default:
		inner := n.Inner().Status()
		status.Waiting, status.Timer, status.Secret = inner.Waiting, inner.Timer, inner.Secret
		if n.latest() == 0 && inner.Step == 0 {
			status.Timer += readingTime
		}
	}
	return status
}

func (n night) unready() (seats []int) {
	for seat := range n.Seats {
		if !slices.Contains(n.Ready, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (n night) Admit() (night, error) {
	p := n.programme
	switch {
	case p.onBreak(n):
		n.Seats++
		return n, nil
	case len(n.Played) < len(p.events):
		return n, bot.Refuse("A game is under way, and you were not charged. **Join** comes back as soon as it ends, for points only.")
	}
	return n, bot.Refuse("Too late: the night's last game has begun, and you were not charged. Stay for the film, where anyone can vote.")
}

func (p programme) proof(n night) []string {
	lines := []string{"Seed of the games: " + n.Seed.String()}
	for i := range n.Played {
		lines = append(lines, fmt.Sprintf("%s, from the seed and the nonce %q:", p.events[i].game.Info().Title, p.events[i].game.Info().Name))
		lines = append(lines, n.Played[i].state.Proof()...)
	}
	return lines
}
