package bank

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// A Startup is what [Open] did that a host should hear of.
type Startup struct {
	// Place is a SQLite file's full path, or else the [Bank.Name].
	Place string
	// Created says that there were no books, so that new ones were started.
	Created bool
	// UpgradedFrom is the format that the books had, or zero if they were up to date.
	UpgradedFrom int64
	// Backup is the copy of a SQLite file that was taken before it was upgraded.
	Backup string
	// Renewed is set if the books were a backup.
	Renewed *Renewal
	// Exposed is why a file that everyone may read could not be left to its owner.
	Exposed error
}

// Startup returns what [Open] did.
func (b *Bank) Startup() Startup { return b.startup }

func (b *Bank) prepareForPlay(ctx context.Context) error {
	b.startup.Place = b.name
	file, isFile := b.dialect.(*sqliteDialect)
	if isFile {
		place, err := filepath.Abs(file.path)
		if err != nil {
			return err
		}
		b.startup.Place, b.startup.Exposed = place, makePrivate(place)
	}
	err := b.dialect.migrateAlone(ctx, b.read, func() error {
		if !isFile {
			return b.migrate(ctx, nil)
		}
		if err := b.migrate(ctx, b.prepareFileForUpgrade); err != nil {
			return err
		}
		_ = os.RemoveAll(b.upgradeDrafts()) // if this fails, the next start tries again
		return b.renewIfBackup(ctx)
	})
	if err != nil {
		return err
	}
	return b.resumeScrub(ctx)
}

// prepareCopy upgrades books that nobody else has open, and that need no backup.
func (b *Bank) prepareCopy(ctx context.Context) error { return b.migrate(ctx, nil) }

// migrate brings the schema up to date. Before it changes older books it calls beforeUpgrade, if that is set.
func (b *Bank) migrate(ctx context.Context, beforeUpgrade func(ctx context.Context, format int64) error) error {
	provider, err := b.dialect.migrations(b.write)
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	switch {
	case err != nil || current == latest:
		return err
	case current > latest:
		return errNewer
	case current == 0:
		b.startup.Created = true
	case !b.startup.Created && b.startup.UpgradedFrom == 0: // not a second try at the same
		if beforeUpgrade != nil {
			if err := beforeUpgrade(ctx, current); err != nil {
				return err
			}
		}
		b.startup.UpgradedFrom = current
	}
	_, err = provider.Up(ctx)
	return err
}

// firstScrubbedFormat is the first whose files have zeros in place of all that was deleted.
const firstScrubbedFormat = 3

func (b *Bank) prepareFileForUpgrade(ctx context.Context, format int64) error {
	err := b.backUpOlder(ctx, format)
	if now, unread := formatOf(ctx, b.startup.Place); unread == nil && now != format {
		return nil // another process has backed it up and is upgrading it
	}
	if err != nil {
		return fmt.Errorf("it has not been upgraded, as no backup could be taken first: %w", err)
	}
	if format < firstScrubbedFormat {
		return execOnFile(ctx, b.startup.Place, `VACUUM`)
	}
	return nil
}

// backUpOlder copies a SQLite file to a name that tells its format. An earlier copy of that name is
// of the same books, and is replaced, so that an upgrade that fails again and again does not fill the disk.
func (b *Bank) backUpOlder(ctx context.Context, format int64) error {
	path := fmt.Sprintf("%s.format-%d.backup", b.startup.Place, format)
	folder, err := draftFolder(b.upgradeDrafts())
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, filepath.Base(path))
	if err := copyFile(ctx, b.startup.Place, draft); err != nil {
		return err
	}
	if copied, err := formatOf(ctx, draft); err != nil || copied != format {
		return err
	}
	if err := execOnFile(ctx, draft, markAsBackup); err != nil {
		return err
	}
	b.startup.Backup = path
	return publish(draft, path)
}

// upgradeDrafts is the folder of unfinished backups, where those of starts that were killed can be found and removed.
func (b *Bank) upgradeDrafts() string { return b.startup.Place + ".drafts" }

func draftFolder(parent string) (string, error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, "")
}

func (b *Bank) renewIfBackup(ctx context.Context) error {
	if marked, err := b.isBackup(ctx); err != nil || !marked {
		return err
	}
	return b.renew(ctx, time.Now(), true)
}
