package bank

import (
	"fmt"
	"testing"
	"time"
)

// LimitPages makes a SQLite file as good as full once it has this many pages, or as many as it has now.
func (b *Bank) LimitPages(t *testing.T, pages int) {
	t.Helper()
	if _, err := b.write.Exec(fmt.Sprint(`PRAGMA max_page_count = `, pages)); err != nil {
		t.Fatal(err)
	}
}

// CopiedTables are the tables that a backup or a move carries.
func CopiedTables() []string { return tables() }

// SetDeadline replaces [Deadline].
func (b *Bank) SetDeadline(d time.Duration) { b.deadline = d }

// Pragma returns a setting of the connection that writes a SQLite file.
func (b *Bank) Pragma(t *testing.T, name string) (value int) {
	t.Helper()
	if err := b.write.QueryRow(`PRAGMA ` + name).Scan(&value); err != nil {
		t.Fatal(err)
	}
	return value
}
