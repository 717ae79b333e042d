// Package match is the life of any game, for one seat or many: seats and stakes,
// steps and timers, settling and replay. A game is a value: plain functions over
// its own state. This package knows no game, takes no request and sends nothing:
// package host answers the buttons, and package post draws the messages.
package match

import (
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

// A Game is the rules and the looks of one game, as functions of its state.
//
// The state is stored as JSON, so its keys must keep their meaning, and it must
// name nobody: players are seats, counted from 0. Every function but View runs
// inside a transaction, and must be quick. What few games need is in ability.go.
type Game[S any] struct {
	About
	// Zero is what a stored state is read into. Only a state with fields that are not stored needs one.
	Zero S

	// Start draws all the chance that the game will need, and keeps it in the state.
	Start func(Setup, casino.Source) (S, error)
	// Move makes one seat's move. A [bot.Refusal] tells the player why not.
	// A game that is over as soon as it starts has neither Move nor Timeout.
	Move func(s S, seat int, move string) (S, error)
	// Timeout moves for every seat that is still awaited, and so ends the step.
	Timeout func(S) (S, error)
	// Status says how the game stands.
	Status func(S) Status
	// View shows a game that has begun: to the channel, giving away nothing
	// hidden, or if [Table.Private] is set, to the player in [Table.Seat].
	View func(S, Table) bot.Reply
	// Proof lists what chance dealt, for /verify. It holds no names.
	Proof func(S) []string
	// Regular, if set, chooses for one of the house's players, whom a lone player
	// faces for points. It is asked as soon as its seat is awaited.
	Regular func(s S, seat int, who Temperament, luck casino.Source) string
	// Trophies are what the end can bring a player for good.
	Trophies []Trophy[S]
}

// About is the part of a game that does not depend on its state.
type About struct {
	// Name is stored with each round, and is the game's option in /house limits.
	Name string
	// Title names the game to players, and Command is what they type to begin one.
	Title, Command string
	// Rules are the few lines from which a newcomer learns it.
	Rules  []string
	Seats  Seats
	Stakes Stakes
	// Closable says that a house can switch the game off, though it has no stakes.
	Closable bool
	// LeastBuyIn, if set, makes the ante a buy-in of at least this: a stack to bet from.
	LeastBuyIn int64
	// Options are what a new match is opened with, unless it is given others. They name today's rules in a game whose rules have changed.
	Options string
	// Daily says that a match belongs to a whole server, and has no message and no timer: package daily ends each step at dawn.
	Daily bool
}

// Seats is how many may play. A game starts as soon as its only seat is taken.
type Seats struct {
	Min, Max int
	// WalkIns is how many more may take a seat after the start, by making a move. The state must be an [Admitter].
	WalkIns int
}

// Stakes says what a game is played for.
type Stakes int

// The kinds of stake.
const (
	NoStakes Stakes = iota
	// Pot is made of equal antes. With none the game is for points.
	Pot
	// Bets are each player's own, against the house. The state must be a [Payer].
	Bets
)

// A Status is how a game stands.
type Status struct {
	// Step rises whenever the buttons and the picture drawn so far go stale. That restarts the timer.
	Step int
	// Waiting are the seats that have yet to move in this step. With none, only the timer ends it.
	Waiting []int
	// Timer is how long the step may take. Only a game for one may have none.
	Timer time.Duration
	// Secret says that moves made on the channel's message are hidden, so each is confirmed in the seat's private view.
	Secret bool

	Over bool
	// Ranks give each seat's place from 1, with ties equal, once a game between players is over.
	// Seats past its end have no place.
	Ranks []int
	// Payouts, if set, are what each seat takes from the pot. Otherwise the best of those who paid split it.
	Payouts []int64
}

// DefaultTimer suits a step with one simple choice.
const DefaultTimer = 15 * time.Second

// NoSeat makes a move that is no player's, through [Match.Intervene].
const NoSeat = -1

// A Setup is what a game starts from.
type Setup struct {
	Seats int
	// Regulars are the seats of the house's players.
	Regulars []int
	// Ante is what each player put in the pot, or zero in a game for points.
	Ante int64
	// Options are what the game was opened with, in a form of its own.
	Options string
	// Records are the opener's, in a game that starts as it is opened. They are not kept for replay.
	Records casino.Records
}

// A Temperament is one of the house's regulars, who are the same people in every game. The numbers are stored.
type Temperament int

// The regulars.
const (
	Cautious Temperament = iota
	Bold
	Shrewd
)

var regularNames = [...]string{Cautious: "Careful Clem", Bold: "Wild Bess", Shrewd: "Doc Sharp"}

// Name returns what the regular is called.
func (t Temperament) Name() string { return regularNames[t] }

// A Bet is what one seat has staked.
type Bet struct {
	Chips int64
	// Target is the number that the stake is on, in games that have one.
	Target int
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

// Notes are named numbers that a game kept about a seat when it ended, for its views. They are stored.
type Notes map[string]int64

// Info returns the part of a game that does not depend on its state.
func (a *About) Info() *About { return a }

// ForOne reports whether the game has a single seat.
func (a *About) ForOne() bool { return a.Seats.Max == 1 }

// AnteName is what players call the ante.
func (a *About) AnteName() string {
	if a.LeastBuyIn > 0 {
		return "buy-in"
	}
	return "ante"
}

// AnteOption is the command's option for the ante.
func (a *About) AnteOption() string { return strings.ReplaceAll(a.AnteName(), "-", "") }
