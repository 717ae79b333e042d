package sevens_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/games/sevens"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/post"
	"github.com/saloon/saloon/internal/standin"
)

// longGame is 300 rolls that score 7,176.
func longGame() []int { return append(slices.Repeat([]int{6, 6}, 299), 6, 1) }

func TestAVeryLongGameIsAttachedWhole(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.RigDice(longGame()...)
	m := w.Reply(w.Seat("ann").Type("/sevens bet amount:5"))
	w.Says(m, "Your final score was 7176", "ann wins 5 chips")
	rolls := w.Reply(w.Seat("ann").Press(m, "Every roll"))
	w.Says(rolls, "All 300 rolls")
	if len(m.Attachments) != 1 || len(rolls.Attachments) != 1 || strings.Count(string(rolls.Attachments[0].Data), "This roll") != 299 {
		t.Errorf("the rolls and the picture are not both attached:\n%s\n%s", m, rolls)
	}
}

func TestAFullTableOfLongNamesFitsAndIsRevealedInFourEdits(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Reply(w.Seat("boss").Type("/house rules rules:league"))
	w.Reply(w.Seat("boss").Type("/house limits stake:1t"))
	table := w.Reply(w.Seat("boss").Type("/sevens table"))
	for i := range sevens.MaxSeats {
		seat := w.Seat(fmt.Sprint("p", i))
		seat.Person.Nick = strings.Repeat("*`", 15) + fmt.Sprint("@", i)
		form, err := seat.Press(table, "Join")
		w.Must(err)
		_, err = form.Wait(w.Ctx)
		w.Must(err)
		table = w.Reply(seat.Submit(form, map[string]string{"amount": "all", "target": "500"}))
	}
	w.Says(w.Reply(w.Seat("late").Press(table, "Join")), "All 25 seats are taken")

	w.RigDice(longGame()[2*(300-60):]...)
	rolling := w.Reply(w.Seat("boss").Press(table, "Roll"))
	result, err := w.Await(table.ID, "Your final score was 1416")
	w.Must(err)
	if won := strings.Count(result.Text(), " wins 42,416,488,"); won != sevens.MaxSeats || len(result.Attachments) != 1 || len(result.Pings) > 0 {
		t.Errorf("%d wins are in view:\n%s", won, result)
	}
	proof := w.Reply(w.Seat("boss").Press(result, "Proof"))
	if stakes := strings.Count(proof.Text(), "on target 500 and got back"); stakes != sevens.MaxSeats {
		t.Errorf("the proof has %d stakes:\n%s", stakes, proof)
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
	w := chattest.NewTown(t)
	table := w.Reply(w.Seat("ann").Type("/sevens showdown ante:10"))
	w.Reply(w.Seat("bob").Press(table, "Join"))
	w.RigDice(6, 1, 2, 1, 6, 1)
	w.Discord.Script(standin.Fault{Route: standin.WebhookEdit, Status: 403, Code: standin.CodeMissingAccess, Times: -1},
		standin.Fault{Route: standin.ChannelEdit, Status: 403, Code: standin.CodeMissingAccess, Times: -1})
	w.Skip(match.Countdown)
	w.AwaitLog("cannot show a match")
	if chips := w.Chips("bob"); chips != 1010 {
		t.Errorf("bob has %d chips", chips)
	}
	w.Discord.ClearFaults()
	w.Skip(post.DrawingLease + time.Second)
	_, err := w.Await(table.ID, "bob takes the pot")
	w.Must(err)
}

func TestARevealCutShortIsFinishedAfterARestart(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	table := w.Reply(w.Seat("ann").Type("/sevens showdown ante:10"))
	w.RigDice(6, 1, 2, 1, 2, 1, 6, 1)
	// One edit gets through, which is a frame of the reveal, or on a slow machine a redraw of the seats.
	w.Discord.Script(standin.Fault{Route: standin.WebhookEdit, Delay: time.Millisecond},
		standin.Fault{Route: standin.WebhookEdit, Status: 403, Code: standin.CodeMissingAccess, Times: -1},
		standin.Fault{Route: standin.ChannelEdit, Status: 403, Code: standin.CodeMissingAccess, Times: -1})
	w.Reply(w.Seat("bob").Press(table, "Join"))
	w.Skip(match.Countdown)
	w.AwaitLog("cannot show a match")
	w.Stop()
	w.Discord.ClearFaults()
	w.Restart(time.Minute)
	_, err := w.Await(table.ID, "bob takes the pot")
	w.Must(err)
	if chips := w.Chips("bob"); chips != 1010 {
		t.Errorf("bob has %d chips", chips)
	}
}
