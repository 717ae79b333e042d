package bank

import "fmt"

// A Stake is one member's chips on one round.
type Stake struct {
	Account AccountID
	Member  MemberID
	Name    string
	Amount  int64
	// Target is the score that the stake is on, in games that have one.
	Target int
	// Payout is what came back, the stake included. It is zero until the round settles.
	Payout int64
	// Balance is the account's balance now.
	Balance int64
}

// Stakes returns a round's stakes in the order in which they were placed.
func (tx *Tx) Stakes(round RoundID) ([]Stake, error) {
	return all(tx, func(s *Stake) []any {
		return []any{&s.Account, &s.Member, &s.Name, &s.Amount, &s.Target, &s.Payout, &s.Balance}
	}, `SELECT a.id, m.id, m.name, s.amount, s.target, COALESCE(s.payout, 0), a.balance
		FROM stakes s JOIN accounts a ON a.id = s.account_id JOIN members m ON m.id = a.member_id
		WHERE s.round_id = $1 ORDER BY s.seat`, round)
}

// Stake takes chips from an account and holds them on an open round.
func (tx *Tx) Stake(r Round, a *Account, amount int64, target int) error {
	if r.Status != Opened {
		return ErrClosed
	}
	if err := tx.post(a, Entry{Kind: Staked, Amount: -amount, Round: r.ID}); err != nil {
		return err
	}
	return tx.exec(`
		INSERT INTO stakes (round_id, account_id, seat, amount, target)
		VALUES ($1, $2, (SELECT COALESCE(MAX(seat), 0) + 1 FROM stakes WHERE round_id = $1), $3, $4)`,
		r.ID, a.ID, amount, target)
}

// Refund returns a stake that has not been played.
func (tx *Tx) Refund(r Round, s Stake) error {
	err := tx.execOne(ErrClosed, `DELETE FROM stakes WHERE round_id = $1 AND account_id = $2 AND payout IS NULL`, r.ID, s.Account)
	if err != nil {
		return err
	}
	return tx.post(&Account{ID: s.Account, Member: s.Member, Balance: s.Balance}, Entry{Kind: Refund, Amount: s.Amount, Round: r.ID})
}

// Void saves and closes a round without playing it, and returns every stake.
func (tx *Tx) Void(r *Round) error {
	if err := tx.closeRound(r, Void); err != nil {
		return err
	}
	stakes, err := tx.Stakes(r.ID)
	if err != nil {
		return err
	}
	for _, s := range stakes {
		if err := tx.Refund(*r, s); err != nil {
			return err
		}
	}
	return nil
}

// An Outcome is how one stake came out.
type Outcome struct {
	// Payout is what comes back, the stake included.
	Payout int64
	// Expected and Variance describe the payout as it stood before the luck of the round.
	Expected, Variance float64
}

// Settle saves and closes a round and pays its stakes, given their outcomes in
// the order of [Tx.Stakes]. It returns the stakes as paid. The house pays no
// winnings beyond the [Ceiling], so that one full bankroll cannot jam a round.
func (tx *Tx) Settle(r *Round, outcomes ...Outcome) ([]Stake, error) {
	if err := tx.closeRound(r, Settled); err != nil {
		return nil, err
	}
	stakes, err := tx.Stakes(r.ID)
	if err != nil {
		return nil, err
	}
	if len(stakes) != len(outcomes) {
		return nil, fmt.Errorf("bank: round %d has %d stakes but %d outcomes", r.ID, len(stakes), len(outcomes))
	}
	var net int64
	for i := range stakes {
		if err := tx.pay(*r, &stakes[i], outcomes[i]); err != nil {
			return nil, err
		}
		net += stakes[i].Payout - stakes[i].Amount
	}
	if r.Pooled && net != 0 {
		return nil, fmt.Errorf("bank: round %d would pay %d more than its pot", r.ID, net)
	}
	return stakes, nil
}

func (tx *Tx) pay(r Round, s *Stake, o Outcome) error {
	a, err := one(tx, accountColumns, selectAccounts+`WHERE id = $1`, s.Account)
	if err != nil {
		return err
	}
	s.Payout = o.Payout
	if !r.Pooled {
		s.Payout = min(o.Payout, max(s.Amount, Ceiling-a.Balance))
	}
	if err := tx.exec(`UPDATE stakes SET payout = $3 WHERE round_id = $1 AND account_id = $2`, r.ID, a.ID, s.Payout); err != nil {
		return err
	}
	if err := tx.post(&a, Entry{Kind: Payout, Amount: s.Payout, Round: r.ID}); err != nil {
		return err
	}
	s.Balance = a.Balance
	return tx.exec(`UPDATE accounts SET winnings = $2, bets = bets + 1, expected = $3, variance = $4 WHERE id = $1`,
		a.ID, AddClamped(a.Winnings, s.Payout-s.Amount), a.Expected+o.Expected-float64(s.Amount), a.Variance+o.Variance)
}
