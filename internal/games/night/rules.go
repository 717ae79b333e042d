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
	// resultTime is how long a game's result stays in view, and breakTime the longest wait after that for the next.
	resultTime = 10 * time.Second
	breakTime  = 30 * time.Second
	// readingTime is added to the first step, since no break has told of the first game.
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

	Lineup   lineup `json:"lineup,omitzero"`
	Regulars []int  `json:"regulars,omitempty"`
	// OnResult says that a game has ended, and the break after it has yet to begin.
	OnResult bool `json:"on_result,omitempty"`

	stock *stock
}

type played struct {
	State json.RawMessage `json:"state"`
	// Ranks are set once the game is over.
	Ranks []int `json:"ranks,omitempty"`
	// StandIn is the game that was played, if the lineup's had too few seats.
	StandIn gameName `json:"stand_in,omitempty"`
	// Moved are the seats that have made a move in it, and Idle those for which only the timer has.
	Moved []int `json:"moved,omitempty"`
	Idle  []int `json:"idle,omitempty"`

	state match.State
}

// UnmarshalJSON reads the night, and each of its games.
func (n *night) UnmarshalJSON(stored []byte) error {
	type fields night
	if err := json.Unmarshal(stored, (*fields)(n)); err != nil {
		return err
	}
	if len(n.Played) == 0 || len(n.Played) > n.length() {
		return fmt.Errorf("a night has %d games", len(n.Played))
	}
	for i := range n.Played {
		state, err := n.event(i).Resume(n.Played[i].State)
		if err != nil {
			return err
		}
		n.Played[i].state = state
	}
	return nil
}

// length is how many games the night has in all.
func (n night) length() int { return len(n.Lineup.games()) }

// name returns the game at an index: as it was played, or as it would be with the seats that are taken now.
func (n night) name(index int) gameName {
	name := n.Lineup.games()[index]
	switch {
	case index < len(n.Played) && n.Played[index].StandIn != "":
		return n.Played[index].StandIn
	case index >= len(n.Played) && n.Seats > n.stock.events[name].Info().Seats.Max:
		return duel
	}
	return name
}

func (n night) event(index int) event { return n.stock.events[n.name(index)] }

// latest is the index of the game that is being played, or has just ended.
func (n night) latest() int { return len(n.Played) - 1 }

// between reports whether no game is being played.
func (n night) between() bool { return n.Played[n.latest()].Ranks != nil }

// moreToCome reports whether any game has yet to begin.
func (n night) moreToCome() bool { return len(n.Played) < n.length() }

// onBreak reports whether the night is waiting for its players to be ready.
func (n night) onBreak() bool { return n.between() && n.moreToCome() && !n.OnResult }

func (s *stock) start(setup match.Setup, luck casino.Source) (night, error) {
	picked, err := readLineup(setup.Options)
	if err != nil {
		return night{}, err
	}
	n := night{Seats: setup.Seats, Lineup: picked, stock: s}
	if !picked.firstRules() {
		n.Regulars = setup.Regulars
	}
	for i := range n.Seed {
		n.Seed[i] = byte(luck.IntN(256))
	}
	return n.beginNext()
}

func (n night) beginNext() (night, error) {
	index := len(n.Played)
	name, game := n.name(index), played{}
	if name != n.Lineup.games()[index] {
		game.StandIn = name
	}
	n.Played, n.Ready, n.Step = append(slices.Clone(n.Played), game), nil, n.Step+1
	setup := match.Setup{Seats: n.Seats, Regulars: n.Regulars, Options: n.Lineup.Options[name]}
	return n.with(n.event(index).Begin(setup, fair.New(n.Seed, n.Lineup.nonce(index, name))))
}

// with returns the night with its latest game in a new state, unless getting that failed.
func (n night) with(state match.State, err error) (night, error) {
	if err != nil {
		return n, err
	}
	n.Played = slices.Clone(n.Played)
	game := &n.Played[n.latest()]
	game.state = state
	if status := state.Status(); status.Over {
		game.Ranks, n.OnResult = status.Ranks, n.moreToCome() && !n.Lineup.firstRules()
	}
	game.State, err = state.MarshalJSON()
	return n, err
}

// Inner returns the game that is being played, or nil.
func (n night) Inner() match.State {
	if n.between() {
		return nil
	}
	return n.Played[n.latest()].state
}

func (n night) move(seat int, move string) (night, error) {
	if !n.between() {
		return n.moveInGame(seat, move)
	}
	if move != readyMove || !n.onBreak() {
		return n, bot.Refuse("That game is over. Use the buttons that the night shows now.")
	}
	n.Ready = including(n.Ready, seat)
	if len(n.Ready) == n.Seats {
		return n.beginNext()
	}
	return n, nil
}

func (n night) moveInGame(seat int, move string) (night, error) {
	before := n.Inner()
	n, err := n.with(before.Move(seat, move))
	if err != nil {
		return n, err
	}
	game := &n.Played[n.latest()]
	if !n.Lineup.firstRules() {
		game.Moved, game.Idle = including(game.Moved, seat), without(game.Idle, seat)
	}
	if n.between() || game.state.Status().Step != before.Status().Step {
		n.Step++
	}
	return n, nil
}

func (n night) timeout() (night, error) {
	if n.onBreak() {
		return n.beginNext()
	}
	n.Step++
	if !n.between() {
		return n.timeoutInGame()
	}
	n.OnResult, n.Over = false, !n.moreToCome()
	return n, nil
}

func (n night) timeoutInGame() (night, error) {
	before := n.Inner()
	n, err := n.with(before.Timeout())
	if err != nil || n.Lineup.firstRules() {
		return n, err
	}
	game := &n.Played[n.latest()]
	for _, seat := range without(before.Status().Waiting, game.Moved...) {
		game.Idle = including(game.Idle, seat)
	}
	return n, nil
}

// including and without leave their first argument as it is.
func including(seats []int, seat int) []int {
	if slices.Contains(seats, seat) {
		return seats
	}
	return append(slices.Clone(seats), seat)
}

func without(seats []int, these ...int) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return slices.Contains(these, seat) })
}

func (n night) status() match.Status {
	status := match.Status{Step: n.Step}
	switch {
	case n.Over:
		status.Over, status.Ranks = true, match.Ranks(n.scoreboard())
	case n.onBreak():
		status.Waiting, status.Timer = n.unready(), breakTime
	case n.between():
		status.Timer = resultTime
	default:
		inner := n.Inner().Status()
		status.Waiting, status.Timer, status.Secret = inner.Waiting, inner.Timer, inner.Secret
		if n.latest() == 0 && inner.Step == 0 && len(inner.Waiting) > 0 {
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

func (n night) regular(seat int, who match.Temperament, luck casino.Source) string {
	if n.between() {
		return readyMove
	}
	return n.Inner().Regular(seat, who, luck)
}

// Admit seats a latecomer between games.
func (n night) Admit() (night, error) {
	switch {
	case !n.moreToCome():
		return n, bot.Refuse("Too late: the night's last game has begun, and you were not charged. Stay for the film, where anyone can vote.")
	case !n.between():
		return n, bot.Refuse("A game is under way, and you were not charged. **Join** comes back when it ends, for points only.")
	}
	n.Seats++
	return n, nil
}

func (n night) proof() []string {
	lines := []string{"Seed of the games: " + n.Seed.String()}
	for i, game := range n.Played {
		lines = append(lines, fmt.Sprintf("%s, from the seed and the nonce %q:", n.event(i).Info().Title, n.Lineup.nonce(i, n.name(i))))
		lines = append(lines, game.state.Proof()...)
	}
	return lines
}
