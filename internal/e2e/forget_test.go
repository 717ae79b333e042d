//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

// traces counts a person's id and name in the database's files.
func (h *host) traces(p standin.Person) int {
	stored := banktest.Stored(h, h.database)
	return bytes.Count(stored, []byte(p.ID.String())) + bytes.Count(stored, []byte(p.Name))
}

func TestTheForgottenLeaveNoTraceInTheFiles(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.serve("PLAYER_RATE=0")
	ann, asks, mails := h.guest("ann", standin.Home()), h.guest("zebulon", standin.Home()), h.guest("quintus", standin.Home())
	for range 10 {
		ann.types("/western hero:@zebulon villain:@quintus", "zebulon")
	}
	for _, g := range []guest{asks, mails} {
		g.types("/profile seed phrase:tumbleweed", "tumbleweed")
		g.types("/poker today", "")
		g.presses(ann.types("/sevens showdown ante:5", "Seats: 1"), "Join", "Seats: 2")
		h.runOutTimers()
		g.holdTwo()
		if h.traces(g.Person) == 0 {
			t.Fatal("the files cannot be searched")
		}
	}

	asks.presses(asks.types("/profile forget", "Forget"), "Forget me", "Done")
	h.awaitNone(`books WHERE scrubbed < forgettings`, func() {})
	if n := h.traces(asks.Person); n > 0 {
		t.Errorf("after /profile forget, the files hold %d traces", n)
	}

	if output := h.run("forget", "--user", fmt.Sprintf("<@%v>", mails.Person.ID)); !strings.Contains(output, "Erased") {
		t.Error(output)
	}
	if n := h.traces(mails.Person); n > 0 || h.countRows(`stakes WHERE payout IS NULL`) > 0 {
		t.Errorf("after saloon forget, the files hold %d traces, or the hand is still open", n)
	}
	if output := h.run("forget", "--user", mails.Person.ID.String()); !strings.Contains(output, "check the id") {
		t.Error(output)
	}
	ann.types("/sevens bet amount:1", "Your final score")
	p.stop()
	if n := h.traces(asks.Person) + h.traces(mails.Person); n > 0 {
		t.Errorf("after a stop, the files hold %d traces", n)
	}
	h.run("audit")
	h.refuses(h.saloon("forget"), "--user")
	h.refuses(h.saloon("forget", "--user", "quintus"), "is not an id")
	h.refuses(h.saloon("forget", "--user", "1", "--server", "2"), "can't be used together")
}

func TestNoGameForFriendsKeepsTheForgotten(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{DropFiles: true, RouteWindow: hurried}, banktest.URL(t))
	p := h.serve("PLAYER_RATE=0")
	crowd, w := h.companies(), witness{}
	stop := w.playMix(t.Context(), crowd, (*regular).moveWithFriends)
	h.awaitEveryGame()
	stop()
	for _, r := range crowd {
		g := guest{r.Seat, h}
		g.presses(g.types("/profile forget", "Forget"), "Forget me", "Done")
	}
	wantNoTrace := func(when string) {
		h.awaitNone(`books WHERE scrubbed < forgettings`, func() {})
		stored := banktest.Stored(h, h.database)
		for _, r := range crowd {
			for _, trace := range []string{r.Person.ID.String(), r.Person.Name} {
				if at := bytes.Index(stored, []byte(trace)); at >= 0 {
					t.Fatalf("%s, the files hold %q", when, bytes.TrimLeft(stored[max(at-150, 0):at+len(trace)], "\x00"))
				}
			}
		}
	}
	wantNoTrace("with their games in play")
	h.runOutTheWeek()
	p.stop()
	wantNoTrace("with their games over")
	if strings.Contains(p.log(), "ERROR") {
		t.Error(p.log())
	}
	h.verifyAll()
	h.run("audit")
}

func TestForgettingAServer(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.serve("PLAYER_RATE=0")
	guild := standin.NamedID("ghost town")
	there := standin.Channel(guild, "bar")
	local, visitor, home := h.guest("zebulon", there), h.guest("ann", there), h.guest("ann", standin.Home())
	home.types("/sevens start money:777", "777")
	h.guest("boss", there).types("/house limits largest:9000", "9,000")
	visitor.types("/western hero:@zebulon", "zebulon")
	visitor.presses(local.types("/sevens showdown ante:5", "Seats: 1"), "Join", "Seats: 2")
	visitor.holdTwo()
	resting := h.guest("cat", there)
	resting.types("/daily", "")
	resting.presses(resting.types("/profile break length:1 year", "break"), "Start the break", "Your break runs")

	if output := h.run("forget", "--server", guild.String(), "--json"); output != `{"members":4}`+"\n" {
		t.Error(output)
	}
	if n := h.traces(local.Person); n > 0 || h.countRows(`rounds WHERE status = 'open'`) > 0 {
		t.Errorf("the files hold %d traces of someone who played only there, or a round is open", n)
	}
	h.run("backup", "rows.db")
	if bytes.Contains(banktest.Stored(t, h.folder+"/rows.db"), []byte(guild.String())) {
		t.Error("a row still names the server")
	}
	if home.chips() != "777" || visitor.chips() != "1,000" {
		t.Errorf("ann has %s chips at home and %s there", home.chips(), visitor.chips())
	}
	h.guest("cat", standin.Home()).types("/sevens bet amount:1", "break")
	p.stop()
	h.run("audit")
}
