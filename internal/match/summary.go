package match

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/internal/casino"
)

// A Summary is one player's part in a round.
type Summary struct {
	Title string
	// Detail says in a few words how it stands or came out. It is empty if they had no seat.
	Detail        string
	Stake, Payout int64
}

// Summarise describes a member's part in a round, for their history and their export.
func (r Runner) Summarise(round *casino.Round, member casino.MemberID) (Summary, error) {
	m, err := r.Read(round)
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Title: m.about.Title}
	if at := m.SeatOf(member); at >= 0 {
		stake := m.stakeAt(at)
		summary.Detail, summary.Stake, summary.Payout = m.describe(at), stake.Amount, stake.Payout
	}
	return summary, nil
}

func (m *Match) describe(at int) string {
	switch m.Phase() {
	case CalledOff:
		return "called off"
	case Seating:
		return "waiting for the " + m.startVerb()
	}
	if d, ok := As[Describer](m.state); ok {
		return d.Describe(m.Table(), at)
	}
	ranks := m.state.Status().Ranks
	switch {
	case m.Open():
		return "in play"
	case rankOf(ranks, at) == 0:
		return ""
	}
	return fmt.Sprintf("%s of %d", humanize.Ordinal(ranks[at]), len(ranks))
}
