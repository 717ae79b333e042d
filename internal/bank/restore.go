package bank

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Restore fills empty books from a SQLite file, which it leaves as it is, and returns their audit.
// Play may have gone on since the file was written, so it is renewed on the way, marked as a backup or not.
func (b *Bank) Restore(ctx context.Context, path string) (Audit, Renewal, error) {
	source, err := openCopy(ctx, path)
	if err != nil {
		return Audit{}, Renewal{}, err
	}
	defer source.Close()
	if err := source.renew(ctx, time.Now(), false); err != nil {
		return Audit{}, Renewal{}, fmt.Errorf("renewing the secrets of %s: %w", path, err)
	}
	audit, err := b.fillFrom(ctx, source)
	return audit, *source.startup.Renewed, err
}

// Move fills empty books with everything in others, secrets and open rounds included, and returns their audit.
// Those are in a SQLite file or in PostgreSQL. They are left as they are, and must not be played on again.
func (b *Bank) Move(ctx context.Context, url string) (Audit, error) {
	openSource := openCopy
	if strings.Contains(url, "://") {
		openSource = OpenExisting
	}
	source, err := openSource(ctx, url)
	if err != nil {
		return Audit{}, err
	}
	defer source.Close()
	marked, err := source.isBackup(ctx)
	if err != nil {
		return Audit{}, err
	}
	if marked {
		return Audit{}, fmt.Errorf("%s is a backup, whose secrets players may have seen since: use `saloon restore`, which renews them", url)
	}
	return b.fillFrom(ctx, source)
}

// fillFrom copies other books into these. Unless the two audits are then equal, nothing is kept.
func (b *Bank) fillFrom(ctx context.Context, source *Bank) (Audit, error) {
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
	if _, err := formatOf(ctx, draft); err != nil {
		return nil, fmt.Errorf("%s is not a database of Saloon's: %w", path, err)
	}
	b, err = open(ctx, draft, true, (*Bank).prepareCopy)
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), draft, path))
	}
	b.temporary = folder
	return b, nil
}
