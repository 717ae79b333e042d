package casino

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// exportPage is how many ledger entries or rounds an export reads at a time, and idPage how many ids of rounds.
const exportPage, idPage = 128, 32 << 10

// Stored is what the books have about a person, but for their ledgers and rounds, which can be of any size.
type Stored struct {
	Profile
	BreakUntil time.Time
	// ForgottenAt is when the person was last forgotten, while that is kept.
	ForgottenAt time.Time
	Servers     []StoredServer
	// Notes are those that name the person.
	Notes [][]byte
}

// A StoredServer is a person's membership of one server.
type StoredServer struct {
	*bank.Member
	LastDaily time.Time
	Accounts  []bank.Account
	Changes   []Change
	// WalkIns are their seats in daily games, with the moves that wait for dawn.
	WalkIns []bank.WalkIn
}

// Stored gathers a person's data from every server.
func (c *Casino) Stored(ctx context.Context, user UserID) (Stored, error) {
	return view(ctx, c, func(tx *bank.Tx) (s Stored, err error) {
		p, err := tx.Player(user)
		if err != nil {
			return s, err
		}
		s.Profile = ProfileOf(p)
		if p.BreakUntil != 0 {
			s.BreakUntil = p.BreakUntil.Time()
		}
		forgotten, err := tx.ForgottenAt(user)
		if err != nil {
			return s, err
		}
		if forgotten != 0 {
			s.ForgottenAt = forgotten.Time()
		}
		members, err := tx.Members(user)
		if err != nil {
			return s, err
		}
		for _, m := range members {
			server, err := storedServer(tx, m)
			if err != nil {
				return s, err
			}
			s.Servers = append(s.Servers, server)
		}
		s.Notes, err = notesOf(tx, user)
		return s, err
	})
}

func storedServer(tx *bank.Tx, m *bank.Member) (s StoredServer, err error) {
	s.Member = m
	if m.DailyDay != 0 {
		s.LastDaily = Day(m.DailyDay).Date()
	}
	if err := tx.LoadRecords(m); err != nil {
		return s, err
	}
	s.Accounts, err = tx.Accounts(m.ID)
	if err != nil {
		return s, err
	}
	s.WalkIns, err = tx.WalkInsOf(m.ID)
	if err != nil {
		return s, err
	}
	s.Changes, err = decodeChanges(tx.ChangesInvolving(m))
	return s, err
}

// Ledger yields an account's entries, oldest first, and ends at the first error.
// Each page is a short transaction of its own.
func (c *Casino) Ledger(ctx context.Context, account bank.AccountID) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for after := bank.EntryID(0); ; {
			page, err := read(ctx, c, func(tx *bank.Tx) ([]Entry, error) { return tx.Ledger(account, after, exportPage) })
			if !yieldPage(yield, page, err) || len(page) < exportPage {
				return
			}
			after = page[len(page)-1].ID
		}
	}
}

// RoundsOf is [Casino.Ledger] for the rounds that a member opened or took part in.
func (c *Casino) RoundsOf(ctx context.Context, member MemberID) iter.Seq2[*Round, error] {
	return func(yield func(*Round, error) bool) {
		for after, more := RoundID(0), true; more; {
			ids, err := read(ctx, c, func(tx *bank.Tx) ([]RoundID, error) { return tx.RoundsOf(member, after, idPage) })
			if !yieldPage(yield, nil, err) {
				return
			}
			more = len(ids) == idPage
			for some := range slices.Chunk(slices.Compact(ids), exportPage) {
				if page, err := c.Rounds(ctx, some...); !yieldPage(yield, page, err) {
					return
				}
				after = some[len(some)-1]
			}
		}
	}
}

// yieldPage yields a page or its error, and reports whether to go on.
func yieldPage[T any](yield func(T, error) bool, page []T, err error) bool {
	if err != nil {
		var none T
		yield(none, err)
		return false
	}
	for _, item := range page {
		if !yield(item, nil) {
			return false
		}
	}
	return true
}
