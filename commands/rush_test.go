package commands_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// rush starts fifty interactions before waiting for any, and returns how many were answered in public.
func rush(w *chattest.Town, act func() (*standin.Interaction, error)) (public int) {
	w.T.Helper()
	for _, m := range w.AtOnce(50, func(int) (*standin.Interaction, error) { return act() }) {
		if strings.Contains(m.Text(), "went wrong") {
			w.T.Errorf("a handler failed:\n%s", m)
		}
		if !m.Ephemeral {
			public++
		}
	}
	return public
}

func TestFiftyAtOnceActOnce(t *testing.T) {
	t.Parallel()
	typing := func(line string) func(*chattest.Town) func() (*standin.Interaction, error) {
		return func(w *chattest.Town) func() (*standin.Interaction, error) {
			return func() (*standin.Interaction, error) { return w.Seat("ann").Type(line) }
		}
	}
	pressing := func(who, line, label string) func(*chattest.Town) func() (*standin.Interaction, error) {
		return func(w *chattest.Town) func() (*standin.Interaction, error) {
			m := w.Reply(w.Seat(who).Type(line))
			return func() (*standin.Interaction, error) { return w.Seat("ann").Press(m, label) }
		}
	}
	for name, c := range map[string]struct {
		prepare func(*chattest.Town) func() (*standin.Interaction, error)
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
			w := chattest.NewTown(t)
			w.Seat("bob")
			w.RigDice(slices.Repeat([]int{6, 1}, 51)...)
			if acted := rush(w, c.prepare(w)); acted != 1 || w.Chips("ann") != c.chips {
				t.Errorf("%d acted, leaving %d chips; want 1 and %d", acted, w.Chips("ann"), c.chips)
			}
		})
	}
}

func TestAnInteractionDeliveredAgainBetsOnce(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.RigDice(6, 1, 6, 1, 6, 1)
	in, err := w.Seat("ann").Type("/sevens bet amount:100")
	w.Must(err)
	w.Must(in.Redeliver())
	w.Reply(in, nil)

	// A new process has only the books to tell it that the bet was made, and it leaves the answer to the one that made it.
	w.Restart(0)
	before := w.Discord.Requests(standin.Callback)
	w.Must(in.Redeliver())
	history := w.Reply(w.Seat("ann").Type("/history"))
	w.Stop() // this waits for every handler
	if chips, answers := w.Chips("ann"), w.Discord.Requests(standin.Callback)-before; chips != 900 || answers != 1 {
		t.Errorf("ann has %d chips after %d answers, of which one was:\n%s", chips, answers, history)
	}
}

func TestAResultThatNeverArrivedIsInHistory(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.RigDice(6, 6, 5, 5, 6, 1)
	w.Discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	lost, err := w.Seat("ann").Type("/sevens bet amount:100")
	w.Must(err)
	w.AwaitLog("past its three seconds")
	history := w.Reply(w.Seat("ann").Type("/history"))
	if len(lost.Messages()) != 0 || !strings.Contains(history.Text(), "**+100** · Sevens Out: score 44, target 28") {
		t.Errorf("the bet showed %v, and the history is:\n%s", lost.Messages(), history)
	}
}
