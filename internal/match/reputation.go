package match

import (
	"context"
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

// pastRead is the record that says that a player's rounds of format 1 have been searched for trophies.
const pastRead = "old-rounds-read"

// Reputation returns a player's reputation. The first time, it gives them the
// trophies that their rounds of format 1, which knew of none, bear out.
func (r Runner) Reputation(ctx context.Context, p casino.Player) (league.Reputation, error) {
	known, err := league.In(r.kit.Casino).Reputation(ctx, p)
	if err != nil || known.Member == 0 || known.Records[pastRead] > 0 {
		return known, err
	}
	records, err := r.pastTrophies(ctx, known.Member)
	if err != nil {
		return known, err
	}
	for _, name := range records {
		known.Records[name] = 1
	}
	return known, r.kit.Casino.Mark(ctx, p, append(records, pastRead)...)
}

// pastTrophies returns the records of the trophies in a member's rounds of format 1.
func (r Runner) pastTrophies(ctx context.Context, member casino.MemberID) (records []string, err error) {
	// Those rounds come first, but for the few that were left open, and so finished in a later format.
	const mostLeftOpen = 100
	later := 0
	for round, err := range r.kit.Casino.RoundsOf(ctx, member) {
		if err != nil {
			return nil, err
		}
		if round.Play != "" {
			if later++; later > mostLeftOpen {
				break
			}
			continue
		}
		m, err := r.read(round)
		if err != nil {
			return nil, err
		}
		at := m.seatOf(member)
		if at < 0 || round.Status != bank.Settled {
			continue
		}
		stake := m.stakeAt(at)
		for _, t := range m.state.won(Result{Seat: at, Bet: m.betOf(stake), Payout: stake.Payout}) {
			if !slices.Contains(records, t.Record()) {
				records = append(records, t.Record())
			}
		}
	}
	return records, nil
}
