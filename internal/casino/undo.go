package casino

import (
	"context"

	"github.com/saloon/saloon/internal/bank"
)

// The records of the last time that a player named their own money. The names are stored.
const (
	// replacementsRecord counts those times, so that only the latest can be undone.
	replacementsRecord = "money-named"
	// replacedRecord is what that took from the bankroll, which is negative if it added. Undoing it clears this.
	replacedRecord = "money-replaced"
)

// A Start is a sitting that has just begun.
type Start struct {
	Position
	// Replaced is the bankroll that the player's own money took the place of, and Undo is
	// the number for [Casino.UndoStart]. Both are zero if nothing was replaced.
	Replaced, Undo int64
}

func (tx *Tx) noteReplaced(before int64) (undo int64) {
	records := tx.Me.Records
	records[replacementsRecord]++
	records[replacedRecord] = before - tx.Me.Account.Balance
	return records[replacementsRecord]
}

// UndoStart reverses the change that naming their money made to a player's bankroll, once.
// Whatever they have won, lost or been given since then stands.
func (c *Casino) UndoStart(ctx context.Context, who Caller, undo int64) (Position, error) {
	return move(ctx, c, who, func(tx *Tx) (Position, error) {
		records := tx.Me.Records
		change := records[replacedRecord]
		switch {
		case change == 0 || undo != records[replacementsRecord]:
			return Position{}, Refusal{Reason: NothingToUndo}
		case tx.House.League:
			return Position{}, Refusal{Reason: UndoInLeague}
		case -change > tx.Me.Account.Balance:
			return Position{}, Refusal{Reason: UndoOverBankroll, Chips: -change, Limit: tx.Me.Account.Balance}
		}
		if err := tx.bank.Issue(tx.Me.Account, bank.Undo, change); err != nil {
			return Position{}, err
		}
		delete(records, replacedRecord)
		tx.beginSitting(tx.Me)
		return tx.Position(), nil
	})
}
