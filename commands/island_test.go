package commands

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/picture"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/work"
)

func TestTwentyHeavyIslandsQueueFairlyWhileABetIsAnswered(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	w.saloon.pool = work.NewPool(1)

	// The heaviest request allowed is the one that a refusal suggests.
	refusal := w.reply(w.seat("ann").Type("/island run size:512 steps:1000000000"))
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
		requests = append(requests, request{w.seat(name), w.reply(w.seat(name).Type("/island run size:512 steps:" + most[1]))})
	}
	// Each newcomer goes ahead of all of ann's backlog.
	for i, place := range map[int]int{1: 1, 16: 16, 17: 1, 18: 2, 19: 3} {
		if m := requests[i].message; !strings.Contains(m.Text(), fmt.Sprintf("number %d in the queue", place)) {
			t.Errorf("request %d should be number %d:\n%s", i, place, m)
		}
	}

	w.rigDice(5, 5, 5, 5, 6, 1)
	bet := w.reply(w.seat("eve").Type("/sevens bet amount:50"))
	if waiting := w.saloon.pool.Waiting(); !strings.Contains(bet.Text(), "Your final score was") || w.chips("eve") != 1050 || waiting != 19 {
		t.Errorf("with %d of 19 islands still waiting, the bet's answer is\n%s", waiting, bet)
	}

	// As each job is cancelled, the next in turn shows progress and no other starts.
	cancel := func(r request) {
		w.reply(r.seat.Press(r.message, "Cancel"))
		_, err := w.await(r.message.ID, "Cancelled") // an edit already on its way may land first
		w.must(err)
	}
	turns := []int{0, 17, 18, 19, 1}
	for n, i := range turns {
		_, err := w.await(requests[i].message.ID, "░")
		w.must(err)
		if waiting := w.saloon.pool.Waiting(); waiting != 19-n {
			t.Fatalf("request %d runs with %d waiting, want %d", i, waiting, 19-n)
		}
		cancel(requests[i])
	}
	for _, r := range requests[2:17] {
		cancel(r)
	}
	last := w.reply(w.seat("eve").Type("/island run size:2"))
	_, err := w.await(last.ID, "species among 4 plants")
	w.must(err)
}

func TestAFilmThatCannotFitIsLeftOutAndSaysSo(t *testing.T) {
	t.Parallel()
	e := island.Experiment{Size: 4, Start: island.Single, Steps: 1}
	film := picture.NewIslandFilm(e)
	e.Watch = film.Add
	if _, err := e.Run(t.Context(), island.Options{}); err != nil {
		t.Fatal(err)
	}
	reply := card("An island", "")
	reply.Files = []bot.File{{Data: make([]byte, 1<<20)}}
	if got := withIslandFilm(t.Context(), reply, film, 1<<20+100); len(got.Files) != 1 || !strings.Contains(got.Embeds[0].Text, "too large") {
		t.Errorf("%d files, and the text %q", len(got.Files), got.Embeds[0].Text)
	}
}
