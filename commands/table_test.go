package commands

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/standin"
)

// longGame is 300 rolls that score 7,176.
func longGame() []int { return append(slices.Repeat([]int{6, 6}, 299), 6, 1) }

func wantText(t *testing.T, m standin.Message, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(m.Text(), want) {
			t.Errorf("the message lacks %q:\n%s", want, m)
		}
	}
}

func TestAVeryLongGameIsAttachedWhole(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	w.rigDice(longGame()...)
	m := w.reply(w.seat("ann").Type("/sevens bet amount:5"))
	wantText(t, m, "All 300 rolls", "Your final score was 7176", "ann wins 5 chips")
	if len(m.Attachments) != 2 || strings.Count(string(m.Attachments[0].Data), "This roll") != 299 {
		t.Errorf("the rolls and the picture are not both attached:\n%s", m)
	}
}

func TestAFullTableOfLongNamesFitsAndIsRevealedInFourEdits(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	w.reply(w.seat("boss").Type("/house rules rules:league"))
	w.reply(w.seat("boss").Type("/house limits stake:1t"))
	table := w.reply(w.seat("boss").Type("/sevens table"))
	for i := range casino.MaxSeats {
		seat := w.seat(fmt.Sprint("p", i))
		seat.Person.Nick = strings.Repeat("*`", 15) + fmt.Sprint("@", i)
		form, err := seat.Press(table, "Join")
		w.must(err)
		_, err = form.Wait(w.ctx)
		w.must(err)
		table = w.reply(seat.Submit(form, map[string]string{"amount": "all", "target": "500"}))
	}
	wantText(t, w.reply(w.seat("late").Press(table, "Join")), "All 10 seats are taken")

	w.rigDice(longGame()[2*(300-listedRolls):]...)
	rolling := w.reply(w.seat("boss").Press(table, "Roll"))
	result, err := w.await(table.ID, "Your final score was 1416")
	w.must(err)
	if won := strings.Count(result.Text(), " wins 42,416,488,"); won != casino.MaxSeats || len(result.Attachments) != 1 || len(result.Pings) > 0 {
		t.Errorf("%d wins are in view:\n%s", won, result)
	}
	first := slices.IndexFunc(result.Earlier, func(m standin.Message) bool { return m.Text() == rolling.Text() })
	if first < 0 || len(result.Earlier)-first != 3 {
		t.Fatalf("the reveal began at version %d of %d before the result", first, len(result.Earlier))
	}
	for _, frame := range result.Earlier[first:] {
		if strings.Contains(frame.Text(), "secret") || strings.Contains(frame.Text(), "1416") {
			t.Errorf("a frame gives the result away:\n%s", frame)
		}
	}
}

func TestAResultIsShownAgainAfterItsEditsFail(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	table := w.reply(w.seat("ann").Type("/sevens showdown ante:10"))
	w.reply(w.seat("bob").Press(table, "Join"))
	w.rigDice(6, 1, 2, 1, 6, 1)
	w.discord.Script(standin.Fault{Route: standin.WebhookEdit, Status: 403, Code: standin.CodeMissingAccess, Times: -1})
	w.skip(casino.Countdown)
	w.awaitLog("cannot show a table")
	if chips := w.chips("bob"); chips != 1010 {
		t.Errorf("bob has %d chips", chips)
	}
	w.discord.ClearFaults()
	w.skip(casino.ShowingLease + time.Second)
	_, err := w.await(table.ID, "bob takes the pot")
	w.must(err)
}

func TestARevealCutShortIsFinishedAfterARestart(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	table := w.reply(w.seat("ann").Type("/sevens showdown ante:10"))
	w.rigDice(6, 1, 2, 1, 2, 1, 6, 1)
	// One edit gets through, which is a frame of the reveal, or on a slow machine a redraw of the seats.
	w.discord.Script(standin.Fault{Route: standin.WebhookEdit, Delay: time.Millisecond},
		standin.Fault{Route: standin.WebhookEdit, Status: 403, Code: standin.CodeMissingAccess, Times: -1})
	w.reply(w.seat("bob").Press(table, "Join"))
	w.skip(casino.Countdown)
	w.awaitLog("cannot show a table")
	w.stop()
	w.discord.ClearFaults()
	w.restart(time.Minute)
	_, err := w.await(table.ID, "bob takes the pot")
	w.must(err)
	if chips := w.chips("bob"); chips != 1010 {
		t.Errorf("bob has %d chips", chips)
	}
}
