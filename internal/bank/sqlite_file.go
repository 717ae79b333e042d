package bank

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// findFile returns the file's size. A new file is for its owner alone, since it will hold the secrets of rounds to come.
func findFile(path string, create bool) (int64, error) {
	if create {
		if err := createFile(path); err != nil {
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

// createFile makes an empty file, unless something has that name.
func createFile(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	switch {
	case errors.Is(err, fs.ErrExist):
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("its folder does not exist: create it, or mend DATABASE_URL")
	case err != nil:
		return err
	}
	return f.Close()
}

// makePrivate leaves a database's files to their owner, if everyone may use them.
// Rights that were given to a group alone are the host's choice, and stay.
func makePrivate(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	for _, file := range []string{path, path + "-wal", path + "-shm"} {
		if info, missing := os.Stat(file); missing == nil && info.Mode()&0o007 != 0 {
			err = errors.Join(err, os.Chmod(file, info.Mode()&0o700))
		}
	}
	return err
}

// copyFile copies a SQLite database as of one moment, with whatever is still in its log.
func copyFile(ctx context.Context, from, to string) error {
	if _, err := findFile(from, false); err != nil {
		return err
	}
	if err := createFile(to); err != nil {
		return err
	}
	return execOnFile(ctx, from, `VACUUM INTO $1`, to)
}

// execOnFile runs one statement on a connection of its own, whose temporary tables spill to the disk.
func execOnFile(ctx context.Context, path, statement string, args ...any) error {
	db, err := sqlitePool(path, sqliteWriting, 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, statement, args...)
	return errors.Join(err, db.Close())
}

// formatOf returns the format of the books in a file, which is the number of their last migration.
func formatOf(ctx context.Context, path string) (format int64, err error) {
	db, err := sqlitePool(path, "", 1)
	if err != nil {
		return 0, err
	}
	err = db.QueryRowContext(ctx, `SELECT MAX(version_id) FROM `+versionTable).Scan(&format)
	return format, errors.Join(err, db.Close())
}

// publish gives a finished file its name, so that a power cut loses neither.
func publish(draft, path string) error {
	if err := syncPath(draft, os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil || runtime.GOOS == "windows" { // which cannot sync a folder
		return err
	}
	return syncPath(filepath.Dir(path), os.O_RDONLY)
}

func syncPath(path string, flag int) error {
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
