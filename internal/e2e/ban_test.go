//go:build unix

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

func TestUnderABanOnlyTheBetThatMeetsItIsTaken(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.serve()
	ann := h.guest("ann", standin.Home())
	h.discord.Ban(time.Hour)
	bet := func() {
		_, err := ann.Type("/sevens bet amount:50")
		h.check(err)
	}
	bet()
	p.logged("banned this address")
	bet()
	bet()
	for deadline := h.soon(); !strings.Contains(p.page("/metrics"), `outcome="undelivered"} 3`); time.Sleep(10 * time.Millisecond) {
		h.check(deadline.Err())
	}
	if health := p.page("/healthz"); !strings.Contains(health, "this address is banned") {
		t.Errorf("under a ban: %s", health)
	}
	p.stop()
	if sent := h.discord.Requests(standin.Banned); sent != 1 {
		t.Errorf("%d requests under the ban, where only the first could not know of it", sent)
	}

	h.discord.Ban(0)
	h.check(h.discord.WaitOffline(h.soon()))
	h.exec(`UPDATE rounds SET draw_at = 1 WHERE draw_at > 0`) // the next try is a quarter of a minute off
	h.serve()
	ann.types("/bankroll", "Over 1 bet")
	ann.awaits("final score was")
}
