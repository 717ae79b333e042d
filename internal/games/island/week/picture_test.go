package week

import (
	"bytes"
	"image/gif"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

// played returns a week of random plantings, as its last seat sees it after some dawns.
func played(tb testing.TB, seats, dawns int) scene {
	tb.Helper()
	luck := rand.New(rand.NewPCG(31, uint64(seats)))
	w := island.NewWeek(uint64(seats), luck)
	w.Plantings = make([]island.Planting, seats)
	for range dawns {
		plantings := make([]island.Planting, seats)
		for seat := range plantings {
			plantings[seat] = plantings[seat].With(luck.IntN(island.Regions))
		}
		w.Planted = append(w.Planted, plantings)
	}
	s := scene{morning: morningOf(w, dawns), growers: map[island.Species]grower{}, own: island.SpeciesOf(seats - 1)}
	names := []string{"Priya", "Pablo", "Đức Huệ", "Bartholomew the Third of Dodge", "Yuki", "Ann", "Wilhelmina"}
	for i, species := range append(s.inTheNews(), s.own) {
		if _, named := s.growers[species]; !named {
			s.growers[species] = grower{name: names[i%len(names)]}
		}
	}
	return s
}

func TestEveryMapIsLegibleAndShowsTheViewersPlants(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ seats, dawns int }{{1, 0}, {1, 2}, {4, 4}, {20, island.Days}, {500, 2}} {
		s := played(t, c.seats, c.dawns)
		img := canvastest.Legible(t)(s.drawMap())
		v, own, shown := viewportOf(s.land, s.threatened()), 0, 0
		for at, plot := range s.land.Plots {
			if plot != s.own {
				continue
			}
			own++
			if p := v.centre(s.land, int32(at)); img.RGBAAt(p.X, p.Y) == plantColour(s.own) {
				shown++
			}
		}
		// Names, markers and the forecast hide some.
		if shown < own/2 || c.dawns > 0 && own == 0 {
			t.Errorf("%d seats at dawn %d: the map shows %d of the viewer's %d plants", c.seats, c.dawns, shown, own)
		}
	}
}

func TestTheFilmOpensOnTheResultAndShowsEachDawn(t *testing.T) {
	t.Parallel()
	s := played(t, 20, island.Days)
	s.own = nobody
	data, err := s.drawFilm()
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(film.Image) != 1+2*island.Days || len(data) > 1<<20 {
		t.Fatalf("%d bytes, %v", len(data), err)
	}
	canvastest.SamePixels(t, canvastest.Plain(film.Image[0]), canvastest.Legible(t)(s.drawMap()), 64)
}

func TestTheTextExplainsEachMarker(t *testing.T) {
	t.Parallel()
	standings := played(t, 4, 1).standings()
	for _, want := range []string{"`Pr` Priya's", "`Pa` Pablo's"} {
		if !strings.Contains(standings, want) {
			t.Errorf("%q is not in\n%s", want, standings)
		}
	}
}
