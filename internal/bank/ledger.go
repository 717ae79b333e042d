package bank

import (
	"errors"
	"math"
	"slices"
)

// An EntryID names a ledger row. An account's later rows have higher ids.
type EntryID int64

// Kind says why chips moved.
type Kind string

// The kinds of ledger entry. The names are stored.
const (
	Opening Kind = "opening" // an account's starting stake
	Start   Kind = "start"   // money named at the start of a sitting
	Undo    Kind = "undo"    // a Start reversed
	Daily   Kind = "daily"
	Grant   Kind = "grant"
	Gift    Kind = "gift"
	Staked  Kind = "stake"
	Payout  Kind = "payout" // one for every settled stake, zero for a loss
	Refund  Kind = "refund"
)

// An Entry is one change to a bankroll.
type Entry struct {
	ID     EntryID
	Season int
	Kind   Kind
	Amount int64
	// Balance is the bankroll afterwards.
	Balance int64
	Round   RoundID
	// Other is the other party to a gift, and OtherName their name.
	Other     MemberID
	OtherName string
	At        Millis
}

// A posting is an entry that waits to be written. Its round may have no id yet.
type posting struct {
	Entry
	account *Account
	round   *Round
}

// post is the only way in which a balance changes.
func (tx *Tx) post(a *Account, round *Round, e Entry) error {
	switch {
	case e.Amount < -a.Balance:
		return ErrShort
	case e.Amount > math.MaxInt64-a.Balance:
		return ErrFull
	}
	a.Balance += e.Amount
	e.Balance = a.Balance
	tx.postings = append(tx.postings, posting{e, a, round})
	return nil
}

func (tx *Tx) writePostings() {
	for _, p := range tx.postings {
		if p.round != nil {
			p.Round = p.round.ID
			if p.round.unsaved {
				tx.failure = errUnsavedRound
			}
		}
		tx.exec(`INSERT INTO ledger (member_id, account_id, kind, amount, balance, round_id, other_id, at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			p.account.Member, p.account.ID, p.Kind, p.Amount, p.Balance, orNull(p.Round), orNull(p.Other), tx.now)
	}
	tx.postings = nil
}

var errUnsavedRound = errors.New("bank: chips moved on a round that was not then saved")

const selectEntries = `
	SELECT l.id, a.season, l.kind, l.amount, l.balance, COALESCE(l.round_id, 0), COALESCE(l.other_id, 0), COALESCE(o.name, ''), l.at
	FROM ledger l JOIN accounts a ON a.id = l.account_id LEFT JOIN members o ON o.id = l.other_id `

func entryColumns(e *Entry) []any {
	return []any{&e.ID, &e.Season, &e.Kind, &e.Amount, &e.Balance, &e.Round, &e.Other, &e.OtherName, &e.At}
}

// Entries returns a member's latest entries before an id, newest first.
func (tx *Tx) Entries(member MemberID, before EntryID, limit int) ([]Entry, error) {
	return all(tx, entryColumns,
		selectEntries+`WHERE l.member_id = $1 AND l.id < $2 ORDER BY l.id DESC LIMIT $3`,
		member, before, limit)
}

// Ledger returns an account's entries after an id, oldest first.
func (tx *Tx) Ledger(account AccountID, after EntryID, limit int) ([]Entry, error) {
	return all(tx, entryColumns, selectEntries+`WHERE l.account_id = $1 AND l.id > $2 ORDER BY l.id LIMIT $3`, account, after, limit)
}

// Balances returns an account's balance after each of its latest outcomes, oldest first.
func (tx *Tx) Balances(account AccountID, limit int) ([]int64, error) {
	tx.writeChanges()
	balances, err := all(tx, single[int64],
		`SELECT balance FROM ledger WHERE account_id = $1 AND kind <> 'stake' ORDER BY id DESC LIMIT $2`, account, limit)
	slices.Reverse(balances)
	return balances, err
}
