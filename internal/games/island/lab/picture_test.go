package lab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

func grownIsland(tb testing.TB, e island.Experiment) runReport {
	tb.Helper()
	outcome, err := e.Run(tb.Context(), island.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return runReport{Experiment: e, Outcome: outcome}
}

// drawsLegibly draws each chart of a figure, and its sheet.
func drawsLegibly(t *testing.T, f figure) {
	t.Helper()
	for _, c := range f.charts {
		img := canvastest.Legible(t)(f.picture(c))
		if text := c.question + c.title + c.detail; strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || c.detail == "" {
			t.Errorf("the %s chart says %q", c.key, text)
		}
		lettered := func(from, to int) bool {
			for i := range (to - from) * signatureLine {
				if img.RGBAAt(from+i/signatureLine, panelHeight+i%signatureLine) != canvas.Wood {
					return true
				}
			}
			return false
		}
		if !lettered(250, 350) || lettered(canvas.Width-4, canvas.Width) {
			t.Errorf("the %s chart is not signed, or the signature runs off it", c.key)
		}
	}
	canvastest.Decoded(t)(f.sheet())
}

func TestEveryKindOfIslandIsDrawnLegibly(t *testing.T) {
	t.Parallel()
	for _, e := range []island.Experiment{
		{Size: 1, Mutation: 0.001, Start: island.Both, Steps: island.ToEquilibrium},
		{Size: 1, Immigration: 0.5, Start: island.Distinct, Steps: island.ToEquilibrium},
		{Size: 8, Mutation: 0, Start: island.Single, Steps: island.ToEquilibrium},
		{Size: 8, Mutation: 1, Immigration: 1.0 / 3, Start: island.Distinct, Steps: 0, Seed: math.MaxUint64},
		{Size: 20, Mutation: 0.01, Immigration: 0.1, Start: island.Both, Steps: 3},
		{Size: 150, Mutation: 1, Start: island.Single, Steps: 1}, // with a close-up
	} {
		t.Run(runParameters(e), func(t *testing.T) {
			t.Parallel()
			drawsLegibly(t, grownIsland(t, e).figure())
		})
	}
	canvastest.Legible(t)(drawStep())
}

// mapOf returns the colour of each plant on a run's map.
func mapOf(t *testing.T, run runReport) []color.RGBA {
	t.Helper()
	f := run.figure()
	return plantColours(canvastest.Legible(t)(f.picture(f.charts[0])), mapLand, run.Experiment.Size)
}

func plantColours(img *image.RGBA, land image.Rectangle, size int) (colours []color.RGBA) {
	middle := func(i int) int { return (2*i + 1) * land.Dx() / (2 * size) }
	for plant := range size * size {
		colours = append(colours, img.RGBAAt(land.Min.X+middle(plant%size), land.Min.Y+middle(plant/size)))
	}
	return colours
}

func TestNoColourIsUsedTwiceWhileOthersAreSpare(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		run := grownIsland(t, island.Experiment{Size: 4 + int(seed)/4*2, Mutation: 0.1, Start: island.Both, Steps: island.ToEquilibrium, Seed: seed})
		used := map[color.RGBA]bool{}
		for _, colour := range mapOf(t, run) {
			used[colour] = true
		}
		if len(used) != min(len(run.Populations), len(scenery.SpeciesColours)) {
			t.Errorf("%s: %d species in %d colours", runParameters(run.Experiment), len(run.Populations), len(used))
		}
	}
}

func TestImmigrantsAreLighterThanEveryNative(t *testing.T) {
	t.Parallel()
	run := grownIsland(t, island.Experiment{Size: 32, Mutation: 0.005, Immigration: 0.1, Start: island.Both, Steps: island.ToEquilibrium})
	greys := map[bool][]uint8{}
	for plant, colour := range mapOf(t, run) {
		immigrant := run.Immigrant[run.Map[plant]]
		greys[immigrant] = append(greys[immigrant], color.GrayModel.Convert(colour).(color.Gray).Y)
	}
	if darkest, lightest := slices.Min(greys[true]), slices.Max(greys[false]); darkest < lightest+20 {
		t.Errorf("an immigrant is as dark as %d, and a native as light as %d", darkest, lightest)
	}
}

func TestATimeLapseEndsInTheColoursOfTheMap(t *testing.T) {
	t.Parallel()
	for _, e := range []island.Experiment{
		{Size: 8, Mutation: 0.2, Start: island.Both, Steps: island.ToEquilibrium},
		{Size: 32, Mutation: 0.02, Immigration: 0.1, Start: island.Both, Steps: 5},
		{Size: 16, Mutation: 0.02, Start: island.Distinct, Steps: 5},
		{Size: 16, Mutation: 0.02, Start: island.Single, Steps: 5},
		{Size: mapPixels, Mutation: 0.02, Start: island.Single, Steps: 1}, // with more plants than a panel has pixels
	} {
		film := &timeLapse{experiment: e}
		e.Watch = film.add
		run := grownIsland(t, e)
		frames := film.draw(t.Context())
		onMap, last := mapOf(t, run), canvastest.Plain(frames[len(frames)-1])
		side := min(e.Size, panelPixels)
		shown := make([]color.RGBA, side*side)
		for i := range shown {
			shown[i] = onMap[i/side*e.Size/side*e.Size+i%side*e.Size/side]
		}
		if !slices.Equal(plantColours(last, film.panels()[0].land, side), shown) {
			t.Errorf("%s: the last frame is not coloured as the map is", runParameters(e))
		}
	}
}

func TestIslandMapTellsTouchingSpeciesApart(t *testing.T) {
	t.Parallel()
	const size = 128
	run := grownIsland(t, island.Experiment{Size: size, Mutation: 0.001, Start: island.Distinct, Steps: 1000, Seed: 1})
	colours := mapOf(t, run)
	borders, alike := 0, 0
	for plant, species := range run.Map {
		for _, other := range []int{plant + 1, plant + size} {
			if other >= len(run.Map) || other == plant+1 && other%size == 0 {
				continue
			}
			a, b := colours[plant], colours[other]
			if (a == b) != (species == run.Map[other]) {
				t.Fatalf("plants %d and %d, of species %d and %d, are %v and %v", plant, other, species, run.Map[other], a, b)
			}
			if a != b {
				borders++
				if scenery.SeenApart(a, b) < 0.1 {
					alike++
				}
			}
		}
	}
	if alike*200 > borders {
		t.Errorf("%d of %d borders are faint to some colour-blind readers", alike, borders)
	}
}

func TestAnIslandLargerThanItsMapIsSampledEvenly(t *testing.T) {
	t.Parallel()
	const size = 6
	m := scenery.SampleSpecies(size, 3, func(y int) []uint32 {
		row := make([]uint32, size)
		for x := range row {
			row[x] = uint32(10*y + x)
		}
		return row
	})
	if want := []uint32{0, 2, 4, 20, 22, 24, 40, 42, 44}; !slices.Equal(m.Numbers, want) || len(m.Plants) != 9 {
		t.Errorf("sampled %v, want %v", m.Numbers, want)
	}
}

func TestSeenApartKnowsRedFromGreenIsHard(t *testing.T) {
	t.Parallel()
	if hard, easy := scenery.SeenApart(canvas.RGB(0xc05030), canvas.RGB(0x608030)), scenery.SeenApart(canvas.Blue, canvas.Orange); hard > 0.1 || easy < 0.3 {
		t.Errorf("red and green are %.2f apart, blue and orange %.2f", hard, easy)
	}
}

func TestEveryKindOfStudyIsDrawnLegibly(t *testing.T) {
	t.Parallel()
	var many []int
	for size := range 32 {
		many = append(many, size+1)
	}
	for i, s := range []island.Study{
		{Sizes: []int{1}, Mutations: []float64{0}},
		{Sizes: []int{1, 2}, Mutations: []float64{0, 1}},
		{Sizes: []int{8}, Mutations: []float64{0, 1e-12, 0.00123456789, 1}},
		{Sizes: []int{1, 2, 3}, Mutations: []float64{0}, Immigration: 1},
		{Sizes: many, Mutations: []float64{0.01, 0.1}, Seed: math.MaxUint64},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			s.Islands = 2
			findings, err := s.Run(t.Context(), island.Options{})
			if err != nil {
				t.Fatal(err)
			}
			drawsLegibly(t, studyReport{s, findings}.figure())
		})
	}
}

func TestIslandFilmShowsTwoStartsMeetWithinItsLimit(t *testing.T) {
	t.Parallel()
	e := island.Experiment{Size: 6, Mutation: 0.9, Start: island.Both, Steps: 9, Seed: 1}
	film := &timeLapse{experiment: e}
	e.Watch = film.add
	grownIsland(t, e)

	sameIslands := func(frame *image.Paletted) bool {
		left, right := film.panels()[0].land, film.panels()[1].land
		for y := left.Min.Y; y < left.Max.Y; y++ {
			if !slices.Equal(frame.Pix[frame.PixOffset(left.Min.X, y):][:left.Dx()], frame.Pix[frame.PixOffset(right.Min.X, y):][:left.Dx()]) {
				return false
			}
		}
		return true
	}
	limit, frames := 10<<20, math.MaxInt
	for range 2 {
		data, err := film.gif(t.Context(), limit)
		if err != nil {
			t.Fatal(err)
		}
		g, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		if n := len(g.Image); len(data) > limit || n >= frames || n < 3 || sameIslands(g.Image[0]) || !sameIslands(g.Image[n-1]) {
			t.Errorf("within %d bytes: %d bytes, %d frames", limit, len(data), n)
		}
		limit, frames = len(data)/3, len(g.Image)
	}
	if _, err := film.gif(t.Context(), 1000); err == nil {
		t.Error("a film fits in 1,000 bytes")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := film.gif(cancelled, 10<<20); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled film gave %v", err)
	}
}

func BenchmarkIslandRun(b *testing.B) {
	run := grownIsland(b, island.Experiment{Size: 128, Mutation: 0.001, Start: island.Both, Steps: island.ToEquilibrium})
	for b.Loop() {
		f := run.figure()
		if _, err := f.picture(f.charts[0]); err != nil {
			b.Fatal(err)
		}
	}
}

func TestLargePlantsHaveALineBetweenSpecies(t *testing.T) {
	t.Parallel()
	m := scenery.SampleSpecies(2, 20, func(y int) []uint32 { return [][]uint32{{7, 7}, {8, 7}}[y] })
	pixels := map[int32]int{}
	m.Paint(image.Rect(5, 5, 25, 25), func(_, _ int, species int32) { pixels[species]++ })
	// The line takes a row of 10 from above the corner plant, and a column of 10 from that plant.
	if want := map[int32]int{0: 290, 1: 90, -1: 20}; !maps.Equal(pixels, want) {
		t.Errorf("the pixels of each species are %v, want %v", pixels, want)
	}
}
