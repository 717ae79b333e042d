package picture

import (
	"image"
	"image/color"
	"math"

	"github.com/saloon/saloon/engine/island"
)

func measured(x float64, e island.Estimate) point { return point{x, e.Value, e.SE} }

// A series is the points of one named curve. Its style picks both a colour and a shape of
// marker, so that colour alone tells nothing.
type series struct {
	name   string
	style  int
	points []point
}

var curveColours = [...]color.RGBA{blue, orange, ink, rgb(0x009e73)}

// curve draws a series with markers and error bars.
func (c chart) curve(curve series) {
	colour := curveColours[curve.style]
	c.line(curve.points, colour, 4)
	for _, p := range curve.points {
		c.errorBar(p, colour)
		x, y := c.place(p.x, p.y)
		c.marker(curve.style, x, y)
	}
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
func (s sheet) legend(p pen, title string, curves []series, x, y int) int {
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
	x := axis{low: 1, high: math.Exp2(float64(slots)), log: true}
	for v, every := 1.0, math.Pow10(1+slots/15); v <= x.high; v *= every {
		x.ticks = append(x.ticks, v)
	}
	if slots <= 6 {
		x.ticks = []float64{1, 2, 4, 8, 16, 32, 64}[:slots+1]
	}
	c := s.chart(box, x, countAxis(max(tallest, 1)*1.08, 4.5), "plants in the species")
	for i, e := range classes {
		least := math.Exp2(float64(i))
		c.bar(least, 2*least, e.Value, mix(felt, rgb(0x44aa99), 0.7))
		c.errorBar(measured(least*math.Sqrt2, e), ink)
	}
}

// curveBounds returns the ranges of x and of y that hold every point.
func curveBounds(curves []series) (left, right, least, most float64) {
	left, least = math.Inf(1), math.Inf(1)
	for _, c := range curves {
		for _, p := range c.points {
			left, right, least, most = min(left, p.x), max(right, p.x), min(least, p.y), max(most, p.y)
		}
	}
	return left, right, least, most
}
