package bank

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/saloon/saloon/internal/work"
)

// scrub writes each personal table afresh, and empties the log. Deleted rows are overwritten
// as they go, but SQLite leaves copies of a row behind when it moves rows between pages.
func (s *sqliteDialect) scrub(ctx context.Context, b *Bank) error {
	db, err := sqlitePool(s.path, sqliteWriting, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// While the writer's connection is held, changes queue up instead of polling the file's lock.
	betweenChanges := func(work func() error) error {
		held, err := b.write.Conn(ctx)
		if err != nil {
			return err
		}
		return errors.Join(work(), held.Close())
	}

	// The same rows come back, so nothing may cascade. Closing the connection rolls back after an error.
	if err := control(conn, `PRAGMA foreign_keys = OFF; PRAGMA busy_timeout = 100`); err != nil {
		return err
	}
	for _, table := range personalTables() {
		err := betweenChanges(func() error {
			if err := begin(ctx, conn); err != nil {
				return err
			}
			return control(conn, fmt.Sprintf(`CREATE TEMP TABLE kept AS SELECT * FROM %s; DELETE FROM %[1]s;
				INSERT INTO %[1]s SELECT * FROM kept; DROP TABLE kept; COMMIT`, table))
		})
		if err != nil {
			return err
		}
	}
	for { // a reader that began earlier, such as a backup, needs the log until it has finished
		var busy, frames, moved int
		err := betweenChanges(func() error {
			return conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved)
		})
		if err != nil || busy == 0 {
			return err
		}
		if !work.Pause(ctx, time.Second) {
			return fmt.Errorf("another program is reading it: %w", ctx.Err())
		}
	}
}

// rewrittenSize is the largest PostgreSQL table that a scrub writes afresh, since play waits meanwhile.
const rewrittenSize = 32 << 20

// scrub moves each small personal table to a new file, vacuums a large one, and takes new samples for the planner.
// The server's log and the disk's free space are out of a client's reach.
func (*postgresDialect) scrub(ctx context.Context, b *Bank) error {
	if err := awaitOlderTransactions(ctx, b.write); err != nil {
		return err
	}
	for _, table := range personalTables() {
		var size int64
		if err := b.read.QueryRowContext(ctx, `SELECT pg_total_relation_size($1::text)`, table).Scan(&size); err != nil {
			return err
		}
		// Statements that are sent together share a transaction, whose wait for the table is short, as moves queue behind it.
		statements := fmt.Sprintf(`SET LOCAL lock_timeout = '250ms'; CLUSTER %s USING %[1]s_pkey; ANALYZE %[1]s`, table)
		if size > rewrittenSize {
			statements = `VACUUM (ANALYZE, INDEX_CLEANUP ON) ` + table
		}
		if _, err := b.write.ExecContext(ctx, statements); err != nil {
			return err
		}
	}
	return nil
}

// awaitOlderTransactions waits for those that began before now, for which PostgreSQL would keep the erased rows.
func awaitOlderTransactions(ctx context.Context, db *sql.DB) error {
	var now string
	if err := db.QueryRowContext(ctx, `SELECT xid(pg_current_xact_id())::text`).Scan(&now); err != nil {
		return err
	}
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		var running bool
		err := db.QueryRowContext(ctx, `SELECT EXISTS (SELECT FROM pg_stat_activity
			WHERE datname = current_database() AND age(backend_xmin) > age($1::text::xid))`, now).Scan(&running)
		if err != nil || !running {
			return err
		}
		if !work.Pause(ctx, pause) {
			return fmt.Errorf("another program is reading it: %w", ctx.Err())
		}
	}
}
