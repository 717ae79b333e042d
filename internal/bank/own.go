package bank

import "math/bits"

// CoverStake notes how much of the stake just placed on a round is of its account's own chips.
// A bet against the house takes those first, unless they are too few for the smallest bet. An ante takes them last.
func (tx *Tx) CoverStake(r *Round, smallestBet int64) {
	s := &r.Stakes[len(r.Stakes)-1]
	a := tx.AccountOf(*s)
	s.Own = max(a.Own-a.Balance, 0)
	if !r.Pooled && a.Own >= smallestBet {
		s.Own = min(a.Own, s.Amount)
	}
	a.Own -= s.Own
}

// repayOwn credits what the own part of a settled stake has brought back. From a pot that is at most itself.
func (t *Totals) repayOwn(s Stake, pooled bool) {
	if pooled {
		t.Own += min(s.Own, s.Payout)
		return
	}
	high, low := bits.Mul64(uint64(s.Payout), uint64(s.Own))
	share, _ := bits.Div64(high, low, uint64(s.Amount))
	t.Own, t.OwnWinnings = t.Own+int64(share), AddClamped(t.OwnWinnings, int64(share)-s.Own)
}
