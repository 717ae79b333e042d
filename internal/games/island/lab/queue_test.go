package lab_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/work"
)

func TestTwentyHeavyIslandsQueueFairlyWhileABetIsAnswered(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Kit.Pool = work.NewPool(1)

	// The heaviest request allowed is the one that a refusal suggests.
	refusal := w.Reply(w.Seat("ann").Type("/island run size:512 steps:1000000000"))
	most := regexp.MustCompile(`steps (\d+) would fit`).FindStringSubmatch(refusal.Text())
	if most == nil || !refusal.Ephemeral {
		t.Fatalf("the refusal is\n%s", refusal)
	}
	type request struct {
		seat    *standin.Seat
		message standin.Message
	}
	var requests []request
	for name := range strings.FieldsSeq(strings.Repeat("ann ", 17) + "bob cal dee") {
		requests = append(requests, request{w.Seat(name), w.Reply(w.Seat(name).Type("/island run size:512 steps:" + most[1]))})
	}
	// Each newcomer goes ahead of all of ann's backlog.
	for i, place := range map[int]int{1: 1, 16: 16, 17: 1, 18: 2, 19: 3} {
		if m := requests[i].message; !strings.Contains(m.Text(), fmt.Sprintf("number %d in the queue", place)) {
			t.Errorf("request %d should be number %d:\n%s", i, place, m)
		}
	}

	w.RigDice(5, 5, 5, 5, 6, 1)
	bet := w.Reply(w.Seat("eve").Type("/sevens bet amount:50"))
	if waiting := w.Kit.Pool.Waiting(); !strings.Contains(bet.Text(), "Your final score was") || w.Chips("eve") != 1050 || waiting != 19 {
		t.Errorf("with %d of 19 islands still waiting, the bet's answer is\n%s", waiting, bet)
	}

	// As each job is cancelled, the next in turn shows progress and no other starts.
	cancel := func(r request) {
		w.Reply(r.seat.Press(r.message, "Cancel"))
		_, err := w.Await(r.message.ID, "Cancelled") // an edit already on its way may land first
		w.Must(err)
	}
	turns := []int{0, 17, 18, 19, 1}
	for n, i := range turns {
		_, err := w.Await(requests[i].message.ID, "░")
		w.Must(err)
		if waiting := w.Kit.Pool.Waiting(); waiting != 19-n {
			t.Fatalf("request %d runs with %d waiting, want %d", i, waiting, 19-n)
		}
		cancel(requests[i])
	}
	for _, r := range requests[2:17] {
		cancel(r)
	}
	last := w.Reply(w.Seat("eve").Type("/island run size:2"))
	_, err := w.Await(last.ID, "species among 4 plants")
	w.Must(err)
}
