// Package commands lets a program of your own serve Saloon's slash commands, and holds the one list of games.
package commands

import (
	"context"
	"log/slog"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/migrate"
	"github.com/saloon/saloon/internal/saloon"
)

// Options are the optional parts of a [Saloon].
type Options struct {
	// Log receives faults that no player is waiting on. Nil discards them.
	Log *slog.Logger
	// PrivacyURL and Contact, if set, are shown in /help: the host's privacy policy, and how to reach them.
	PrivacyURL, Contact string
}

// A Saloon is every command, played in one casino.
type Saloon struct {
	casino *casino.Casino
	saloon *saloon.Saloon
}

// Open returns the commands of a casino whose books are in a SQLite file, named by
// its path, or in PostgreSQL, named by a postgres:// URL. It creates the books or
// brings them up to date as needed. Call [Saloon.Close] once the bot has stopped.
func Open(ctx context.Context, databaseURL string, opts Options) (*Saloon, error) {
	c, err := migrate.Open(ctx, databaseURL)
	if err != nil {
		return nil, err
	}
	return &Saloon{c, saloon.New(c, Families(), saloon.Options(opts))}, nil
}

// Commands lists the slash commands, for [bot.New].
func (s *Saloon) Commands() []bot.Command { return s.saloon.Commands() }

// Run does what waits for no player, until the context ends: it runs the
// games' countdowns, ends seasons, posts recaps and clears out data whose time has passed.
func (s *Saloon) Run(ctx context.Context, discord *bot.Bot) { s.saloon.Run(ctx, discord) }

// Close closes the database.
func (s *Saloon) Close() error { return s.casino.Close() }
