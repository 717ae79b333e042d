package casino_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
)

func TestSweepClearsMoreThanOneBatch(t *testing.T) {
	t.Parallel()
	url := banktest.URL(t)
	books := banktest.Open(t, url)
	err := books.Update(t.Context(), bank.Act{At: time.Now().Add(-time.Hour)}, func(tx *bank.Tx) error {
		for i := range 1200 {
			tx.SaveNote(fmt.Sprint(i), nil, time.Minute)
		}
		tx.SaveNote("fresh", nil, 2*time.Hour)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := casino.New(books, casino.Options{}).Sweep(t.Context()); err != nil {
		t.Fatal(err)
	}
	var left int
	if err := banktest.SQL(t, url).QueryRow(`SELECT COUNT(*) FROM notes`).Scan(&left); err != nil || left != 1 {
		t.Errorf("%d notes are left: %v", left, err)
	}
}
