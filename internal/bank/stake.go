package bank

import (
	"database/sql"
	"fmt"
	"slices"
)

// A Stake is one member's chips on one round.
type Stake struct {
	Account AccountID
	Member  MemberID
	Amount  int64
	// Target is the number that the stake is on, in games that have one.
	Target int
	// Payout is what came back, the stake included. It is zero until the round settles.
	Payout int64
	// Own is the part of the amount that was taken from [Totals.Own].
	Own int64

	seat int
	// stored and paid say what the database has of it.
	stored, paid bool
}

func (tx *Tx) askStakes(rounds map[RoundID]*Round, ids string, args []any) {
	type row struct {
		round RoundID
		Stake
	}
	ask(tx, func(s *row) []any {
		return []any{&s.round, &s.Account, &s.Member, &s.Amount, &s.Target, &s.Payout, &s.paid, &s.seat, &s.Own}
	}, func(s row) {
		if r := rounds[s.round]; r != nil {
			s.stored = true
			at, _ := slices.BinarySearchFunc(r.Stakes, s.seat, func(s Stake, seat int) int { return s.seat - seat })
			r.Stakes = slices.Insert(r.Stakes, at, s.Stake)
		}
	}, `SELECT round_id, account_id, (SELECT member_id FROM accounts WHERE id = account_id), amount, terms, COALESCE(payout, 0), payout IS NOT NULL, seat, own
		FROM stakes WHERE round_id IN (`+ids+`)`, args...)
}

func (tx *Tx) writeStakes(r *Round) {
	for _, account := range r.refunded {
		tx.execOne(ErrClosed, `DELETE FROM stakes WHERE round_id = $1 AND account_id = $2 AND payout IS NULL`, r.ID, account)
	}
	settled := r.Status == Settled
	for i := range r.Stakes {
		s := &r.Stakes[i]
		switch {
		case !s.stored:
			tx.exec(`INSERT INTO stakes (round_id, account_id, seat, amount, terms, payout, own) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
				r.ID, s.Account, s.seat, s.Amount, s.Target, sql.NullInt64{Int64: s.Payout, Valid: settled}, s.Own)
		case settled && !s.paid:
			tx.exec(`UPDATE stakes SET payout = $3 WHERE round_id = $1 AND account_id = $2`, r.ID, s.Account, s.Payout)
		}
		s.stored, s.paid = true, settled
	}
}

// StakeOf returns the index of a member's stake, or -1.
func (r *Round) StakeOf(member MemberID) int {
	return slices.IndexFunc(r.Stakes, func(s Stake) bool { return s.Member == member })
}

// AccountOf returns the account of a stake on a round that [Tx.Load] has read.
func (tx *Tx) AccountOf(s Stake) *Account { return tx.accounts[s.Account] }

// Stake takes chips from an account and holds them on an open round.
func (tx *Tx) Stake(r *Round, a *Account, amount int64, target int) error {
	if r.Status != Opened {
		return ErrClosed
	}
	if err := tx.post(a, r, Entry{Kind: Staked, Amount: -amount}); err != nil {
		return err
	}
	seat := 1
	if n := len(r.Stakes); n > 0 {
		seat = r.Stakes[n-1].seat + 1
	}
	a.Held += amount
	r.Stakes, r.unsaved = append(r.Stakes, Stake{Account: a.ID, Member: a.Member, Amount: amount, Target: target, seat: seat}), true
	return nil
}

// Refund returns the stake at an index, which has not been played.
func (tx *Tx) Refund(r *Round, index int) error {
	if r.Status != Opened {
		return ErrClosed
	}
	s := r.Stakes[index]
	if s.stored {
		r.refunded = append(r.refunded, s.Account)
	}
	r.Stakes, r.unsaved = slices.Delete(r.Stakes, index, index+1), true
	a := tx.AccountOf(s)
	a.Held, a.Own = a.Held-s.Amount, a.Own+s.Own
	return tx.post(a, r, Entry{Kind: Refund, Amount: s.Amount})
}

// Void closes a round without playing it, and returns every stake.
func (tx *Tx) Void(r *Round) error {
	if r.Status != Opened {
		return ErrClosed
	}
	for len(r.Stakes) > 0 {
		if err := tx.Refund(r, 0); err != nil {
			return err
		}
	}
	r.Status = Void
	return nil
}

// An Outcome is how one stake came out.
type Outcome struct {
	// Payout is what comes back, the stake included.
	Payout int64
	// Expected and Variance describe the payout as it stood before the luck of the round.
	Expected, Variance float64
}

// Settle closes a round and pays its stakes, given an outcome for each. The house
// pays no winnings beyond the [Ceiling], so that one full bankroll cannot jam a round.
func (tx *Tx) Settle(r *Round, outcomes ...Outcome) error {
	switch {
	case r.Status != Opened:
		return ErrClosed
	case len(r.Stakes) != len(outcomes):
		return fmt.Errorf("bank: round %d has %d stakes but %d outcomes", r.ID, len(r.Stakes), len(outcomes))
	}
	r.Status, r.unsaved = Settled, true
	var net int64
	for i, o := range outcomes {
		if err := tx.pay(r, &r.Stakes[i], o); err != nil {
			return err
		}
		net += r.Stakes[i].Payout - r.Stakes[i].Amount
	}
	if r.Pooled && net != 0 {
		return fmt.Errorf("bank: round %d would pay %d more than its pot", r.ID, net)
	}
	return nil
}

func (tx *Tx) pay(r *Round, s *Stake, o Outcome) error {
	a := tx.AccountOf(*s)
	s.Payout = o.Payout
	if !r.Pooled {
		s.Payout = min(o.Payout, max(s.Amount, Ceiling-a.Balance))
	}
	a.Held, a.Bets, a.Winnings = a.Held-s.Amount, a.Bets+1, AddClamped(a.Winnings, s.Payout-s.Amount)
	a.Expected, a.Variance = a.Expected+o.Expected-float64(s.Amount), a.Variance+o.Variance
	a.repayOwn(*s, r.Pooled)
	return tx.post(a, r, Entry{Kind: Payout, Amount: s.Payout})
}
