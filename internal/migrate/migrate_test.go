package migrate_test

import (
	"database/sql"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/migrate"
)

// The members of both fixtures.
const (
	ann       = 2
	bob       = 3
	forgotten = 6
)

// oldBooks are a stored fixture, changed by some statements, whose schema is current but whose rows are not yet converted.
type oldBooks struct {
	*testing.T
	url   string
	books *bank.Bank
	db    *sql.DB
}

func fixture(t *testing.T, format int, changes ...string) oldBooks {
	t.Helper()
	data, err := os.ReadFile(fmt.Sprintf("../e2e/testdata/books-%d.db", format))
	check(t, err)
	file, url := banktest.File(t), banktest.URL(t)
	check(t, os.WriteFile(file, data, 0o600))
	old := banktest.SQL(t, file)
	for _, change := range changes {
		_, err := old.Exec(change)
		check(t, err)
	}
	b := oldBooks{t, url, banktest.Open(t, url), banktest.SQL(t, url)}
	_, err = b.books.Move(t.Context(), file)
	check(t, err)
	return b
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (b oldBooks) convert() oldBooks {
	b.Helper()
	check(b.T, migrate.Convert(b.Context(), b.books))
	b.want(`SELECT name FROM conversions`)
	banktest.Audit(b.T, b.books)
	return b
}

func (b oldBooks) column(query string) (values []string) {
	b.Helper()
	rows, err := b.db.Query(query)
	check(b.T, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		check(b.T, rows.Scan(&value))
		values = append(values, value)
	}
	check(b.T, rows.Err())
	return values
}

func (b oldBooks) want(query string, want ...string) {
	b.Helper()
	if diff := cmp.Diff(want, b.column(query)); diff != "" {
		b.Errorf("%s:\n%s", query, diff)
	}
}

func records(pattern string) string {
	return `SELECT member_id || ' ' || name || ' ' || value FROM records WHERE name LIKE '` + pattern + `' ORDER BY member_id, name`
}

// Ten to ace of spades, and five cards that are never drawn.
const royalFlush = `'{"game":"classic","cards":[35,39,43,47,51,0,1,2,3,4],"held":31}'`

func TestRoundsOfFormat1GiveTheirFeats(t *testing.T) {
	t.Parallel()
	const fourDoubles = `'{"rolls":[[1,1],[2,2],[3,3],[4,4],[6,1]]}'`
	fixture(t, 1).convert().want(records("trophy:%"))
	fixture(t, 1,
		`UPDATE rounds SET state = `+royalFlush+` WHERE id = 4`,
		`UPDATE rounds SET state = `+fourDoubles+` WHERE id = 5`,
		// Neither a hand that is still open nor a forgotten player's bet gives any.
		`UPDATE rounds SET state = `+royalFlush+` WHERE id = 6`,
		fmt.Sprintf(`UPDATE rounds SET state = %s WHERE opener_id = %d`, fourDoubles, forgotten),
	).convert().want(records("trophy:%"), "2 trophy:royal-flush 1", "2 trophy:seeing-double 1")
}

func TestAHandGetsTheLogThatLeadsToIt(t *testing.T) {
	t.Parallel()
	for format := 1; format <= 2; format++ {
		b := fixture(t, format, `UPDATE rounds SET state = json_set(state, '$.advised', json('true')) WHERE id = 4`).convert()
		b.want(`SELECT round_id || ' ' || events FROM moves WHERE round_id < 8 ORDER BY round_id`,
			`3 [{"move":"draw 0"}]`, `4 [{"move":"advise 0"},{"move":"hold 3"},{"move":"draw 0"}]`, `6 [{"move":"hold 3"}]`)
	}
}

func TestALogMovesOutOfItsRound(t *testing.T) {
	t.Parallel()
	b := fixture(t, 2).convert()
	b.want(`SELECT id FROM rounds WHERE play LIKE '%"log"%' OR play = ''`)
	b.want(`SELECT events FROM moves WHERE round_id = 11`, `[{"kind":"timeout"},{"kind":"timeout"},{"kind":"timeout"}]`)
}

func TestOnlyAFreeGameThatWasLeftOpenGetsATimer(t *testing.T) {
	t.Parallel()
	fixture(t, 1, `UPDATE rounds SET status = 'open' WHERE game = 'poker-train'`).convert().
		want(`SELECT game FROM rounds WHERE wake_at > 0 ORDER BY id`, "poker-train", "showdown")
}

func addChange(words string, subject int) string {
	return fmt.Sprintf(`INSERT INTO house_changes (guild_id, member_id, change, subject_id, at) SELECT guild_id, id, '%s', NULLIF(%d, 0), 1 FROM members WHERE id = 1`, words, subject)
}

func TestChangesInWordsBecomeFacts(t *testing.T) {
	t.Parallel()
	b := fixture(t, 1,
		addChange("set the smallest bet to 1 chip; set the starting stake to 1,250,000 chips; set the daily amount to 70 chips; opened Video poker; closed Sevens table", 0),
		addChange("ended season 2 in a tie", 0),
		addChange("ended season 3, topped by", ann),
		addChange("ended season 4, topped by", forgotten),
	).convert()
	b.want(`SELECT change || facts FROM house_changes ORDER BY id`,
		`{"league":true}`, `{"ended_season":1}`, `{"league":false}`, `{"limits":{"max_bet":9000}}`, `{"granted":500}`,
		`{"limits":{"min_bet":1,"starting_stake":1250000,"daily":70,"open":{"poker":true,"table":false}}}`,
		`{"ended_season":2,"tie":true}`, `{"ended_season":3}`, `{"ended_season":4}`)
	b.want(records("season-wins"), "2 season-wins 2")
}

func TestASeasonThatFormat2CountedIsNotCountedAgain(t *testing.T) {
	t.Parallel()
	fixture(t, 2, addChange("ended season 2, topped by", ann), `UPDATE house_changes SET facts = '{}' WHERE change <> ''`,
		addChange("ended season 3, topped by", bob)).convert().want(records("season-wins"), "2 season-wins 1", "3 season-wins 1")
}

func TestAStreakGetsTheRarityOfTheEasiestWins(t *testing.T) {
	t.Parallel()
	// The easiest bet wins five times in six, and -log2(5/6) is 0.263034.
	fixture(t, 1).convert().want(records("%rarity%"),
		"2 best-rarity 526068", "2 best-rarity-wins 2", "2 streak-rarity 526068",
		"5 best-rarity 263034", "5 best-rarity-wins 1", "5 streak-rarity 263034")
	b := fixture(t, 2)
	known := b.column(records("%rarity%"))
	b.convert().want(records("%rarity%"), known...)
}

func TestWhatCannotBeReadStopsTheUpgradeAndIsKept(t *testing.T) {
	t.Parallel()
	for change, want := range map[string]string{
		`UPDATE rounds SET state = 'torn' WHERE id = 5`: "round 5",
		addChange("painted the bar", 0):                 `change 6 cannot be read: "painted the bar"`,
	} {
		b := fixture(t, 1, change)
		for range 2 {
			if err := migrate.Convert(t.Context(), b.books); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func TestProcessesThatUpgradeTogetherConvertEachRowOnce(t *testing.T) {
	t.Parallel()
	const copies = `WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 450) `
	b := fixture(t, 1,
		copies+`INSERT INTO rounds SELECT 100 + n, guild_id, season, opener_id, game, pooled, status, step, seal, secret, nonce, state, wake_at, opened_at
			FROM rounds, copies WHERE game = 'poker-train'`,
		copies+`INSERT INTO house_changes SELECT 100 + n, guild_id, member_id, change, subject_id, at FROM house_changes, copies WHERE id = 2`)
	var processes sync.WaitGroup
	for range 3 {
		books := banktest.Open(t, b.url)
		processes.Go(func() {
			if err := migrate.Convert(t.Context(), books); err != nil {
				t.Error(err)
			}
		})
	}
	processes.Wait()
	b.convert()
	b.want(`SELECT COUNT(*) FROM moves WHERE round_id > 100`, "450")
	b.want(records("season-wins"), "2 season-wins 451")
}
