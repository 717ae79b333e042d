package picture

import (
	"image"
	"image/color"
	"slices"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/lab"
)

// islandLand is where the map lies in the picture of a run.
var islandLand = image.Rect(220, 208, 860, 848)

// IslandRun draws an island in its sea, above its history and its populations.
func IslandRun(r lab.Run) ([]byte, error) {
	const shore, height = 920, 1350
	s := newLabSheet(height, "/island run", r.Parameters())
	defer s.recycle()
	s.flood(image.Rect(0, 0, labWidth, shore), seaDeep)
	land, pixels := islandLand, islandLand.Dx()
	s.waves(land)
	s.coast(land, 18, r.Experiment.Seed)

	size := r.Experiment.Size
	s.plant(land, sampleSpecies(size, pixels, func(y int) []uint32 { return r.Map[y*size:] }))
	// Species of under a hundred pixels blur together in a preview.
	if size > 3*closeUpPlants && len(r.Populations) > pixels*pixels/100 {
		s.closeUp(land, r)
	}

	s.pen(bold, 62, ivory).writeWithin(labMeasure, r.Headline(), labWidth/2, 74, centred)
	status := r.Status()
	if !r.Settled && r.Experiment.Start == island.Both {
		status += " (map: from one)"
	}
	s.pen(bold, 36, brass).writeWithin(labMeasure, status, labWidth/2, 124, centred)

	heading := s.pen(bold, 32, ink)
	curves := historyCurves(r)
	s.legend(heading, "Species from", curves, labMargin, shore+46)
	s.historyChart(image.Rect(labMargin-10, shore+64, 610, height-12), r, curves)
	heading.write("Species by population", 650, shore+46, flushLeft)
	var classes []island.Estimate
	for _, n := range r.Classes() {
		classes = append(classes, island.Estimate{Value: float64(n)})
	}
	s.classChart(image.Rect(630, shore+64, labWidth-labMargin, height-12), classes)
	return encodeCommonest(s.img, speciesColours[:])
}

// plant fills a square with a map.
func (s sheet) plant(square image.Rectangle, m speciesMap) {
	colours := m.colourSpecies(nil)
	m.paint(square.Dx(), func(block image.Rectangle, species int32) {
		colour := ink
		if species >= 0 {
			colour = speciesColours[colours[species]]
		}
		s.flood(block.Add(square.Min), colour)
	})
}

const closeUpPlants = 48

// closeUp magnifies the middle of the island over its corner.
func (s sheet) closeUp(land image.Rectangle, r lab.Run) {
	const pixels = 7 * closeUpPlants
	size := r.Experiment.Size
	first := (size - closeUpPlants) / 2
	lens := image.Rect(-pixels, -pixels, 0, 0).Add(image.Pt(labWidth-labMargin-8, land.Max.Y+30))
	side := float64(land.Dx()*closeUpPlants) / float64(size)
	x, y := float64(land.Min.X+land.Max.X)/2-side/2, float64(land.Min.Y+land.Max.Y)/2-side/2
	for _, pass := range []struct {
		colour color.RGBA
		width  float64
	}{{ink, 9}, {ivory, 4}} {
		s.DrawRectangle(x, y, side, side)
		s.DrawLine(x+side, y, float64(lens.Max.X), float64(lens.Min.Y-4))
		s.DrawLine(x, y+side, float64(lens.Min.X-4), float64(lens.Max.Y))
		s.stroke(pass.colour, pass.width)
	}
	s.flood(lens.Inset(-9), ink)
	s.flood(lens.Inset(-6), ivory)
	s.plant(lens, sampleSpecies(closeUpPlants, pixels, func(y int) []uint32 { return r.Map[(first+y)*size+first:] }))
}

// stepZero is where the start is drawn, as 0 has no place on a logarithmic axis.
const stepZero = 0.5

// historyCurves returns species against steps for each start that was asked for.
func historyCurves(r lab.Run) []series {
	var curves []series
	for style, start := range []island.Start{island.Single, island.Distinct} {
		if r.Experiment.Start != start && r.Experiment.Start != island.Both {
			continue
		}
		curve := series{name: []string{"one", "all distinct"}[style], style: style}
		for _, c := range r.History {
			species := []int{c.Single, c.Distinct}[style]
			curve.points = append(curve.points, point{x: max(float64(c.Step), stepZero), y: float64(species)})
		}
		curves = append(curves, curve)
	}
	return curves
}

// historyChart draws the curves closing on the band of equilibrium, and a dashed
// line where they met.
func (s sheet) historyChart(box image.Rectangle, r lab.Run, curves []series) {
	low, high := r.Band()
	_, _, least, most := curveBounds(curves)
	x := countLogAxis(1, max(float64(r.Steps), 8), 5)
	x.low = min(x.low, 0.8*stepZero)
	c := s.chart(box, x, countLogAxis(min(least, low), max(most, high), 5), "steps")

	_, top := c.place(0, high)
	_, bottom := c.place(0, low)
	middle, half := (top+bottom)/2, max((bottom-top)/2, 7) // never too thin to see
	s.flood(image.Rect(c.area.Min.X, int(middle-half), c.area.Max.X, int(middle+half)).Intersect(c.area), mix(ivory, brass, 0.65))
	if r.Settled && r.SettledBy > 0 {
		at, _ := c.place(float64(r.SettledBy), 0)
		s.DrawLine(at, float64(c.area.Min.Y), at, float64(c.area.Max.Y))
		s.stroke(pencil, 2, 6, 8)
	}
	// The wider line goes beneath, so that both show where they coincide.
	for i, curve := range slices.Backward(curves) {
		c.line(curve.points, curveColours[curve.style], 4+3*float64(i))
		x, y := c.place(stepZero, curve.points[0].y)
		s.marker(curve.style, x, y)
	}

	// The band's name goes at the left, where the curves are farthest from it.
	y := middle - half - 8
	if y < float64(c.area.Min.Y+60) || r.Experiment.Start == island.Distinct && middle+half < float64(c.area.Max.Y-30) {
		y = middle + half + 26
	}
	s.small.in(ink).write("equilibrium", c.area.Min.X+16, int(y), flushLeft)
}
