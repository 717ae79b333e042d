package daily

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/work"
)

const (
	// dueBatch is the most servers that are read as due at once, and workers how many are attended to together.
	dueBatch, workers = 200, 4
	// retry is how long a server waits after a fault.
	retry = 30 * time.Second
)

// Run brings each server's dawns as they fall due, until the context ends. Any number of processes may run it.
func (r *Runner) Run(ctx context.Context, k *chat.Kit) {
	for wait := time.Duration(0); work.Pause(ctx, wait); {
		due, err := k.Casino.DueDailies(ctx, r.name(), dueBatch)
		k.LogFault(ctx, "cannot read the dawns that are due", err)
		var group errgroup.Group
		group.SetLimit(workers)
		for _, guild := range due {
			group.Go(func() error { return r.attend(ctx, k, guild) })
		}
		wait = 2 * k.Beat
		if group.Wait() == nil && len(due) == dueBatch {
			wait = 0
		}
	}
}

// attend catches a server up. If that fails it is put off, so that it holds up no other.
func (r *Runner) attend(ctx context.Context, k *chat.Kit, guild casino.GuildID) error {
	err := r.catchUp(ctx, k, guild)
	if err != nil {
		k.LogFault(ctx, "cannot bring a dawn", fmt.Errorf("server %s: %w", guild, err))
		k.LogFault(ctx, "cannot put off a dawn", k.Casino.ChangeRound(ctx, guild, 0, func(tx *casino.Tx) error {
			casino.Books(tx).PostponeDaily(guild, r.name(), tx.Now().Add(retry))
			return nil
		}))
	}
	return err
}

// catchUp brings every dawn that a server has missed, in order.
func (r *Runner) catchUp(ctx context.Context, k *chat.Kit, guild casino.GuildID) error {
	_, err, _ := r.catchingUp.Do(string(guild), func() (_ any, err error) {
		defer work.Recover(&err)
		for more := true; more && err == nil; {
			more, err = r.dawn(ctx, k, guild)
		}
		return nil, err
	})
	return err
}

// dawn brings a server's next dawn if that is due, and reports whether another may be. It reads the moves,
// works out the step in the fair pool, and stores that only if the step and the moves are still the same.
func (r *Runner) dawn(ctx context.Context, k *chat.Kit, guild casino.GuildID) (more bool, _ error) {
	var seen bank.DailyRound
	var seats []bank.WalkIn
	var rounds []*casino.Round
	err := k.Casino.LookAtHouse(ctx, guild, func(tx *casino.Tx) (err error) {
		books := casino.Books(tx)
		seen, err = books.Daily(guild, r.name())
		if err != nil || !overdue(tx, seen) {
			return err
		}
		seats, err = books.WalkIns(seen.Round)
		if err == nil {
			rounds, err = books.Rounds(seen.Round)
		}
		return err
	})
	if err != nil {
		return false, err
	}
	if rounds == nil {
		return false, r.reschedule(ctx, k, guild)
	}

	m, err := match.In(k).Read(rounds[0])
	if err != nil {
		return false, err
	}
	var dawn match.Dawn
	err = k.Heavy(ctx, string(guild), m.DawnCost(), func(context.Context) (err error) {
		dawn, err = m.WorkOutDawn(movesOf(seats))
		return err
	})
	if err != nil {
		return false, err
	}

	err = k.Casino.ChangeRound(ctx, guild, seen.Round, func(tx *casino.Tx) error {
		more = true
		d, err := casino.Books(tx).LockDaily(guild, r.name())
		if err != nil || !overdue(tx, d) || d.Round != seen.Round || d.Step != seen.Step {
			return err
		}
		now, err := casino.Books(tx).WalkIns(d.Round)
		if err != nil || !slices.Equal(now, seats) {
			return err
		}
		more, err = r.store(k, tx, d, dawn, seats)
		return err
	})
	return more, err
}

func movesOf(seats []bank.WalkIn) []string {
	moves := make([]string, len(seats))
	for i, w := range seats {
		moves[i] = w.Move
		if w.Forgotten {
			moves[i] = match.Forgotten
		}
	}
	return moves
}

// store takes a dawn that has been worked out, and reports whether the next is due too.
func (r *Runner) store(k *chat.Kit, tx *casino.Tx, d bank.DailyRound, dawn match.Dawn, seats []bank.WalkIn) (more bool, _ error) {
	m, err := match.In(k).Load(tx, r.Game)
	if err != nil {
		return false, err
	}
	members, moved := make([]casino.MemberID, len(seats)), false
	for i, w := range seats {
		members[i], moved = w.Member, moved || w.Move != "" && !w.Forgotten
	}
	if err := m.TakeDawn(dawn, members); err != nil {
		return false, err
	}
	if err := m.Save(); err != nil {
		return false, err
	}
	books := casino.Books(tx)
	d.Step, d.Day, d.Status = d.Step+1, d.Day+1, m.Round.Status
	if m.Open() {
		d.DueAt = dawnOf(tx, d)
		books.ClearMoves(d.Round)
	} else {
		d.DueAt, d.Finished = 0, d.Round
		books.DropWalkIns(d.Round)
	}
	books.SaveDaily(d)
	return overdue(tx, d), r.Dawned(m, casino.Day(d.Day)-1, moved)
}

// reschedule is for a dawn that seemed due and is not: its round was called off, or the server has a new time zone.
func (r *Runner) reschedule(ctx context.Context, k *chat.Kit, guild casino.GuildID) error {
	return k.Casino.ChangeRound(ctx, guild, 0, func(tx *casino.Tx) error {
		books := casino.Books(tx)
		d, err := books.LockDaily(guild, r.name())
		if err != nil || d.DueAt == 0 {
			return err
		}
		d.DueAt = dawnOf(tx, d)
		if !open(d) {
			d.DueAt = 0
			books.DropWalkIns(d.Round)
		}
		books.SaveDaily(d)
		return nil
	})
}
