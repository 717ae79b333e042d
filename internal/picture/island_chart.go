package picture

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/island"
)

// A labAxis maps values to fractions of a chart's width or height.
type labAxis struct {
	low, high float64
	log       bool
	ticks     []float64
}

// logAxis spans the values with a little room, and marks at most so many round numbers.
func logAxis(low, high float64, most int) labAxis {
	room := max(1.3, math.Pow(high/low, 0.05))
	a := labAxis{low: low / room, high: high * room, log: true}
	if a.high/a.low < 4 {
		a.low, a.high = a.low/1.6, a.high*1.6
	}
	first, last := int(math.Floor(math.Log10(a.low))), int(math.Ceil(math.Log10(a.high)))
	mark := func(every int, multiples ...float64) {
		a.ticks = nil
		for power := first; power <= last; power++ {
			for _, m := range multiples {
				if v := m * math.Pow10(power); power%every == 0 && v >= a.low && v <= a.high {
					a.ticks = append(a.ticks, v)
				}
			}
		}
	}
	mark(1, 1, 2, 5)
	if len(a.ticks) > most {
		mark(1, 1, 3)
	}
	for every := 1; len(a.ticks) > most; every++ {
		mark(every, 1)
	}
	return a
}

// countLogAxis is a logAxis for what cannot be less than 1.
func countLogAxis(low, high float64, most int) labAxis {
	a := logAxis(low, high, most)
	for len(a.ticks) > 0 && a.ticks[0] < 1 {
		a.ticks = a.ticks[1:]
	}
	return a
}

// countAxis runs from zero to a little above high, and marks whole numbers.
func countAxis(high float64) labAxis {
	a := labAxis{high: max(high, 1) * 1.08}
	step := 1.0
	for i := 0; a.high/step > 4.5; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	for v := 0.0; v <= a.high; v += step {
		a.ticks = append(a.ticks, v)
	}
	return a
}

// fraction is where a value lies along the axis; what lies beyond is held at the end.
func (a labAxis) fraction(v float64) float64 {
	v = min(max(v, a.low), a.high)
	if a.log {
		return math.Log(v/a.low) / math.Log(a.high/a.low)
	}
	return (v - a.low) / (a.high - a.low)
}

// tickLabel writes a round number in few characters: 1e-5, 0.01, 200, 5k, 1M.
func tickLabel(v float64) string {
	if v > 0 && v < 0.00009 {
		return strings.Replace(strconv.FormatFloat(v, 'e', 0, 64), "e-0", "e-", 1)
	}
	unit := 0
	for ; v >= 1000 && unit < 4; unit++ {
		v /= 1000
	}
	return strconv.FormatFloat(v, 'g', 3, 64) + []string{"", "k", "M", "G", "T"}[unit]
}

// A labChart is a pair of axes on a sheet.
type labChart struct {
	sheet
	area image.Rectangle
	x, y labAxis
}

// chart draws empty axes that fill a box together with their labels.
func (s sheet) chart(box image.Rectangle, x, y labAxis, xName string) labChart {
	c := labChart{s, image.Rect(box.Min.X+68, box.Min.Y, box.Max.X, box.Max.Y-68), x, y}
	s.flood(c.area, ivory)
	for _, v := range y.ticks {
		_, at := c.place(x.low, v)
		s.flood(image.Rect(c.area.Min.X, int(at)-1, c.area.Max.X, int(at)+1), labFaint)
		s.small.write(tickLabel(v), c.area.Min.X-8, int(at)+9, flushRight)
	}
	for _, v := range x.ticks {
		at, _ := c.place(v, y.low)
		s.flood(image.Rect(int(at)-1, c.area.Min.Y, int(at)+1, c.area.Max.Y), labFaint)
		middle := min(int(at), c.area.Max.X+20-s.small.width(tickLabel(v))/2)
		s.small.write(tickLabel(v), middle, c.area.Max.Y+30, centred)
	}
	s.flood(image.Rect(c.area.Min.X, c.area.Max.Y, c.area.Max.X, c.area.Max.Y+2), labGrey)
	s.small.write(xName, (c.area.Min.X+c.area.Max.X)/2, box.Max.Y-6, centred)
	return c
}

func (c labChart) place(x, y float64) (px, py float64) {
	return float64(c.area.Min.X) + c.x.fraction(x)*float64(c.area.Dx()), float64(c.area.Max.Y) - c.y.fraction(y)*float64(c.area.Dy())
}

// A labPoint is a measurement at some x.
type labPoint struct {
	x float64
	island.Estimate
}

// A labCurve is a named series. Its style picks both a colour and a shape of
// marker, so that colour alone tells nothing.
type labCurve struct {
	name   string
	style  int
	points []labPoint
}

var curveColours = [...]color.RGBA{blue, orange, ink, rgb(0x009e73)}

// curve draws a series with markers, and bars of two standard errors each way.
func (c labChart) curve(curve labCurve) {
	colour := curveColours[curve.style]
	for _, p := range curve.points {
		c.LineTo(c.place(p.x, p.Value))
	}
	c.stroke(colour, 4)
	for _, p := range curve.points {
		c.errorBar(p, colour)
		x, y := c.place(p.x, p.Value)
		c.marker(curve.style, x, y)
	}
}

func (c labChart) errorBar(p labPoint, colour color.RGBA) {
	x, top := c.place(p.x, p.Value+2*p.SE)
	_, bottom := c.place(p.x, p.Value-2*p.SE)
	if bottom-top < 3 {
		return
	}
	c.DrawLine(x, top, x, bottom)
	c.DrawLine(x-6, top, x+6, top)
	c.DrawLine(x-6, bottom, x+6, bottom)
	c.stroke(colour, 2.5)
}

func (s sheet) marker(style int, x, y float64) {
	switch style {
	case 0:
		s.DrawCircle(x, y, 8)
	case 1:
		s.DrawRectangle(x-7, y-7, 14, 14)
	case 2:
		s.DrawRegularPolygon(3, x, y, 11, 0)
	default:
		s.DrawRegularPolygon(4, x, y, 10, math.Pi/4)
	}
	s.fill(curveColours[style])
}

// legend names curves along a line, after a title, and returns the x at which it ends.
func (s sheet) legend(p pen, title string, curves []labCurve, x, y int) int {
	x = p.write(title, x, y, flushLeft)
	for _, c := range curves {
		s.marker(c.style, float64(x+22), float64(y-9))
		x = s.strong.in(curveColours[c.style]).write(c.name, x+38, y, flushLeft) + 4
	}
	return x
}

// classChart draws species by doubling class of population.
func (s sheet) classChart(box image.Rectangle, classes []island.Estimate) {
	slots, tallest := max(len(classes), 4), 0.0
	for _, e := range classes {
		tallest = max(tallest, e.Value+2*e.SE)
	}
	x := labAxis{low: 1, high: math.Exp2(float64(slots)), log: true}
	for v, every := 1.0, math.Pow10(1+slots/15); v <= x.high; v *= every {
		x.ticks = append(x.ticks, v)
	}
	if slots <= 6 {
		x.ticks = []float64{1, 2, 4, 8, 16, 32, 64}[:slots+1]
	}
	c := s.chart(box, x, countAxis(tallest), "plants in the species")
	for i, e := range classes {
		least := math.Exp2(float64(i))
		left, top := c.place(least, e.Value)
		right, bottom := c.place(2*least, 0)
		if e.Value > 0 {
			s.flood(image.Rect(int(left)+2, min(int(top), int(bottom)-2), int(right)-1, int(bottom)), mix(felt, rgb(0x44aa99), 0.7))
		}
		c.errorBar(labPoint{least * math.Sqrt2, e}, ink)
	}
}
