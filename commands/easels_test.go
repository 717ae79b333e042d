package commands

import (
	"errors"
	"sync"
	"testing"
)

func TestADrawingErrorLeavesTheWords(t *testing.T) {
	t.Parallel()
	s := New(nil, Options{})
	for _, draw := range []func() ([]byte, error){
		func() ([]byte, error) { return nil, errors.New("no ink") },
		func() ([]byte, error) { panic("no ink") },
	} {
		reply := s.illustrate(card("Showdown", "ann takes the pot"), "x.png", "alt", draw)
		if e := reply.Embeds[0]; e.Text != "ann takes the pot" || e.Image != "" || len(reply.Files) != 0 {
			t.Errorf("reply = %+v", reply)
		}
	}
}

func TestNoBetWaitsBehindAPoster(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	for range cap(w.saloon.largeEasels) {
		w.saloon.largeEasels <- struct{}{}
	}
	free := sync.OnceFunc(func() { <-w.saloon.largeEasels })
	defer free()

	film, err := w.seat("ann").Type("/western")
	w.must(err)
	for _, line := range []string{"/sevens bet amount:5", "/poker deal bet:5"} {
		if m := w.reply(w.seat("bob").Type(line)); len(m.Attachments) != 1 {
			t.Errorf("%s has %d pictures", line, len(m.Attachments))
		}
	}
	for _, m := range film.Messages() {
		if !m.Loading {
			t.Errorf("the film came without an easel: %s", m.Text())
		}
	}
	free()
	if m := w.reply(film, nil); len(m.Attachments) == 0 {
		t.Errorf("the film has no poster: %s", m.Text())
	}
}
