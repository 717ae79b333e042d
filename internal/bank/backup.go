package bank

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Backup writes one moment of the books to a new SQLite file, whichever
// database holds them, while play goes on. It returns the audit of the copy.
// The file appears whole or not at all.
func (b *Bank) Backup(ctx context.Context, path string) (Audit, error) {
	if _, err := os.Lstat(path); err == nil {
		return Audit{}, fmt.Errorf("%s already exists: choose a new name, so that no backup is overwritten", path)
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".saloon-backup-")
	if err != nil {
		return Audit{}, fmt.Errorf("cannot write beside %s: %w", path, errors.Unwrap(err))
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, filepath.Base(path))

	copied, err := b.snapshot(ctx, draft)
	if err != nil {
		return Audit{}, fmt.Errorf("writing %s: %w", path, err)
	}
	audit, err := copied.Audit(ctx)
	if err := errors.Join(err, checkIntegrity(ctx, copied.read), copied.Close(), syncFile(draft)); err != nil {
		return Audit{}, fmt.Errorf("checking %s: %w", path, err)
	}
	return audit, os.Rename(draft, path)
}

// snapshot copies the books to a new SQLite file, and opens that.
func (b *Bank) snapshot(ctx context.Context, path string) (*Bank, error) {
	if file, ok := b.dialect.(*sqliteDialect); ok {
		if err := copyFile(ctx, file.path, path); err != nil {
			return nil, err
		}
		return OpenExisting(ctx, path)
	}
	copied, err := Open(ctx, path)
	if err != nil {
		return nil, err
	}
	if err := copyBooks(ctx, b, copied, nil); err != nil {
		return nil, errors.Join(err, copied.Close())
	}
	return copied, nil
}

// copyFile copies a SQLite database as of one moment, with whatever is still in its log.
func copyFile(ctx context.Context, from, to string) error {
	if _, err := findFile(from, false); err != nil {
		return err
	}
	if _, err := findFile(to, true); err != nil {
		return err
	}
	db, err := sqlitePool(from, "", 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, to)
	return errors.Join(err, db.Close())
}

func syncFile(path string) error {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// Restore fills empty books from a SQLite file, which it leaves as it is, and
// returns their audit. Unless that audit equals the file's, nothing is kept.
func (b *Bank) Restore(ctx context.Context, path string) (Audit, error) {
	source, err := openCopy(ctx, path)
	if err != nil {
		return Audit{}, err
	}
	defer source.Close()
	want, err := source.Audit(ctx)
	if err != nil {
		return Audit{}, err
	}
	return want, copyBooks(ctx, source, b, func(tx *Tx) error {
		got, err := tx.audit()
		if err == nil && fmt.Sprint(got) != fmt.Sprint(want) {
			err = fmt.Errorf("the copy's audit %v differs from the original's %v, so nothing was kept", got, want)
		}
		return err
	})
}

// openCopy opens a temporary copy of a SQLite file, upgraded if that is from an older release.
func openCopy(ctx context.Context, path string) (b *Bank, err error) {
	folder, err := os.MkdirTemp("", "saloon-copy-")
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(folder)
		}
	}()
	draft := filepath.Join(folder, filepath.Base(path))
	if err := copyFile(ctx, path, draft); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	if err := checkIsBooks(ctx, draft); err != nil {
		return nil, fmt.Errorf("%s is not a database of Saloon's: %w", path, err)
	}
	if b, err = Open(ctx, draft); err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), draft, path))
	}
	b.temporary = folder
	return b, nil
}

func checkIsBooks(ctx context.Context, path string) error {
	db, err := sqlitePool(path, "", 1)
	if err != nil {
		return err
	}
	var version int64
	return errors.Join(db.QueryRowContext(ctx, `SELECT MAX(version_id) FROM `+versionTable).Scan(&version), db.Close())
}
