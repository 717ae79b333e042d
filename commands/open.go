package commands

import (
	"context"

	"github.com/saloon/saloon/internal/migrate"
)

// Open returns the commands of a casino whose books are in a SQLite file, named by
// its path, or in PostgreSQL, named by a postgres:// URL. It creates the books or
// brings them up to date as needed. Call [Saloon.Close] once the bot has stopped.
func Open(ctx context.Context, databaseURL string, opts Options) (*Saloon, error) {
	c, err := migrate.Open(ctx, databaseURL)
	if err != nil {
		return nil, err
	}
	return New(c, opts), nil
}

// Close closes the database.
func (s *Saloon) Close() error { return s.casino.Close() }
