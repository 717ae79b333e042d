package poker_test

import (
	"fmt"
	"math"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// newRoyal gives pays that no cache holds, however often the test runs.
var newRoyal atomic.Int64

func TestHeavyWorkWaitsForThePoolAndBetsDoNot(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Kit.ShortWait = time.Millisecond
	everyCore, err := w.Kit.Pool.Enqueue("someone else", math.MaxInt)
	w.Must(err)
	work := []struct{ typed, result string }{
		{"/poker paytable", "Best play returns"},
		{"/poker advise hand:As Qd Jh 7c 3s", "two high cards"},
		{"/poker risk bankroll:10 hands:10", "going broke"},
		{"/poker strategy level:simple", "16 lines"},
		{"/poker machine", "Your machine is"},
	}
	var queued []standin.Message
	ann := w.Seat("ann")
	for _, job := range work {
		m := w.Reply(ann.Type(fmt.Sprintf("%s pays:%d,50,25,9,6,4,3,2,1", job.typed, 700+newRoyal.Add(1))))
		w.Says(m, "Waiting for a turn")
		queued = append(queued, m)
	}

	w.Says(w.Reply(w.Seat("bob").Type("/poker deal")), "Draw")
	w.Says(w.Reply(w.Seat("bob").Type("/poker paytable")), "97.1165%")
	if waiting := w.Kit.Pool.Waiting(); waiting != len(work) {
		t.Errorf("%d of %d jobs wait for a core", waiting, len(work))
	}

	everyCore.Release()
	for i, m := range queued {
		done, err := w.Await(m.ID, work[i].result)
		w.Must(err)
		if private := i >= 2; done.Ephemeral != private {
			t.Errorf("%s: private is %v", work[i].typed, done.Ephemeral)
		}
	}
}
