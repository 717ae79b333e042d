package match

import (
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// The interfaces in this file are what a game's state can do beyond [Game]. Each is optional, and [As] finds it.

// As returns a state as its game's own type, or as one of the interfaces here, if it is one.
func As[T any](state State) (T, bool) {
	found, ok := state.value().(T)
	return found, ok
}

// Find is [As], but also looks in any game that this one is running inside itself.
func Find[T any](state State) (found T, ok bool) {
	for ; state != nil; state = innerOf(state) {
		if found, ok := As[T](state); ok {
			return found, true
		}
	}
	return found, false
}

// innerOf returns the game that a state is running inside itself, or nil.
func innerOf(state State) State {
	if outer, ok := As[Nester](state); ok {
		return outer.Inner()
	}
	return nil
}

// A Payer is the state of a game of [Bets].
type Payer interface {
	Pays(Bet) casino.Outcome
}

// A Recorder enters the end in each player's records, and returns what the views should remember of that.
type Recorder interface {
	Record(Result, casino.Records) Notes
}

// A Finisher stores whatever else outlasts the game, as it is settled.
type Finisher interface {
	Finish(*casino.Tx) error
}

// A Describer says in a few words how a seat stands or came out, for /history
// and the export. It must give away nothing hidden. The default is the seat's place.
type Describer interface {
	Describe(t Table, seat int) string
}

// An Admitter adds a seat after the start, which has no stake.
type Admitter[S any] interface {
	Admit() (S, error)
}

// A Reader has views that show what its state may not hold, such as names or users' text.
// Read returns the state with that in fields that are not stored.
type Reader[S any] interface {
	Read(*casino.Tx) (S, error)
}

// A Former has moves that are typed. Form returns the form behind a [Table.FormButton]
// of this move, or refuses. Its fields reach the game's Move, where [Typed] reads them.
type Former interface {
	Form(t Table, seat int, move string) (bot.Modal, error)
}

// A Revealer leads up to its end. Frame returns the nth view, from 0, or false when there are no more.
type Revealer interface {
	Frame(t Table, n int) (bot.Reply, bool)
}

// A Censor shows users' text. When AutoMod refuses its view, Censor returns a move, made by [NoSeat], that takes the text out.
type Censor interface {
	Censor() (move string, ok bool)
}

// A Nester runs other games inside itself, and hands on any move that is not its own. Inner returns the one in play, or nil.
type Nester interface {
	Inner() State
	// Explain returns the game whose rules are wanted now: the one in play, or the next.
	Explain() *About
}

// A Prequel offers [Table.SequelButton] at its end. Sequel returns the game that follows, for the seat that pressed it.
type Prequel interface {
	Sequel(t Table, host int) Sequel
}

// A Lobbyist adds to the lobby. It is asked before there is a state, so it must use none.
type Lobbyist interface {
	Lobby(Table) Lobby
}

// A Lobby is what a game changes in the usual one. Empty fields change nothing.
type Lobby struct {
	// Start labels the host's button.
	Start string
	// Rules take the place of [About.Rules].
	Rules []string
	// Seats are a line for each player, in place of the list of names.
	Seats []string
	// Join takes the place of the Join button. Of several, the first may stake chips in one tap.
	Join []bot.Button
}

// A Repeater is a game for one, which is played again and again in one message. It is asked before there is a state.
type Repeater interface {
	Series() Series
}

// A Series is how one player's rounds of a game follow each other.
type Series struct {
	// Noun is what one is called: "bet", "hand".
	Noun string
	// Latest is the record that holds the player's latest round, whose buttons alone may begin another.
	Latest string
	// Target, if set, turns the player's saved number into the one that their bet is on.
	Target func(saved int) int
}

// SeriesOf returns how a game's rounds follow each other.
func SeriesOf(game Playable) Series {
	if r, ok := As[Repeater](game.zero()); ok {
		return r.Series()
	}
	return Series{Noun: "game"}
}

// Typed splits a move from a form into the move of its button and the text of each field.
func Typed(move string) (button string, fields []string) {
	parts := strings.Split(move, "\n")
	return parts[0], parts[1:]
}

// TypedMove is the move that [Typed] reads.
func TypedMove(button string, fields ...string) string {
	for _, field := range fields {
		button += "\n" + strings.ReplaceAll(field, "\n", " ")
	}
	return button
}
