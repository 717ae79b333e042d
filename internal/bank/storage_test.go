package bank_test

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

// enrol loads the act's users, adding them first if need be.
func enrol(tx *bank.Tx, act bank.Act) (*bank.Loaded, error) {
	loaded, err := tx.Load(act.Guild, act.Round, act.Users...)
	for _, user := range act.Users {
		if err == nil && loaded.People[user].Account == nil {
			err = tx.Enrol(act.Guild, loaded, bank.Newcomer{User: user, Name: "Zoë", Account: true})
		}
	}
	return loaded, err
}

// grantOne gives the act's user one chip.
func grantOne(act bank.Act) func(*bank.Tx) error {
	return func(tx *bank.Tx) error {
		loaded, err := enrol(tx, act)
		if err != nil {
			return err
		}
		return tx.Issue(loaded.People[act.Users[0]].Account, bank.Grant, 1)
	}
}

func grantMany(t *testing.T, b *bank.Bank, n int) {
	t.Helper()
	for i := range n {
		act := bank.Act{Guild: "1", Users: []bank.UserID{bank.UserID(fmt.Sprint(i))}}
		if err := b.Update(t.Context(), act, grantOne(act)); err != nil {
			t.Fatal(err)
		}
	}
}

func wantIssued(t *testing.T, b *bank.Bank, want int64) {
	t.Helper()
	if got := banktest.Audit(t, b).Issued.Int64(); got != want {
		t.Errorf("%d chips were issued, want %d", got, want)
	}
}

func wantFailure(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %q", err, text)
	}
}

func TestProcessesThatStartTogetherShareTheBooks(t *testing.T) {
	t.Parallel()
	url := banktest.Blank(t)
	var claims atomic.Int32
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			b, err := bank.Open(t.Context(), url)
			if err != nil {
				t.Error(err)
				return
			}
			defer b.Close()
			won, err := b.Claim(t.Context(), "gateway", time.Hour)
			if won {
				claims.Add(1)
			}
			// One new user turns up in two servers and in direct messages at once.
			for _, guild := range []bank.GuildID{"1", "2", "", "1"} {
				act := bank.Act{Guild: guild, Users: []bank.UserID{"ann"}}
				err = errors.Join(err, b.Update(t.Context(), act, grantOne(act)))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	wantIssued(t, banktest.Open(t, url), 16)
	var migrated int
	err := banktest.SQL(t, url).QueryRow(`SELECT COUNT(*) FROM saloon_schema WHERE version_id = 1`).Scan(&migrated)
	if err != nil || migrated != 1 || claims.Load() != 1 {
		t.Errorf("migrated %d times and claimed %d times: %v", migrated, claims.Load(), err)
	}
}

func TestAClaimRunsOut(t *testing.T) {
	t.Parallel()
	url := banktest.URL(t)
	b, db := banktest.Open(t, url), banktest.SQL(t, url)
	for _, step := range []struct {
		won     bool
		thenFor time.Duration
	}{{true, 30 * time.Minute}, {false, 30 * time.Minute}, {true, 0}} {
		if won, err := b.Claim(t.Context(), "gateway", time.Hour); won != step.won || err != nil {
			t.Fatal(won, err)
		}
		if _, err := db.Exec(`UPDATE claims SET expires_at = expires_at - $1`, step.thenFor.Milliseconds()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestChangesThatShareACommitStandOrFallAlone(t *testing.T) {
	t.Parallel()
	b := banktest.Open(t, banktest.URL(t))
	refused := errors.New("refused")
	var group sync.WaitGroup
	for i := range 200 {
		group.Go(func() {
			defer func() { _ = recover() }()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			act := bank.Act{Guild: "1", Users: []bank.UserID{bank.UserID(fmt.Sprint(i % 7))}}
			err := b.Update(ctx, act, func(tx *bank.Tx) error {
				err := grantOne(act)(tx)
				switch i % 5 {
				case 1:
					return refused
				case 2:
					panic("a bug")
				case 3:
					cancel()
				case 4:
					tx.RecordChange("", -1, "", 0)
				}
				return err
			})
			if (err == nil) != (i%5 == 0) || i%5 == 1 && !errors.Is(err, refused) {
				t.Errorf("change %d: %v", i, err)
			}
		})
	}
	group.Wait()
	wantIssued(t, b, 40)
}

func TestNewerBooksAreRefused(t *testing.T) {
	t.Parallel()
	url := banktest.URL(t)
	b := banktest.Open(t, url)
	grantMany(t, b, 3)
	if _, err := banktest.SQL(t, url).Exec(`INSERT INTO saloon_schema (version_id, is_applied) VALUES (9999, TRUE)`); err != nil {
		t.Fatal(err)
	}
	_, err := bank.Open(t.Context(), url)
	wantFailure(t, err, "newer release")
	_, err = bank.OpenExisting(t.Context(), url)
	wantFailure(t, err, "newer release")
	wantIssued(t, b, 3)
}

func TestADamagedFileIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	path := banktest.File(t)
	b := banktest.Open(t, path)
	grantMany(t, b, 100)
	err := b.Close()
	whole, readErr := os.ReadFile(path)
	if err := cmp.Or(err, readErr); err != nil {
		t.Fatal(err)
	}
	scribbled := bytes.Clone(whole)
	copy(scribbled[len(whole)-3*4096:], bytes.Repeat([]byte{0xa5}, 8192))
	for name, data := range map[string][]byte{"cut short": whole[:len(whole)/2], "scribbled on": scribbled, "text": []byte(strings.Repeat("Dear Ann, ", 99))} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := bank.Open(t.Context(), path)
		wantFailure(t, err, name+" is damaged")
		if after, _ := os.ReadFile(path); !bytes.Equal(after, data) {
			t.Errorf("%s: the file was changed", name)
		}
		_, _, err = banktest.Open(t, banktest.File(t)).Restore(t.Context(), path)
		wantFailure(t, err, name)
	}
}

func TestAFullDiskRefusesAndRecovers(t *testing.T) {
	t.Parallel()
	b := banktest.Open(t, banktest.File(t))
	var reports, granted, refused atomic.Int64
	b.OnFault(func(error) { reports.Add(1) })
	b.LimitPages(t, 1)
	var group sync.WaitGroup
	for i := range 400 {
		group.Go(func() {
			act := bank.Act{Guild: "1", Users: []bank.UserID{bank.UserID(fmt.Sprint(i))}}
			err := b.Update(t.Context(), act, grantOne(act))
			if fault, ok := errors.AsType[*bank.Fault](err); ok && fault.Trouble == bank.DiskFull {
				refused.Add(1)
				return
			}
			granted.Add(1)
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if refused.Load() == 0 || reports.Load() != refused.Load() {
		t.Errorf("%d were refused and %d reported", refused.Load(), reports.Load())
	}
	wantIssued(t, b, granted.Load())
	if health := b.Health(t.Context()); health != bank.DiskFull {
		t.Errorf("the bank's health is %q", health)
	}
	b.LimitPages(t, 1<<20)
	grantMany(t, b, 5)
	wantIssued(t, b, granted.Load()+5)
}

func TestAddressesThatCannotBeOpened(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for url, want := range map[string]string{
		folder:                                  "that is a folder",
		filepath.Join(folder, "no", "such.db"):  "its folder does not exist",
		":memory:":                              "cannot be kept in memory",
		"file:x?mode=memory":                    "cannot be kept in memory",
		"mysql://ann:hunter2@127.0.0.1/saloon":  "or begin with postgres://",
		"host=127.0.0.1 password=hunter2":       "or begin with postgres://",
		"postgres://ann:hunter2%@127.0.0.1/x":   "cannot be read",
		"postgres://127.0.0.1:1/hunter2@host/x": "cannot be read",
	} {
		_, err := bank.Open(t.Context(), url)
		wantFailure(t, err, want)
		if strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("the password shows in %v", err)
		}
	}
	_, err := bank.OpenExisting(t.Context(), filepath.Join(folder, "missing.db"))
	wantFailure(t, err, "no such file")
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	grantMany(t, banktest.Open(t, filepath.Join(folder, "my #1 100% café.db")), 1)
}
