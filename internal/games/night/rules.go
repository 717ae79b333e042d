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
}

type played struct {
	State json.RawMessage `json:"state"`
	// Ranks are set once the game is over.
	Ranks []int `json:"ranks,omitempty"`
}

// latest is the index of the game that is being played, or has just ended.
func (n night) latest() int { return len(n.Played) - 1 }

// between reports whether no game is being played.
func (n night) between() bool { return n.Played[n.latest()].Ranks != nil }

// onBreak reports whether a game has ended, and another is to come.
func (p programme) onBreak(n night) bool { return n.between() && len(n.Played) < len(p.events) }

func (p programme) start(setup match.Setup, luck casino.Source) night {
	n := night{Seats: setup.Seats}
	for i := range n.Seed {
		n.Seed[i] = byte(luck.IntN(256))
	}
	return p.beginNext(n)
}

func (p programme) beginNext(n night) night {
	game := p.events[len(n.Played)].game
	n.Played, n.Ready, n.Step = append(slices.Clone(n.Played), played{}), nil, n.Step+1
	return n.with(game.Begin(match.Setup{Seats: n.Seats}, fair.New(n.Seed, game.Info().Name)))
}

// with returns the night with its latest game in a new state.
func (n night) with(state match.State) night {
	stored, err := state.MarshalJSON()
	if err != nil {
		panic(fmt.Errorf("a game of the night cannot be stored: %w", err))
	}
	n.Played = append(slices.Clone(n.Played[:n.latest()]), played{stored, state.Ranks()})
	return n
}

// stateOf returns a game that has begun. It panics if that is damaged, which fails the move and changes nothing.
func (p programme) stateOf(n night, game int) match.State {
	state, err := p.events[game].game.Resume(n.Played[game].State)
	if err != nil {
		panic(fmt.Errorf("a game of the night cannot be read: %w", err))
	}
	return state
}

// inner returns the game that is being played, or nil.
func (p programme) inner(n night) match.State {
	if n.between() {
		return nil
	}
	return p.stateOf(n, n.latest())
}

func (p programme) move(n night, seat int, move string) (night, error) {
	if state := p.inner(n); state != nil {
		step := state.Step()
		next, err := state.Move(seat, move)
		if err != nil {
			return n, err
		}
		if n = n.with(next); next.Step() != step || n.between() {
			n.Step++
		}
		return n, nil
	}
	if move != readyMove || !p.onBreak(n) {
		return n, bot.Refuse("That game is over. Use the buttons that the night shows now.")
	}
	if !slices.Contains(n.Ready, seat) {
		n.Ready = append(slices.Clone(n.Ready), seat)
	}
	if len(n.Ready) == n.Seats {
		return p.beginNext(n), nil
	}
	return n, nil
}

func (p programme) timeout(n night) night {
	switch {
	case p.onBreak(n):
		return p.beginNext(n)
	case n.between():
		n.Over = true
	default:
		n = n.with(p.inner(n).Timeout())
	}
	n.Step++
	return n
}

func (p programme) waiting(n night) (seats []int) {
	if !n.between() {
		return p.inner(n).Waiting()
	}
	for seat := range n.Seats {
		if p.onBreak(n) && !slices.Contains(n.Ready, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (p programme) timer(n night) time.Duration {
	switch {
	case p.onBreak(n):
		return breakTime
	case n.between():
		return lastPause
	case n.latest() == 0 && p.inner(n).Step() == 0:
		return p.inner(n).Timer() + readingTime
	}
	return p.inner(n).Timer()
}

func (p programme) admit(n night) (night, error) {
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
		lines = append(lines, p.stateOf(n, i).Proof()...)
	}
	return lines
}
