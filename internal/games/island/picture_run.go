package island

import (
	"image"
	"image/color"
	"slices"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
)

// islandLand is where the map lies in the picture of a run.
var islandLand = image.Rect(220, 208, 860, 848)

// drawRun draws an island in its sea, above its history and its populations.
func drawRun(r runReport) ([]byte, error) {
	const shore, height = 920, 1350
	s := newLabSheet(height, "/island run", r.Parameters())
	defer s.Recycle()
	s.Flood(image.Rect(0, 0, labWidth, shore), seaDeep)
	land, pixels := islandLand, islandLand.Dx()
	drawWaves(s.Canvas, land)
	drawCoast(s.Canvas, land, 18, r.Experiment.Seed)

	size := r.Experiment.Size
	drawPlant(s, land, sampleSpecies(size, pixels, func(y int) []uint32 { return r.Map[y*size:] }))
	// Species of under a hundred pixels blur together in a preview.
	if size > 3*closeUpPlants && len(r.Populations) > pixels*pixels/100 {
		drawCloseUp(s, land, r)
	}

	s.Pen(canvas.Bold, 62, canvas.Ivory).WriteWithin(labMeasure, r.Headline(), labWidth/2, 74, canvas.Centred)
	status := r.Status()
	if !r.Settled && r.Experiment.Start == island.Both {
		status += " (map: from one)"
	}
	s.Pen(canvas.Bold, 36, canvas.Brass).WriteWithin(labMeasure, status, labWidth/2, 124, canvas.Centred)

	heading := s.Pen(canvas.Bold, 32, canvas.Ink)
	curves := historyCurves(r)
	drawLegend(s, heading, "Species from", curves, labMargin, shore+46)
	drawHistoryChart(s, image.Rect(labMargin-10, shore+64, 610, height-12), r, curves)
	heading.Write("Species by population", 650, shore+46, canvas.FlushLeft)
	var classes []island.Estimate
	for _, n := range r.Classes() {
		classes = append(classes, island.Estimate{Value: float64(n)})
	}
	drawClassChart(s, image.Rect(630, shore+64, labWidth-labMargin, height-12), classes)
	return s.CommonestPNG(speciesColours[:])
}

// drawPlant fills a square with a map.
func drawPlant(s canvas.Sheet, square image.Rectangle, m speciesMap) {
	colours := m.colourSpecies(nil)
	m.paint(square.Dx(), func(block image.Rectangle, species int32) {
		colour := canvas.Ink
		if species >= 0 {
			colour = speciesColours[colours[species]]
		}
		s.Flood(block.Add(square.Min), colour)
	})
}

const closeUpPlants = 48

// drawCloseUp magnifies the middle of the island over its corner.
func drawCloseUp(s canvas.Sheet, land image.Rectangle, r runReport) {
	const pixels = 7 * closeUpPlants
	size := r.Experiment.Size
	first := (size - closeUpPlants) / 2
	lens := image.Rect(-pixels, -pixels, 0, 0).Add(image.Pt(labWidth-labMargin-8, land.Max.Y+30))
	side := float64(land.Dx()*closeUpPlants) / float64(size)
	x, y := float64(land.Min.X+land.Max.X)/2-side/2, float64(land.Min.Y+land.Max.Y)/2-side/2
	for _, pass := range []struct {
		colour color.RGBA
		width  float64
	}{{canvas.Ink, 9}, {canvas.Ivory, 4}} {
		s.DrawRectangle(x, y, side, side)
		s.DrawLine(x+side, y, float64(lens.Max.X), float64(lens.Min.Y-4))
		s.DrawLine(x, y+side, float64(lens.Min.X-4), float64(lens.Max.Y))
		s.StrokeWith(pass.colour, pass.width)
	}
	s.Flood(lens.Inset(-9), canvas.Ink)
	s.Flood(lens.Inset(-6), canvas.Ivory)
	drawPlant(s, lens, sampleSpecies(closeUpPlants, pixels, func(y int) []uint32 { return r.Map[(first+y)*size+first:] }))
}

// stepZero is where the start is drawn, as 0 has no place on a logarithmic axis.
const stepZero = 0.5

// historyCurves returns species against steps for each start that was asked for.
func historyCurves(r runReport) []series {
	var curves []series
	for style, start := range []island.Start{island.Single, island.Distinct} {
		if r.Experiment.Start != start && r.Experiment.Start != island.Both {
			continue
		}
		curve := series{name: []string{"one", "all distinct"}[style], style: style}
		for _, c := range r.History {
			species := []int{c.Single, c.Distinct}[style]
			curve.points = append(curve.points, canvas.Point{X: max(float64(c.Step), stepZero), Y: float64(species)})
		}
		curves = append(curves, curve)
	}
	return curves
}

// drawHistoryChart draws the curves closing on the band of equilibrium, and a dashed
// line where they met.
func drawHistoryChart(s canvas.Sheet, box image.Rectangle, r runReport, curves []series) {
	low, high := r.Band()
	_, _, least, most := curveBounds(curves)
	x := canvas.CountLogAxis(1, max(float64(r.Steps), 8), 5)
	x.Low = min(x.Low, 0.8*stepZero)
	c := s.Chart(box, x, canvas.CountLogAxis(min(least, low), max(most, high), 5), "steps")

	_, top := c.Place(0, high)
	_, bottom := c.Place(0, low)
	middle, half := (top+bottom)/2, max((bottom-top)/2, 7) // never too thin to see
	s.Flood(image.Rect(c.Area.Min.X, int(middle-half), c.Area.Max.X, int(middle+half)).Intersect(c.Area), canvas.Mix(canvas.Ivory, canvas.Brass, 0.65))
	if r.Settled && r.SettledBy > 0 {
		at, _ := c.Place(float64(r.SettledBy), 0)
		s.DrawLine(at, float64(c.Area.Min.Y), at, float64(c.Area.Max.Y))
		s.StrokeWith(canvas.Pencil, 2, 6, 8)
	}
	// The wider line goes beneath, so that both show where they coincide.
	for i, curve := range slices.Backward(curves) {
		c.Line(curve.points, curveColours[curve.style], 4+3*float64(i))
		x, y := c.Place(stepZero, curve.points[0].Y)
		drawMarker(s, curve.style, x, y)
	}

	// The band's name goes at the left, where the curves are farthest from it.
	y := middle - half - 8
	if y < float64(c.Area.Min.Y+60) || r.Experiment.Start == island.Distinct && middle+half < float64(c.Area.Max.Y-30) {
		y = middle + half + 26
	}
	s.Small.In(canvas.Ink).Write("equilibrium", c.Area.Min.X+16, int(y), canvas.FlushLeft)
}
