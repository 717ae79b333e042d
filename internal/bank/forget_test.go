package bank_test

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func valueOf[T any](t testing.TB, url, query string, args ...any) (value T) {
	t.Helper()
	db := banktest.SQL(t, url)
	defer db.Close()
	check(t, db.QueryRow(query, args...).Scan(&value))
	return value
}

func userNumber(n int) bank.UserID { return bank.UserID(fmt.Sprint(700_000_000_000_000_000 + n*7919)) }
func nameNumber(n int) string      { return fmt.Sprintf("Calamity-%04d", n) }

// churn rewrites some people's rows and notes at many sizes, so that the database moves them from page to page.
func churn(t *testing.T, b *bank.Bank, people, changes int) {
	t.Helper()
	luck := rand.New(rand.NewPCG(1, 2))
	for range changes / 100 {
		check(t, b.Update(t.Context(), bank.Act{Guild: "1"}, func(tx *bank.Tx) error {
			for range 100 {
				n := luck.IntN(people)
				user := userNumber(n)
				loaded, err := enrol(tx, bank.Act{Guild: "1", Users: []bank.UserID{user}})
				if err != nil {
					return err
				}
				loaded.People[user].Name, loaded.People[user].Seed = nameNumber(n), strings.Repeat("s", luck.IntN(1000))
				tx.SaveNote(fmt.Sprint(user, ":", luck.IntN(2)), bytes.Repeat([]byte(nameNumber(n)), 1<<luck.IntN(10)), time.Hour, user)
			}
			return nil
		}))
	}
}

func forget(t testing.TB, b *bank.Bank, users ...bank.UserID) {
	t.Helper()
	check(t, b.Update(t.Context(), bank.Act{Users: users, At: time.Now()}, func(tx *bank.Tx) error {
		for _, user := range users {
			if err := tx.Forget(user, 0); err != nil {
				return err
			}
		}
		return nil
	}))
}

func traces(stored []byte, n int) int {
	return bytes.Count(stored, []byte(userNumber(n))) + bytes.Count(stored, []byte(nameNumber(n)))
}

// There is enough churn that SQLite's overwriting of deleted rows alone leaves some traces.
func TestAScrubLeavesNoTraceInTheFiles(t *testing.T) {
	t.Parallel()
	const people = 300
	url := banktest.URL(t)
	b := banktest.Open(t, url)
	b.SetDeadline(time.Minute)
	churn(t, b, people, 2000)
	var gone []bank.UserID
	for n := range people {
		if n%10 != 0 {
			gone = append(gone, userNumber(n))
		}
	}
	forget(t, b, gone...)
	check(t, b.Scrub(t.Context()))

	stored := banktest.Stored(t, url)
	for n := range people {
		if found := traces(stored, n); (found == 0) != (n%10 != 0) {
			t.Errorf("the files hold %d traces of person %d", found, n)
		}
	}
	if links := valueOf[int](t, url, `SELECT COUNT(DISTINCT user_id) FROM note_people`); links != people-len(gone) {
		t.Errorf("notes still name %d of those who stayed", links)
	}
	banktest.Audit(t, b)
}

func TestAScrubWaitsForAReaderAndOutlastsAStop(t *testing.T) {
	t.Parallel()
	path := banktest.File(t)
	b, err := bank.Open(t.Context(), path)
	check(t, err)
	churn(t, b, 2, 100)
	reader, err := banktest.SQL(t, path).BeginTx(t.Context(), nil)
	check(t, err)
	check(t, reader.QueryRow(`SELECT COUNT(*) FROM members`).Scan(new(int)))

	forget(t, b, userNumber(0))
	grantMany(t, b, 1) // play goes on
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if b.Scrub(ctx) == nil {
		t.Error("a scrub claimed to finish while the log was in use")
	}
	b.SetDeadline(time.Millisecond)
	if b.Close() == nil {
		t.Error("closing did not say that traces were left")
	}
	check(t, reader.Rollback())

	again, err := bank.Open(t.Context(), path)
	check(t, err)
	check(t, again.Close())
	if stored := banktest.Stored(t, path); traces(stored, 0) != 0 || traces(stored, 1) == 0 {
		t.Errorf("the files hold %d traces of the forgotten, and %d of the other", traces(stored, 0), traces(stored, 1))
	}
}

func TestTheHashOfAForgottenIDIsKeyedForGood(t *testing.T) {
	t.Parallel()
	const user = "123456789012345678"
	first, backup, last := banktest.File(t), banktest.File(t), banktest.URL(t)
	b := banktest.Open(t, first)
	check(t, b.Update(t.Context(), bank.Act{}, func(tx *bank.Tx) error {
		tx.SavePlayer(user, bank.Player{BreakUntil: 99})
		return tx.Forget(user, 0)
	}))
	hexKey := valueOf[string](t, first, `SELECT hash_key FROM books`)
	key, err := hex.DecodeString(hexKey)
	check(t, err)
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "%x", sha256.Sum256([]byte(user)))
	if got := valueOf[string](t, first, `SELECT digest FROM tombstones`); len(key) != 32 || got != hex.EncodeToString(mac.Sum(nil)) {
		t.Errorf("the stored hash is %s, under the key %x", got, key)
	}
	if valueOf[string](t, last, `SELECT hash_key FROM books`) == hexKey {
		t.Error("two sets of books have one key")
	}

	running := banktest.Open(t, last) // it opened the books before they were filled
	_, err = b.Backup(t.Context(), backup)
	check(t, err)
	_, _, err = banktest.Open(t, last).Restore(t.Context(), backup)
	check(t, err)
	check(t, running.Read(t.Context(), time.Time{}, func(tx *bank.Tx) error {
		p, err := tx.Player(user)
		if p.BreakUntil != 99 {
			t.Errorf("after a restore the break is until %d", p.BreakUntil)
		}
		return err
	}))
}

// BenchmarkScrub measures one scrub of books with 100,000 members, and a note of 1 kB for one in five.
func BenchmarkScrub(b *testing.B) {
	url := banktest.URL(b)
	books := banktest.Open(b, url)
	const each = `WITH RECURSIVE people (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM people WHERE n < 100000) `
	for _, statement := range []string{
		each + `INSERT INTO players (id, user_id) SELECT n, CAST(700000000000000000 + n AS TEXT) FROM people`,
		`INSERT INTO members (guild_id, player_id, name, terms, secret) SELECT '1', id, 'Calamity', 0, hash_key FROM players, books`,
		`INSERT INTO notes (name, data, expires_at) SELECT user_id, '` + strings.Repeat("n", 1000) + `', 0 FROM players WHERE id % 5 = 0`,
		`INSERT INTO note_people (name, user_id) SELECT name, name FROM notes`,
	} {
		_, err := banktest.SQL(b, url).Exec(statement)
		check(b, err)
	}
	db := banktest.SQL(b, url)
	for b.Loop() {
		_, err := db.Exec(`UPDATE books SET forgettings = forgettings + 1`)
		check(b, err)
		check(b, books.Scrub(b.Context()))
	}
}
