// Package bank keeps the books: chips, the ledger, rounds and settings. It knows no game.
//
// All work happens in a transaction, [Bank.Update] or [Bank.View]. A move reads
// what it needs with one [Tx.Load] and changes that in memory, and the commit
// writes what differs in one batch. Balances change only through methods that
// write a ledger row beside the change.
package bank

import (
	"cmp"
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

// Deadline is the longest that a transaction may take, waiting included.
const Deadline = 8 * time.Second

// bulkDeadline is [Deadline] for work on the whole books, such as an audit or a copy.
const bulkDeadline = 6 * time.Hour

// A Bank is an open database. It is safe for concurrent use.
type Bank struct {
	// write and read serve migrations and work on the whole books. Play goes through the dialect.
	write, read *sql.DB
	dialect     dialect
	// name says which database this is, without its password.
	name     string
	deadline time.Duration
	health   health
	scrubber scrubber
	startup  Startup
	// temporary, if set, is the folder of a copy, to be removed on closing.
	temporary string
}

// A dialect is what differs between SQLite and PostgreSQL.
type dialect interface {
	// migrations returns the schema's history.
	migrations(db *sql.DB) (*goose.Provider, error)
	// migrateAlone runs migrate safely beside other processes that are doing the same.
	migrateAlone(ctx context.Context, db *sql.DB, migrate func() error) error
	// update runs change in a durable transaction, in turn with the acts that it could disturb.
	update(ctx context.Context, act Act, change func(*Tx) error) error
	// view runs look, on one snapshot if that is asked for.
	view(ctx context.Context, at time.Time, snapshot bool, look func(*Tx) error) error
	// scrub removes from the storage what is left of the rows that were erased from the [personalTables].
	scrub(ctx context.Context, b *Bank) error
	// clock is an expression for the database's time, in [Millis].
	clock() string
	// diagnose says what is wrong with the storage itself, or returns "".
	diagnose(err error) Trouble
	close()
}

// An Act says what a change may touch. Changes that share a user or a round
// happen one after another, and others may run side by side.
type Act struct {
	Guild GuildID
	// House marks a change to the server's rules, which waits for all play there.
	House bool
	// Users are the people who act or are acted on.
	Users []UserID
	// Round, unless zero, is a round to be changed. Everyone whom it names is locked with it.
	Round RoundID
	// Interaction, if set, takes effect once: a second time gives [ErrRepeat].
	Interaction InteractionID
	At          time.Time
}

// Update runs change in one transaction and commits it durably. After an error
// nothing has happened, unless that is a [Fault] whose outcome is unknown.
// If its first read fails, change may be called again.
func (b *Bank) Update(ctx context.Context, act Act, change func(*Tx) error) error {
	forgot := false
	err := b.inTime(ctx, func(ctx context.Context) error {
		return b.dialect.update(ctx, act, func(tx *Tx) error {
			if act.Interaction != "" {
				tx.execOne(ErrRepeat, `INSERT INTO interactions (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, act.Interaction, tx.now)
			}
			if err := change(tx); err != nil {
				return err
			}
			tx.writeChanges()
			forgot = tx.forgot
			return nil
		})
	})
	if forgot { // even after an error, whose outcome may be unknown
		b.scrubSoon()
	}
	if err == nil && act.Interaction != "" {
		b.health.moved()
	}
	return err
}

// View runs look on one consistent snapshot, without holding up any change.
// If its first read fails, look may be called again.
func (b *Bank) View(ctx context.Context, at time.Time, look func(*Tx) error) error {
	return b.inTime(ctx, func(ctx context.Context) error { return b.dialect.view(ctx, at, true, look) })
}

// Read is [Bank.View] with no snapshot, which saves a round trip: each statement sees the books as they then are.
func (b *Bank) Read(ctx context.Context, at time.Time, look func(*Tx) error) error {
	return b.inTime(ctx, func(ctx context.Context) error {
		return b.dialect.view(ctx, at, false, func(tx *Tx) error { return cmp.Or(look(tx), tx.flush()) })
	})
}

var errDeadline = errors.New("the bank's deadline has passed")

// inTime runs work within the deadline, and explains its failure.
func (b *Bank) inTime(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, b.deadline, errDeadline)
	defer cancel()
	err := work(ctx)
	if callerGaveUp(ctx) && !errors.Is(err, errOutcomeUnknown) {
		return err
	}
	return b.explain(err)
}

// callerGaveUp reports whether a transaction's context has ended for a reason that says nothing about the database.
func callerGaveUp(ctx context.Context) bool {
	return ctx.Err() != nil && !errors.Is(context.Cause(ctx), errDeadline)
}

// bulk runs work on the whole books in one transaction. One that only reads sees one snapshot.
// One that writes must instead see what was committed while it waited for its locks.
func (b *Bank) bulk(ctx context.Context, readOnly bool, work func(*Tx, *sql.Tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, bulkDeadline)
	defer cancel()
	db, isolation := b.write, sql.LevelReadCommitted
	if readOnly {
		db, isolation = b.read, sql.LevelRepeatableRead
	}
	raw, err := db.BeginTx(ctx, &sql.TxOptions{Isolation: isolation, ReadOnly: readOnly})
	if err != nil {
		return b.explain(err)
	}
	defer func() { _ = raw.Rollback() }() // after a commit there is nothing to roll back
	tx := newTx(ctx, sqlConnection{raw}, time.Time{})
	if err := work(tx, raw); err != nil {
		return b.explain(err)
	}
	if err := tx.flush(); err != nil {
		return b.explain(err)
	}
	return b.explain(raw.Commit())
}

// Millis is a time as it is stored: milliseconds since 1970. Zero means never.
type Millis int64

// MillisOf converts a time.
func MillisOf(t time.Time) Millis { return Millis(t.UnixMilli()) }

// Time converts back to a time in UTC.
func (m Millis) Time() time.Time { return time.UnixMilli(int64(m)).UTC() }

// Add returns the time that is d later.
func (m Millis) Add(d time.Duration) Millis { return m + Millis(d.Milliseconds()) }
