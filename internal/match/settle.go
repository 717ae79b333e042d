package match

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

// settle pays a game that is over, and enters it in the tally and the players' records.
func (m *Match) settle() error {
	if err := casino.Books(m.Tx).LoadRecords(m.People()...); err != nil {
		return err
	}
	status := m.state.Status()
	outcomes, err := m.outcomes(status)
	if err != nil {
		return err
	}
	if err := casino.Books(m.Tx).Settle(m.Round, outcomes...); err != nil {
		return err
	}
	m.noteEnd()
	field := m.field(outcomes, status.Ranks)
	for at := range m.Seats {
		s, stake := &m.Seats[at], m.stakeAt(at)
		s.Moved, s.Missed = false, 0
		result := Result{Seat: at, Bet: m.betOf(stake), Payout: stake.Payout, Rank: rankOf(status.Ranks, at), Week: league.ThisWeek(m.Tx)}
		if !s.regular() {
			result.Won = league.Finish{Rank: result.Rank}.Won(field)
			s.Notes = m.state.Record(result, m.Round.Members[s.Member].Records)
		}
		if result.Rank > 0 || result.Chips > 0 && !m.about.ForOne() {
			m.addToTally(s.Member, result)
		}
	}
	league.NoteGame(m.Tx, field...)
	if f, ok := As[Finisher](m.state); ok {
		return f.Finish(m.Tx)
	}
	return nil
}

// rankOf returns a seat's place, or zero if it has none.
func rankOf(ranks []int, at int) int {
	if at >= len(ranks) {
		return 0
	}
	return ranks[at]
}

// field returns how the game ended for each person. Only a game that can be played for a pot ranks them: in any other, votes decide.
func (m *Match) field(outcomes []casino.Outcome, ranks []int) (field []league.Finish) {
	for at, s := range m.Seats {
		if s.regular() {
			continue
		}
		f := league.Finish{Member: m.Round.Members[s.Member]}
		if i := m.Round.StakeOf(s.Member); i >= 0 {
			f.Stake, f.Outcome = m.Round.Stakes[i].Amount, outcomes[i]
		}
		if m.about.Stakes == Pot {
			f.Rank = rankOf(ranks, at)
		}
		field = append(field, f)
	}
	return field
}

func (m *Match) betOf(stake bank.Stake) Bet {
	return Bet{Chips: stake.Amount, Target: stake.Target, League: m.Round.Season != 0}
}

func (m *Match) addToTally(member casino.MemberID, result Result) {
	if m.Tally == nil {
		m.Tally = map[casino.MemberID]int64{}
	}
	gain := result.Payout - result.Chips
	if !m.ForChips() && result.Rank == 1 {
		gain = 1
	}
	m.Tally[member] = bank.AddClamped(m.Tally[member], gain)
}

// outcomes returns how each stake came out. The bank refuses payouts that do not add up to a pot.
func (m *Match) outcomes(status Status) ([]casino.Outcome, error) {
	stakes := m.Round.Stakes
	outcomes := make([]casino.Outcome, len(stakes))
	if payer, ok := As[Payer](m.state); ok && m.about.Stakes == Bets {
		for i, stake := range stakes {
			outcomes[i] = payer.Pays(m.betOf(stake))
		}
		return outcomes, nil
	}
	if len(stakes) == 0 {
		return nil, nil
	}
	// Those who paid sat down before anyone who did not.
	payouts := status.Payouts
	if payouts == nil && len(status.Ranks) >= len(stakes) {
		payouts = splitPot(m.Ante, status.Ranks[:len(stakes)])
	}
	if len(payouts) < len(stakes) {
		return nil, fmt.Errorf("the game %q has ended with no rank or payout for a stake", m.about.Name)
	}
	// Every seat is taken to have the same chance of the whole pot. Ties and shares lower the variance.
	ante := float64(m.Ante)
	for i, stake := range stakes {
		outcomes[i] = casino.Outcome{Payout: payouts[m.SeatOf(stake.Member)], Expected: ante, Variance: ante * ante * float64(len(stakes)-1)}
	}
	return outcomes, nil
}

// splitPot shares the antes among the best ranks. Odd chips go one each to the winners who sat down first.
func splitPot(ante int64, ranks []int) []int64 {
	best, winners := slices.Min(ranks), int64(0)
	for _, rank := range ranks {
		if rank == best {
			winners++
		}
	}
	pot := ante * int64(len(ranks))
	odd := pot % winners
	payouts := make([]int64, len(ranks))
	for at, rank := range ranks {
		if rank == best {
			payouts[at] = pot/winners + min(odd, 1)
			odd = max(odd-1, 0)
		}
	}
	return payouts
}
