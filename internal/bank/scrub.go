package bank

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/saloon/saloon/internal/work"
)

// personalTables lists the tables that may hold a user's id or name.
func personalTables() []string { return []string{"players", "members", "notes", "note_people"} }

// needScrub notes in the books that a scrub is due, so that one follows even after a kill.
func (tx *Tx) needScrub() {
	tx.exec(`UPDATE books SET forgettings = forgettings + 1`)
	tx.forgot = true
}

// Scrub removes from the database's files what is left of people who have been forgotten. A database
// keeps old copies of rows in its log and in the unused parts of its pages. It does nothing if no scrub is due.
// The bank calls it by itself after each forgetting.
func (b *Bank) Scrub(ctx context.Context) error {
	if err := b.scrubber.turn.Acquire(ctx, 1); err != nil {
		return b.notScrubbed(err)
	}
	defer b.scrubber.turn.Release(1)
	due, err := b.scrubDue(ctx)
	if err != nil || due == 0 {
		return err
	}
	if err := b.dialect.scrub(ctx, b); err != nil {
		return b.notScrubbed(err)
	}
	return b.Update(ctx, Act{}, func(tx *Tx) error {
		tx.exec(`UPDATE books SET scrubbed = $1 WHERE scrubbed < $1`, due)
		return nil
	})
}

func (b *Bank) notScrubbed(cause error) error {
	return fmt.Errorf("the files of %s may hold traces of someone forgotten, until the bot or `saloon forget` tries again: %w", b.name, cause)
}

// scrubDue returns the number of the last forgetting, or zero if that has been scrubbed.
func (b *Bank) scrubDue(ctx context.Context) (due int64, err error) {
	err = b.Read(ctx, time.Time{}, func(tx *Tx) error {
		return each(tx, single[int64], func(n int64) { due = n }, `SELECT forgettings FROM books WHERE forgettings > scrubbed`)
	})
	return due, err
}

// resumeScrub takes up a scrub that an earlier process did not finish.
func (b *Bank) resumeScrub(ctx context.Context) error {
	due, err := b.scrubDue(ctx)
	if due > 0 {
		b.scrubSoon()
	}
	return err
}

// A scrubber is the goroutine that scrubs in the background. It starts when it is first needed.
type scrubber struct {
	turn    *semaphore.Weighted
	start   sync.Once
	wake    chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup
	closed  atomic.Bool
}

func (b *Bank) scrubSoon() {
	s := &b.scrubber
	s.start.Do(func() {
		var ctx context.Context
		ctx, s.stop = context.WithCancel(context.Background())
		s.wake = make(chan struct{}, 1)
		s.running.Go(func() { b.keepScrubbing(ctx) })
	})
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// keepScrubbing rests ten times as long as it works, so that forgetting again and again cannot hold up play.
func (b *Bank) keepScrubbing(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-b.scrubber.wake:
		}
		began := time.Now()
		if err := b.Scrub(ctx); err != nil && ctx.Err() == nil {
			b.health.tell(err)
			b.scrubSoon()
		}
		if !work.Pause(ctx, min(max(10*time.Since(began), time.Second), time.Minute)) {
			return
		}
	}
}

// stopScrubbing ends the goroutine, if there is one, and does what it had left to do.
func (b *Bank) stopScrubbing() error {
	s := &b.scrubber
	s.start.Do(func() {})
	if s.stop == nil || s.closed.Swap(true) {
		return nil
	}
	s.stop()
	s.running.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), b.deadline)
	defer cancel()
	return b.Scrub(ctx)
}
