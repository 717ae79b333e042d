package casino

import (
	"context"
	"math"
	"slices"

	"github.com/saloon/saloon/internal/bank"
)

// historyLength is how many rows make a page.
const historyLength = 8

// An Entry is one change to a bankroll.
type Entry = bank.Entry

// A Kind says why chips moved.
type Kind = bank.Kind

// The kinds of entry.
const (
	OpeningEntry = bank.Opening
	StartEntry   = bank.Start
	UndoEntry    = bank.Undo
	DailyEntry   = bank.Daily
	GrantEntry   = bank.Grant
	GiftEntry    = bank.Gift
	StakeEntry   = bank.Staked
	PayoutEntry  = bank.Payout
	RefundEntry  = bank.Refund
)

// A Row is an entry as a history shows it. Its Amount always leads from the bankroll of the row before to its own.
type Row struct {
	Entry
	// Net says that this is a payout together with its stake, as nothing came between the two.
	Net bool
}

// A History is one page of the changes to a player's bankrolls.
type History struct {
	Member MemberID
	// Account is the bankroll in play.
	Account Account
	House   House
	// Open are the rounds that still hold a stake.
	Open []*Round
	// Rows are newest first.
	Rows []Row
	// Rounds are those that the rows name.
	Rounds map[RoundID]*Round
	// Older is the cursor of the next page, or zero on the last.
	Older int64
}

// History returns the page of a player's history at a cursor. The first page's cursor is zero.
func (c *Casino) History(ctx context.Context, p Player, cursor int64) (History, error) {
	page := func(tx *Tx) (History, error) { return tx.history(cursor) }
	h, err := look(ctx, c, p, page)
	if err != nil || h.Member == 0 || h.Account.Funded {
		return h, err
	}
	// A starting stake is entered by the player's first move, and until then has no row.
	if err := c.Change(ctx, Caller{Player: p}, 0, func(*Tx) error { return nil }); err != nil {
		return h, err
	}
	return look(ctx, c, p, page)
}

func (tx *Tx) history(cursor int64) (h History, err error) {
	h.Member, h.Account, h.House, h.Rounds = tx.Me.ID, *tx.Me.Account, tx.House, map[RoundID]*Round{}
	h.Open, err = tx.bank.HeldRounds(h.Member)
	if err != nil {
		return h, err
	}
	if cursor == 0 {
		cursor = math.MaxInt64
	}
	entries, err := tx.bank.Entries(h.Member, bank.EntryID(cursor), 2*historyLength+1)
	if err != nil {
		return h, err
	}
	var ids []RoundID
	for len(entries) > 0 && len(h.Rows) < historyLength {
		row := Row{Entry: entries[0]}
		entries = entries[1:]
		if row.Kind == PayoutEntry && len(entries) > 0 && entries[0].Kind == StakeEntry && entries[0].Round == row.Round {
			row.ID, row.Amount, row.Net, entries = entries[0].ID, row.Amount+entries[0].Amount, true, entries[1:]
		}
		h.Rows, ids = append(h.Rows, row), append(ids, row.Round)
	}
	if len(entries) > 0 {
		h.Older = int64(h.Rows[historyLength-1].ID)
	}
	rounds, err := tx.bank.Rounds(ids...)
	for _, r := range rounds {
		h.Rounds[r.ID] = r
	}
	return h, err
}

// Holds reports whether a row is the stake that an open round still holds.
func (h History) Holds(at int) bool {
	row := h.Rows[at]
	return row.Kind == StakeEntry && slices.ContainsFunc(h.Open, func(r *Round) bool { return r.ID == row.Round }) &&
		!slices.ContainsFunc(h.Rows[:at], func(later Row) bool { return later.Round == row.Round })
}
