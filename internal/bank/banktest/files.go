package banktest

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
)

// Stored returns the bytes of a database as they are on the disk: a SQLite file with
// its log, or the files of a PostgreSQL database's tables and indexes, and its planner's samples.
// Reading a SQLite file drops this process's locks on it, which matters only if another process then opens it.
func Stored(t testing.TB, url string) (stored []byte) {
	t.Helper()
	if strings.HasPrefix(url, "postgres") {
		db := SQL(t, url)
		defer db.Close()
		_, err := db.ExecContext(t.Context(), `CHECKPOINT`)
		check(t, err)
		check(t, db.QueryRowContext(t.Context(), `SELECT
			(SELECT string_agg(pg_read_binary_file(pg_relation_filepath(oid), 0, 1 << 28, TRUE), '') FROM pg_class
				WHERE oid >= 16384 AND relkind IN ('r', 'i', 't')) ||
			(SELECT convert_to(COALESCE(string_agg(concat(most_common_vals, histogram_bounds), ''), ''), 'UTF8') FROM pg_stats
				WHERE schemaname = current_schema())`).Scan(&stored))
		return stored
	}
	for _, suffix := range []string{"", "-wal", "-shm", "-journal"} {
		data, err := os.ReadFile(url + suffix)
		if suffix == "" || !errors.Is(err, fs.ErrNotExist) {
			check(t, err)
		}
		stored = append(stored, data...)
	}
	return stored
}

// Copy returns the path of a copy of a SQLite file that nobody has open.
func Copy(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	copied := File(t)
	check(t, os.WriteFile(copied, data, 0o600))
	return copied
}
