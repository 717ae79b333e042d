// Package casino joins the games to the bank: bets, hands, tables and house rules.
//
// Each exported method is one transaction, committed before it returns. An
// error that is a [Refusal] is fit to show the player, and has moved nothing.
package casino

import (
	"context"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
)

// The bank's ids, for callers that do not see the bank.
type (
	// UserID names a Discord account.
	UserID = bank.UserID
	// GuildID names a server. The empty id stands for direct messages.
	GuildID = bank.GuildID
	// InteractionID names one command or click.
	InteractionID = bank.InteractionID
	// RoundID names a round. Players see it, and give it to /verify.
	RoundID = bank.RoundID
)

// A Player is a person in one server, under the name they have there.
type Player struct {
	Guild GuildID
	User  UserID
	Name  string
}

// A Caller is a player making one move, which takes effect once however often it arrives.
type Caller struct {
	Player
	Interaction InteractionID
}

// A Source picks dice and cards: numbers from 0 to n-1.
type Source interface {
	IntN(n int) int
}

// Options replace the casino's clock and luck. The zero value is for real play.
type Options struct {
	Now func() time.Time
	// Source stands in for [fair.New].
	Source func(secret fair.Secret, nonce string) Source
}

// A Casino runs the games on one bank. It holds no state of its own, so any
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

// Sweep deletes stored things whose time has run out. It touches no chips,
// and works in short transactions, between which play goes on.
func (c *Casino) Sweep(ctx context.Context) error {
	for {
		more, err := update(ctx, c, bank.Act{}, func(tx *bank.Tx) (bool, error) {
			if err := tx.Sweep(); err != nil {
				return false, err
			}
			return tx.Unswept()
		})
		if err != nil || !more {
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

// update changes the books in one transaction.
func update[T any](ctx context.Context, c *Casino, act bank.Act, change func(*bank.Tx) (T, error)) (result T, err error) {
	act.At = c.now()
	err = c.bank.Update(ctx, act, func(tx *bank.Tx) error {
		result, err = change(tx)
		return err
	})
	return result, inWords(err)
}

func (who Caller) act() bank.Act {
	return bank.Act{Guild: who.Guild, User: who.User, Interaction: who.Interaction}
}

// toward is act for a move that brings in another player.
func (who Caller) toward(other Player) bank.Act {
	act := who.act()
	act.Other = other.User
	return act
}
