// Package migrate converts, once, the old data that SQL alone cannot bring up to
// date. It is the only code that knows what an earlier format looked like.
package migrate

import (
	"context"
	"errors"
	"fmt"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// Convert finishes upgrading books that have been opened, and does nothing to those that are current.
// Call it before any round is read.
func Convert(ctx context.Context, books *bank.Bank) error {
	for _, c := range []struct {
		name  string
		batch func(*bank.Tx, int64) (int64, error)
	}{{"rounds", convertRounds}, {"changes", convertChanges}, {"streaks", convertStreaks}} {
		if err := books.Convert(ctx, c.name, c.batch); err != nil {
			return fmt.Errorf("cannot upgrade the %s in the database %s: %w", c.name, books.Name(), err)
		}
	}
	return nil
}

// Open returns a casino on the database at a URL, created or brought up to date as needed. The caller must close it.
func Open(ctx context.Context, url string) (*casino.Casino, error) {
	books, err := bank.Open(ctx, url)
	if err != nil {
		return nil, err
	}
	if err := Convert(ctx, books); err != nil {
		return nil, errors.Join(err, books.Close())
	}
	return casino.New(books, casino.Options{}), nil
}
