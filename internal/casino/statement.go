package casino

import (
	"context"
	"math"
)

// chartLength is how many changes of balance a statement looks back over.
const chartLength = 200

// A Statement is how a player's bankroll stands.
type Statement struct {
	Position
	// Held is what they have staked on open rounds.
	Held int64
	// Balances are the bankroll after each of its latest changes, oldest first.
	Balances []int64
	Bets     int64
	Winnings int64
	// Expected is what the odds say those bets should have won, and Spread its standard deviation.
	Expected, Spread float64
	Records          Records
}

// OwnStatement returns a player's own statement, giving a newcomer their bankroll and first seal.
func (c *Casino) OwnStatement(ctx context.Context, p Player) (Statement, error) {
	settledIn := false
	s, err := look(ctx, c, p, func(tx *Tx) (Statement, error) {
		settledIn = tx.Me.Account.Funded && tx.Me.Name == p.Name
		return tx.statement()
	})
	if err != nil || settledIn {
		return s, err
	}
	return move(ctx, c, Caller{Player: p}, (*Tx).statement)
}

// Statement returns the statement of a player whom someone else asks about. It stores nothing.
func (c *Casino) Statement(ctx context.Context, p Player) (Statement, error) {
	if p.Guild == "" {
		return Statement{}, Refusal{Reason: PrivateBankroll}
	}
	return look(ctx, c, p, func(tx *Tx) (Statement, error) {
		if tx.Me.ID == 0 {
			return Statement{}, Refusal{Reason: NeverPlayed}
		}
		return tx.statement()
	})
}

func (tx *Tx) statement() (s Statement, err error) {
	a := tx.Me.Account
	s = Statement{
		Position: tx.Position(), Held: a.Held, Bets: a.Bets, Winnings: a.Winnings, Expected: a.Expected, Spread: math.Sqrt(a.Variance),
		Records: tx.Me.Records,
	}
	s.Balances, err = tx.bank.Balances(a.ID, chartLength)
	if n := len(s.Balances); n > 0 && s.Balances[n-1] != a.Balance { // a stake has gone out since
		s.Balances = append(s.Balances, a.Balance)
	}
	return s, err
}
