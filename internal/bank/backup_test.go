package bank_test

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

func TestBackupDuringPlayRestores(t *testing.T) {
	t.Parallel()
	b := banktest.Open(t, banktest.URL(t))
	grantMany(t, b, 120)
	if err := b.Update(t.Context(), bank.Act{}, func(tx *bank.Tx) error {
		tx.SaveNote("empty", nil, time.Hour, "1")
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	var playing sync.WaitGroup
	playing.Go(func() { grantMany(t, b, 100) })
	path := filepath.Join(t.TempDir(), "backup.db")
	saved, err := b.Backup(t.Context(), path)
	playing.Wait()
	if err != nil || len(saved.Faults) > 0 || saved.Entries < 120 {
		t.Fatal(saved, err)
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("a backup is one file, not %v", left)
	}
	_, err = b.Backup(t.Context(), path)
	wantFailure(t, err, "already exists")
	_, _, err = b.Restore(t.Context(), path)
	wantFailure(t, err, "already in use")
	wantIssued(t, b, 220)

	fresh := banktest.Open(t, banktest.URL(t))
	if _, _, err := fresh.Restore(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	grantMany(t, fresh, 130) // new ids follow the restored ones
	wantIssued(t, fresh, saved.Entries+130)
}

func schemaLines(t *testing.T, url, query string) []string {
	t.Helper()
	banktest.Open(t, url)
	rows, err := banktest.SQL(t, url).Query(query)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	var lines []string
	for rows.Next() {
		var line string
		if err := rows.Scan(&line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	if err := rows.Err(); err != nil {
		t.Fatal(err)
	}
	return slices.Sorted(slices.Values(lines))
}

func TestEveryTableIsCopied(t *testing.T) {
	t.Parallel()
	all := schemaLines(t, banktest.File(t),
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('saloon_schema', 'sqlite_sequence', 'claims')`)
	if diff := cmp.Diff(all, slices.Sorted(slices.Values(bank.CopiedTables()))); diff != "" {
		t.Error(diff)
	}
}

func TestBothSchemasAgree(t *testing.T) {
	t.Parallel()
	postgres := schemaLines(t, banktest.Postgres(t), `
		SELECT table_name || '.' || column_name || ' ' || data_type FROM information_schema.columns
		WHERE table_schema = current_schema() AND table_name <> 'saloon_schema'
		UNION ALL SELECT indexname FROM pg_indexes WHERE schemaname = current_schema() AND indexname !~ '_p?key$'`)
	sqlite := schemaLines(t, banktest.File(t), `
		SELECT s.name || '.' || c.name || ' ' || replace(replace(lower(c.type), 'integer', 'bigint'), 'blob', 'bytea')
		FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table' AND s.name NOT IN ('saloon_schema', 'sqlite_sequence')
		UNION ALL SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL`)
	if diff := cmp.Diff(sqlite, postgres); diff != "" {
		t.Error(diff)
	}
}
