package bank

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// postgresConnections is the size of the pool, unless the URL gives pool_max_conns.
const postgresConnections = 12

// postgresDialect orders acts by locks, so that those with no player or round
// in common run side by side and no change ever has to be decided twice.
type postgresDialect struct {
	pool *pgxpool.Pool
	// retrying is told why a transaction is being tried again.
	retrying func(error)
}

func isPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

func connectPostgres(ctx context.Context, url string) (*Bank, error) {
	config, err := pgxpool.ParseConfig(url)
	// The parser's error can quote the password, and a password with a stray
	// character in it can be read as part of the host or the database's name.
	if _, rest, _ := strings.Cut(url, "://"); err != nil || strings.Contains(rest[strings.IndexAny(rest+"/", "/?#"):], "@") {
		return nil, errors.New("DATABASE_URL cannot be read: write postgres://user:password@host:5432/database, " +
			"with any @ : / ? # or % in the password written as %40 %3A %2F %3F %23 or %25")
	}
	conn := config.ConnConfig
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = firstTripLimit
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = postgresConnections
	}
	// This is for migrations and work on the whole books: a named statement would not outlast a pooler's change of server connection.
	conn.DefaultQueryExecMode = pgx.QueryExecModeExec
	// A ping is a round trip. A dead connection fails a transaction's first trip, which is tried again.
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false }
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(*conn)
	db.SetMaxIdleConns(0)
	name := fmt.Sprintf("%s on %s:%d", conn.Database, conn.Host, conn.Port)
	b := &Bank{write: db, read: db, name: name}
	b.dialect = &postgresDialect{pool, func(err error) { _ = b.explain(err) }} // explaining a fault reports it
	return b, nil
}

func (*postgresDialect) migrations(db *sql.DB) (*goose.Provider, error) {
	return newProvider(goose.DialectPostgres, db, "postgres")
}

func (p *postgresDialect) migrateAlone(ctx context.Context, db *sql.DB, migrate func() error) error {
	// This waits out a server that is still starting.
	reaching, cancel := context.WithTimeout(ctx, Deadline)
	defer cancel()
	if err := p.view(reaching, time.Time{}, true, (*Tx).flush); err != nil {
		return err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it holds only the lock
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, lockSchema); err != nil {
		return err
	}
	return migrate()
}

func (p *postgresDialect) update(ctx context.Context, act Act, change func(*Tx) error) error {
	return p.transact(ctx, act.At, func(tx *Tx, conn *postgresConnection) error {
		// Each statement must see what the last holder of the locks committed.
		tx.exec(`BEGIN ISOLATION LEVEL READ COMMITTED`)
		takeLocks(tx, act)
		if err := change(tx); err != nil {
			return err
		}
		return conn.commit(tx)
	})
}

func (p *postgresDialect) view(ctx context.Context, at time.Time, snapshot bool, look func(*Tx) error) error {
	return p.transact(ctx, at, func(tx *Tx, _ *postgresConnection) error {
		if snapshot {
			tx.exec(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`)
		}
		return look(tx)
	})
}

// transact runs work, and again if its first trip goes unanswered. Nothing has
// happened by then, so it can wait out a restart and the dead connections that one leaves.
func (p *postgresDialect) transact(ctx context.Context, at time.Time, work func(*Tx, *postgresConnection) error) error {
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		conn := &postgresConnection{pool: p.pool}
		err := func() error {
			defer conn.release(ctx)
			return work(newTx(ctx, conn, at), conn)
		}()
		if err == nil || conn.answered || errors.Is(err, errOutcomeUnknown) || p.diagnose(err) != Unanswered {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(pause):
			p.retrying(err)
		}
	}
}

func (p *postgresDialect) close() { p.pool.Close() }

func (*postgresDialect) clock() string {
	return `CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`
}

func (*postgresDialect) diagnose(err error) Trouble {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		const tooManyClients, lockTimedOut, idleTooLong = "53300", "55P03", "25P03"
		switch {
		case e.Code == "53100" || e.Code == "58030":
			return DiskFull
		case e.Code == "XX001" || e.Code == "XX002":
			return Damaged
		case e.Code == "25006" || e.Code == "42501":
			return ReadOnly
		case strings.HasPrefix(e.Code, "08") || strings.HasPrefix(e.Code, "57P"),
			e.Code == tooManyClients, e.Code == lockTimedOut, e.Code == idleTooLong:
			return Unanswered
		}
		return ""
	}
	_, network := errors.AsType[*net.OpError](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	broken := errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
	if (network || connecting || broken || errors.Is(err, context.DeadlineExceeded)) && !errors.Is(err, context.Canceled) {
		return Unanswered
	}
	return ""
}
