package commands

import (
	"testing"

	"github.com/saloon/saloon/internal/work"
)

func TestAQueuedSimulationDelaysNoBetAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	hog, err := w.saloon.pool.Enqueue("hog", 1<<20)
	w.must(err)
	defer hog.Release()

	first := w.reply(w.seat("ann").Type("/sevens simulate games:100000000"))
	wantText(t, first, "number 1 in the queue")
	for range work.MaxPerOwner - 1 {
		w.reply(w.seat("ann").Type("/sevens simulate games:100000000"))
	}
	wantText(t, w.reply(w.seat("ann").Type("/sevens simulate games:100000000")), "You have 20 jobs")
	wantText(t, w.reply(w.seat("bob").Type("/sevens simulate games:100000000")), "number 2 in the queue")
	wantText(t, w.reply(w.seat("ann").Type("/sevens bet amount:5")), "Your final score")
	wantText(t, w.reply(w.seat("bob").Press(first, "Cancel")), "Only the player who started this")
	wantText(t, w.reply(w.seat("ann").Press(first, "Cancel")), "Cancelled")

	// Stopping the bot ends the rest, each with a word to its owner.
	w.stop()
	if waiting := w.saloon.pool.Waiting(); waiting != 0 {
		t.Errorf("%d jobs are left in the queue", waiting)
	}
	wantText(t, w.seat("ann").Messages()[1], "had to stop")
}
