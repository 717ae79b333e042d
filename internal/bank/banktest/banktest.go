// Package banktest gives tests a real, empty database.
package banktest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/bank"
)

// URL returns the address of empty books that last as long as the test: a
// SQLite file, or a PostgreSQL database if [Postgres] can give one. They are a
// copy of a template, so that the migrations run once for all of a package's tests.
func URL(t testing.TB) string {
	t.Helper()
	if os.Getenv(serverVariable) != "" {
		template, err := postgresTemplate()
		check(t, err)
		return newDatabase(t, template)
	}
	template, err := sqliteTemplate()
	check(t, err)
	path := File(t)
	check(t, os.WriteFile(path, template, 0o600))
	return path
}

// Blank is [URL] for a database to which no migration has been applied.
func Blank(t testing.TB) string {
	t.Helper()
	if os.Getenv(serverVariable) != "" {
		return Postgres(t)
	}
	return File(t)
}

// File returns the path for a new SQLite database.
func File(t testing.TB) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "saloon.db")
}

// serverVariable names a PostgreSQL server on which tests may create databases.
// Under pg_virtualenv, "postgres://" is enough: the rest is in the environment.
const serverVariable = "SALOON_TEST_POSTGRES"

// Postgres returns the address of a blank PostgreSQL database, or skips the test if there is no server.
func Postgres(t testing.TB) string {
	t.Helper()
	if os.Getenv(serverVariable) == "" {
		t.Skip("set " + serverVariable + " to test PostgreSQL")
	}
	return newDatabase(t, "template0")
}

func newDatabase(t testing.TB, template string) string {
	t.Helper()
	name := "saloon_test_" + strings.ToLower(rand.Text())
	check(t, onServer("CREATE DATABASE "+name+" TEMPLATE "+template))
	t.Cleanup(func() { check(t, onServer("DROP DATABASE "+name+" WITH (FORCE)")) })
	address, err := addressOf(name)
	check(t, err)
	return address
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// SQL opens a database behind the bank's back, to inspect it or to damage it.
func SQL(t testing.TB, url string) *sql.DB {
	t.Helper()
	driver := "pgx"
	if !strings.HasPrefix(url, "postgres") {
		driver, url = "sqlite", url+"?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// Open opens a database and closes it when the test ends.
func Open(t testing.TB, url string) *bank.Bank {
	t.Helper()
	b, err := bank.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := b.Close(); err != nil {
			t.Error(err)
		}
	})
	return b
}

// Audit fails the test unless the books balance. It may be called from a cleanup.
func Audit(t testing.TB, b *bank.Bank) bank.Audit {
	t.Helper()
	audit, err := b.Audit(context.WithoutCancel(t.Context()))
	if err != nil || len(audit.Faults) > 0 {
		t.Errorf("the books do not balance: %q, %v", audit.Faults, err)
	}
	return audit
}
