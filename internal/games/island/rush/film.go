package rush

import (
	"image/color"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

// drawRushFilm draws a finished rush as a time-lapse. It opens on the result,
// which is all that a reader sees who has animations turned off.
func drawRushFilm(r island.Rush, names []string) ([]byte, error) {
	const resultDelay, growthDelay, grownDelay = 300, 18, 110 // hundredths of a second
	var steps []island.Field
	end := r.Grow(func(f *island.Field) { steps = append(steps, island.Field{Plots: f.Plots}) })

	palette := []color.RGBA{bareEarth}
	for seat := range names {
		colour := canvas.PlayerColour(seat)
		palette = append(palette, colour, scenery.BarColour(colour), canvas.Mix(colour, canvas.Ink, 0.3), canvas.Mix(colour, canvas.Ink, 0.7))
	}
	film, c := scenery.NewFilm(palette...), canvas.NewCanvas(canvas.Width, canvas.MaxHeight, scenery.Deep)
	defer c.Recycle()
	drawIsland(c, end)
	drawPlants(c, end)
	drawSeeds(c, end.Plants, func(seat int) int { return end.Roots[island.Plantings-1][seat] })
	drawScores(c, "Final score", end.Plants, names)
	film.Shoot(c, resultDelay)

	c.Flood(c.RGBA.Rect, scenery.Deep)
	drawIsland(c, end)
	plants := make([]int, len(names))
	for i := range steps {
		planting, delay := i/island.SpreadSteps, growthDelay
		drawPlants(c, &steps[i])
		if (i+1)%island.SpreadSteps == 0 {
			delay, plants = grownDelay, plantsOn(&steps[i], len(names))
		}
		if i == 0 || delay == grownDelay {
			drawScores(c, plantingHeading(planting), plants, names)
		}
		film.Shoot(c, delay)
	}
	return film.GIF()
}

func plantsOn(f *island.Field, seats int) []int {
	plants := make([]int, seats)
	for _, plot := range &f.Plots {
		if plot >= 0 {
			plants[plot]++
		}
	}
	return plants
}
