package lab

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
)

// A lawView says how to chart a power law: a curve of species against x for each group of cells.
type lawView struct {
	cells            []island.Cell
	law              island.PowerLaw
	x, group         func(*island.Cell) float64
	xName, groupName string
	label            func(*island.Cell) string
	axis             func(low, high float64, most int) canvas.Axis
	// claims are the exponents to draw for comparison.
	claims []claim
}

type claim struct {
	exponent float64
	name     string
}

func cellArea(c *island.Cell) float64     { return float64(c.Size * c.Size) }
func cellMutation(c *island.Cell) float64 { return c.Mutation }

func (r studyReport) byArea(claims ...claim) lawView {
	return lawView{
		cells: r.Cells, law: r.Area, x: cellArea, xName: "area", axis: canvas.CountLogAxis, claims: claims,
		group: cellMutation, groupName: "mutation", label: func(c *island.Cell) string { return shortRate(c.Mutation) },
	}
}

func (r studyReport) byMutation() lawView {
	return lawView{
		cells: r.Cells, law: r.Mutation, x: cellMutation, xName: "mutation", axis: canvas.LogAxis, claims: []claim{{1, "proportional"}},
		group: cellArea, groupName: "size", label: func(c *island.Cell) string { return strconv.Itoa(c.Size) },
	}
}

// shortRate writes a mutation rate briefly enough for a legend.
func shortRate(mutation float64) string {
	if exact := rateText(mutation); len(exact) <= 6 {
		return exact
	}
	return strconv.FormatFloat(mutation, 'e', 0, 64)
}

// curves returns species and local slopes for as many groups as there are styles, evenly chosen.
func (v lawView) curves() (species, slopes []series) {
	cells := v.cells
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

// drawSpecies draws species on log-log axes, beside a dashed line for each claim.
func (v lawView) drawSpecies(s canvas.Sheet, title string) {
	if len(v.law.Slopes) == 0 {
		drawNotice(s, title, "A curve takes at least two values of "+v.xName+".")
		return
	}
	species, _ := v.curves()
	first, last, least, most := curveBounds(species)
	c := s.Chart(drawHeading(s, title, "Species, at "+v.groupName, species), v.axis(first, last, 5), canvas.CountLogAxis(least, max(most, 2*least), 5), v.xName)
	// The claims fan out from the first point of the lowest curve.
	from := species[0].points[0]
	for _, claim := range v.claims {
		x := min(c.X.High, from.X*math.Pow(c.Y.High/from.Y, 1/claim.exponent))
		y := from.Y * math.Pow(x/from.X, claim.exponent)
		c.MoveTo(c.Place(from.X, from.Y))
		c.LineTo(c.Place(x, y))
		c.StrokeWith(canvas.Red, 2.5, 8, 7)
		// The name goes at the line's end, on the side that it does not rise through.
		end, name := c.Pixel(x, y), s.Strong.In(canvas.Red)
		if x < c.X.High {
			name.Write(claim.name, max(end.X-40-name.Width(claim.name), c.Area.Min.X+6), c.Area.Min.Y+18, canvas.FlushLeft)
		} else {
			below := c.Pixel(x, from.Y).Y - end.Y
			name.Write(claim.name, end.X-4, min(end.Y+18+below*name.Width(claim.name)/c.Area.Dx(), c.Area.Max.Y-4), canvas.FlushRight)
		}
	}
	for _, curve := range species {
		drawCurve(c, curve)
	}
}

// drawSlopes draws the slope between each pair of neighbouring points, beside a dashed level for each claim.
func (v lawView) drawSlopes(s canvas.Sheet, title string) {
	if len(v.law.Slopes) == 0 {
		drawNotice(s, title, "A slope takes at least two values of "+v.xName+".")
		return
	}
	species, slopes := v.curves()
	first, last, _, _ := curveBounds(species)
	_, _, least, most := curveBounds(slopes)
	top := max(most, v.claims[len(v.claims)-1].exponent)
	y := canvas.Axis{Low: min(least, 0) - 0.04, High: 1.12 * top, Ticks: slices.DeleteFunc([]float64{0, 0.25, 0.5, 0.75, 1}, func(tick float64) bool { return tick > 1.1*top })}
	c := s.Chart(drawHeading(s, title, "Slope, at "+v.groupName, species), v.axis(first, last, 5), y, v.xName)
	for _, curve := range slopes {
		drawCurve(c, curve)
	}
	for _, claim := range v.claims {
		_, level := c.Place(first, claim.exponent)
		s.DrawLine(float64(c.Area.Min.X), level, float64(c.Area.Max.X), level)
		s.StrokeWith(canvas.Red, 2.5, 8, 7)
		x, align := c.Area.Max.X-6, canvas.FlushRight
		if v.cells[0].Immigration > 0 { // its slopes end low, where a closed island's begin
			x, align = c.Area.Min.X+6, canvas.FlushLeft
		}
		s.Strong.In(canvas.Red).Write(claim.name, x, int(level)+20, align)
	}
}

// drawTime charts the steps to equilibrium: against mutation if the study varies that, and else against area.
func (r studyReport) drawTime(s canvas.Sheet, title string) {
	focus := r.focus()
	cells := slices.DeleteFunc(slices.Clone(r.Cells), func(c island.Cell) bool { return c.Size != focus.Size || c.Mutation == 0 })
	xOf, xName, xAxis := cellMutation, fmt.Sprint("mutation, at size ", focus.Size), canvas.LogAxis
	if len(cells) < 2 {
		cells = slices.DeleteFunc(slices.Clone(r.Cells), func(c island.Cell) bool { return c.Mutation != focus.Mutation })
		xOf, xName, xAxis = cellArea, "area", canvas.CountLogAxis
	}
	curves := []series{{name: "one species", style: 0}, {name: "all distinct", style: 1}}
	for _, c := range cells {
		for i, steps := range []island.Estimate{c.FromSingle, c.FromDistinct} {
			if steps.Value > 0 { // no time at all has no place on a logarithmic axis
				curves[i].points = append(curves[i].points, measured(xOf(&c), steps))
			}
		}
	}
	first, last, least, most := curveBounds(curves)
	if most == 0 {
		drawNotice(s, title, "Either start is at equilibrium.")
		return
	}
	c := s.Chart(drawHeading(s, title, "Steps, starting from", curves), xAxis(first, last, 5), canvas.LogAxis(least, most, 5), xName)
	for _, curve := range curves {
		drawCurve(c, curve)
	}
}

func (r studyReport) drawPopulations(s canvas.Sheet, title string) {
	focus := r.focus()
	drawClassChart(s, drawHeading(s, title, fmt.Sprintf("Species, at size %d and mutation %s", focus.Size, shortRate(focus.Mutation)), nil), focus.Classes)
}
