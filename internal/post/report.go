package post

import (
	"context"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// A drawing is reported to the books with all the others that land in the same
// moment, so that the report costs its move no round trip. One that is lost with
// its process only has the message drawn once more.

func (d Drawing) landing(landed bool) casino.Landing {
	return casino.Landing{Round: d.Table.Round, Claimed: d.claimed, Reached: d.to.String(), Failed: !landed}
}

// report leaves a landing for [Redrawer.Flush], or stores it at once if no clock is running.
func (r Redrawer) report(ctx context.Context, landing casino.Landing) {
	if !r.Landings.Add(landing) {
		r.reportNow(ctx, landing)
	}
}

func (r Redrawer) reportNow(ctx context.Context, landings ...casino.Landing) {
	// What has been shown is recorded even if the bot is stopping, or it would be shown again.
	err := r.Casino.NoteLanded(context.WithoutCancel(ctx), r.gap(), landings...)
	r.LogFault(ctx, "cannot note that a match was shown", err)
}

// Flush stores the reports that are waiting.
func (r Redrawer) Flush(ctx context.Context) {
	if landings := r.Landings.Drain(); len(landings) > 0 {
		r.reportNow(ctx, landings...)
	}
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
