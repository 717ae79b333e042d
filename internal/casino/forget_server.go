package casino

import (
	"context"
	"errors"

	"github.com/saloon/saloon/internal/bank"
)

// ForgetServer erases a server's settings and who its members were, and returns how many they were.
// What they have in other servers stays. Its open rounds are called off.
func (c *Casino) ForgetServer(ctx context.Context, guild GuildID) (int, error) {
	if guild == "" {
		return 0, errors.New("direct messages are no server")
	}
	return c.bank.ForgetServer(ctx, guild, c.now(), leaveSharedNotes)
}

// CountMemberships returns in how many servers a user is known. Direct messages count as one.
func (c *Casino) CountMemberships(ctx context.Context, user UserID) (int, error) {
	members, err := read(ctx, c, func(tx *bank.Tx) ([]*bank.Member, error) { return tx.Members(user) })
	return len(members), err
}
