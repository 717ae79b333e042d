package lab

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
)

func measured(x float64, e island.Estimate) canvas.Point {
	return canvas.Point{X: x, Y: e.Value, SE: e.SE}
}

// A series is the points of one named curve. Its style picks both a colour and a shape of
// marker, so that colour alone tells nothing.
type series struct {
	name   string
	style  int
	points []canvas.Point
}

var curveColours = [...]color.RGBA{canvas.Blue, canvas.Orange, canvas.Ink, canvas.RGB(0x009e73)}

// drawCurve draws a series with markers and error bars.
func drawCurve(c canvas.Chart, curve series) {
	colour := curveColours[curve.style]
	c.Line(curve.points, colour, 3)
	for _, p := range curve.points {
		c.ErrorBar(p, colour)
		x, y := c.Place(p.X, p.Y)
		drawMarker(c.Sheet, curve.style, x, y)
	}
}

func drawMarker(s canvas.Sheet, style int, x, y float64) {
	switch style {
	case 0:
		s.DrawCircle(x, y, 6)
	case 1:
		s.DrawRectangle(x-5.5, y-5.5, 11, 11)
	case 2:
		s.DrawRegularPolygon(3, x, y, 8, 0)
	default:
		s.DrawRegularPolygon(4, x, y, 8, math.Pi/4)
	}
	s.FillWith(curveColours[style])
}

// drawHeading writes a chart's title, and under it a caption and the curves'
// names. It returns the box that is left for the chart.
func drawHeading(s canvas.Sheet, title, caption string, curves []series) image.Rectangle {
	const titleType, pitch = 24, 28
	pen, y := s.Pen(canvas.Bold, titleType, canvas.Ink), 32
	for _, line := range strings.SplitAfter(title, "? ") { // a question, and then its answer
		pen.WriteFitted(canvas.Width-2*margin, line, margin, y, canvas.FlushLeft)
		pen, y = pen.In(canvas.Red), y+pitch
	}
	x := s.Small.Write(caption, margin, y, canvas.FlushLeft)
	for _, c := range curves {
		drawMarker(s, c.style, float64(x+18), float64(y-6))
		x = s.Strong.In(curveColours[c.style]).Write(c.name, x+29, y, canvas.FlushLeft)
	}
	return image.Rect(margin, y+18, canvas.Width-margin-8, panelHeight-4)
}

// drawNotice stands in for a chart that has nothing to show.
func drawNotice(s canvas.Sheet, title, notice string) {
	box := drawHeading(s, title, "", nil)
	s.Small.Write(notice, canvas.Width/2, (box.Min.Y+box.Max.Y)/2, canvas.Centred)
}

// drawClassChart draws species by doubling class of population.
func drawClassChart(s canvas.Sheet, box image.Rectangle, classes []island.Estimate) {
	slots, tallest := max(len(classes), 4), 0.0
	for _, e := range classes {
		tallest = max(tallest, e.Value+2*e.SE)
	}
	x := canvas.Axis{Low: 1, High: math.Exp2(float64(slots)), Log: true}
	for v, every := 1.0, math.Pow10(1+slots/15); v <= x.High; v *= every {
		x.Ticks = append(x.Ticks, v)
	}
	if slots <= 6 {
		x.Ticks = []float64{1, 2, 4, 8, 16, 32, 64}[:slots+1]
	}
	c := s.Chart(box, x, canvas.CountAxis(max(tallest, 1)*1.08, 4.5), "plants in the species")
	for i, e := range classes {
		least := math.Exp2(float64(i))
		c.Bar(least, 2*least, e.Value, canvas.Mix(canvas.Felt, canvas.RGB(0x44aa99), 0.7))
		c.ErrorBar(measured(least*math.Sqrt2, e), canvas.Ink)
	}
}

// curveBounds returns the ranges of x and of y that hold every point.
func curveBounds(curves []series) (left, right, least, most float64) {
	left, least = math.Inf(1), math.Inf(1)
	for _, c := range curves {
		for _, p := range c.points {
			left, right, least, most = min(left, p.X), max(right, p.X), min(least, p.Y), max(most, p.Y)
		}
	}
	return left, right, least, most
}
