package bank

import (
	"context"
	"database/sql"
	"strconv"
	"strings"
	"time"
)

// A Tx is one transaction. It is valid only inside the function that received it.
//
// Statements wait in a queue, and go to the database together when a result is
// needed or at the commit. So a write returns no error: it fails the next read, or the commit.
// Every statement is valid in both SQLite and PostgreSQL.
type Tx struct {
	ctx   context.Context
	conn  connection
	now   Millis
	queue []statement
	// failure is the first error, after which nothing more is sent.
	failure error
	// lockName is the statement that locks a note's name, where changes run side by side.
	lockName string
	// forgot says that someone has been forgotten, so that a scrub is due after the commit.
	forgot bool

	// The rows that have been loaded, each once, and the ledger entries not yet written.
	members  map[MemberID]*Member
	accounts map[AccountID]*Account
	postings []posting
}

func newTx(ctx context.Context, conn connection, at time.Time) *Tx {
	return &Tx{ctx: ctx, conn: conn, now: MillisOf(at), members: map[MemberID]*Member{}, accounts: map[AccountID]*Account{}}
}

// Now returns the time of the transaction.
func (tx *Tx) Now() Millis { return tx.now }

type statement struct {
	query string
	args  []any
	// row, if set, is handed each row of the result.
	row func(scanner) error
	// missed, if set, is the error for changing no row.
	missed error
}

type scanner interface{ Scan(into ...any) error }

// A connection runs statements in order, in one round trip, and stops at the first that fails.
type connection interface {
	send(ctx context.Context, statements []statement) error
}

// flush sends the queue.
func (tx *Tx) flush() error {
	if tx.failure == nil && len(tx.queue) > 0 {
		tx.failure = tx.conn.send(tx.ctx, tx.queue)
	}
	tx.queue = tx.queue[:0]
	return tx.failure
}

func (tx *Tx) exec(query string, args ...any) {
	tx.queue = append(tx.queue, statement{query: query, args: args})
}

// execOne queues a statement that should change a row, and fails with missed if it changes none.
func (tx *Tx) execOne(missed error, query string, args ...any) {
	tx.queue = append(tx.queue, statement{query: query, args: args, missed: missed})
}

// columns returns the places in a value into which a row is scanned.
type columns[T any] func(*T) []any

// single scans a row of one column.
func single[T any](v *T) []any { return []any{v} }

// ask queues a query whose rows go to take, which must not use the transaction.
func ask[T any](tx *Tx, into columns[T], take func(T), query string, args ...any) {
	tx.queue = append(tx.queue, statement{query: query, args: args, row: func(row scanner) error {
		var v T
		if err := row.Scan(into(&v)...); err != nil {
			return err
		}
		take(v)
		return nil
	}})
}

// each is ask, and sends the queue.
func each[T any](tx *Tx, into columns[T], take func(T), query string, args ...any) error {
	ask(tx, into, take, query, args...)
	return tx.flush()
}

// all returns every row of the query.
func all[T any](tx *Tx, into columns[T], query string, args ...any) ([]T, error) {
	var list []T
	err := each(tx, into, func(v T) { list = append(list, v) }, query, args...)
	return list, err
}

// one returns the only row of a query, or ErrNotFound.
func one[T any](tx *Tx, into columns[T], query string, args ...any) (v T, err error) {
	list, err := all(tx, into, query, args...)
	switch {
	case err != nil:
		return v, err
	case len(list) == 0:
		return v, ErrNotFound
	}
	return list[0], nil
}

// orNull stores a zero id as NULL.
func orNull[ID ~int64](id ID) sql.NullInt64 {
	return sql.NullInt64{Int64: int64(id), Valid: id != 0}
}

// idList returns "$1, $2, …" and its arguments.
func idList[ID ~int64](ids []ID) (string, []any) { return paddedList(ids, 0) }

// paddedList is idList after some other arguments. It pads the values with zeros
// to a power of two, so that there are few such statements to keep prepared.
func paddedList[T ~int64 | ~string](values []T, after int) (string, []any) {
	size := 1
	for size < len(values) {
		size *= 2
	}
	var zero T
	marks, args := make([]string, size), make([]any, size)
	for i := range size {
		marks[i], args[i] = "$"+strconv.Itoa(after+i+1), zero
		if i < len(values) {
			args[i] = values[i]
		}
	}
	return strings.Join(marks, ", "), args
}
