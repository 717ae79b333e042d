package casino

import "context"

// A Reputation is what a player is remembered for in a server. Reading it takes as long whatever their history.
type Reputation struct {
	Profile
	// Name is the last that the server saw, and Member is zero for a newcomer.
	Name    string
	Member  MemberID
	Records Records
	// Rival is nil if they have none.
	Rival   *Rival
	OnBreak bool
}

// Reputation returns a player's reputation. It stores nothing.
func (c *Casino) Reputation(ctx context.Context, p Player) (Reputation, error) {
	return look(ctx, c, p, func(tx *Tx) (Reputation, error) {
		rival, err := tx.chiefRival()
		return Reputation{
			Profile: ProfileOf(tx.Me.Player), Name: tx.Me.Name, Member: tx.Me.ID, Records: tx.Me.Records, Rival: rival, OnBreak: tx.Seat().OnBreak,
		}, err
	})
}

// Mark sets records of a player's to 1. It opens no account for them.
func (c *Casino) Mark(ctx context.Context, p Player, records ...string) error {
	_, err := transact(ctx, c, Caller{Player: p}.act(0), []party{{p, false}}, func(tx *Tx) (struct{}, error) {
		for _, name := range records {
			tx.Me.Records[name] = 1
		}
		return struct{}{}, nil
	})
	return err
}
