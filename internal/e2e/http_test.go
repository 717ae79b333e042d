//go:build unix

package e2e

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

func TestTwoProcessesOverHTTPTakeAlternateClicks(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	var processes []*process
	var urls []string
	for range 2 {
		p := h.launch(h.saloon("serve"), "INTERACTIONS_ADDR=127.0.0.1:0", "DISCORD_PUBLIC_KEY="+h.discord.PublicKey())
		processes, urls = append(processes, p), append(urls, "http://"+p.logged(`endpoint=(\S+)`)+"/interactions")
	}
	h.check(h.discord.SetEndpoints(urls...))
	processes[0].ready()

	ann, bob, cal := h.guest("ann", standin.Home()), h.guest("bob", standin.Home()), h.guest("cal", standin.Home())
	table := ann.types("/sevens showdown ante:10", "Seats: 1")
	bob.presses(table, "Join", "Seats: 2")
	cal.presses(table, "Join", "Seats: 3")
	ann.presses(table, "Roll", "")
	if end := ann.awaits("the pot of 30 chips"); end.ID != table.ID || len(end.Attachments) != 1 {
		t.Errorf("the table ended as:\n%s", end)
	}
	for _, p := range processes {
		if metrics := p.page("/metrics"); strings.Count(metrics, `outcome="answered"} 1`) != 2 || p.page("/healthz") != "ok\n" {
			t.Errorf("each process should be healthy, and have answered two of the four:\n%s", metrics)
		}
		p.stop()
	}
	if n := h.discord.GatewayStats().Connections; n != 0 {
		t.Errorf("%d gateway connections", n)
	}
	h.run("audit")

	malformed := h.saloon("serve")
	malformed.Env = append(malformed.Env, "INTERACTIONS_ADDR=127.0.0.1:0", "DISCORD_PUBLIC_KEY=abc")
	h.refuses(malformed, "DISCORD_PUBLIC_KEY must be 64 hexadecimal digits")
}
