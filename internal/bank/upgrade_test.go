package bank_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

const format2 = "../e2e/testdata/books-2.db"

func TestAnUpgradeTakesABackupFirst(t *testing.T) {
	t.Parallel()
	path := banktest.Copy(t, format2)
	check(t, os.MkdirAll(filepath.Join(path+".drafts", "of a start that was killed"), 0o700))
	b := banktest.Open(t, path)
	backup := path + ".format-2.backup"
	if got, want := b.Startup(), (bank.Startup{Place: path, UpgradedFrom: 2, Backup: backup}); got != want {
		t.Fatalf("opening did %+v, want %+v", got, want)
	}
	if format := valueOf[int](t, backup, `SELECT MAX(version_id) FROM saloon_schema`); format != 2 {
		t.Errorf("the backup is in format %d", format)
	}
	if saved := valueOf[int64](t, backup, `SELECT COUNT(*) FROM ledger`); saved != banktest.Audit(t, b).Entries {
		t.Errorf("the backup has %d entries", saved)
	}
	_, err := banktest.Open(t, banktest.URL(t)).Move(t.Context(), backup)
	wantFailure(t, err, "is a backup")
	if _, err := os.Stat(path + ".drafts"); err == nil {
		t.Error("unfinished copies were left")
	}
	if got := banktest.Open(t, path).Startup(); got != (bank.Startup{Place: path}) {
		t.Errorf("opening again did %+v", got)
	}
}

func TestWithNoBackupThereIsNoUpgrade(t *testing.T) {
	t.Parallel()
	path := banktest.Copy(t, format2)
	check(t, os.MkdirAll(filepath.Join(path+".format-2.backup", "in the way"), 0o700))
	_, err := bank.Open(t.Context(), path)
	wantFailure(t, err, "no backup could be taken")
	_, err = bank.OpenExisting(t.Context(), path)
	wantFailure(t, err, "older release")
}

func TestAnUpgradeKeysOldHashesAndDropsOldTraces(t *testing.T) {
	t.Parallel()
	path, plain := banktest.Copy(t, format2), fmt.Sprintf("%x", sha256.Sum256([]byte("77")))
	db := banktest.SQL(t, path)
	_, err := db.Exec(`INSERT INTO tombstones (digest, break_until, lean_until) VALUES ($1, 99, 0);
		INSERT INTO notes VALUES ('old', $2, 0); DELETE FROM notes WHERE name = 'old'`, plain, strings.Repeat(nameNumber(0), 20_000))
	check(t, err)
	check(t, db.Close())

	b, err := bank.Open(t.Context(), path)
	check(t, err)
	check(t, b.Read(t.Context(), time.Time{}, func(tx *bank.Tx) error {
		p, err := tx.Player("77")
		if p.BreakUntil != 99 {
			t.Errorf("the break is until %d", p.BreakUntil)
		}
		return err
	}))
	check(t, b.Close())
	if stored := banktest.Stored(t, path); traces(stored, 0) > 0 || bytes.Contains(stored, []byte(plain)) {
		t.Error("the file holds a deleted note, or an unkeyed hash")
	}
}

func TestAFileMadeBeforehandIsLeftToItsOwner(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("files have no such rights here")
	}
	for given, want := range map[os.FileMode]os.FileMode{0o644: 0o600, 0o666: 0o600, 0o660: 0o660} {
		path := banktest.File(t)
		check(t, os.WriteFile(path, nil, 0o600))
		check(t, os.Chmod(path, given))
		b := banktest.Open(t, path)
		if got := b.Startup(); got != (bank.Startup{Place: path, Created: true}) {
			t.Errorf("opening did %+v", got)
		}
		grantMany(t, b, 1)
		for _, file := range []string{path, path + "-wal", path + "-shm"} {
			info, err := os.Stat(file)
			check(t, err)
			if info.Mode().Perm() != want {
				t.Errorf("%s was %v and is %v", filepath.Base(file), given, info.Mode())
			}
		}
	}
}

func TestCommitsAreSyncedPastTheDrivesCache(t *testing.T) {
	t.Parallel()
	b := banktest.Open(t, banktest.File(t))
	const full = 2
	if b.Pragma(t, "fullfsync") != 1 || b.Pragma(t, "synchronous") != full {
		t.Error("a power cut could lose a commit")
	}
}
