package bank

import (
	"context"
	"errors"
	"time"
)

var errClaimed = errors.New("bank: already claimed")

// Claim reports whether the caller now holds a name, which no process may then
// claim for that long. It goes by the database's clock, as machines' clocks differ.
func (b *Bank) Claim(ctx context.Context, name string, hold time.Duration) (bool, error) {
	now := b.dialect.clock()
	err := b.Update(ctx, Act{}, func(tx *Tx) error {
		tx.execOne(errClaimed, `
			INSERT INTO claims (name, expires_at) VALUES ($1, `+now+` + $2)
			ON CONFLICT (name) DO UPDATE SET expires_at = excluded.expires_at
			WHERE claims.expires_at <= `+now+` OR claims.expires_at > excluded.expires_at + $2`, // the clock was set back
			name, hold.Milliseconds())
		return nil
	})
	if errors.Is(err, errClaimed) {
		return false, nil
	}
	return err == nil, err
}
