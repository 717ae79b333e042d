package casino

import (
	"context"
	"errors"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// keepsakeLife is how long a keepsake or a memory lasts after it was last written.
const keepsakeLife = 90 * 24 * time.Hour

// Keep stores text that a button will need and cannot carry. It lasts 90
// days, or until one of the people whom it names is forgotten.
func (c *Casino) Keep(ctx context.Context, guild GuildID, name, text string, people ...UserID) error {
	return c.bank.Update(ctx, bank.Act{Guild: guild, At: c.now()}, func(tx *bank.Tx) error {
		return tx.SaveNote(name, []byte(text), keepsakeLife, people...)
	})
}

// Keepsake returns the text kept under a name, or "" if it is gone.
func (c *Casino) Keepsake(ctx context.Context, name string) (string, error) {
	data, err := view(ctx, c, func(tx *bank.Tx) ([]byte, error) { return noteOrNil(tx, name) })
	return string(data), err
}

// Remember replaces the memory under a name, such as a channel's, with what
// change makes of it. A memory not yet made is nil. Other changes in the same
// place wait meanwhile, so change must be quick. A memory names nobody.
func (c *Casino) Remember(ctx context.Context, p Player, name string, change func(old []byte) ([]byte, error)) error {
	return c.bank.Update(ctx, bank.Act{Guild: p.Guild, User: p.User, At: c.now()}, func(tx *bank.Tx) error {
		old, err := noteOrNil(tx, name)
		if err != nil {
			return err
		}
		memory, err := change(old)
		if err != nil {
			return err
		}
		return tx.SaveNote(name, memory, keepsakeLife)
	})
}

func noteOrNil(tx *bank.Tx, name string) ([]byte, error) {
	data, err := tx.Note(name)
	if errors.Is(err, bank.ErrNotFound) {
		return nil, nil
	}
	return data, err
}
