package commands

import (
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

// rush starts fifty interactions before waiting for any, and returns how many were answered in public.
func (w *town) rush(act func() (*standin.Interaction, error)) (public int) {
	w.t.Helper()
	var started []*standin.Interaction
	for range 50 {
		in, err := act()
		w.must(err)
		started = append(started, in)
	}
	for _, in := range started {
		m := w.reply(in, nil)
		if strings.Contains(m.Text(), "went wrong") {
			w.t.Errorf("a handler failed:\n%s", m)
		}
		if !m.Ephemeral {
			public++
		}
	}
	return public
}

func TestFiftyAtOnceActOnce(t *testing.T) {
	t.Parallel()
	typing := func(line string) func(*town) func() (*standin.Interaction, error) {
		return func(w *town) func() (*standin.Interaction, error) {
			return func() (*standin.Interaction, error) { return w.seat("ann").Type(line) }
		}
	}
	pressing := func(who, line, label string) func(*town) func() (*standin.Interaction, error) {
		return func(w *town) func() (*standin.Interaction, error) {
			m := w.reply(w.seat(who).Type(line))
			return func() (*standin.Interaction, error) { return w.seat("ann").Press(m, label) }
		}
	}
	for name, c := range map[string]struct {
		prepare func(*town) func() (*standin.Interaction, error)
		chips   int64
	}{
		"all-in bets": {typing("/sevens bet amount:all"), 0},
		"dailies":     {typing("/daily"), 1100},
		"gifts":       {typing("/give player:@bob amount:600"), 400},
		"bet again":   {pressing("ann", "/sevens bet amount:10", "Bet again"), 980},
		"joins":       {pressing("bob", "/sevens showdown ante:10", "Join"), 990},
		"leaves":      {pressing("ann", "/sevens showdown ante:10", "Leave"), 1000},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newTown(t)
			w.seat("bob")
			w.rigDice(slices.Repeat([]int{6, 1}, 51)...)
			if acted := w.rush(c.prepare(w)); acted != 1 || w.chips("ann") != c.chips {
				t.Errorf("%d acted, leaving %d chips; want 1 and %d", acted, w.chips("ann"), c.chips)
			}
		})
	}
}

func TestAnInteractionDeliveredAgainBetsOnce(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	w.rigDice(6, 1, 6, 1, 6, 1)
	in, err := w.seat("ann").Type("/sevens bet amount:100")
	w.must(err)
	w.must(in.Redeliver())
	w.reply(in, nil)

	// A new process has only the books to tell it that the bet was made, and its answer comes too late.
	w.restart(0)
	before := w.discord.Requests(standin.Callback)
	w.must(in.Redeliver())
	w.must(w.discord.Await(w.ctx, func() bool { return w.discord.Requests(standin.Callback) > before }))
	if chips := w.chips("ann"); chips != 900 {
		t.Errorf("ann has %d chips", chips)
	}
	w.stop()
	for _, r := range w.discord.TakeRefusals() {
		if r.Code != standin.CodeAlreadyAnswered {
			t.Errorf("refused: %s", r)
		}
	}
}

func TestAResultThatNeverArrivedIsInHistory(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	w.rigDice(6, 6, 5, 5, 6, 1)
	w.discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	lost, err := w.seat("ann").Type("/sevens bet amount:100")
	w.must(err)
	w.awaitLog("cannot send a reply")
	history := w.reply(w.seat("ann").Type("/history"))
	if len(lost.Messages()) != 0 || !strings.Contains(history.Text(), "**+100** · Sevens Out: score 44, target 28") {
		t.Errorf("the bet showed %v, and the history is:\n%s", lost.Messages(), history)
	}
}
