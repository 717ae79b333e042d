package bank

import (
	"cmp"
	"context"
	"database/sql"
	"sync"
	"time"

	codes "modernc.org/sqlite/lib"

	"github.com/saloon/saloon/internal/work"
)

// maxBatch bounds how long the first change of a batch waits for the others.
const maxBatch = 32

// A writer is the one goroutine that changes a SQLite file. Changes that queue
// up share one transaction, and so one sync of the disk. Each
// stands or falls alone, and none returns before the batch is durable.
type writer struct {
	db *sql.DB
	// requests is unbuffered, so a change that is still waiting can give up.
	requests chan *request
	stopping chan struct{}
	// stop waits for the batch under way.
	stop func()
}

// A request is one change. Its err may be read once done is closed.
type request struct {
	ctx    context.Context
	at     time.Time
	change func(*Tx) error
	err    error
	done   chan struct{}
}

func startWriter(db *sql.DB) *writer {
	w := &writer{db: db, requests: make(chan *request), stopping: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(w.run)
	w.stop = sync.OnceFunc(func() {
		close(w.stopping)
		running.Wait()
	})
	return w
}

// do hands a change to the writer and waits for its outcome.
func (w *writer) do(ctx context.Context, at time.Time, change func(*Tx) error) error {
	r := &request{ctx: ctx, at: at, change: change, done: make(chan struct{})}
	select {
	case w.requests <- r:
		<-r.done
		return r.err
	case <-ctx.Done():
		return ctx.Err()
	case <-w.stopping:
		return sql.ErrConnDone
	}
}

func (w *writer) run() {
	for {
		select {
		case <-w.stopping:
			return
		case first := <-w.requests:
			batch, err := w.commit(first)
			for _, r := range batch {
				r.err = cmp.Or(err, r.err)
				close(r.done)
			}
		}
	}
}

// commit runs the first change and those waiting behind it in one transaction.
// An error means that none of them took effect.
func (w *writer) commit(first *request) (batch []*request, err error) {
	batch = []*request{first}
	conn, err := w.db.Conn(first.ctx)
	if err != nil {
		return batch, err
	}
	defer conn.Close()
	if err := begin(first.ctx, conn); err != nil {
		return batch, err
	}
	// The first needs no savepoint: if it fails, the batch ends before any other has joined it.
	err = first.attempt(conn)
	for err == nil && len(batch) < maxBatch {
		next := w.waiting()
		if next == nil {
			break
		}
		batch, err = append(batch, next), apply(conn, next)
	}
	if err == nil {
		err = control(conn, `COMMIT`)
	}
	if err != nil {
		_ = control(conn, `ROLLBACK`) // the first error is the one that matters
	}
	return batch, err
}

// waiting returns the next change in line, or nil.
func (w *writer) waiting() *request {
	select {
	case r := <-w.requests:
		return r
	default:
		return nil
	}
}

// begin takes the write lock, waiting for any other program that holds it until ctx ends.
func begin(ctx context.Context, conn *sql.Conn) error {
	for {
		if err := control(conn, `BEGIN IMMEDIATE`); sqliteCode(err) != codes.SQLITE_BUSY || ctx.Err() != nil {
			return err
		}
	}
}

// apply runs one change in a savepoint, and undoes it if it fails. An error means that the whole batch is lost.
func apply(conn *sql.Conn, r *request) error {
	if err := control(conn, `SAVEPOINT change`); err != nil {
		return err
	}
	r.err = r.attempt(conn)
	if r.err != nil {
		if err := control(conn, `ROLLBACK TO change`); err != nil {
			// On a full disk SQLite may drop the transaction, savepoint and all.
			if sqliteCode(r.err) != 0 {
				return r.err
			}
			return err
		}
	}
	return control(conn, `RELEASE change`)
}

// attempt runs the change. A panic in it must not end the writer.
func (r *request) attempt(conn *sql.Conn) (err error) {
	defer work.Recover(&err)
	// Interrupting a statement would roll back the whole batch.
	tx := newTx(r.ctx, uninterruptedConnection{sqlConnection{conn}}, r.at)
	if err := r.change(tx); err != nil {
		return err
	}
	return tx.flush()
}

func control(conn *sql.Conn, statement string) error {
	_, err := conn.ExecContext(context.Background(), statement)
	return err
}
