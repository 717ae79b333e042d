package bank

import "math"

// Ceiling is the most that wins, gifts and grants can bring a bankroll to.
// It leaves an int64 ample room for stakes that come back.
const Ceiling = 4_000_000_000_000_000_000

// An Account is a member's bankroll: the classic one (season 0), or a league season's.
type Account struct {
	ID     AccountID
	Member MemberID
	Season int
	Totals
	// Held is what the account has staked on open rounds.
	Held int64
	// Unranked says that the player came back to this season after being forgotten in it.
	Unranked bool

	stored Totals
}

// Totals are the part of an account that changes.
type Totals struct {
	Balance int64
	// Funded says that the account has had its starting stake.
	Funded bool
	// Winnings are payouts less stakes, over the account's settled Bets.
	Winnings int64
	Bets     int64
	// Expected and Variance are what those bets should have won, by the odds.
	Expected, Variance float64
	// Own is the part of a league balance that came from its starting stake, its
	// dailies and bets made with those. OwnWinnings are what such bets won from the house.
	Own, OwnWinnings int64
}

// Accounts returns copies of all of a member's accounts, without what they have Held.
func (tx *Tx) Accounts(member MemberID) ([]Account, error) {
	return all(tx, func(a *Account) []any {
		return []any{&a.ID, &a.Member, &a.Season, &a.Balance, &a.Funded, &a.Winnings, &a.Bets, &a.Expected, &a.Variance, &a.Own, &a.OwnWinnings, &a.Unranked}
	}, `SELECT id, member_id, season, balance, funded, winnings, bets, expected, variance, own, own_winnings, unranked
		FROM accounts WHERE member_id = $1 ORDER BY season`, member)
}

// writeAccount adds to the balance in SQL, so that the database's own check of it does not rest on the locks.
func (tx *Tx) writeAccount(a *Account) {
	if a.Totals != a.stored {
		tx.exec(`UPDATE accounts SET balance = balance + $2, funded = $3, winnings = $4, bets = $5, expected = $6, variance = $7,
			own = $8, own_winnings = $9 WHERE id = $1`,
			a.ID, a.Balance-a.stored.Balance, a.Funded, a.Winnings, a.Bets, a.Expected, a.Variance, a.Own, a.OwnWinnings)
		a.stored = a.Totals
	}
}

// Fund gives an account its starting stake.
func (tx *Tx) Fund(a *Account, stake int64) error {
	if a.Funded {
		return ErrRepeat
	}
	a.Funded = true
	return tx.Issue(a, Opening, stake)
}

// Issue brings chips into an account from outside play, or takes them out if the amount is negative.
func (tx *Tx) Issue(a *Account, kind Kind, amount int64) error {
	if amount > 0 && amount > Ceiling-a.Balance {
		return ErrFull
	}
	if a.Season != 0 && (kind == Opening || kind == Daily) {
		a.Own += amount
	}
	return tx.post(a, nil, Entry{Kind: kind, Amount: amount})
}

// Give moves a positive amount from one account to another.
func (tx *Tx) Give(from, to *Account, amount int64) error {
	if amount > Ceiling-to.Balance {
		return ErrFull
	}
	if err := tx.post(from, nil, Entry{Kind: Gift, Amount: -amount, Other: to.Member}); err != nil {
		return err
	}
	from.Own = min(from.Own, from.Balance)
	return tx.post(to, nil, Entry{Kind: Gift, Amount: amount, Other: from.Member})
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
