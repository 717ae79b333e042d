package bank

import (
	"cmp"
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
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresWriters = 8
	postgresReaders = 4
	// patience is how long a transaction waits for a server that is restarting.
	patience = 8 * time.Second
)

// The first halves of advisory lock keys, spelling "Sal" and a number.
const (
	lockSchema = 0x53616c00 + iota
	lockEverywhere
	lockGuild
	lockUser
)

// postgresDialect orders acts by advisory locks, so that acts in different
// servers run side by side and no change ever has to be run twice.
type postgresDialect struct{}

func isPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

func connectPostgres(url string) (*Bank, error) {
	config, err := pgx.ParseConfig(url)
	// The parser's error can quote the password, and a password with a stray
	// character in it can be read as part of the host or the database's name.
	if _, rest, _ := strings.Cut(url, "://"); err != nil || strings.Contains(rest[strings.IndexAny(rest+"/", "/?#"):], "@") {
		return nil, errors.New("DATABASE_URL cannot be read: write postgres://user:password@host:5432/database, " +
			"with any @ : / ? # or % in the password written as %40 %3A %2F %3F %23 or %25")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	pool := func(size int) *sql.DB {
		db := stdlib.OpenDB(*config)
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
		db.SetConnMaxIdleTime(5 * time.Minute)
		return db
	}
	name := fmt.Sprintf("%s on %s:%d", config.Database, config.Host, config.Port)
	return &Bank{write: pool(postgresWriters), read: pool(postgresReaders), dialect: postgresDialect{}, name: name}, nil
}

func (postgresDialect) migrations(db *sql.DB) (*goose.Provider, error) {
	return newProvider(goose.DialectPostgres, db, "postgres")
}

func (p postgresDialect) alone(ctx context.Context, db *sql.DB, migrate func() error) error {
	tx, err := p.begin(ctx, db, nil, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d, 0)`, lockSchema))
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it holds only the lock
	return migrate()
}

// takeTurn locks the world, the server and the users, always in that order. The
// timeout frees them if this process freezes or its machine vanishes.
func takeTurn(act Act) (query string, args []any) {
	const timeout = `SELECT set_config('idle_in_transaction_session_timeout', '30s', TRUE), `
	if act.Everywhere {
		return timeout + `pg_advisory_xact_lock($1, 0)`, []any{lockEverywhere}
	}
	place, user := string(act.Guild), string(act.User)
	if place == "" {
		place = "@" + user
	}
	if user == "" {
		user = "#" + place
	}
	return timeout + `pg_advisory_xact_lock_shared($1, 0), pg_advisory_xact_lock($2, hashtext($3)),
			pg_advisory_xact_lock($4, LEAST(hashtext($5), hashtext($6))), pg_advisory_xact_lock($4, GREATEST(hashtext($5), hashtext($6)))`,
		[]any{lockEverywhere, lockGuild, place, lockUser, user, cmp.Or(string(act.Other), user)}
}

func (p postgresDialect) update(ctx context.Context, db *sql.DB, act Act, change func(*Tx) error) error {
	query, args := takeTurn(act)
	// Each statement must see what the last holder of the locks committed.
	tx, err := p.begin(ctx, db, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // after a commit there is nothing to roll back
	if err := change(&Tx{ctx: ctx, sql: tx, now: MillisOf(act.At)}); err != nil {
		return err
	}
	return tx.Commit()
}

func (p postgresDialect) view(ctx context.Context, db *sql.DB, at time.Time, look func(*Tx) error) error {
	tx, err := p.begin(ctx, db, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, "")
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // nothing was written
	return look(&Tx{ctx: ctx, sql: tx, now: MillisOf(at)})
}

// begin starts a transaction and runs its first statement, if any. Nothing has
// happened yet, so it can wait out a restart and the dead connections that one leaves.
func (p postgresDialect) begin(ctx context.Context, db *sql.DB, options *sql.TxOptions, first string, args ...any) (*sql.Tx, error) {
	start := time.Now()
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		tx, err := db.BeginTx(ctx, options)
		if err == nil && first != "" {
			if _, err = tx.ExecContext(ctx, first, args...); err != nil {
				_ = tx.Rollback() // the first error is the one that matters
			}
		}
		if err == nil || p.diagnose(err) != unanswered || time.Since(start) > patience || ctx.Err() != nil {
			return tx, err
		}
		time.Sleep(pause)
	}
}

func (postgresDialect) clock() string {
	return `CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`
}

func (postgresDialect) diagnose(err error) trouble {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch {
		case e.Code == "53100" || e.Code == "58030":
			return diskFull
		case e.Code == "XX001" || e.Code == "XX002":
			return damaged
		case e.Code == "25006" || e.Code == "42501":
			return readOnly
		case strings.HasPrefix(e.Code, "08") || strings.HasPrefix(e.Code, "57P") || e.Code == "53300":
			return unanswered
		}
		return ""
	}
	_, network := errors.AsType[*net.OpError](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	broken := errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
	if (network || connecting || broken) && !errors.Is(err, context.Canceled) {
		return unanswered
	}
	return ""
}
