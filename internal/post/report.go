package post

import (
	"context"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// A drawing is reported to the books when the clock next reads its
// timers, so that the report costs no round trip. One that is lost with
// its process only has the message drawn once more.

func (d Drawing) landing(landed bool) casino.Landing {
	return casino.Landing{Round: d.Table.Round, Claimed: d.claimed, Reached: d.to.String(), Failed: !landed}
}

// report leaves a landing for [Redrawer.Tick], or stores it at once if no clock is running.
func (r Redrawer) report(ctx context.Context, landing casino.Landing) {
	if !r.Landings.Add(landing) {
		r.reportNow(ctx, landing)
	}
}

func (r Redrawer) reportNow(ctx context.Context, landings ...casino.Landing) {
	r.LogFault(ctx, "cannot note that a match was shown", r.Casino.NoteLanded(ctx, r.gap(), landings...))
}

// Flush stores the reports that are waiting.
func (r Redrawer) Flush(ctx context.Context) {
	if landings := r.Landings.Drain(); len(landings) > 0 {
		r.reportNow(ctx, landings...)
	}
}

// Tick stores the reports that are waiting. It returns at most so many rounds that are then due, and the latest visit of each player who is owed something.
func (r Redrawer) Tick(ctx context.Context, limit int) (rounds []bank.Due, owed []chat.Visit, _ error) {
	latest := map[casino.Player]chat.Visit{}
	var users []casino.UserID
	for _, v := range r.Visits.Drain() {
		latest[casino.Player{Guild: v.Player.Guild, User: v.Player.User}], users = v, append(users, v.Player.User)
	}
	due, err := r.Casino.Tick(ctx, r.gap(), r.Landings.Drain(), users, limit)
	for _, player := range due.Owed {
		if visit, ok := latest[player]; ok {
			owed = append(owed, visit)
		}
	}
	return due.Rounds, owed, err
}

// takeLanding applies to a match the waiting report of its latest drawing, which the caller is about to supersede.
func (r Redrawer) takeLanding(m *match.Match) {
	round := m.Round
	if round.DrawAt == 0 {
		return
	}
	landing, ok := r.Landings.Take(func(l casino.Landing) bool {
		return l.Round == round.ID && l.Claimed.Version == round.Version && !l.Failed
	})
	if !ok {
		return
	}
	round.DrawAt, round.Tries = 0, 0
	if round.Message == landing.Claimed.Message {
		round.Message = landing.Reached
	}
}
