package sevens_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

func TestThirtyBetsLeaveThreeShortMessages(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	friends, latest := []string{"ann", "bob", "cal"}, map[string]standin.Message{}
	for bet := range 10 {
		for _, name := range friends {
			// Each game beats the last, so that every message carries its remarks on records too.
			for range 2 + bet {
				w.RigDice(6, 6)
			}
			w.RigDice(6, 1)
			if bet == 0 {
				latest[name] = w.Reply(w.Seat(name).Type("/sevens bet amount:10"))
			} else {
				latest[name] = w.Reply(w.Seat(name).Press(latest[name], "Bet again"))
			}
		}
	}
	var channel []string
	for _, m := range w.Seat("onlooker").Messages() {
		channel = append(channel, m.Text())
		w.Says(m, "Bankroll: **1,100 chips**", "Latest: ✓96 ✓120 ✓144 ✓168 ✓192 ✓216 ✓240 ✓264")
	}
	all := strings.Join(channel, "\n")
	if lines := strings.Count(all, "\n") + 1; len(channel) != 3 || lines > 18 || regexp.MustCompile(`[0-9a-f]{16}`).MatchString(all) {
		t.Errorf("%d messages of %d lines:\n%s", len(channel), lines, all)
	}
}

func TestAnOfferStakesOnce(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	bob := w.Seat("bob")
	offer := w.Reply(bob.Press(w.Reply(w.Seat("ann").Type("/sevens bet amount:500")), "Bet again"))
	w.RigDice(6, 1)
	w.AtOnce(20, func(int) (*standin.Interaction, error) { return bob.Press(offer, "Bet 10 chips") })
	if got := w.Chips("bob"); got != 990 {
		t.Errorf("20 presses left %d chips", got)
	}
}

func TestAnUndoCountsOnce(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.Reply(ann.Type("/bankroll"))
	start := w.Reply(ann.Type("/sevens start money:100"))
	w.AtOnce(20, func(int) (*standin.Interaction, error) { return ann.Press(start, "Undo") })
	if got := w.Chips("ann"); got != 1000 {
		t.Errorf("20 presses left %d chips", got)
	}
}
