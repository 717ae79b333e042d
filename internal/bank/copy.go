package bank

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// rowsPerInsert keeps round trips few and the parameters within both databases' limits.
const rowsPerInsert = 50

// tables lists everything worth keeping, each table after those that it refers to.
// Claims last only seconds, and are left out.
func tables() []string {
	return []string{
		"books", "players", "tombstones", "houses", "members", "house_changes", "records",
		"accounts", "rounds", "round_members", "stakes", "ledger", "interactions", "notes", "note_people",
		"posts", "moves", "conversions", "dailies", "walk_ins",
	}
}

// copyBooks copies one snapshot into empty books, in one transaction that check, if set, may refuse.
func copyBooks(ctx context.Context, from, to *Bank, check func(*Tx) error) error {
	_, numbered := to.dialect.(*postgresDialect)
	return from.bulk(ctx, true, func(_ *Tx, source *sql.Tx) error {
		return to.bulk(ctx, false, func(target *Tx, _ *sql.Tx) error {
			if numbered { // nobody may begin to play between the check and the copy
				target.exec(`LOCK TABLE ` + strings.Join(tables(), ", ") + ` IN EXCLUSIVE MODE`)
			}
			target.exec(`DELETE FROM books`) // even new books have their one row
			for _, table := range tables() {
				used, err := one(target, single[bool], `SELECT EXISTS (SELECT 1 FROM `+table+`)`)
				if err != nil {
					return err
				}
				if used {
					return fmt.Errorf("the database %s is already in use, and has not been touched: set DATABASE_URL to a new or empty one", to.name)
				}
			}
			for _, table := range tables() {
				if err := copyTable(source, target, table, numbered); err != nil {
					return fmt.Errorf("copying %s: %w", table, err)
				}
			}
			if check != nil {
				return check(target)
			}
			return nil
		})
	})
}

// copyTable copies every row. With sequences, new ids are then made to follow the old.
func copyTable(source *sql.Tx, target *Tx, table string, sequences bool) error {
	rows, err := source.QueryContext(target.ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	kinds, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Name())
	}
	var values []any
	flush := func() error {
		if len(values) > 0 {
			target.exec(insertRows(table, names, len(values)), values...)
		}
		values = nil
		return target.flush()
	}
	for rows.Next() {
		row, err := scanAnyRow(rows, kinds)
		if err != nil {
			return err
		}
		values = append(values, row...)
		if len(values) < rowsPerInsert*len(names) {
			continue
		}
		if err := flush(); err != nil {
			return err
		}
	}
	if err := cmp.Or(rows.Err(), flush()); err != nil || !sequences {
		return err
	}
	if i := slices.Index(names, "id"); i >= 0 && kinds[i].DatabaseTypeName() != "TEXT" {
		target.exec(`SELECT setval(pg_get_serial_sequence($1, 'id'), MAX(id)) FROM `+table, table)
	}
	// Without statistics, the audit that follows could be planned for empty tables.
	target.exec(`ANALYZE ` + table)
	return target.flush()
}

func scanAnyRow(rows *sql.Rows, kinds []*sql.ColumnType) ([]any, error) {
	row, places := make([]any, len(kinds)), make([]any, len(kinds))
	for i := range row {
		places[i] = &row[i]
	}
	err := rows.Scan(places...)
	for i, value := range row {
		switch value := value.(type) {
		case int64:
			if kinds[i].DatabaseTypeName() == "BOOLEAN" { // SQLite keeps them as numbers
				row[i] = value != 0
			}
		case []byte:
			row[i] = append([]byte{}, value...) // empty is not NULL
		}
	}
	return row, err
}

func insertRows(table string, columns []string, values int) string {
	var b strings.Builder
	b.WriteString(`INSERT INTO ` + table + ` (` + strings.Join(columns, ", ") + `) VALUES (`)
	for i := range values {
		if i%len(columns) != 0 {
			b.WriteString(", ")
		} else if i > 0 {
			b.WriteString("), (")
		}
		b.WriteString("$" + strconv.Itoa(i+1))
	}
	return b.String() + ")"
}
