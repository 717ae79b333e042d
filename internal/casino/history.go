package casino

import (
	"context"
	"math"

	"github.com/saloon/saloon/internal/bank"
)

// historyLength is how many entries make a page.
const historyLength = 8

// An Entry is one change to a bankroll.
type Entry = bank.Entry

// A Kind says why chips moved.
type Kind = bank.Kind

// The kinds of entry.
const (
	OpeningEntry = bank.Opening
	StartEntry   = bank.Start
	DailyEntry   = bank.Daily
	GrantEntry   = bank.Grant
	GiftEntry    = bank.Gift
	StakeEntry   = bank.Staked
	PayoutEntry  = bank.Payout
	RefundEntry  = bank.Refund
)

// A History is one page of the changes to a player's bankrolls.
type History struct {
	Member MemberID
	// Open are the rounds that still hold a stake. Only the first page has them.
	Open []*Round
	// Entries are newest first. A payout speaks for its stake too.
	Entries []Entry
	// Rounds are those that the entries name.
	Rounds map[RoundID]*Round
	// Older is the cursor of the next page, or zero on the last.
	Older int64
}

// History returns the page of a player's history at a cursor. The first page's cursor is zero.
func (c *Casino) History(ctx context.Context, p Player, cursor int64) (History, error) {
	return look(ctx, c, p, func(tx *Tx) (h History, err error) {
		h.Member, h.Rounds = tx.Me.ID, map[RoundID]*Round{}
		if cursor == 0 {
			cursor = math.MaxInt64
			if h.Open, err = tx.HeldRounds(h.Member); err != nil {
				return h, err
			}
		}
		if h.Entries, err = tx.Outcomes(h.Member, bank.EntryID(cursor), historyLength+1); err != nil {
			return h, err
		}
		if len(h.Entries) > historyLength {
			h.Entries = h.Entries[:historyLength]
			h.Older = int64(h.Entries[historyLength-1].ID)
		}
		var ids []RoundID
		for _, e := range h.Entries {
			ids = append(ids, e.Round)
		}
		rounds, err := tx.Rounds(ids...)
		for _, r := range rounds {
			h.Rounds[r.ID] = r
		}
		return h, err
	})
}
