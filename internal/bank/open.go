package bank

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/semaphore"
)

// versionTable records the migrations that have been applied.
const versionTable = "saloon_schema"

//go:embed migrations
var migrationFiles embed.FS

// Open opens a SQLite file by its path, or PostgreSQL by a postgres:// URL, for
// play. It creates the books or brings their schema up to date as needed, and
// renews them if they are a backup. [Bank.Startup] says what it did.
func Open(ctx context.Context, url string) (*Bank, error) {
	return open(ctx, url, true, (*Bank).prepareForPlay)
}

// OpenExisting is [Open] for tools that may run beside the bot: it creates,
// upgrades and renews nothing.
func OpenExisting(ctx context.Context, url string) (*Bank, error) {
	return open(ctx, url, false, (*Bank).checkCurrent)
}

// OpenToRead is [OpenExisting] for tools that change nothing. Of a SQLite file
// from an older release it opens an upgraded copy, which goes when it is closed.
func OpenToRead(ctx context.Context, url string) (*Bank, error) {
	b, err := OpenExisting(ctx, url)
	if errors.Is(err, ErrOlder) && !isPostgres(url) {
		return openCopy(ctx, url)
	}
	return b, err
}

func open(ctx context.Context, url string, create bool, prepare func(*Bank, context.Context) error) (*Bank, error) {
	b, err := connect(ctx, url, create)
	if err != nil {
		return nil, err
	}
	b.deadline, b.scrubber.turn = Deadline, semaphore.NewWeighted(1)
	ctx, cancel := context.WithTimeout(ctx, bulkDeadline)
	defer cancel()
	if err := prepare(b, ctx); err != nil {
		return nil, errors.Join(b.cannotOpen(err), b.Close())
	}
	return b, nil
}

func connect(ctx context.Context, url string, create bool) (*Bank, error) {
	switch {
	case isPostgres(url):
		return connectPostgres(ctx, url)
	case strings.Contains(url, "://") || strings.Contains(url, "password="):
		return nil, errors.New("DATABASE_URL must be a SQLite file's path, such as saloon.db, or begin with postgres://")
	case strings.Contains(url, ":memory:") || strings.Contains(url, "mode=memory"):
		return nil, errors.New("the books cannot be kept in memory, where a restart would lose every chip: " +
			"set DATABASE_URL to a file's path, such as saloon.db")
	}
	return connectSQLite(ctx, url, create)
}

func (b *Bank) cannotOpen(err error) error {
	if fault, ok := errors.AsType[*Fault](b.explain(err)); ok {
		return fault
	}
	return fmt.Errorf("cannot open the database %s: %w", b.name, err)
}

func newProvider(dialect goose.Dialect, db *sql.DB, folder string) (*goose.Provider, error) {
	files, err := fs.Sub(migrationFiles, "migrations/"+folder)
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, db, files, goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
}

// errNewer refuses books whose rules this release cannot know.
var errNewer = errors.New("it was written by a newer release of Saloon, and has not been touched: " +
	"run that release, or restore a backup from before the upgrade")

// The refusals of [OpenExisting] that [Open] would not make.
var (
	ErrNoBooks = errors.New("it holds no books of Saloon's")
	ErrOlder   = errors.New("it is from an older release of Saloon: use that release, or let `saloon serve` upgrade it first")
)

func (b *Bank) checkCurrent(ctx context.Context) error {
	if err := b.read.PingContext(ctx); err != nil {
		return err
	}
	provider, err := b.dialect.migrations(b.read)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	var current int64
	if err := b.read.QueryRowContext(ctx, `SELECT MAX(version_id) FROM `+versionTable).Scan(&current); err != nil {
		return fmt.Errorf("%w: %w", ErrNoBooks, err)
	}
	switch latest := sources[len(sources)-1].Version; {
	case current > latest:
		return errNewer
	case current < latest:
		return ErrOlder
	}
	return nil
}

// Name says which database this is, in a form that is safe to print.
func (b *Bank) Name() string { return b.name }

// Close waits for the statements under way, finishes any scrub that is due, and closes the database.
func (b *Bank) Close() error {
	err := b.stopScrubbing()
	b.dialect.close()
	return errors.Join(err, b.read.Close(), b.write.Close(), os.RemoveAll(b.temporary))
}
