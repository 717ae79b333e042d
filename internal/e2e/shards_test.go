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

func TestTwoProcessesShareTheWork(t *testing.T) {
	t.Parallel()
	// The stand-in objects to two identifies within Discord's five seconds.
	h := newHostWith(t, standin.Options{Shards: 2, IdentifyWindow: 5 * time.Second}, banktest.URL(t))
	first := h.launch(h.saloon("serve"), "SHARD_COUNT=2", "SHARD_IDS=0")
	second := h.launch(h.saloon("serve"), "SHARD_COUNT=2", "SHARD_IDS=1")
	first.ready()
	if n := len(h.discord.GatewayStats().Identifies); n != 2 || strings.Contains(second.log(), "registered") {
		t.Errorf("%d identifies, and the second process logged:\n%s", n, second.log())
	}

	var hosts []guest
	for i := range standin.ID(6) {
		place := standin.Channel((1000+i)<<22, "bar") // alternate shards
		ann, bob := h.guest(fmt.Sprint("ann", i), place), h.guest(fmt.Sprint("bob", i), place)
		bob.presses(ann.types("/sevens showdown ante:10", "Seats: 1"), "Join", "Seats: 2")
		hosts = append(hosts, ann)
	}
	h.endCountdowns()
	for _, ann := range hosts {
		ann.awaits("the pot of 20 chips")
	}
	for _, p := range []*process{first, second} {
		if metrics := p.page("/metrics"); !strings.Contains(metrics, `saloon_interactions_total{command="sevens showdown",outcome="answered"} 3`) {
			t.Errorf("each process should have opened three tables:\n%s", metrics)
		}
		p.stop()
	}
	for _, ann := range hosts {
		m := ann.Messages()[0]
		shown := map[string]bool{}
		for _, version := range append(m.Earlier, m) {
			if shown[version.Text()] && !has("Seats")(version) {
				t.Errorf("shown twice:\n%s", version)
			}
			shown[version.Text()] = true
		}
	}
	h.run("audit")
}
