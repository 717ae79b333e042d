// Package casino keeps bankrolls, stakes and house rules, on the bank.
// It knows no game, and returns facts that others put into words.
//
// Each method of [Casino] is one transaction, committed before it returns.
// An error that is a [Refusal] has moved nothing.
package casino

import (
	"context"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
)

// The bank's types, for callers that do not see the bank.
type (
	// UserID names a Discord account.
	UserID = bank.UserID
	// GuildID names a server. The empty id stands for direct messages.
	GuildID = bank.GuildID
	// InteractionID names one command or click.
	InteractionID = bank.InteractionID
	// RoundID names a round. Players see it, and give it to /verify.
	RoundID = bank.RoundID
	// MemberID names a person in one server, and outlasts their being forgotten.
	MemberID = bank.MemberID
	// A Round is one play of a game.
	Round = bank.Round
	// A Member is a person in one server.
	Member = bank.Member
	// Records are a member's named numbers.
	Records = bank.Records
	// An Outcome is how one stake came out.
	Outcome = bank.Outcome
	// A Fault is a failure of the storage.
	Fault = bank.Fault
	// An Account is one bankroll.
	Account = bank.Account
)

// The troubles of a [Fault] that players are told apart.
const (
	DiskFull   = bank.DiskFull
	Unanswered = bank.Unanswered
)

// A Player is a person in one server, under the name they have there.
type Player struct {
	Guild GuildID
	User  UserID
	Name  string
	// Username stands in for a name that a picture cannot draw.
	Username string
}

// A Caller is a player making one move, which takes effect once however often it arrives.
type Caller struct {
	Player
	Interaction InteractionID
}

// A Source picks numbers from 0 to n-1.
type Source interface {
	IntN(n int) int
}

// Options replace the casino's clock and luck. The zero value is for real play.
type Options struct {
	Now func() time.Time
	// Source stands in for [fair.New].
	Source func(secret fair.Secret, nonce string) Source
}

// A Casino keeps its books in one bank. It holds no state of its own, so any
// number of them may share a database.
type Casino struct {
	bank   *bank.Bank
	now    func() time.Time
	source func(fair.Secret, string) Source
}

// New returns a casino that keeps its books in b.
func New(b *bank.Bank, opts Options) *Casino {
	c := &Casino{bank: b, now: opts.Now, source: opts.Source}
	if c.now == nil {
		c.now = time.Now
	}
	if c.source == nil {
		c.source = func(secret fair.Secret, nonce string) Source { return fair.New(secret, nonce) }
	}
	return c
}

// Close closes the database.
func (c *Casino) Close() error { return c.bank.Close() }

// Now returns the time by the casino's clock.
func (c *Casino) Now() time.Time { return c.now() }

// Sweep deletes stored things whose time has run out. It touches no chips,
// and works in short transactions, between which play goes on.
func (c *Casino) Sweep(ctx context.Context) error {
	for {
		if more, err := update(ctx, c, bank.Act{}, (*bank.Tx).Sweep); err != nil || !more {
			return err
		}
	}
}

// view reads one snapshot of the books.
func view[T any](ctx context.Context, c *Casino, look func(*bank.Tx) (T, error)) (result T, err error) {
	err = c.bank.View(ctx, c.now(), func(tx *bank.Tx) error {
		result, err = look(tx)
		return err
	})
	return result, err
}

// read is view for reads that need not agree with each other.
func read[T any](ctx context.Context, c *Casino, look func(*bank.Tx) (T, error)) (result T, err error) {
	err = c.bank.Read(ctx, c.now(), func(tx *bank.Tx) error {
		result, err = look(tx)
		return err
	})
	return result, err
}

// update changes the books in one transaction.
func update[T any](ctx context.Context, c *Casino, act bank.Act, change func(*bank.Tx) (T, error)) (result T, err error) {
	act.At = c.now()
	err = c.bank.Update(ctx, act, func(tx *bank.Tx) error {
		result, err = change(tx)
		return err
	})
	return result, asRefusal(err)
}
