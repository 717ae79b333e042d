package bank

import (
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

// post is the only way in which a balance changes.
func (tx *Tx) post(a *Account, e Entry) error {
	switch {
	case e.Amount < -a.Balance:
		return ErrShort
	case e.Amount > math.MaxInt64-a.Balance:
		return ErrFull
	}
	// Adding in SQL keeps the books right even if the caller's copy is stale.
	balance, err := one(tx, single[int64],
		`UPDATE accounts SET balance = balance + $2 WHERE id = $1 RETURNING balance`, a.ID, e.Amount)
	if err != nil {
		return err
	}
	a.Balance = balance
	return tx.exec(`
		INSERT INTO ledger (member_id, account_id, kind, amount, balance, round_id, other_id, at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		a.Member, a.ID, e.Kind, e.Amount, balance, orNull(e.Round), orNull(e.Other), tx.now)
}

const selectEntries = `
	SELECT l.id, a.season, l.kind, l.amount, l.balance, COALESCE(l.round_id, 0), COALESCE(l.other_id, 0), COALESCE(o.name, ''), l.at
	FROM ledger l JOIN accounts a ON a.id = l.account_id LEFT JOIN members o ON o.id = l.other_id `

func entryColumns(e *Entry) []any {
	return []any{&e.ID, &e.Season, &e.Kind, &e.Amount, &e.Balance, &e.Round, &e.Other, &e.OtherName, &e.At}
}

// Outcomes returns a member's latest entries before an id, newest first. It
// leaves out stakes, for which the payout or refund speaks.
func (tx *Tx) Outcomes(member MemberID, before EntryID, limit int) ([]Entry, error) {
	return all(tx, entryColumns,
		selectEntries+`WHERE l.member_id = $1 AND l.id < $2 AND l.kind <> 'stake' ORDER BY l.id DESC LIMIT $3`,
		member, before, limit)
}

// Ledger returns all of an account's entries, oldest first.
func (tx *Tx) Ledger(account AccountID) ([]Entry, error) {
	return all(tx, entryColumns, selectEntries+`WHERE l.account_id = $1 ORDER BY l.id`, account)
}

// Balances returns an account's balance after each of its latest outcomes, oldest first.
func (tx *Tx) Balances(account AccountID, limit int) ([]int64, error) {
	balances, err := all(tx, single[int64],
		`SELECT balance FROM ledger WHERE account_id = $1 AND kind <> 'stake' ORDER BY id DESC LIMIT $2`, account, limit)
	slices.Reverse(balances)
	return balances, err
}
