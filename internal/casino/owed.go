package casino

import (
	"context"

	"github.com/saloon/saloon/internal/bank"
)

// The records of what a player has yet to be told. The names are stored.
const (
	missedRound = "missed-round"
	missedCount = "missed-count"
)

// Owed is what a player has yet to be told.
type Owed struct {
	// Missed is the latest round whose result never reached them, and MissedCount how many have not.
	Missed      RoundID
	MissedCount int
	// SealRenewed says that restoring the books has changed their seal.
	SealRenewed bool
}

func owedIn(records Records) Owed {
	return Owed{RoundID(records[missedRound]), int(records[missedCount]), records[bank.SealRenewed] != 0}
}

// Miss records that a round's result did not reach a member whose records these are.
func Miss(records Records, round RoundID) {
	if records[missedRound] != int64(round) {
		records[missedRound] = max(records[missedRound], int64(round))
		records[missedCount]++
	}
}

// Owed returns what a player has yet to be told.
func (c *Casino) Owed(ctx context.Context, p Player) (Owed, error) {
	return look(ctx, c, p, func(tx *Tx) (Owed, error) { return owedIn(tx.Me.Records), nil })
}

// ClearOwed records that a player has been told, unless there is more to tell by now. It stores nothing of one who has just been forgotten.
func (c *Casino) ClearOwed(ctx context.Context, p Player, told Owed) error {
	return c.bank.Update(ctx, bank.Act{Guild: p.Guild, Users: []UserID{p.User}, At: c.now()}, func(tx *bank.Tx) error {
		loaded, err := tx.Load(p.Guild, 0, p.User)
		if person, ok := loaded.People[p.User]; ok && owedIn(person.Records) == told {
			delete(person.Records, missedRound)
			delete(person.Records, missedCount)
			delete(person.Records, bank.SealRenewed)
		}
		return err
	})
}
