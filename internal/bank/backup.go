package bank

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A backup is marked in the file's header, which every format has and an older release ignores.
const (
	markAsBackup   = `PRAGMA user_version = 1`
	unmarkAsBackup = `PRAGMA user_version = 0`
	readBackupMark = `SELECT user_version <> 0 FROM pragma_user_version`
)

// Backup writes one moment of the books to a new SQLite file, whichever
// database holds them, while play goes on. It returns the audit of the copy.
// The file appears whole or not at all, and is marked, so that it is renewed before anyone plays on it.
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
	_, marking := copied.write.ExecContext(ctx, markAsBackup)
	if err := errors.Join(err, marking, checkIntegrity(ctx, copied.read), copied.Close()); err != nil {
		return Audit{}, fmt.Errorf("checking %s: %w", path, err)
	}
	return audit, publish(draft, path)
}

// snapshot copies the books to a new SQLite file, and opens that.
func (b *Bank) snapshot(ctx context.Context, path string) (*Bank, error) {
	if file, ok := b.dialect.(*sqliteDialect); ok {
		if err := copyFile(ctx, file.path, path); err != nil {
			return nil, err
		}
		return OpenExisting(ctx, path)
	}
	copied, err := open(ctx, path, true, (*Bank).prepareCopy)
	if err != nil {
		return nil, err
	}
	if err := copyBooks(ctx, b, copied, nil); err != nil {
		return nil, errors.Join(err, copied.Close())
	}
	return copied, nil
}

// isBackup reports whether the books are a file that is marked as a backup.
func (b *Bank) isBackup(ctx context.Context) (marked bool, err error) {
	if _, isFile := b.dialect.(*sqliteDialect); isFile {
		err = b.read.QueryRowContext(ctx, readBackupMark).Scan(&marked)
	}
	return marked, err
}
