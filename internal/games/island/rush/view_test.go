package rush

import (
	"bytes"
	"fmt"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/games/island/scenery"
	"github.com/saloon/saloon/internal/match"
)

func longNames(seats int) []string {
	return slices.Repeat([]string{"Bartholomew the Third of Dodge"}, seats)
}

func TestARushIsLegibleAndItsFilmOpensOnTheResult(t *testing.T) {
	t.Parallel()
	for _, seats := range []int{2, scenery.RoomyPanel, 25} {
		r := island.NewRush(island.SplitRules, seats, rand.New(rand.NewPCG(1, 2)))
		for range island.Plantings {
			canvastest.Legible(t)(drawRushMap(r, longNames(seats)))
			r = r.Timeout()
		}
		data, err := drawRushFilm(r, longNames(seats))
		film, errGIF := gif.DecodeAll(bytes.NewReader(data))
		if err != nil || errGIF != nil || len(data) > 3<<20 || len(film.Image) != 1+island.Plantings*island.SpreadSteps {
			t.Fatalf("%d seats: %d bytes, %v, %v", seats, len(data), err, errGIF)
		}
		// Only the seats' numbers may hide a plant.
		first, plants, shown := canvastest.Plain(film.Image[0]), 0, 0
		for at, plot := range &r.Grow(nil).Plots {
			if corner := plotBox(at).Min; plot >= 0 {
				plants++
				if first.RGBAAt(corner.X, corner.Y) == canvas.PlayerColour(int(plot)) {
					shown++
				}
			}
		}
		if shown < plants*85/100 {
			t.Errorf("%d seats: the first frame shows %d of %d plants in their owners' colours", seats, shown, plants)
		}
	}
}

func TestARushIsToldAsItHappened(t *testing.T) {
	t.Parallel()
	sizes := []int{100, 80, 60}
	apart := island.Season{Sizes: sizes, Picks: []int{0, 1, 2}, Won: []int{100, 80, 120}, Doubled: 2}
	together := island.Season{Sizes: sizes, Picks: []int{1, 0, 1}, Won: []int{80, 100, 80}, Doubled: 1}
	table := match.Table{Players: []match.Player{{Name: "Priya"}, {Name: "Pablo"}, {Name: "Cal"}}}
	story := func(plants []int, seasons ...island.Season) rushStory {
		return rushStory{island.Tally{Plants: plants, Seasons: seasons}, [][]int{{2}, nil}, table}
	}
	one, two := story([]int{100, 80, 120}, apart), story([]int{180, 180, 200}, apart, together)
	for got, want := range map[string]string{
		one.lead():                             "Cal leads, 120 to 100.",
		one.standings():                        "③ **Cal 120** · +120 at C, doubled, by the timer\n① **Priya 100** · +100 at A\n② **Pablo 80** · +80 at B",
		two.standings():                        "③ **Cal 200** · +80 at B, doubled, split 2 ways\n① **Priya 180** · +80 at B, doubled, split 2 ways\n② **Pablo 180** · +100 at A",
		two.turningPoint():                     "Turning point: planting 1. Cal got +120 at C, doubled, by the timer; Priya got +100 at A.",
		two.place(1):                           "You are ②: 2nd of 3, with 180 plants.",
		story([]int{70, 70, 65}, apart).lead(): "Priya and Pablo are level on 70.",
		marker(19) + marker(20) + marker(24):   "⑳㉑㉕",
	} {
		if got != want {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}

// BenchmarkRushFilm times the time-lapse at the end of a rush, with its regrowing.
func BenchmarkRushFilm(b *testing.B) {
	for _, seats := range []int{4, 25} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			r := island.NewRush(island.SplitRules, seats, rand.New(rand.NewPCG(1, 2))).Timeout().Timeout().Timeout()
			for b.Loop() {
				if _, err := drawRushFilm(r, longNames(seats)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
