// Package banktest gives tests a real, empty database.
package banktest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/bank"
)

// URL returns the address of a new database that lasts as long as the test: a
// SQLite file, or a PostgreSQL database if [Postgres] can give one.
func URL(t testing.TB) string {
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

// Postgres returns the address of a new PostgreSQL database, or skips the test if there is no server.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv(serverVariable)
	if server == "" {
		t.Skip("set " + serverVariable + " to test PostgreSQL")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(serverVariable + " is not a URL")
	}
	run := func(statement string) {
		db := SQL(t, server)
		defer db.Close()
		if _, err := db.ExecContext(context.WithoutCancel(t.Context()), statement); err != nil {
			t.Fatal(err)
		}
	}
	name := "saloon_test_" + strings.ToLower(rand.Text())
	run("CREATE DATABASE " + name)
	t.Cleanup(func() { run("DROP DATABASE " + name + " WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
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
