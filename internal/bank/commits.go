package bank

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"
)

// maxBatch bounds how long the first change of a batch waits for the others.
const maxBatch = 32

// commits runs SQLite's changes one at a time, and lets those that queue up
// share one sync of the disk. Each stands or falls alone, and none
// returns before the whole batch is durable. With no queue, a batch is one change.
type commits struct {
	queued atomic.Int32
	turn   sync.Mutex
	open   *batch
}

// A batch is one transaction. Its err may be read once done is closed.
type batch struct {
	// conn is begun and committed by hand. A [sql.Tx] would start a goroutine
	// for each query and parse each commit, while every other change waits.
	conn *sql.Conn
	size int
	err  error
	done chan struct{}
}

func (c *commits) update(ctx context.Context, db *sql.DB, act Act, change func(*Tx) error) error {
	b, err := c.join(ctx, db, act, change)
	if b == nil {
		return err
	}
	// A refusal waits too: its reason may be a change that is not yet durable.
	<-b.done
	return cmp.Or(b.err, err)
}

// join makes a change in the open batch, and commits that unless someone is waiting to add to it.
func (c *commits) join(ctx context.Context, db *sql.DB, act Act, change func(*Tx) error) (b *batch, err error) {
	c.queued.Add(1)
	c.turn.Lock()
	c.queued.Add(-1)
	defer c.turn.Unlock()

	// Interrupting a statement would roll back the whole batch.
	tx := &Tx{ctx: context.WithoutCancel(ctx), now: MillisOf(act.At)}
	first := c.open == nil
	if first {
		conn, err := db.Conn(tx.ctx)
		if err != nil {
			return nil, err
		}
		c.open = &batch{conn: conn, done: make(chan struct{})}
	}
	b, tx.sql = c.open, c.open.conn
	defer c.passOn(tx)

	err = errPanicked
	if first {
		if b.err = tx.exec(`BEGIN IMMEDIATE`); b.err != nil {
			return b, b.err
		}
		// It has the batch to itself so far, and can do without a savepoint's copies of pages.
		defer func() { b.err = err }()
	} else {
		if b.err = tx.exec(`SAVEPOINT change`); b.err != nil {
			return b, b.err
		}
		defer func() { b.err = endSavepoint(tx, err) }()
	}
	if ctx.Err() != nil {
		return b, ctx.Err()
	}
	return b, cmp.Or(change(tx), ctx.Err())
}

// errPanicked stands as a change's error until the change returns.
var errPanicked = errors.New("bank: the change panicked")

// endSavepoint undoes a change if it failed. An error means that the whole batch is lost.
func endSavepoint(tx *Tx, failure error) error {
	if failure != nil {
		if err := tx.exec(`ROLLBACK TO change`); err != nil {
			// On a full disk SQLite may drop the transaction, savepoint and all.
			if sqliteCode(failure) != 0 {
				return failure
			}
			return err
		}
	}
	return tx.exec(`RELEASE change`)
}

// passOn leaves the batch to the next in line, or ends it.
func (c *commits) passOn(tx *Tx) {
	b := c.open
	if b.size++; b.err == nil && b.size < maxBatch && c.queued.Load() > 0 {
		return
	}
	if b.err == nil {
		b.err = tx.exec(`COMMIT`)
	}
	if b.err != nil {
		_ = tx.exec(`ROLLBACK`) // the first error is the one that matters
	}
	_ = b.conn.Close() // it goes back to the pool
	close(b.done)
	c.open = nil
}
