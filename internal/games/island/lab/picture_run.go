package lab

import (
	"image"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

// mapPixels is the width of a run's map, and so the most plants that are shown along a side.
const mapPixels = 384

// mapLand is where the map lies in its picture.
var mapLand = image.Rect(0, 0, mapPixels, mapPixels).Add(image.Pt(21, 21))

// sample returns a square of the final map, from the plant at first on each side.
func (r runReport) sample(first, side int) scenery.SpeciesMap {
	size := r.Experiment.Size
	return scenery.SampleSpecies(side, mapPixels, func(y int) []uint32 { return r.Map[(first+y)*size+first:] })
}

// drawMap draws the island in its sea, with its figures beside it.
func (r runReport) drawMap(s canvas.Sheet, _ string) {
	s.Flood(image.Rect(0, 0, canvas.Width, panelHeight), scenery.Deep)
	scenery.DrawCoast(s.Canvas, mapLand, 6.5, r.Experiment.Seed)
	size := r.Experiment.Size
	r.paint(s, mapLand, r.sample(0, size))

	const left, width = 438, 154
	big, small := s.Pen(canvas.Bold, 54, canvas.Ivory), s.Pen(canvas.Regular, labelType, canvas.Ivory)
	big.WriteFitted(width, humanize.Comma(int64(len(r.Populations))), left, 66, canvas.FlushLeft)
	s.Pen(canvas.Bold, 28, canvas.Ivory).Write("species", left, 96, canvas.FlushLeft)
	small.WriteFitted(width, chat.Counted(len(r.Map), "plant"), left, 124, canvas.FlushLeft)
	status := "at equilibrium"
	if !r.Settled {
		status = "still changing"
	}
	s.Strong.In(canvas.Brass).Write(status, left, 150, canvas.FlushLeft)

	if r.Experiment.Immigration > 0 {
		immigrants, _ := r.immigrants()
		for i, key := range []struct {
			shade   scenery.Shade
			species int
			name    string
		}{{scenery.ImmigrantShade, immigrants, "immigrants"}, {scenery.NativeShade, len(r.Populations) - immigrants, "arose here"}} {
			y := 170 + 48*i
			for n := range 4 {
				s.Flood(image.Rect(0, 0, 19, 19).Add(image.Pt(left+n%2*19, y+n/2*19)), scenery.MapColours[key.shade.Of(uint8(n))])
			}
			s.Strong.In(canvas.Ivory).WriteFitted(width-46, humanize.Comma(int64(key.species)), left+46, y+16, canvas.FlushLeft)
			small.Write(key.name, left+46, y+36, canvas.FlushLeft)
		}
	}
	// Species of under fifty pixels blur together in a preview.
	if size > 3*closeUpPlants && len(r.Populations) > mapPixels*mapPixels/50 {
		lens := image.Rect(0, 0, 5*closeUpPlants, 5*closeUpPlants).Add(image.Pt(left, 274))
		s.Flood(lens.Inset(-2), canvas.Ivory)
		r.paint(s, lens, r.sample((size-closeUpPlants)/2, closeUpPlants))
		small.Write("close-up", left, lens.Max.Y+22, canvas.FlushLeft)
	}
}

const closeUpPlants = 24

// paint fills a square with a map.
func (r runReport) paint(s canvas.Sheet, square image.Rectangle, m scenery.SpeciesMap) {
	colours := m.ColourSpecies(nil)
	m.Paint(square, func(x, y int, species int32) {
		colour := canvas.Ink
		if species >= 0 {
			colour = scenery.MapColours[scenery.ShadeFor(r.Experiment, r.Immigrant[m.Numbers[species]]).Of(colours[species])]
		}
		s.RGBA.SetRGBA(x, y, colour)
	})
}

// stepZero is where the start is drawn, as 0 has no place on a logarithmic axis.
const stepZero = 0.5

func stepAxis(steps int64) canvas.Axis {
	x := canvas.CountLogAxis(1, max(float64(steps), 8), 5)
	x.Low = min(x.Low, 0.8*stepZero)
	return x
}

// drawHistory draws each start that was asked for closing on the band of
// equilibrium, and a dashed line where the start ceased to matter.
func (r runReport) drawHistory(s canvas.Sheet, title string) {
	var curves []series
	for style, start := range []island.Start{island.Single, island.Distinct} {
		if r.Experiment.Start != start && r.Experiment.Start != island.Both {
			continue
		}
		curve := series{name: []string{"one species", "all distinct"}[style], style: style}
		for _, c := range r.History {
			curve.points = append(curve.points, canvas.Point{X: max(float64(c.Step), stepZero), Y: float64([]int{c.Single, c.Distinct}[style])})
		}
		curves = append(curves, curve)
	}
	low, high := r.band()
	_, _, least, most := curveBounds(curves)
	c := s.Chart(drawHeading(s, title, "Species, starting from", curves), stepAxis(r.Steps), canvas.CountLogAxis(min(least, low), max(most, high), 5), "steps")

	_, top := c.Place(0, high)
	_, bottom := c.Place(0, low)
	middle, half := (top+bottom)/2, max((bottom-top)/2, 6) // never too thin to see
	s.Flood(image.Rect(c.Area.Min.X, int(middle-half), c.Area.Max.X, int(middle+half)).Intersect(c.Area), canvas.Mix(canvas.Ivory, canvas.Brass, 0.65))
	if r.Settled && r.SettledBy > 0 {
		at, _ := c.Place(float64(r.SettledBy), 0)
		s.DrawLine(at, float64(c.Area.Min.Y), at, float64(c.Area.Max.Y))
		s.StrokeWith(canvas.Pencil, 2, 6, 8)
	}
	// The wider line goes beneath, so that both show where they coincide.
	for i, curve := range slices.Backward(curves) {
		c.Line(curve.points, curveColours[curve.style], 3+2.5*float64(i))
		x, y := c.Place(stepZero, curve.points[0].Y)
		drawMarker(s, curve.style, x, y)
	}

	// The band's name goes at the left, where the curves are farthest from it.
	y := middle - half - 6
	if y < float64(c.Area.Min.Y+40) || r.Experiment.Start == island.Distinct && middle+half < float64(c.Area.Max.Y-24) {
		y = middle + half + 19
	}
	s.Small.In(canvas.Ink).Write("equilibrium", c.Area.Min.X+12, int(y), canvas.FlushLeft)
}

// drawBalance draws the rates at which species are gained and lost.
func (r runReport) drawBalance(s canvas.Sheet, title string) {
	curves := []series{{name: "gained", style: 0}, {name: "lost", style: 1}, {name: "immigrants", style: 3}}
	for _, t := range r.turnover() {
		for i, rate := range []float64{t.Arisen + t.Arrived, t.Lost, t.Arrived} {
			curves[i].points = append(curves[i].points, canvas.Point{X: float64(t.To), Y: rate})
		}
	}
	if r.Experiment.Immigration == 0 || r.Experiment.Mutation == 0 {
		curves = curves[:2]
	}
	_, _, _, most := curveBounds(curves)
	if most == 0 {
		drawNotice(s, title, "No species was gained or lost.")
		return
	}
	y := canvas.RoundAxis(0, most)
	if r.Experiment.Start == island.Distinct { // which begins by losing most of its species
		for i := range curves {
			curves[i].points = slices.DeleteFunc(curves[i].points, func(p canvas.Point) bool { return p.Y == 0 })
		}
		_, _, least, _ := curveBounds(curves)
		y = canvas.LogAxis(least, most, 5)
	}
	c := s.Chart(drawHeading(s, title, "Species a step:", curves), canvas.CountLogAxis(1, max(float64(r.Steps), 8), 5), y, "steps")
	for _, curve := range curves {
		drawCurve(c, curve)
	}
}

func (r runReport) drawPopulations(s canvas.Sheet, title string) {
	var classes []island.Estimate
	for _, n := range r.Classes() {
		classes = append(classes, island.Estimate{Value: float64(n)})
	}
	drawClassChart(s, drawHeading(s, title, "Species, by how many plants they have", nil), classes)
}
