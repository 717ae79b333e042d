package bank

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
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
)

var errDamaged = errors.New("the integrity check failed")

// sqliteDialect keeps the books in one file, in WAL mode, synced at every commit.
type sqliteDialect struct {
	path string
	commits
}

func connectSQLite(ctx context.Context, path string, create bool) (*Bank, error) {
	size, err := findFile(path, create)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	writing := "&_txlock=immediate&_pragma=synchronous(FULL)&_pragma=secure_delete(FAST)" +
		"&_pragma=cache_size(-3000)&_pragma=journal_size_limit(16777216)&_pragma=temp_store(MEMORY)"
	if create {
		writing += "&_pragma=journal_mode(WAL)"
	}
	b := &Bank{name: path, dialect: &sqliteDialect{path: path}}
	if b.write, err = sqlitePool(path, writing, 1); err != nil {
		return nil, err
	}
	if b.read, err = sqlitePool(path, "&_pragma=query_only(1)&_pragma=cache_size(-256)", sqliteReaders); err != nil {
		return nil, errors.Join(err, b.write.Close())
	}
	if size <= checkedSize {
		if err := checkIntegrity(ctx, b.read); err != nil {
			return nil, errors.Join(b.cannotOpen(err), b.Close())
		}
	}
	return b, nil
}

// findFile returns the file's size. A new file is for its owner alone, since it will hold the secrets of rounds to come.
func findFile(path string, create bool) (int64, error) {
	if create {
		if f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
			return 0, f.Close()
		} else if errors.Is(err, fs.ErrNotExist) {
			return 0, errors.New("its folder does not exist: create it, or mend DATABASE_URL")
		} else if _, statErr := os.Stat(path); statErr != nil {
			return 0, err
		}
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, fmt.Errorf("there is no such file (%w)", fs.ErrNotExist)
	case err != nil:
		return 0, err
	case info.IsDir():
		return 0, errors.New("that is a folder: name a file in it, such as saloon.db")
	}
	return info.Size(), nil
}

func sqlitePool(path, options string, size int) (*sql.DB, error) {
	file := (&url.URL{Path: filepath.ToSlash(filepath.Clean(path))}).EscapedPath()
	connector, err := sqlite.NewConnector("file:" + file + "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)" + options)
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

// alone needs no lock. Each migration is a transaction, so the process that
// loses a race for one fails cleanly, and finds it applied when it looks again.
func (s *sqliteDialect) alone(_ context.Context, _ *sql.DB, migrate func() error) error {
	for try := 1; ; try++ {
		err := migrate()
		if code := sqliteCode(err); try == 10 || code != codes.SQLITE_ERROR && code != codes.SQLITE_BUSY {
			return err
		}
		time.Sleep(time.Duration(try) * 20 * time.Millisecond)
	}
}

func (*sqliteDialect) view(ctx context.Context, db *sql.DB, at time.Time, look func(*Tx) error) error {
	tx, err := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // nothing was written
	// The end of ctx ends the transaction. Watching it in each statement too would cost a goroutine apiece.
	return look(&Tx{ctx: context.WithoutCancel(ctx), sql: tx, now: MillisOf(at)})
}

func (*sqliteDialect) clock() string { return `CAST(unixepoch('subsec') * 1000 AS INTEGER)` }

func (*sqliteDialect) diagnose(err error) trouble {
	if errors.Is(err, errDamaged) {
		return damaged
	}
	switch sqliteCode(err) {
	case codes.SQLITE_FULL, codes.SQLITE_IOERR:
		return diskFull
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return damaged
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return readOnly
	case codes.SQLITE_BUSY:
		return unanswered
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
