package bank

import "math"

// Ceiling is the most that wins, gifts and grants can bring a bankroll to.
// It leaves an int64 ample room for stakes that come back.
const Ceiling = 4_000_000_000_000_000_000

// An Account is a member's bankroll: the classic one (season 0), or a league season's.
type Account struct {
	ID      AccountID
	Member  MemberID
	Season  int
	Balance int64
	// Funded says that the account has had its starting stake.
	Funded bool
	// Winnings are payouts less stakes, over the account's settled Bets.
	Winnings int64
	Bets     int64
	// Expected and Variance are what those bets should have won, by the odds.
	Expected, Variance float64
	// SittingAfter is the last ledger entry before the current sitting.
	SittingAfter EntryID
}

const selectAccounts = `
	SELECT id, member_id, season, balance, funded, winnings, bets, expected, variance, sitting_after FROM accounts `

func accountColumns(a *Account) []any {
	return []any{&a.ID, &a.Member, &a.Season, &a.Balance, &a.Funded, &a.Winnings, &a.Bets, &a.Expected, &a.Variance, &a.SittingAfter}
}

// Account returns a member's account for a season, or [ErrNotFound].
func (tx *Tx) Account(member MemberID, season int) (Account, error) {
	return one(tx, accountColumns, selectAccounts+`WHERE member_id = $1 AND season = $2`, member, season)
}

// Accounts returns all of a member's accounts.
func (tx *Tx) Accounts(member MemberID) ([]Account, error) {
	return all(tx, accountColumns, selectAccounts+`WHERE member_id = $1 ORDER BY season`, member)
}

// AddAccount opens an empty account.
func (tx *Tx) AddAccount(member MemberID, season int) (Account, error) {
	id, err := one(tx, single[AccountID], `INSERT INTO accounts (member_id, season) VALUES ($1, $2) RETURNING id`, member, season)
	return Account{ID: id, Member: member, Season: season}, err
}

// Fund gives an account its starting stake.
func (tx *Tx) Fund(a *Account, stake int64) error {
	if err := tx.execOne(ErrRepeat, `UPDATE accounts SET funded = TRUE WHERE id = $1 AND NOT funded`, a.ID); err != nil {
		return err
	}
	a.Funded = true
	return tx.Issue(a, Opening, stake)
}

// Issue brings chips into an account from outside play, or takes them out if the amount is negative.
func (tx *Tx) Issue(a *Account, kind Kind, amount int64) error {
	if amount > 0 && amount > Ceiling-a.Balance {
		return ErrFull
	}
	return tx.post(a, Entry{Kind: kind, Amount: amount})
}

// Give moves a positive amount from one account to another.
func (tx *Tx) Give(from, to *Account, amount int64) error {
	if amount > Ceiling-to.Balance {
		return ErrFull
	}
	if err := tx.post(from, Entry{Kind: Gift, Amount: -amount, Other: to.Member}); err != nil {
		return err
	}
	return tx.post(to, Entry{Kind: Gift, Amount: amount, Other: from.Member})
}

// Held returns the chips that an account has staked on open rounds.
func (tx *Tx) Held(account AccountID) (int64, error) {
	return one(tx, single[int64],
		`SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM stakes WHERE account_id = $1 AND payout IS NULL`, account)
}

// BeginSitting starts an account's sitting afresh from this moment.
func (tx *Tx) BeginSitting(a *Account) (err error) {
	a.SittingAfter, err = one(tx, single[EntryID], `
		UPDATE accounts SET sitting_after = (SELECT COALESCE(MAX(id), 0) FROM ledger WHERE account_id = $1)
		WHERE id = $1 RETURNING sitting_after`, a.ID)
	return err
}

// A Sitting sums up the bets that have settled since an account's sitting began.
type Sitting struct {
	Bets, Wins int
	Net        int64
	BiggestWin int64
	// Peak is the highest bankroll before or after any of them.
	Peak int64
}

// Sitting sums up an account's current sitting.
func (tx *Tx) Sitting(a Account) (Sitting, error) {
	type bet struct{ net, balance int64 }
	var s Sitting
	err := each(tx, func(b *bet) []any { return []any{&b.net, &b.balance} }, func(b bet) {
		s.Bets++
		if b.net > 0 {
			s.Wins++
		}
		s.Net, s.BiggestWin, s.Peak = AddClamped(s.Net, b.net), max(s.BiggestWin, b.net), max(s.Peak, b.balance, b.balance-b.net)
	}, `SELECT l.amount - s.amount, l.balance
		FROM ledger l JOIN stakes s ON s.round_id = l.round_id AND s.account_id = l.account_id
		WHERE l.account_id = $1 AND l.id > $2 AND l.kind = 'payout'`, a.ID, a.SittingAfter)
	return s, err
}

// AddClamped adds to a running total that is only a statistic, stopping at
// the ends of int64 rather than wrapping.
func AddClamped(total, n int64) int64 {
	switch {
	case n > 0 && total > math.MaxInt64-n:
		return math.MaxInt64
	case n < 0 && total < -math.MaxInt64-n:
		return -math.MaxInt64
	}
	return total + n
}
