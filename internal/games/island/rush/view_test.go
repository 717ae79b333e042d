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
)

func longNames(seats int) []string {
	return slices.Repeat([]string{"Bartholomew the Third of Dodge"}, seats)
}

func TestARushIsLegibleAndItsFilmOpensOnTheResult(t *testing.T) {
	t.Parallel()
	for _, seats := range []int{2, roomyTable, 25} {
		r := island.NewRush(seats, rand.New(rand.NewPCG(1, 2)))
		for range island.Plantings {
			canvastest.Legible(t)(drawRushMap(r.Grow(nil), longNames(seats)))
			r = r.Timeout()
		}
		data, err := drawRushFilm(r, longNames(seats))
		film, errGIF := gif.DecodeAll(bytes.NewReader(data))
		if err != nil || errGIF != nil || len(data) > 3<<20 || len(film.Image) < 30 {
			t.Fatalf("%d seats: %d bytes, %v, %v", seats, len(data), err, errGIF)
		}
		// Only the seats' numbers may hide a plant.
		first, plants, shown := canvastest.Plain(film.Image[0]), 0, 0
		for at, plot := range &r.Grow(nil).Plots {
			if corner := plotBox(at).Min; plot >= 0 {
				if plants++; first.RGBAAt(corner.X, corner.Y) == canvas.PlayerColour(int(plot)) {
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
	sites := []island.Site{
		{Ground: make([]int, 100), Shared: []int{0, 30, 0}},
		{Ground: make([]int, 80), Shared: []int{30, 0, 5}},
		{Ground: make([]int, 60), Shared: []int{0, 5, 0}},
	}
	robbery := island.Season{Sites: sites, Picks: []int{0, 1, 2}, Won: []int{70, 75, 60}, Robbers: [][]int{{1}, {2}, nil}}
	choking := island.Season{Sites: sites, Picks: []int{0, 0, 2}, Won: []int{25, 25, 60}}
	story := func(plants []int, seasons ...island.Season) rushStory {
		return rushStory{&island.Field{Plants: plants, Seasons: seasons}, [][]int{{2}, nil}, []string{"Ann", "Bob", "Cal"}}
	}
	one, two := story([]int{70, 75, 60}, robbery), story([]int{95, 100, 120}, robbery, choking)
	for got, want := range map[string]string{
		one.lead() + " " + one.highlight(): "Bob leads by 5 plants. Ann lost 30 plots to Bob.",
		one.lastPlanting():                 "**Planting 1**\nBob: B, +75, robbed by Cal\nAnn: A, +70, robbed by Bob\nCal: C, +60 (absent)",
		two.highlight():                    "Ann and Bob choked each other at A.",
		two.turningPoint():                 "Turning point: planting 2. Cal won 60 plots at C, while Bob, choked by Ann, got 25 at A.",
		story([]int{130, 100, 90}, choking, robbery).turningPoint():                    "Turning point: the plants' own contest. Bob planted as well as Ann, but luck moved the borders.",
		story([]int{100, 110, 130}, robbery, robbery, robbery, choking).turningPoint(): "Turning point: planting 4. Cal won 60 plots at C, while Bob, choked by Ann, got 25 at A. Luck at the borders did the rest.",
		story([]int{70, 70, 65}, robbery).lead():                                       "Ann and Bob are level.",
		fmt.Sprint(siteChoices(sites)[1]):                                              "{B · 80 plots · steals 30 from A · C may steal 5 B}",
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
			r := island.NewRush(seats, rand.New(rand.NewPCG(1, 2))).Timeout().Timeout().Timeout()
			for b.Loop() {
				if _, err := drawRushFilm(r, longNames(seats)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
