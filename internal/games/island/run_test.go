package island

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
	film := newTimeLapse(e)
	e.Watch = film.Add
	if _, err := e.Run(t.Context(), island.Options{}); err != nil {
		t.Fatal(err)
	}
	reply := chat.Card("An island", "")
	reply.Files = []bot.File{{Data: make([]byte, 1<<20)}}
	if got := withIslandFilm(t.Context(), reply, film, 1<<20+100); len(got.Files) != 1 || !strings.Contains(got.Embeds[0].Text, "too large") {
		t.Errorf("%d files, and the text %q", len(got.Files), got.Embeds[0].Text)
	}
}
