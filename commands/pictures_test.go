package commands_test

import (
	"sync"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
)

func TestNoBetWaitsBehindAPoster(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	for range cap(w.Kit.LargeSlots) {
		w.Kit.LargeSlots <- struct{}{}
	}
	free := sync.OnceFunc(func() { <-w.Kit.LargeSlots })
	defer free()

	film, err := w.Seat("ann").Type("/western")
	w.Must(err)
	for _, line := range []string{"/sevens bet amount:5", "/poker deal bet:5"} {
		if m := w.Reply(w.Seat("bob").Type(line)); len(m.Attachments) != 1 {
			t.Errorf("%s has %d pictures", line, len(m.Attachments))
		}
	}
	for _, m := range film.Messages() {
		if !m.Loading {
			t.Errorf("the film came without a free slot: %s", m.Text())
		}
	}
	free()
	if m := w.Reply(film, nil); len(m.Attachments) == 0 {
		t.Errorf("the film has no poster: %s", m.Text())
	}
}
