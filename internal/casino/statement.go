package casino

import (
	"context"
	"math"

	"github.com/saloon/saloon/internal/bank"
)

// chartLength is how many changes of balance a statement looks back over.
const chartLength = 200

// A Statement is how a player's bankroll stands.
type Statement struct {
	Seat
	// Held is what they have staked on open rounds.
	Held int64
	// Balances are the bankroll after each of its latest changes, oldest first.
	Balances []int64
	Bets     int64
	Winnings int64
	// Expected is what the odds say those bets should have won, and Spread its standard deviation.
	Expected, Spread      float64
	BestScore, BestStreak int64
}

// OwnStatement returns a player's own statement, giving a newcomer their bankroll and first seal.
func (c *Casino) OwnStatement(ctx context.Context, p Player) (Statement, error) {
	return move(ctx, c, Caller{Player: p}, (*visit).statement)
}

// Statement returns the statement of a player whom someone else asks about. It stores nothing.
func (c *Casino) Statement(ctx context.Context, p Player) (Statement, error) {
	if p.Guild == "" {
		return Statement{}, Refusal("A bankroll in direct messages is private. Ask in a server that you share, or use `/bankroll` alone for your own.")
	}
	return view(ctx, c, func(tx *bank.Tx) (Statement, error) {
		v, err := peek(tx, p)
		if err != nil {
			return Statement{}, err
		}
		if v.member.ID == 0 {
			return Statement{}, Refusal("They have not played here yet. `/bankroll` alone shows your own.")
		}
		return v.statement()
	})
}

func (v *visit) statement() (s Statement, err error) {
	a := v.account
	s = Statement{Seat: v.seat(), Bets: a.Bets, Winnings: a.Winnings, Expected: a.Expected, Spread: math.Sqrt(a.Variance)}
	if s.Held, err = v.tx.Held(a.ID); err != nil {
		return s, err
	}
	if s.Balances, err = v.tx.Balances(a.ID, chartLength); err != nil {
		return s, err
	}
	if n := len(s.Balances); n > 0 && s.Balances[n-1] != a.Balance { // a stake has gone out since
		s.Balances = append(s.Balances, a.Balance)
	}
	records, err := v.tx.Records(v.member.ID)
	s.BestScore, s.BestStreak = records[string(BestScore)], records[string(BestStreak)]
	return s, err
}
