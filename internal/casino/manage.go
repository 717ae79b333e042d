package casino

import (
	"context"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// Books returns the bank's side of a transaction, for the layers between the casino and the games. A lint rule keeps it from games and views.
func Books(tx *Tx) *bank.Tx { return tx.bank }

// Manage runs a manager's change to the house, while all play in the server waits.
func (c *Casino) Manage(ctx context.Context, who Caller, change func(*Tx) error) error {
	_, err := manage(ctx, c, who, func(tx *Tx) (struct{}, error) { return struct{}{}, change(tx) })
	return err
}

// ChangeHouse is [Casino.Manage] for a change that nobody makes.
func (c *Casino) ChangeHouse(ctx context.Context, guild GuildID, change func(*Tx) error) error {
	_, err := transact(ctx, c, bank.Act{Guild: guild, House: true}, nil, func(tx *Tx) (struct{}, error) { return struct{}{}, change(tx) })
	return err
}

// LookAtHouse is [Casino.Look] with no player.
func (c *Casino) LookAtHouse(ctx context.Context, guild GuildID, look func(*Tx) error) error {
	return c.bank.View(ctx, c.now(), func(raw *bank.Tx) error {
		house, err := readHouse(raw, guild)
		if err != nil {
			return err
		}
		return look(&Tx{bank: raw, House: house, casino: c})
	})
}

// Rules returns a server's rules, in one read.
func (c *Casino) Rules(ctx context.Context, guild GuildID) (House, error) {
	return read(ctx, c, func(tx *bank.Tx) (House, error) { return readHouse(tx, guild) })
}

// DueHouses returns the servers whose calendars have waited longest for attention.
func (c *Casino) DueHouses(ctx context.Context, limit int) ([]GuildID, error) {
	return read(ctx, c, func(tx *bank.Tx) ([]GuildID, error) { return tx.DueHouses(limit) })
}

// PostponeHouse puts off what is due on a server's calendar, so that it holds up no other.
func (c *Casino) PostponeHouse(ctx context.Context, guild GuildID, wait time.Duration) error {
	return c.bank.Update(ctx, bank.Act{At: c.now()}, func(tx *bank.Tx) error {
		tx.PostponeHouse(guild, tx.Now().Add(wait))
		return nil
	})
}

// OpenInSeason returns a season's open rounds that hold a stake or are for several players.
func (c *Casino) OpenInSeason(ctx context.Context, guild GuildID, season int) ([]*Round, error) {
	return view(ctx, c, func(tx *bank.Tx) ([]*Round, error) { return tx.OpenInSeason(guild, season) })
}
