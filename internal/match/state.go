package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// Playable is a [Game], whatever the type of its state. Through it one game can run another inside itself.
type Playable interface {
	chat.Game
	Info() *About
	// Begin is [Game.Start], and Resume reads back a [State] that was stored as JSON.
	Begin(Setup, casino.Source) (State, error)
	Resume(stored []byte) (State, error)
	// HasRegulars reports whether the house's players can play it.
	HasRegulars() bool
	// NeedsFriends reports whether one person cannot play it.
	NeedsFriends() bool

	zero() State
	hasMoves() bool
	check() error
}

// A State is a game's state together with the game. Store one before moving it, if both are wanted.
type State interface {
	json.Marshaler
	Move(seat int, move string) (State, error)
	Timeout() (State, error)
	Status() Status
	View(Table) bot.Reply
	Proof() []string
	Regular(seat int, who Temperament, luck casino.Source) string
	// Record enters the end in one player's records, with any trophies. Those that are new are among the notes.
	Record(Result, casino.Records) Notes
	// Won returns the trophies that the state itself bears out for a seat.
	Won(Result) []casino.Trophy
	// Admit and Read are [Admitter] and [Reader].
	Admit() (State, error)
	Read(*casino.Tx) (State, error)

	value() any
}

// Begin returns the state that the game starts in.
func (g *Game[S]) Begin(setup Setup, luck casino.Source) (State, error) {
	return g.bind(g.Start(setup, luck))
}

// Resume reads a stored state.
func (g *Game[S]) Resume(stored []byte) (State, error) {
	s := g.Zero
	err := json.Unmarshal(stored, &s)
	return g.bind(s, err)
}

// HasRegulars reports whether the house's players can play the game.
func (g *Game[S]) HasRegulars() bool { return g.Regular != nil }

// NeedsFriends reports whether one person cannot play the game.
func (g *Game[S]) NeedsFriends() bool { return g.Seats.Min > 1 && !g.HasRegulars() }

func (g *Game[S]) hasMoves() bool { return g.Move != nil }

func (g *Game[S]) zero() State { return &bound[S]{g: g, s: g.Zero} }

// check finds a missing function before any chips depend on it.
func (g *Game[S]) check() error {
	_, pays := As[Payer](g.zero())
	switch {
	case g.Start == nil || g.View == nil || g.Status == nil:
		return fmt.Errorf("the game %q needs Start, Status and View", g.Name)
	case g.Stakes == Bets && !pays:
		return fmt.Errorf("the game %q needs a state that pays its bets", g.Name)
	case g.Move != nil && g.Timeout == nil && (!g.ForOne() || g.Stakes != NoStakes):
		return fmt.Errorf("the game %q needs Timeout, for players who walk away", g.Name)
	}
	return nil
}

// bound is the State of a Game[S].
type bound[S any] struct {
	g *Game[S]
	s S
	// status is worked out once, when it is first asked for.
	status func() Status
}

func (g *Game[S]) bind(s S, err error) (State, error) {
	if err != nil {
		return nil, err
	}
	return &bound[S]{g, s, sync.OnceValue(func() Status { return g.Status(s) })}, nil
}

var errNoLatecomers = errors.New("the game admits nobody after its start")

func (b *bound[S]) value() any                   { return b.s }
func (b *bound[S]) MarshalJSON() ([]byte, error) { return json.Marshal(b.s) }
func (b *bound[S]) Status() Status               { return b.status() }
func (b *bound[S]) View(t Table) bot.Reply       { return b.g.View(b.s, t) }
func (b *bound[S]) Timeout() (State, error)      { return b.g.bind(b.g.Timeout(b.s)) }

func (b *bound[S]) Move(seat int, move string) (State, error) {
	if b.g.Move == nil {
		return nil, ErrUnknownRound
	}
	return b.g.bind(b.g.Move(b.s, seat, move))
}

func (b *bound[S]) Proof() []string {
	if b.g.Proof == nil {
		return nil
	}
	return b.g.Proof(b.s)
}

func (b *bound[S]) Regular(seat int, who Temperament, luck casino.Source) string {
	return b.g.Regular(b.s, seat, who, luck)
}

func (b *bound[S]) Admit() (State, error) {
	if a, ok := As[Admitter[S]](b); ok {
		return b.g.bind(a.Admit())
	}
	return nil, errNoLatecomers
}

func (b *bound[S]) Read(tx *casino.Tx) (State, error) {
	if r, ok := As[Reader[S]](b); ok {
		return b.g.bind(r.Read(tx))
	}
	return b, nil
}

// Infallible makes a [Game.Timeout] of a function that cannot fail.
func Infallible[S any](timeout func(S) S) func(S) (S, error) {
	return func(s S) (S, error) { return timeout(s), nil }
}
