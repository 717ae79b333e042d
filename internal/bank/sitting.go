package bank

// A Sitting sums up the bets that have settled since an account's sitting began.
type Sitting struct {
	Bets       int   `json:"bets"`
	Wins       int   `json:"wins"`
	Net        int64 `json:"net"`
	BiggestWin int64 `json:"biggest_win"`
	// Peak is the highest bankroll before or after any of them.
	Peak int64 `json:"peak"`
}

// BeginSitting starts an account's sitting afresh from this moment.
func (tx *Tx) BeginSitting(a *Account) {
	tx.writeChanges()
	tx.exec(`UPDATE accounts SET sitting_after = (SELECT COALESCE(MAX(id), 0) FROM ledger WHERE account_id = $1) WHERE id = $1`, a.ID)
}

// Sittings sums up the current sitting of each account, in one round trip.
func (tx *Tx) Sittings(accounts ...*Account) ([]Sitting, error) {
	type bet struct{ net, balance int64 }
	tx.writeChanges()
	sittings := make([]Sitting, len(accounts))
	for i, a := range accounts {
		s := &sittings[i]
		ask(tx, func(b *bet) []any { return []any{&b.net, &b.balance} }, func(b bet) {
			s.Bets++
			if b.net > 0 {
				s.Wins++
			}
			s.Net, s.BiggestWin, s.Peak = AddClamped(s.Net, b.net), max(s.BiggestWin, b.net), max(s.Peak, b.balance, b.balance-b.net)
		}, `SELECT l.amount - s.amount, l.balance
			FROM ledger l JOIN stakes s ON s.round_id = l.round_id AND s.account_id = l.account_id
			WHERE l.account_id = $1 AND l.id > (SELECT sitting_after FROM accounts WHERE id = $1) AND l.kind = 'payout'`, a.ID)
	}
	return sittings, tx.flush()
}
