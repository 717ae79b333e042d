package commands_test

import (
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/work"
)

func TestAQueuedSimulationDelaysNoBetAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	hog, err := w.Kit.Pool.Enqueue("hog", 1<<20)
	w.Must(err)
	defer hog.Release()

	first := w.Reply(w.Seat("ann").Type("/sevens simulate games:100000000"))
	w.Says(first, "number 1 in the queue")
	for range work.MaxPerOwner - 1 {
		w.Reply(w.Seat("ann").Type("/sevens simulate games:100000000"))
	}
	w.Says(w.Reply(w.Seat("ann").Type("/sevens simulate games:100000000")), "You have 20 jobs")
	w.Says(w.Reply(w.Seat("bob").Type("/sevens simulate games:100000000")), "number 2 in the queue")
	w.Says(w.Reply(w.Seat("ann").Type("/sevens bet amount:5")), "Your final score")
	w.Says(w.Reply(w.Seat("bob").Press(first, "Cancel")), "Only the player who started this")
	w.Says(w.Reply(w.Seat("ann").Press(first, "Cancel")), "Cancelled")

	// Stopping the bot ends the rest, each with a word to its owner.
	w.Stop()
	if waiting := w.Kit.Pool.Waiting(); waiting != 0 {
		t.Errorf("%d jobs are left in the queue", waiting)
	}
	w.Says(w.Seat("ann").Messages()[1], "had to stop")
}
