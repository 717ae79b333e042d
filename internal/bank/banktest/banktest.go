// Package banktest gives tests a real, empty database.
package banktest

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/saloon/saloon/internal/bank"
)

// URL returns the address of a new database that lasts as long as the test.
func URL(t testing.TB) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "saloon.db")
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
