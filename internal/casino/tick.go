package casino

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Landing is how one drawing of a round's message came out.
type Landing = bank.Landing

// NoteLanded records some landings. A message whose round has moved on meanwhile is due again after a pause.
func (c *Casino) NoteLanded(ctx context.Context, pause time.Duration, landings ...Landing) error {
	return c.noteLanded(ctx, pause, landings, func(*bank.Tx) error { return nil })
}

// noteLanded goes on though the context has ended, or what has been shown would be shown again.
func (c *Casino) noteLanded(ctx context.Context, pause time.Duration, landings []Landing, then func(*bank.Tx) error) error {
	// In the order of their rounds, no two processes can wait for each other's rows.
	slices.SortStableFunc(landings, func(a, b Landing) int { return cmp.Compare(a.Round, b.Round) })
	return c.bank.Update(context.WithoutCancel(ctx), bank.Act{At: c.now()}, func(tx *bank.Tx) error {
		for _, l := range landings {
			tx.NoteLanded(l, tx.Now().Add(pause))
		}
		return then(tx)
	})
}

// Due is what a clock finds to do.
type Due struct {
	// Rounds have waited longest for a timed move or a drawing.
	Rounds []bank.Due
	// Owed are the visitors who have yet to be told something, and in which servers. They have no names.
	Owed []Player
}

// Tick is [Casino.NoteLanded], and in the same round trip finds what is then due: at most so many rounds, and what some visitors are owed.
func (c *Casino) Tick(ctx context.Context, pause time.Duration, landings []Landing, visitors []UserID, limit int) (due Due, err error) {
	find := func(tx *bank.Tx) error {
		due = Due{}
		tx.AskDueRounds(limit, func(round bank.Due) { due.Rounds = append(due.Rounds, round) })
		tx.AskHolders(visitors, missedRound, bank.SealRenewed, func(h bank.Holder) { due.Owed = append(due.Owed, Player{Guild: h.Guild, User: h.User}) })
		return nil
	}
	if len(landings) == 0 {
		err = c.bank.Read(ctx, c.now(), find)
	} else {
		err = c.noteLanded(ctx, pause, landings, find)
	}
	return due, err
}
