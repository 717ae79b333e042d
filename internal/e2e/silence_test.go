//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

// awaitHealth waits until /healthz says something.
func (p *process) awaitHealth(text string) {
	p.h.Helper()
	for ctx := p.h.soon(); !strings.Contains(p.page("/healthz"), text); time.Sleep(50 * time.Millisecond) {
		p.h.check(ctx.Err())
	}
}

func TestPlayAndTimersResumeAfterEveryConnectionGoesSilent(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{DropFiles: true}, banktest.Postgres(t))
	proxy := banktest.NewProxy(t, h.database, time.Millisecond)
	p := h.serve("PLAYER_RATE=0", "DATABASE_URL="+proxy.URL)
	ann := h.guest("ann", standin.Home())
	h.guest("bob", standin.Home()).presses(ann.types("/sevens showdown ante:10", "Seats: 1"), "Join", "Seats: 2")

	// With nobody playing, it is the clock that meets the silence.
	proxy.Silence()
	h.endCountdowns()
	p.awaitHealth("database is not answering")
	ann.awaits("the pot of 20 chips")
	p.logged("is not answering")
	p.awaitHealth("ok")

	var w witness
	stop := w.play(t.Context(), h.regulars(20))
	w.seesMore(h, 20)
	proxy.Silence()
	w.seesMore(h, 40)
	stop()
	p.awaitHealth("ok")
	p.stop() // this waits for every answer
	w.results()
	if len(w.pending) > 0 || strings.Contains(p.log(), "a handler failed") {
		t.Errorf("%d moves were never answered:\n%s", len(w.pending), p.log())
	}
	w.testify(h)
}

func TestOneShardRunByTwoProcesses(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{EverySession: true}, banktest.URL(t))
	processes := []*process{h.serve("PLAYER_RATE=0"), h.serve("PLAYER_RATE=0")}
	for i := range 20 {
		g := h.guest(fmt.Sprint("p", i), standin.Home())
		g.presses(g.types("/sevens bet amount:1", "final score was"), "Bet again", "final score was")
	}
	for _, p := range processes {
		p.stop()
	}
	if bets := h.countRows("stakes"); bets != 40 {
		t.Errorf("%d bets were made", bets)
	}
	for _, refusal := range h.discord.TakeRefusals() {
		if refusal.Code != standin.CodeAlreadyAnswered { // both defer if the machine is slow
			t.Error(refusal)
		}
	}
}
