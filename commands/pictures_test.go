package commands_test

import (
	"math"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/chat/chattest"
)

func TestAPosterWaitsForThePoolAndNoResultDoes(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Kit.ShortWait = time.Millisecond
	everyCore, err := w.Kit.Pool.Enqueue("someone else", math.MaxInt)
	w.Must(err)

	film := w.Reply(w.Seat("ann").Type("/western"))
	w.Says(film, "Credits")
	for _, line := range []string{"/sevens bet amount:5", "/poker deal bet:5"} {
		if m := w.Reply(w.Seat("bob").Type(line)); len(m.Attachments) != 1 {
			t.Errorf("%s has %d pictures", line, len(m.Attachments))
		}
	}
	if shown, _ := w.Discord.Message(film.ID); len(shown.Attachments) != 0 {
		t.Errorf("the poster came without a turn: %s", shown.Text())
	}
	everyCore.Release()
	w.Until(func() bool {
		shown, _ := w.Discord.Message(film.ID)
		return len(shown.Attachments) == 1
	})
}
