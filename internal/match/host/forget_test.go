package host_test

import (
	"database/sql"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/typed"
)

func TestNoRowNamesAForgottenPlayer(t *testing.T) {
	t.Parallel()
	p, ctx := newFloor(t).start(), t.Context()
	c := p.casino
	const name = "Calamity" // her user id too
	her, bob := func() casino.Caller { return p.caller(name) }, func() casino.Caller { return p.caller("bob") }

	sure(c.SetLeague(ctx, her(), true))(t)
	sure(c.SetTarget(ctx, her(), 77))(t)
	sure(p.play(as(her()), "sevens", match.Opening{Usual: 5}))(t)
	sure(c.Give(ctx, her(), bob().Player, typed.Exactly(5)))(t)
	sure(c.Grant(ctx, bob(), her().Player, 5))(t)
	sure(league.In(c).EndSeason(ctx, bob(), 1, league.Message{}))(t)
	sure(0, league.In(c).NameWinners(ctx, bob().Guild))(t)
	sure(p.play(as(her()), "poker", match.Opening{Usual: 5}))(t)
	showdown := sure(p.open("bob", "m", "showdown", 5))(t)
	sure(0, p.press(p.Join, name, "m", showdown))(t)
	sure(0, c.SaveNote(ctx, "cast", name, name))(t)
	db := banktest.SQL(t, p.url)
	if !strings.Contains(dump(t, db), name) {
		t.Fatal("the name is not found even while it is stored")
	}

	sure(0, c.Forget(ctx, her(), p.runner.Abandon))(t)
	sure(0, p.press(p.Start, "bob", "m", showdown))(t)
	if rows := dump(t, db); strings.Contains(rows, name) {
		t.Errorf("the name is still stored:\n%s", rows)
	}
	var left int
	sure(0, db.QueryRowContext(ctx, `SELECT COUNT(*) FROM members m
		WHERE name = '' AND (terms = 77 OR EXISTS (SELECT 1 FROM records WHERE member_id = m.id))`).Scan(&left))(t)
	if left != 0 {
		t.Error("the target or a record is still stored")
	}
	banktest.Audit(t, p.books)
}

// dump writes out every table that holds text.
func dump(t *testing.T, db *sql.DB) string {
	t.Helper()
	var text strings.Builder
	for table := range strings.FieldsSeq("players tombstones houses members house_changes records rounds moves posts ledger notes note_people") {
		text.WriteString(dumpTable(t, db, table))
	}
	return text.String()
}

func dumpTable(t *testing.T, db *sql.DB, table string) (text string) {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), "SELECT * FROM "+table)
	sure(0, err)(t)
	defer rows.Close()
	cells := make([]any, len(sure(rows.Columns())(t)))
	for i := range cells {
		cells[i] = new(sql.NullString)
	}
	for rows.Next() {
		sure(0, rows.Scan(cells...))(t)
		for _, cell := range cells {
			text += cell.(*sql.NullString).String + " "
		}
		text += "\n"
	}
	sure(0, rows.Err())(t)
	return text
}
