package picture

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/lab"
)

const studyRow = 470 // the height of a question with its charts

// IslandStudy draws a study's headline above the charts that answer its four questions.
func IslandStudy(r lab.Report) ([]byte, error) {
	const titleSize = 52
	lines := bold.wrap(titleSize, r.Headline(), labMeasure)
	top := 38 + 62*len(lines)
	second := top + lawHeight(r.Area)
	third := second + lawHeight(r.Mutation)
	s := newLabSheet(third+studyRow+40, "/island study", r.Parameters())
	defer s.recycle()
	s.flood(image.Rect(0, 0, labWidth, top), seaDeep)
	s.pen(bold, titleSize, ivory).writeLines(lines, labMargin, 68, 62, flushLeft)

	answers := r.Answers()
	area := func(c *island.Cell) float64 { return float64(c.Size * c.Size) }
	mutation := func(c *island.Cell) float64 { return c.Mutation }
	s.lawRow(top, r.Cells, lawView{
		answer: answers[0], law: r.Area, x: area, xName: "area", claim: "√area", axis: countLogAxis,
		group: mutation, groupName: "mutation", label: func(c *island.Cell) string { return shortRate(c.Mutation) },
	})
	s.lawRow(second, r.Cells, lawView{
		answer: answers[1], law: r.Mutation, x: mutation, xName: "mutation", claim: "proportional", axis: logAxis,
		group: area, groupName: "size", label: func(c *island.Cell) string { return strconv.Itoa(c.Size) },
	})
	s.focusRow(third, r, answers[2], answers[3])
	return encodeCommonest(s.img, speciesColours[:])
}

func lawHeight(law island.PowerLaw) int {
	if len(law.Slopes) == 0 {
		return 104 // the question, and why there is no chart
	}
	return studyRow
}

// shortRate writes a mutation rate briefly enough for a legend.
func shortRate(mutation float64) string {
	if exact := lab.Rate(mutation); len(exact) <= 8 {
		return exact
	}
	return Short(mutation)
}

// studyBoxes returns the places of the two charts in a row.
func studyBoxes(top int) (left, right image.Rectangle) {
	left = image.Rect(labMargin-10, top+110, labWidth/2-10, top+studyRow-6)
	return left, left.Add(image.Pt(labWidth/2-labMargin+10, 0))
}

// A lawView says how to chart a power law: a curve of species against x for each group of cells.
type lawView struct {
	answer           lab.Answer
	law              island.PowerLaw
	x, group         func(*island.Cell) float64
	xName, groupName string
	claim            string // the name of the line on which the slopes would lie
	label            func(*island.Cell) string
	axis             func(low, high float64, most int) axis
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

func (s sheet) lawRow(top int, cells []island.Cell, v lawView) {
	heading := s.pen(bold, 36, ink)
	end := heading.write(v.answer.Question, labMargin, top+50, flushLeft)
	heading.in(red).write(v.answer.Brief+".", end+14, top+50, flushLeft)
	if len(v.law.Slopes) == 0 {
		s.small.write(v.answer.Detail, labMargin, top+90, flushLeft)
		return
	}
	left, right := studyBoxes(top)
	species, slopes := v.curves(cells)
	end = s.legend(s.small, v.groupName, species, labMargin, top+90)

	first, last, least, most := curveBounds(species)
	x := v.axis(first, last, 4)
	c := s.captionedChart("species", image.Rectangle{left.Min, left.Max.Sub(image.Pt(26, 0))}, x, countLogAxis(least, max(most, 2*least), 5), v.xName)
	c.guide(0.5, "½")
	c.guide(1, "1")
	for _, curve := range species {
		c.curve(curve)
	}
	if end < 690 {
		s.small.write("dashed: slopes ½ and 1", labWidth-labMargin, top+90, flushRight)
	}

	_, _, least, most = curveBounds(slopes)
	y := axis{low: min(least, 0) - 0.08, high: max(most, 1) + 0.08, ticks: []float64{0, 0.5, 1}}
	c = s.captionedChart("local slope", right, x, y, v.xName)
	_, claim := c.place(first, v.law.Exponent)
	s.DrawLine(float64(c.area.Min.X), claim, float64(c.area.Max.X), claim)
	s.stroke(red, 3, 10, 9)
	for _, curve := range slopes {
		c.curve(curve)
	}
	s.small.in(red).write(v.claim, c.area.Max.X-8, int(claim)-12, flushRight)
}

// captionedChart names what a chart shows in a strip above it, which no curve can cross.
func (s sheet) captionedChart(caption string, box image.Rectangle, x, y axis, xName string) chart {
	top := box.Min.Y
	box.Min.Y += 36
	c := s.chart(box, x, y, xName)
	s.flood(image.Rect(c.area.Min.X, top, c.area.Max.X, c.area.Min.Y), ivory)
	s.strong.write(caption, c.area.Min.X+10, top+26, flushLeft)
	return c
}

// guide draws a line of the given slope on log-log axes, rising from the lower edge.
func (c chart) guide(slope float64, name string) {
	x0, y0 := c.x.low*math.Pow(c.x.high/c.x.low, 0.05), c.y.low*math.Pow(c.y.high/c.y.low, 0.05)
	x1 := min(c.x.high, x0*math.Pow(c.y.high/y0, 1/slope))
	c.MoveTo(c.place(x0, y0))
	x, y := c.place(x1, y0*math.Pow(x1/x0, slope))
	c.LineTo(x, y)
	c.stroke(pencil, 2.5, 8, 8)
	if y < float64(c.area.Min.Y+1) { // it leaves by the top
		x, y = x-40, y+12
	}
	c.strong.in(pencil).write(name, int(x)+3, int(y)+8, flushLeft)
}

// focusRow charts time and populations on the largest island.
func (s sheet) focusRow(top int, r lab.Report, time, populations lab.Answer) {
	focus := r.Focus()
	left, right := studyBoxes(top + 36)
	for i, a := range []lab.Answer{time, populations} {
		x := labMargin + i*(labWidth/2-10)
		s.pen(bold, 31, ink).write(a.Question, x, top+48, flushLeft)
		s.pen(bold, 31, red).writeWithin(490, a.Brief+".", x, top+86, flushLeft)
	}
	s.small.write(fmt.Sprintf("size %d, mutation %s", focus.Size, shortRate(focus.Mutation)), labMargin+labWidth/2-10, top+126, flushLeft)
	s.classChart(right, focus.Classes)

	// Time is shown against mutation if the study varies that, and else against area.
	cells := slices.DeleteFunc(slices.Clone(r.Cells), func(c island.Cell) bool { return c.Size != focus.Size || c.Mutation == 0 })
	xOf, xName, xAxis := func(c island.Cell) float64 { return c.Mutation }, fmt.Sprint("mutation, at size ", focus.Size), logAxis
	if len(cells) < 2 {
		cells = slices.DeleteFunc(slices.Clone(r.Cells), func(c island.Cell) bool { return c.Mutation != focus.Mutation })
		xOf, xName, xAxis = func(c island.Cell) float64 { return float64(c.Size * c.Size) }, "area", countLogAxis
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
		s.small.write("Either start is at equilibrium.", labMargin, top+126, flushLeft)
		return
	}
	s.legend(s.small, "steps from", curves, labMargin, top+126)
	c := s.chart(left, xAxis(first, last, 4), logAxis(least, most, 5), xName)
	for _, curve := range curves {
		c.curve(curve)
	}
}
