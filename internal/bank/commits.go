package bank

import (
	"cmp"
	"context"
	"database/sql"
	"sync"
	"sync/atomic"
)

// maxBatch bounds how long the first change of a batch waits for the others.
const maxBatch = 32

// commits runs SQLite's changes one at a time, and lets those that queue up
// share one sync of the disk. Each has a savepoint of its own, and none
// returns before the whole batch is durable. With no queue, a batch is one change.
type commits struct {
	queued atomic.Int32
	turn   sync.Mutex
	open   *batch
}

// A batch is one transaction. Its err may be read once done is closed.
type batch struct {
	tx   *sql.Tx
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
	if b.err != nil && sqliteCode(err) == 0 {
		return b.err
	}
	return err
}

// join makes a change in the open batch, and commits that unless someone is waiting to add to it.
func (c *commits) join(ctx context.Context, db *sql.DB, act Act, change func(*Tx) error) (b *batch, err error) {
	c.queued.Add(1)
	c.turn.Lock()
	c.queued.Add(-1)
	defer c.turn.Unlock()

	// Interrupting a statement would roll back the whole batch.
	tx := &Tx{ctx: context.WithoutCancel(ctx), now: MillisOf(act.At)}
	if c.open == nil {
		if tx.sql, err = db.BeginTx(tx.ctx, nil); err != nil {
			return nil, err
		}
		c.open = &batch{tx: tx.sql, done: make(chan struct{})}
	}
	b, tx.sql = c.open, c.open.tx
	if b.err = tx.exec(`SAVEPOINT change`); b.err != nil {
		c.finish()
		return b, nil
	}

	kept := false
	defer func() { // also after a panic
		if !kept {
			// After a full disk SQLite may have dropped the transaction, savepoint and all.
			if lost := tx.exec(`ROLLBACK TO change`); lost != nil {
				b.err = lost
				if sqliteCode(err) != 0 {
					b.err = err
				}
			}
		}
		if b.err == nil {
			b.err = tx.exec(`RELEASE change`)
		}
		if b.size++; b.err != nil || b.size == maxBatch || c.queued.Load() == 0 {
			c.finish()
		}
	}()
	if err = ctx.Err(); err == nil {
		err = cmp.Or(change(tx), ctx.Err())
	}
	kept = err == nil
	return b, err
}

func (c *commits) finish() {
	if c.open.err == nil {
		c.open.err = c.open.tx.Commit()
	} else {
		_ = c.open.tx.Rollback() // the first error is the one that matters
	}
	close(c.open.done)
	c.open = nil
}
