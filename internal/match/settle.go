package match

import (
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

// settle pays a game that is over, and enters it in the tally and the players' records.
func (m *match) settle() error {
	var people []*bank.Member
	for _, s := range m.Seats {
		if s.character() < 0 {
			people = append(people, m.round.Members[s.Member])
		}
	}
	if err := casino.Books(m.tx).LoadRecords(people...); err != nil {
		return err
	}
	outcomes := m.outcomes()
	if err := casino.Books(m.tx).Settle(m.round, outcomes...); err != nil {
		return err
	}
	ranks := m.state.Ranks()
	field := m.field(outcomes, ranks)
	for i := range m.Seats {
		s, stake := &m.Seats[i], m.stakeAt(i)
		result := Result{Seat: i, Bet: m.betOf(stake), Payout: stake.Payout, Week: league.ThisWeek(m.tx)}
		if i < len(ranks) {
			result.Rank = ranks[i]
		}
		if s.Moved, s.Missed = false, 0; s.character() < 0 {
			result.Won = league.Finish{Rank: result.Rank}.Won(field)
			s.Feats = m.state.Record(result, m.round.Members[s.Member].Records)
		}
		if !m.about.solo() {
			m.addToTally(s.Member, result)
		}
	}
	league.NoteGame(m.tx, field...)
	return m.state.finish(m.tx)
}

// field returns how the game ended for each person.
func (m *match) field(outcomes []casino.Outcome, ranks []int) (field []league.Finish) {
	for at, s := range m.Seats {
		if s.character() >= 0 {
			continue
		}
		f := league.Finish{Member: m.round.Members[s.Member]}
		if i := m.round.StakeOf(s.Member); i >= 0 {
			f.Stake, f.Outcome = m.round.Stakes[i].Amount, outcomes[i]
		}
		if at < len(ranks) {
			f.Rank = ranks[at]
		}
		field = append(field, f)
	}
	return field
}

func (m *match) betOf(stake bank.Stake) Bet {
	return Bet{Chips: stake.Amount, Terms: stake.Terms, League: m.round.Season != 0}
}

func (m *match) forChips() bool { return m.about.Stakes == Bets || m.Ante > 0 }

func (m *match) addToTally(member casino.MemberID, result Result) {
	if m.Tally == nil {
		m.Tally = map[casino.MemberID]int64{}
	}
	gain := result.Payout - result.Chips
	if !m.forChips() && result.Rank == 1 {
		gain = 1
	}
	m.Tally[member] = bank.AddClamped(m.Tally[member], gain)
}

// outcomes returns how each stake came out.
func (m *match) outcomes() (outcomes []casino.Outcome) {
	if m.about.Stakes == Bets {
		for _, stake := range m.round.Stakes {
			outcomes = append(outcomes, m.state.pays(m.betOf(stake)))
		}
		return outcomes
	}
	var ranks []int
	all := m.state.Ranks()
	for _, stake := range m.round.Stakes {
		ranks = append(ranks, all[m.seatOf(stake.Member)])
	}
	return splitPot(m.Ante, ranks)
}

// splitPot shares the antes among the best ranks. Odd chips go one each to the winners who sat down first.
func splitPot(ante int64, ranks []int) []casino.Outcome {
	if len(ranks) == 0 {
		return nil
	}
	best, winners := slices.Min(ranks), int64(0)
	for _, rank := range ranks {
		if rank == best {
			winners++
		}
	}
	pot := ante * int64(len(ranks))
	odd := pot % winners
	outcomes := make([]casino.Outcome, len(ranks))
	for i, rank := range ranks {
		// Every seat is taken to have the same chance. The variance leaves out ties, which lower it a little.
		outcomes[i] = casino.Outcome{Expected: float64(ante), Variance: float64(ante) * float64(pot-ante)}
		if rank == best {
			outcomes[i].Payout = pot/winners + min(odd, 1)
			odd = max(odd-1, 0)
		}
	}
	return outcomes
}

// commit saves a match that was open when the transaction began, and ends the sitting of anyone whom it has left broke.
func (m *match) commit() error {
	isNew := m.round.ID == 0
	if err := m.save(); err != nil {
		return err
	}
	if m.about.Latest != "" && isNew {
		m.tx.Me.Records[m.about.Latest] = int64(m.round.ID)
	}
	if m.round.Status != bank.Settled {
		return nil
	}
	ended, err := m.tx.EndBrokeSittings(m.round)
	if err != nil || len(ended) == 0 {
		return err
	}
	for member, sitting := range ended {
		m.Seats[m.seatOf(member)].Ended = &sitting
	}
	return m.save()
}
