// Package league keeps what a server's players compete for: its calendar, seasons, boards,
// ratings and rivals. It knows no game, and returns facts that others put into words.
//
// Each method of [League] is one transaction, committed before it returns.
package league

import (
	"context"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A League is the competitions of every server in a casino.
type League struct{ casino *casino.Casino }

// In returns a casino's league.
func In(c *casino.Casino) League { return League{c} }

// view reads one snapshot of a server's books.
func view[T any](ctx context.Context, l League, guild casino.GuildID, look func(*bank.Tx, casino.House) (T, error)) (result T, err error) {
	err = l.casino.LookAtHouse(ctx, guild, func(tx *casino.Tx) error {
		result, err = look(casino.Books(tx), tx.House)
		return err
	})
	return result, err
}

// look is view for a player.
func look[T any](ctx context.Context, l League, p casino.Player, do func(*casino.Tx) (T, error)) (result T, err error) {
	err = l.casino.Look(ctx, p, 0, func(tx *casino.Tx) error {
		result, err = do(tx)
		return err
	})
	return result, err
}
