package island

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
)

const studyRow = 470 // the height of a question with its charts

// drawStudy draws a study's headline above the charts that answer its four questions.
func drawStudy(r studyReport) ([]byte, error) {
	const titleSize = 52
	lines := canvas.Bold.Wrap(titleSize, r.Headline(), labMeasure)
	top := 38 + 62*len(lines)
	second := top + lawHeight(r.Area)
	third := second + lawHeight(r.Mutation)
	s := newLabSheet(third+studyRow+40, "/island study", r.Parameters())
	defer s.Recycle()
	s.Flood(image.Rect(0, 0, labWidth, top), seaDeep)
	s.Pen(canvas.Bold, titleSize, canvas.Ivory).WriteLines(lines, labMargin, 68, 62, canvas.FlushLeft)

	answers := r.Answers()
	area := func(c *island.Cell) float64 { return float64(c.Size * c.Size) }
	mutation := func(c *island.Cell) float64 { return c.Mutation }
	drawLawRow(s, top, r.Cells, lawView{
		answer: answers[0], law: r.Area, x: area, xName: "area", claim: "√area", axis: canvas.CountLogAxis,
		group: mutation, groupName: "mutation", label: func(c *island.Cell) string { return shortRate(c.Mutation) },
	})
	drawLawRow(s, second, r.Cells, lawView{
		answer: answers[1], law: r.Mutation, x: mutation, xName: "mutation", claim: "proportional", axis: canvas.LogAxis,
		group: area, groupName: "size", label: func(c *island.Cell) string { return strconv.Itoa(c.Size) },
	})
	drawFocusRow(s, third, r, answers[2], answers[3])
	return s.CommonestPNG(speciesColours[:])
}

func lawHeight(law island.PowerLaw) int {
	if len(law.Slopes) == 0 {
		return 104 // the question, and why there is no chart
	}
	return studyRow
}

// shortRate writes a mutation rate briefly enough for a legend.
func shortRate(mutation float64) string {
	if exact := rateText(mutation); len(exact) <= 8 {
		return exact
	}
	return canvas.Short(mutation)
}

// studyBoxes returns the places of the two charts in a row.
func studyBoxes(top int) (left, right image.Rectangle) {
	left = image.Rect(labMargin-10, top+110, labWidth/2-10, top+studyRow-6)
	return left, left.Add(image.Pt(labWidth/2-labMargin+10, 0))
}

// A lawView says how to chart a power law: a curve of species against x for each group of cells.
type lawView struct {
	answer           answer
	law              island.PowerLaw
	x, group         func(*island.Cell) float64
	xName, groupName string
	claim            string // the name of the line on which the slopes would lie
	label            func(*island.Cell) string
	axis             func(low, high float64, most int) canvas.Axis
}

// curves returns species and local slopes for as many groups as there are styles, evenly chosen.
func (v lawView) curves(cells []island.Cell) (species, slopes []series) {
	var groups []float64
	for i := range cells {
		groups = append(groups, v.group(&cells[i]))
	}
	slices.Sort(groups)
	groups = slices.Compact(groups)
	shown := min(len(groups), len(curveColours))
	for style := range shown {
		group := groups[style*(len(groups)-1)/max(shown-1, 1)]
		curve, slope := series{style: style}, series{style: style}
		for i := range cells {
			if c := &cells[i]; v.group(c) == group && v.x(c) > 0 {
				curve.name, curve.points = v.label(c), append(curve.points, measured(v.x(c), c.Species))
			}
		}
		for _, s := range v.law.Slopes {
			if v.group(s.From) == group {
				slope.points = append(slope.points, measured(math.Sqrt(v.x(s.From)*v.x(s.To)), s.Estimate))
			}
		}
		species, slopes = append(species, curve), append(slopes, slope)
	}
	return species, slopes
}

func drawLawRow(s canvas.Sheet, top int, cells []island.Cell, v lawView) {
	heading := s.Pen(canvas.Bold, 36, canvas.Ink)
	end := heading.Write(v.answer.Question, labMargin, top+50, canvas.FlushLeft)
	heading.In(canvas.Red).Write(v.answer.Brief+".", end+14, top+50, canvas.FlushLeft)
	if len(v.law.Slopes) == 0 {
		s.Small.Write(v.answer.Detail, labMargin, top+90, canvas.FlushLeft)
		return
	}
	left, right := studyBoxes(top)
	species, slopes := v.curves(cells)
	end = drawLegend(s, s.Small, v.groupName, species, labMargin, top+90)

	first, last, least, most := curveBounds(species)
	x := v.axis(first, last, 4)
	c := drawCaptionedChart(s, "species", image.Rectangle{left.Min, left.Max.Sub(image.Pt(26, 0))}, x, canvas.CountLogAxis(least, max(most, 2*least), 5), v.xName)
	drawGuide(c, 0.5, "½")
	drawGuide(c, 1, "1")
	for _, curve := range species {
		drawCurve(c, curve)
	}
	if end < 690 {
		s.Small.Write("dashed: slopes ½ and 1", labWidth-labMargin, top+90, canvas.FlushRight)
	}

	_, _, least, most = curveBounds(slopes)
	y := canvas.Axis{Low: min(least, 0) - 0.08, High: max(most, 1) + 0.08, Ticks: []float64{0, 0.5, 1}}
	c = drawCaptionedChart(s, "local slope", right, x, y, v.xName)
	_, claim := c.Place(first, v.law.Exponent)
	s.DrawLine(float64(c.Area.Min.X), claim, float64(c.Area.Max.X), claim)
	s.StrokeWith(canvas.Red, 3, 10, 9)
	for _, curve := range slopes {
		drawCurve(c, curve)
	}
	s.Small.In(canvas.Red).Write(v.claim, c.Area.Max.X-8, int(claim)-12, canvas.FlushRight)
}

// drawCaptionedChart names what a chart shows in a strip above it, which no curve can cross.
func drawCaptionedChart(s canvas.Sheet, caption string, box image.Rectangle, x, y canvas.Axis, xName string) canvas.Chart {
	top := box.Min.Y
	box.Min.Y += 36
	c := s.Chart(box, x, y, xName)
	s.Flood(image.Rect(c.Area.Min.X, top, c.Area.Max.X, c.Area.Min.Y), canvas.Ivory)
	s.Strong.Write(caption, c.Area.Min.X+10, top+26, canvas.FlushLeft)
	return c
}

// drawGuide draws a line of the given slope on log-log axes, rising from the lower edge.
func drawGuide(c canvas.Chart, slope float64, name string) {
	x0, y0 := c.X.Low*math.Pow(c.X.High/c.X.Low, 0.05), c.Y.Low*math.Pow(c.Y.High/c.Y.Low, 0.05)
	x1 := min(c.X.High, x0*math.Pow(c.Y.High/y0, 1/slope))
	c.MoveTo(c.Place(x0, y0))
	x, y := c.Place(x1, y0*math.Pow(x1/x0, slope))
	c.LineTo(x, y)
	c.StrokeWith(canvas.Pencil, 2.5, 8, 8)
	if y < float64(c.Area.Min.Y+1) { // it leaves by the top
		x, y = x-40, y+12
	}
	c.Strong.In(canvas.Pencil).Write(name, int(x)+3, int(y)+8, canvas.FlushLeft)
}

// drawFocusRow charts time and populations on the largest island.
func drawFocusRow(s canvas.Sheet, top int, r studyReport, time, populations answer) {
	focus := r.Focus()
	left, right := studyBoxes(top + 36)
	for i, a := range []answer{time, populations} {
		x := labMargin + i*(labWidth/2-10)
		s.Pen(canvas.Bold, 31, canvas.Ink).Write(a.Question, x, top+48, canvas.FlushLeft)
		s.Pen(canvas.Bold, 31, canvas.Red).WriteWithin(490, a.Brief+".", x, top+86, canvas.FlushLeft)
	}
	s.Small.Write(fmt.Sprintf("size %d, mutation %s", focus.Size, shortRate(focus.Mutation)), labMargin+labWidth/2-10, top+126, canvas.FlushLeft)
	drawClassChart(s, right, focus.Classes)

	// Time is shown against mutation if the study varies that, and else against area.
	cells := slices.DeleteFunc(slices.Clone(r.Cells), func(c island.Cell) bool { return c.Size != focus.Size || c.Mutation == 0 })
	xOf, xName, xAxis := func(c island.Cell) float64 { return c.Mutation }, fmt.Sprint("mutation, at size ", focus.Size), canvas.LogAxis
	if len(cells) < 2 {
		cells = slices.DeleteFunc(slices.Clone(r.Cells), func(c island.Cell) bool { return c.Mutation != focus.Mutation })
		xOf, xName, xAxis = func(c island.Cell) float64 { return float64(c.Size * c.Size) }, "area", canvas.CountLogAxis
	}
	curves := []series{{name: "one", style: 0}, {name: "all distinct", style: 1}}
	for _, c := range cells {
		for i, steps := range []island.Estimate{c.FromSingle, c.FromDistinct} {
			if steps.Value > 0 { // no time at all has no place on a logarithmic axis
				curves[i].points = append(curves[i].points, measured(xOf(c), steps))
			}
		}
	}
	first, last, least, most := curveBounds(curves)
	if most == 0 {
		s.Small.Write("Either start is at equilibrium.", labMargin, top+126, canvas.FlushLeft)
		return
	}
	drawLegend(s, s.Small, "steps from", curves, labMargin, top+126)
	c := s.Chart(left, xAxis(first, last, 4), canvas.LogAxis(least, most, 5), xName)
	for _, curve := range curves {
		drawCurve(c, curve)
	}
}
