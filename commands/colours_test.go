package commands_test

import (
	"testing"

	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

func TestOldAndNewGamesColourTheirResultsAlike(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann, bob := w.Seat("ann"), w.Seat("bob")
	await := func(m standin.Message, text string) standin.Message {
		t.Helper()
		m, err := w.Await(m.ID, text)
		w.Must(err)
		return m
	}
	want := func(m standin.Message, colour int) {
		t.Helper()
		if got := m.Embeds[0].Color; got != colour {
			t.Errorf("the colour is %06x, not %06x, of:\n%s", got, colour, m)
		}
	}

	showdown := w.Reply(ann.Type("/sevens showdown ante:10"))
	w.Reply(bob.Press(showdown, "Join"))
	w.Reply(ann.Press(showdown, "Roll"))
	want(await(showdown, "the pot of 20 chips"), chat.WinColour)

	rush := w.Reply(ann.Type("/island rush"))
	w.Reply(ann.Press(rush, "Start"))
	for _, planting := range []string{"planting 1 of", "planting 2 of", "planting 3 of"} {
		w.Reply(ann.Press(await(rush, planting), "A "))
	}
	want(await(rush, "Running tally"), chat.WinColour)

	// True odds round down, so this win only returns its stake.
	w.Reply(w.Seat("boss").Type("/house rules rules:league"))
	w.Reply(ann.Type("/sevens target score:1"))
	w.RigDice(2, 1, 6, 1)
	want(w.Reply(ann.Type("/sevens bet amount:1")), chat.HouseColour)
}
