// Package match runs any game, for one player or many. A game is a value: plain
// functions over its own state. This package does the rest once for all of them:
// seats and stakes, refusing stale and foreign buttons, one transaction a step,
// timers that outlast a restart, redrawing in order, and replay. It knows no game.
package match

import (
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// A Game is the rules and the looks of one game, as functions of its state.
//
// The state is stored as JSON, so its keys must keep their meaning, and it must
// name nobody: players are seats, counted from 0. Every function but the views
// runs inside a transaction, and must be quick. Start, View, and either Ranks or Over are
// required, and so is Timeout in a game with moves, unless it is free and for one.
type Game[S any] struct {
	About

	// Start draws all the chance that the game will need, and keeps it in the state.
	Start func(Setup, casino.Source) S
	// Move makes one seat's move. A [bot.Refusal] tells the player why not.
	Move func(s S, seat int, move string) (S, error)
	// Timeout makes the move of every seat that is still awaited, and so ends the step.
	Timeout func(S) S
	// Waiting returns the seats that have yet to move in this step. With none, only the timer ends it.
	Waiting func(S) []int
	// Step rises whenever the buttons that were drawn so far go stale.
	Step func(S) int
	// Timer is how long the step may take. The default is [DefaultTimer].
	Timer func(S) time.Duration
	// Admit adds a seat after the start, which has no stake. Without it latecomers are refused.
	Admit func(S) (S, error)
	// Inner returns the game that this one is running inside itself, or nil. [Unwrap] looks
	// there too, so Move must hand on any move that is not its own.
	Inner func(S) State
	// Sequel returns the game that [Table.SequelButton] starts after the end, for the seat that pressed it.
	Sequel func(s S, t Table, host int) Sequel
	// Characters are the house's players, whom a lone player faces for points.
	Characters []Character[S]

	// Ranks gives each seat's place from 1, with ties equal, and nothing until the game is over.
	// The best of those who paid an ante split the pot.
	Ranks func(S) []int
	// Over and Pays take the place of Ranks in a game against the house.
	Over func(S) bool
	Pays func(S, Bet) casino.Outcome
	// Record enters the end in one player's records, and returns what the views should remember of that.
	Record func(S, Result, casino.Records) Feats
	// Finish stores whatever else outlasts the game, as it is settled.
	Finish func(S, *casino.Tx) error
	// Trophies are what the end can bring a player for good. The runner stores and announces them.
	Trophies []Trophy[S]

	// View shows a game that has begun to everyone. It must give away nothing hidden.
	View func(S, Table) bot.Reply
	// Private shows the game to the player in one seat, behind [Table.PrivateButton].
	// Once they have pressed something on it, it is drawn again for each of the next two steps.
	Private func(s S, t Table, seat int) bot.Reply
	// Variant names, for the lobby, what the options choose.
	Variant func(options string) string
	// Lobby replaces the usual view of a game that has not begun, or was called off.
	Lobby func(Table) bot.Reply
	// Frame returns the nth of the views that lead up to the end, from 0, or false when there are no more.
	Frame func(s S, t Table, n int) (bot.Reply, bool)

	// Describe says in a few words how a seat stands or came out, for /history
	// and the export. It must give away nothing hidden. The default is the seat's place.
	Describe func(s S, t Table, seat int) string
	// Proof lists what chance dealt, for /verify. It holds no names.
	Proof func(S) []string
	// Redeal suits a state that holds its own moves: it returns the state with its
	// chance drawn again. No moves are then logged, and /verify calls this in place of replaying them.
	Redeal func(S, casino.Source) S
	// Options returns the [Setup.Options] that began a game for one.
	Options func(S) string
}

// About is the part of a game that does not depend on its state.
type About struct {
	// Name is stored with each round, and is the game's option in /house limits.
	Name string
	// Title names the game to players, and Command is what they type to begin one.
	Title, Command string
	// Rules are the two lines from which a newcomer learns it.
	Rules  []string
	Seats  Seats
	Stakes Stakes

	// StartLabel is the host's button, if not Start.
	StartLabel string
	// NoLobby starts the game as soon as it is opened.
	NoLobby bool
	// WalkIns are seated by their first move, through [Game.Admit].
	WalkIns bool
	// PlainEnd leaves out the tally and the buttons that otherwise follow the view of the end.
	PlainEnd bool

	// Noun is what a game for one calls a round, if not a game or a bet.
	Noun string
	// Latest is the record that holds a player's latest round, whose buttons alone may begin another.
	Latest string
	// Offered says that whoever presses another player's button is offered a game of their own, with no options.
	Offered bool
	// Terms is [Opening.Terms] for such a game.
	Terms func(saved int) int
	// Resumes brings back a player's open round in place of a new one:
	// any, if the game is for chips, and otherwise one with the same options.
	Resumes bool
}

// Seats is how many may play. A game with one seat has no lobby and no timer.
type Seats struct{ Min, Max int }

// Stakes says what a game is played for.
type Stakes int

// The kinds of stake.
const (
	NoStakes Stakes = iota
	// Antes are equal and make a pot. With none the game is for points.
	Antes
	// Bets are each player's own, against the house.
	Bets
)

// The patience of every game.
const (
	// Countdown is how long a lobby stays open.
	Countdown = 60 * time.Second
	// DefaultTimer is how long a step waits for its players.
	DefaultTimer = 15 * time.Second
	// missLimit is how many steps in a row a player may miss and still be waited for.
	missLimit = 2
)

// A Setup is what a game starts from.
type Setup struct {
	Seats int
	// Options are what the game was opened with, in a form of its own.
	Options string
	// Records are the player's, in a game for one. They are not kept for replay.
	Records casino.Records
}

// A Character is one of the house's players.
type Character[S any] struct {
	Name string
	// Move chooses for a seat, from what every player can see. It is asked before any person has chosen.
	Move func(s S, seat int, luck casino.Source) string
}

// A Bet is what one seat has staked.
type Bet struct {
	Chips int64
	// Terms is the number that the stake is on, in games that have one.
	Terms int
	// League says that it was staked under league rules.
	League bool
}

// A Result is how one seat came out.
type Result struct {
	Seat int
	Bet
	Payout int64
	// Rank is zero in a game against the house.
	Rank int
	// Won says that they came first, ahead of another person.
	Won bool
	// Week is when the game ended, for records that the weekly recap reads.
	Week league.Week
}

// Feats are named numbers that a game noted when it ended. They are stored.
type Feats map[string]int64

// Listing names the game to the commands about chips and the house.
func (a *About) Listing() chat.Listing {
	return chat.Listing{Name: a.Name, Title: a.Title, ForChips: a.Stakes != NoStakes}
}

// Info returns the part of a game that does not depend on its state.
func (a *About) Info() *About { return a }

func (a *About) solo() bool { return a.Seats.Max == 1 }
