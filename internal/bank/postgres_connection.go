package bank

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// firstTripLimit is how long a connection may be silent before another is tried.
const firstTripLimit = 3 * time.Second

// A postgresConnection is one transaction's use of the pool, from its first statement.
type postgresConnection struct {
	pool *pgxpool.Pool
	conn *pgxpool.Conn
	// answered says that a trip has come back whole.
	answered bool
}

func (c *postgresConnection) send(ctx context.Context, statements []statement) (err error) {
	if c.conn == nil {
		c.conn, err = c.pool.Acquire(ctx)
		if err != nil {
			return err
		}
	}
	if !c.answered {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, firstTripLimit)
		defer cancel()
	}
	err = sendTogether(ctx, c.conn.Conn(), statements)
	if err == nil {
		c.answered = true
	}
	return err
}

// commit sends COMMIT with the last statements, unless one of those has a result that could forbid it.
func (c *postgresConnection) commit(tx *Tx) error {
	if tx.failure != nil || slices.ContainsFunc(tx.queue, func(s statement) bool { return s.missed != nil }) {
		if err := tx.flush(); err != nil {
			return err
		}
	}
	if err := tx.ctx.Err(); err != nil {
		return err
	}
	// Cutting a commit off would leave its outcome unknown, so from here only the deadline ends the wait.
	deadline, set := tx.ctx.Deadline()
	if !set {
		deadline = time.Now().Add(Deadline)
	}
	var cancel context.CancelFunc
	tx.ctx, cancel = context.WithDeadline(context.WithoutCancel(tx.ctx), deadline)
	defer cancel()
	tx.exec(`COMMIT`)
	err := tx.flush()
	if err != nil && c.conn != nil && c.conn.Conn().IsClosed() && !pgconn.SafeToRetry(err) {
		return fmt.Errorf("%w: %w", errOutcomeUnknown, err)
	}
	return err
}

// release ends any transaction that is still open, and gives the connection back.
func (c *postgresConnection) release(ctx context.Context) {
	if c.conn == nil {
		return
	}
	if conn := c.conn.Conn(); !conn.IsClosed() && conn.PgConn().TxStatus() != 'I' {
		ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_, _ = conn.Exec(ending, `ROLLBACK`) // the pool drops a connection that is left in a transaction
	}
	if !c.conn.Conn().IsClosed() {
		c.conn.Release()
		return
	}
	// The pool would keep this one's place while it waits 15 seconds for the server to say goodbye.
	_ = c.conn.Hijack().PgConn().Conn().Close()
	if !callerGaveUp(ctx) {
		c.pool.Reset() // whatever broke this connection has probably broken the others
	}
}
