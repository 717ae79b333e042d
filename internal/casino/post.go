package casino

import (
	"context"
	"errors"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Post is a message that a channel is owed. Package post sends it.
type Post = bank.Post

// Owe stores a post with the move that it tells of. It is due at once unless it has a DueAt.
func (tx *Tx) Owe(p Post) {
	p.Guild, p.DueAt = tx.House.Guild, max(p.DueAt, tx.Now())
	tx.bank.AddPost(p)
}

// OweAt is [Tx.Owe] for a post that is due at a time, and is tried for so long after it. With no life, it is tried until it is sent.
func (tx *Tx) OweAt(p Post, due time.Time, life time.Duration) {
	p.DueAt = bank.MillisOf(due)
	if life > 0 {
		p.ExpiresAt = p.DueAt.Add(life)
	}
	tx.Owe(p)
}

// Withdraw drops a post, if it is still owed.
func (tx *Tx) Withdraw(name string) { tx.bank.DropPost(name) }

// DuePosts returns the posts that have waited longest.
func (c *Casino) DuePosts(ctx context.Context, limit int) ([]Post, error) {
	return read(ctx, c, func(tx *bank.Tx) ([]Post, error) { return tx.DuePosts(limit) })
}

// ClaimPost reports whether the caller is the one to try a post now. Nobody else will before nextTry.
func (c *Casino) ClaimPost(ctx context.Context, p Post, nextTry bank.Millis) (bool, error) {
	err := c.bank.Update(ctx, bank.Act{At: c.now()}, func(tx *bank.Tx) error {
		tx.ClaimPost(p, nextTry)
		return nil
	})
	if errors.Is(err, bank.ErrPostTaken) {
		return false, nil
	}
	return err == nil, err
}

// DropPost records that a post is no longer owed.
func (c *Casino) DropPost(ctx context.Context, name string) error {
	return c.bank.Update(ctx, bank.Act{At: c.now()}, func(tx *bank.Tx) error {
		tx.DropPost(name)
		return nil
	})
}
