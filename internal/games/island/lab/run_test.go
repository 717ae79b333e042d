package lab

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

func TestAFilmThatCannotFitIsLeftOutAndSaysSo(t *testing.T) {
	t.Parallel()
	e := island.Experiment{Size: 4, Start: island.Single, Steps: 1}
	film := &timeLapse{experiment: e}
	e.Watch = film.add
	if _, err := e.Run(t.Context(), island.Options{}); err != nil {
		t.Fatal(err)
	}
	reply := chat.Card("An island", "")
	reply.Files = []bot.File{{Data: make([]byte, 1<<20)}}
	if got := withTimeLapse(t.Context(), reply, film, 1<<20+100); len(got.Files) != 1 || !strings.Contains(got.Embeds[0].Text, "too large") {
		t.Errorf("%d files, and the text %q", len(got.Files), got.Embeds[0].Text)
	}
}

func TestRecentWorkIsBoundedAndKeepsTheNewest(t *testing.T) {
	t.Parallel()
	recent := newRecentWork()
	megabyte := runReport{Outcome: &island.Outcome{Map: make([]uint32, 1<<18)}}
	for i := range recentEntries + 1 {
		recent.add([]string{chat.Arg(i)}, megabyte)
	}
	kept := func(i int) bool {
		_, ok := recent.find([]string{chat.Arg(i)})
		return ok
	}
	if kept(recentEntries-8) || !kept(recentEntries-6) || recent.bytes > recentBytes {
		t.Error("it keeps too much or too little")
	}
}
