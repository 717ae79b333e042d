package league

import (
	"context"

	"github.com/saloon/saloon/internal/casino"
)

// A Reputation is what a player is remembered for in a server. Reading it takes as long whatever their history.
type Reputation struct {
	casino.Profile
	// Name and Username are the last that the server saw, and Member is zero for a newcomer.
	Name, Username string
	Member         casino.MemberID
	Records        casino.Records
	// Rating rests on RatedMatches, under the rules in force.
	Rating, RatedMatches int64
	// Rival is nil if they have none.
	Rival   *Rival
	OnBreak bool
}

// Reputation returns a player's reputation. It stores nothing.
func (l League) Reputation(ctx context.Context, p casino.Player) (Reputation, error) {
	return look(ctx, l, p, func(tx *casino.Tx) (Reputation, error) {
		rival, err := chiefRival(tx)
		rating, matches := RatingIn(tx.Me.Records, tx.House.Book())
		return Reputation{
			Profile: casino.ProfileOf(tx.Me.Player), Name: tx.Me.Name, Username: tx.Me.Username,
			Member: tx.Me.ID, Records: tx.Me.Records, Rival: rival, OnBreak: tx.Position().OnBreak,
			Rating: rating, RatedMatches: matches,
		}, err
	})
}
