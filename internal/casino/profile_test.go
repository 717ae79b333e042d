package casino

import (
	"database/sql"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/bank/banktest"
)

func TestNoRowNamesAForgottenPlayer(t *testing.T) {
	t.Parallel()
	ctx, url := t.Context(), banktest.URL(t)
	books := banktest.Open(t, url)
	f := &floor{}
	c := New(books, Options{})
	const name = "Calamity" // her user id too
	her, bob := func() Caller { return f.caller(name) }, func() Caller { return f.caller("bob") }

	sure(c.SetLeague(ctx, her(), true))(t)
	sure(c.SetTarget(ctx, her(), 77))(t)
	sure(c.BetSevens(ctx, her(), Exactly(5), 0))(t)
	sure(c.Give(ctx, her(), bob().Player, Exactly(5)))(t)
	sure(c.Grant(ctx, bob(), her().Player, 5))(t)
	sure(c.EndSeason(ctx, bob(), 1))(t)
	sure(c.DealPoker(ctx, her(), poker.Games()[0], nil))(t)
	showdown := sure(c.OpenShowdown(ctx, bob(), Exactly(5), Message{}))(t).Round
	sure(c.JoinTable(ctx, her(), showdown, Amount{}, 0, Message{}))(t)
	sure(0, c.Keep(ctx, "g", "cast", name, name))(t)
	db := banktest.SQL(t, url)
	if !strings.Contains(dump(t, db), name) {
		t.Fatal("the name is not found even while it is stored")
	}

	sure(0, c.Forget(ctx, her()))(t)
	sure(c.RollTable(ctx, bob(), showdown, Message{}))(t)
	if rows := dump(t, db); strings.Contains(rows, name) {
		t.Errorf("the name is still stored:\n%s", rows)
	}
	var left int
	sure(0, db.QueryRowContext(ctx, `SELECT COUNT(*) FROM members m
		WHERE name = '' AND (target = 77 OR EXISTS (SELECT 1 FROM records WHERE member_id = m.id))`).Scan(&left))(t)
	if left != 0 {
		t.Error("the target or a record is still stored")
	}
	banktest.Audit(t, books)
}

// dump writes out every table that holds text.
func dump(t *testing.T, db *sql.DB) string {
	t.Helper()
	var text strings.Builder
	for table := range strings.FieldsSeq("players tombstones houses members house_changes records rounds ledger notes note_people") {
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
