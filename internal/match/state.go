package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// Playable is a [Game], whatever the type of its state. Through it one game can run another inside itself.
type Playable interface {
	chat.Game
	Info() *About
	// Begin is [Game.Start], and Resume reads back a [State] that was stored as JSON.
	Begin(Setup, casino.Source) State
	Resume(stored []byte) (State, error)
	CharacterNames() []string

	check() error
	lobby(Table) (bot.Reply, bool)
	variant(options string) string
}

// A State is a game's state together with the game. Its methods are the game's
// functions, with their defaults. Store one before moving it, if both are wanted.
type State interface {
	json.Marshaler
	Move(seat int, move string) (State, error)
	Timeout() State
	Admit() (State, error)
	Waiting() []int
	Step() int
	Timer() time.Duration
	CharacterMove(character, seat int, luck casino.Source) string
	Over() bool
	Ranks() []int
	Record(Result, casino.Records) Feats
	View(Table) bot.Reply
	Private(t Table, seat int) (bot.Reply, bool)
	Proof() []string

	pays(Bet) casino.Outcome
	finish(*casino.Tx) error
	sequel(t Table, host int) (Sequel, bool)
	won(Result) []casino.Trophy
	frame(t Table, n int) (bot.Reply, bool)
	describe(t Table, seat int) (string, bool)
	redeal(casino.Source) State
	logsMoves() bool
	options() string
	inner() State
}

// Unwrap returns the game's own state, or that of a game inside it, if it is of this type.
func Unwrap[S any](state State) (S, bool) {
	b, ok := state.(bound[S])
	if !ok && state != nil {
		return Unwrap[S](state.inner())
	}
	return b.s, ok
}

// Begin returns the state that the game starts in.
func (g *Game[S]) Begin(setup Setup, luck casino.Source) State {
	return bound[S]{g, g.Start(setup, luck)}
}

// Resume reads a stored state.
func (g *Game[S]) Resume(stored []byte) (State, error) {
	b := bound[S]{g: g}
	err := json.Unmarshal(stored, &b.s)
	return b, err
}

// CharacterNames lists the house's players.
func (g *Game[S]) CharacterNames() (names []string) {
	for _, c := range g.Characters {
		names = append(names, c.Name)
	}
	return names
}

// check finds a missing function before any chips depend on it.
func (g *Game[S]) check() error {
	switch {
	case g.Start == nil || g.View == nil || g.Ranks == nil && g.Over == nil:
		return fmt.Errorf("the game %q needs Start, View, and either Ranks or Over", g.Name)
	case g.Stakes == Antes && g.Ranks == nil, g.Stakes == Bets && g.Pays == nil:
		return fmt.Errorf("the game %q needs Ranks for antes, or Pays for bets", g.Name)
	case g.Move != nil && g.Timeout == nil && (!g.solo() || g.Stakes != NoStakes):
		return fmt.Errorf("the game %q needs Timeout, for players who walk away", g.Name)
	}
	return nil
}

func (g *Game[S]) lobby(t Table) (bot.Reply, bool) {
	if g.Lobby == nil {
		return bot.Reply{}, false
	}
	return g.Lobby(t), true
}

func (g *Game[S]) variant(options string) string { return orDefault(g.Variant, options, "") }

// bound is the State of a Game[S].
type bound[S any] struct {
	g *Game[S]
	s S
}

var errNoLatecomers = errors.New("the game admits nobody after its start")

func (b bound[S]) MarshalJSON() ([]byte, error) { return json.Marshal(b.s) }

func (b bound[S]) Move(seat int, move string) (State, error) {
	if b.g.Move == nil {
		return b, errUnknownRound
	}
	s, err := b.g.Move(b.s, seat, move)
	return bound[S]{b.g, s}, err
}

func (b bound[S]) Timeout() State { return bound[S]{b.g, b.g.Timeout(b.s)} }

func (b bound[S]) Admit() (State, error) {
	if b.g.Admit == nil {
		return b, errNoLatecomers
	}
	s, err := b.g.Admit(b.s)
	return bound[S]{b.g, s}, err
}

func (b bound[S]) Waiting() []int         { return orDefault(b.g.Waiting, b.s, nil) }
func (b bound[S]) Step() int              { return orDefault(b.g.Step, b.s, 0) }
func (b bound[S]) Timer() time.Duration   { return orDefault(b.g.Timer, b.s, DefaultTimer) }
func (b bound[S]) Ranks() []int           { return orDefault(b.g.Ranks, b.s, nil) }
func (b bound[S]) Over() bool             { return orDefault(b.g.Over, b.s, len(b.Ranks()) > 0) }
func (b bound[S]) Proof() []string        { return orDefault(b.g.Proof, b.s, nil) }
func (b bound[S]) options() string        { return orDefault(b.g.Options, b.s, "") }
func (b bound[S]) inner() State           { return orDefault(b.g.Inner, b.s, nil) }
func (b bound[S]) View(t Table) bot.Reply { return b.g.View(b.s, t) }
func (b bound[S]) logsMoves() bool        { return b.g.Redeal == nil }

func (b bound[S]) pays(bet Bet) casino.Outcome     { return b.g.Pays(b.s, bet) }
func (b bound[S]) redeal(luck casino.Source) State { return bound[S]{b.g, b.g.Redeal(b.s, luck)} }

// orDefault calls one of a game's functions, if it has it.
func orDefault[S, T any](f func(S) T, s S, otherwise T) T {
	if f == nil {
		return otherwise
	}
	return f(s)
}

func (b bound[S]) CharacterMove(character, seat int, luck casino.Source) string {
	return b.g.Characters[character].Move(b.s, seat, luck)
}

func (b bound[S]) finish(tx *casino.Tx) error {
	if b.g.Finish == nil {
		return nil
	}
	return b.g.Finish(b.s, tx)
}

func (b bound[S]) Private(t Table, seat int) (bot.Reply, bool) {
	if b.g.Private == nil {
		return bot.Reply{}, false
	}
	return b.g.Private(b.s, t, seat), true
}

func (b bound[S]) frame(t Table, n int) (bot.Reply, bool) {
	if b.g.Frame == nil {
		return bot.Reply{}, false
	}
	return b.g.Frame(b.s, t, n)
}

func (b bound[S]) describe(t Table, seat int) (string, bool) {
	if b.g.Describe == nil {
		return "", false
	}
	return b.g.Describe(b.s, t, seat), true
}
