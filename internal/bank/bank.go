// Package bank keeps the books: chips, the ledger, rounds and settings. It knows no game.
//
// All work happens in a transaction, [Bank.Update] or [Bank.View]. Balances
// change only through methods that write a ledger row beside the change.
package bank

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/pressly/goose/v3"
)

// Ids given by Discord.
type (
	// UserID names a Discord account.
	UserID string
	// GuildID names a server. The empty id stands for direct messages.
	GuildID string
	// InteractionID names one command or click.
	InteractionID string
)

// Ids given by the bank.
type (
	// PlayerID names a person, across servers.
	PlayerID int64
	// MemberID names a person in one server.
	MemberID int64
	// AccountID names a bankroll.
	AccountID int64
	// RoundID names a round.
	RoundID int64
)

// Errors that callers may act on.
var (
	ErrNotFound = errors.New("bank: no such row")
	ErrRepeat   = errors.New("bank: the interaction has already taken effect")
	ErrShort    = errors.New("bank: not enough chips")
	ErrFull     = errors.New("bank: the bankroll can hold no more")
	ErrClosed   = errors.New("bank: the round is not open")
)

// A Bank is an open database. It is safe for concurrent use.
type Bank struct {
	write, read *sql.DB
	dialect     dialect
	// name says which database this is, without its password.
	name    string
	onFault func(error)
}

// A dialect is what differs between SQLite and PostgreSQL.
type dialect interface {
	// migrations returns the schema's history.
	migrations(db *sql.DB) (*goose.Provider, error)
	// alone runs migrate safely beside other processes that are doing the same.
	alone(ctx context.Context, db *sql.DB, migrate func() error) error
	// update runs change in a durable transaction, in turn with the acts that it could disturb.
	update(ctx context.Context, db *sql.DB, act Act, change func(*Tx) error) error
	// view runs look on one snapshot.
	view(ctx context.Context, db *sql.DB, at time.Time, look func(*Tx) error) error
	// clock is an expression for the database's time, in [Millis].
	clock() string
	// diagnose says what is wrong with the storage itself, or returns "".
	diagnose(err error) trouble
}

// An Act is the occasion of a change. Changes in one server happen one after
// another, as do those that name the same user.
type Act struct {
	Guild GuildID
	User  UserID
	// Other is a second user whom the change may add to the books.
	Other UserID
	// Everywhere marks a change that spans servers. It happens alone.
	Everywhere bool
	// Interaction, if set, takes effect once: a second time gives [ErrRepeat].
	Interaction InteractionID
	At          time.Time
}

// A Tx is one transaction. It is valid only inside the function that received it.
type Tx struct {
	ctx context.Context
	sql statementRunner
	now Millis
}

// A statementRunner is a [sql.Tx], or a [sql.Conn] in a transaction.
type statementRunner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Update runs change in one transaction and commits it durably.
// If change returns an error, nothing has happened.
func (b *Bank) Update(ctx context.Context, act Act, change func(*Tx) error) error {
	return b.explain(b.dialect.update(ctx, b.write, act, func(tx *Tx) error {
		if act.Interaction != "" {
			err := tx.execOne(ErrRepeat,
				`INSERT INTO interactions (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, act.Interaction, tx.now)
			if err != nil {
				return err
			}
		}
		return change(tx)
	}))
}

// View runs look on one consistent snapshot, without holding up any change.
func (b *Bank) View(ctx context.Context, at time.Time, look func(*Tx) error) error {
	return b.explain(b.dialect.view(ctx, b.read, at, look))
}

// Now returns the time of the transaction.
func (tx *Tx) Now() Millis { return tx.now }

// Millis is a time as it is stored: milliseconds since 1970. Zero means never.
type Millis int64

// MillisOf converts a time.
func MillisOf(t time.Time) Millis { return Millis(t.UnixMilli()) }

// Time converts back to a time in UTC.
func (m Millis) Time() time.Time { return time.UnixMilli(int64(m)).UTC() }

// Add returns the time that is d later.
func (m Millis) Add(d time.Duration) Millis { return m + Millis(d.Milliseconds()) }
