package casino

import (
	"context"
	"sync/atomic"
)

// The records of results that a player was never shown.
const (
	missedRound = "missed-round"
	missedCount = "missed-count"
)

// Missed is what a player has not been shown: how many rounds, and the latest of them.
type Missed struct {
	Latest RoundID
	Count  int
}

// Miss records that a round's result did not reach a member whose records these are.
func Miss(records Records, round RoundID) {
	if records[missedRound] != int64(round) {
		records[missedRound] = max(records[missedRound], int64(round))
		records[missedCount]++
	}
}

// ClearMissed records that a player has been told what they missed, unless there is more by now.
func (c *Casino) ClearMissed(ctx context.Context, p Player, told Missed) error {
	_, err := transact(ctx, c, Caller{Player: p}.act(0), []party{{p, false}}, func(tx *Tx) (struct{}, error) {
		if records := tx.Me.Records; MissedIn(records) == told {
			delete(records, missedRound)
			delete(records, missedCount)
		}
		return struct{}{}, nil
	})
	return err
}

// MissedIn reads what a member has missed from their records.
func MissedIn(records Records) Missed {
	return Missed{RoundID(records[missedRound]), int(records[missedCount])}
}

// A MissedWatch learns what a player has missed from the rows that their
// command loads anyway, so that asking at every command costs no read.
type MissedWatch struct {
	player Player
	found  atomic.Pointer[Missed]
}

type missedWatchKey struct{}

// WatchMissed returns a watch, and the context in which transactions inform it.
func WatchMissed(ctx context.Context, p Player) (context.Context, *MissedWatch) {
	w := &MissedWatch{player: p}
	return context.WithValue(ctx, missedWatchKey{}, w), w
}

// Result returns what the player has missed, and whether any transaction has loaded them.
func (w *MissedWatch) Result() (_ Missed, known bool) {
	if found := w.found.Load(); found != nil {
		return *found, true
	}
	return Missed{}, false
}

func informWatch(ctx context.Context, tx *Tx) {
	w, watched := ctx.Value(missedWatchKey{}).(*MissedWatch)
	if me := tx.Me.Member; watched && me != nil && me.User == w.player.User && me.Guild == w.player.Guild {
		w.found.Store(new(MissedIn(me.Records)))
	}
}
