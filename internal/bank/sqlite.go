package bank

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

const (
	sqliteReaders = 4
	// checkedSize is the largest file that is read through for damage on opening.
	// Beyond it that would hold up every restart; a backup always checks its copy.
	checkedSize = 256 << 20
	// busyWait is how long one statement waits for another program's lock. It
	// cannot be interrupted, so it is short, and a change tries again until its own deadline.
	busyWait = 500 * time.Millisecond
)

// sqliteWriting are the options of every connection that writes. Each commit is synced, on a Mac
// past the drive's cache too, and whatever is deleted is overwritten with zeros.
const sqliteWriting = "&_txlock=immediate&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=secure_delete(1)" +
	"&_pragma=journal_size_limit(16777216)"

var errDamaged = errors.New("the integrity check failed")

// sqliteDialect keeps the books in one file, in WAL mode, synced at every commit.
type sqliteDialect struct {
	path   string
	read   *sql.DB
	writer *writer
}

func connectSQLite(ctx context.Context, path string, create bool) (*Bank, error) {
	size, err := findFile(path, create)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	writing := sqliteWriting + "&_pragma=cache_size(-3000)&_pragma=temp_store(MEMORY)"
	if create {
		writing += "&_pragma=journal_mode(WAL)"
	}
	b := &Bank{name: path}
	b.write, err = sqlitePool(path, writing, 1)
	if err != nil {
		return nil, err
	}
	b.read, err = sqlitePool(path, "&_pragma=query_only(1)&_pragma=cache_size(-256)", sqliteReaders)
	if err != nil {
		return nil, errors.Join(err, b.write.Close())
	}
	b.dialect = &sqliteDialect{path: path, read: b.read, writer: startWriter(b.write)}
	if size <= checkedSize {
		if err := checkIntegrity(ctx, b.read); err != nil {
			return nil, errors.Join(b.cannotOpen(err), b.Close())
		}
	}
	return b, nil
}

func sqlitePool(path, options string, size int) (*sql.DB, error) {
	registerFunctions()
	file := (&url.URL{Path: filepath.ToSlash(filepath.Clean(path))}).EscapedPath()
	connector, err := sqlite.NewConnector("file:" + file + fmt.Sprintf("?_pragma=busy_timeout(%d)&_pragma=foreign_keys(1)", busyWait.Milliseconds()) + options)
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(preparingConnector{connector})
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db, nil
}

func checkIntegrity(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w: %q", errDamaged, verdict)
}

func (*sqliteDialect) migrations(db *sql.DB) (*goose.Provider, error) {
	return newProvider(goose.DialectSQLite3, db, "sqlite")
}

// migrateAlone needs no lock. Each migration is a transaction, so the process
// that loses a race for one fails cleanly, and finds it applied when it looks again.
func (*sqliteDialect) migrateAlone(_ context.Context, _ *sql.DB, migrate func() error) error {
	for try := 1; ; try++ {
		err := migrate()
		if code := sqliteCode(err); try == 30 || code != codes.SQLITE_ERROR && code != codes.SQLITE_BUSY {
			return err
		}
		time.Sleep(time.Duration(try) * 20 * time.Millisecond)
	}
}

// update takes no notice of what the act touches, since changes run one at a time.
func (s *sqliteDialect) update(ctx context.Context, act Act, change func(*Tx) error) error {
	return s.writer.do(ctx, act.At, change)
}

func (s *sqliteDialect) view(ctx context.Context, at time.Time, snapshot bool, look func(*Tx) error) error {
	conn, err := s.read.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if snapshot {
		if err := control(conn, `BEGIN`); err != nil {
			return err
		}
		defer func() { _ = control(conn, `ROLLBACK`) }() // nothing was written
	}
	// Watching ctx in each statement would cost a goroutine apiece.
	return look(newTx(ctx, uninterruptedConnection{sqlConnection{conn}}, at))
}

func (s *sqliteDialect) close() { s.writer.stop() }

// An uninterruptedConnection starts nothing after its context has ended, but lets a running statement finish.
type uninterruptedConnection struct{ sqlConnection }

func (c uninterruptedConnection) send(ctx context.Context, statements []statement) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return c.sqlConnection.send(context.WithoutCancel(ctx), statements)
}

func (*sqliteDialect) clock() string { return `CAST(unixepoch('subsec') * 1000 AS INTEGER)` }

func (*sqliteDialect) diagnose(err error) Trouble {
	if errors.Is(err, errDamaged) {
		return Damaged
	}
	switch sqliteCode(err) {
	case codes.SQLITE_FULL, codes.SQLITE_IOERR:
		return DiskFull
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return Damaged
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return ReadOnly
	case codes.SQLITE_BUSY:
		return Unanswered
	}
	return ""
}

// sqliteCode returns an error's primary result code, or 0 if it is not SQLite's.
func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}
