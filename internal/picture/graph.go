package picture

import (
	"image"
	"image/color"
	"math"

	"github.com/dustin/go-humanize"
)

// The paper of a graph, and the box in which its data go.
const (
	graphWidth, graphHeight = 720, 440
	graphLeft, graphRight   = 92, 690
	graphTop, graphBottom   = 108, 368
)

// A graph is a titled chart with one pair of linear axes, in type large enough for a phone.
type graph struct {
	canvas
	xMax, yMin, yMax float64
}

// newGraph draws the frame for x from 0 to xMax, and y over round numbers that take in yMin and yMax.
func newGraph(title, subtitle, xName string, xMax, yMin, yMax float64, yLabel func(float64) string) *graph {
	step := roundStep((yMax - yMin) / 5)
	g := &graph{canvas: newCanvas(graphWidth, graphHeight, paper), xMax: xMax}
	g.yMin, g.yMax = math.Floor(yMin/step)*step, math.Ceil(yMax/step)*step
	g.pen(bold, 32, ink).write(title, 28, 46, flushLeft)
	small := g.pen(regular, 21, ink)
	small.write(subtitle, 28, 78, flushLeft)
	small.write(xName, (graphLeft+graphRight)/2, graphBottom+56, centred)
	for i := range int(math.Round((g.yMax-g.yMin)/step)) + 1 {
		value := g.yMin + float64(i)*step
		y := int(g.y(value))
		g.flood(image.Rect(graphLeft, y, graphRight, y+1), mix(paper, ink, 1.0/6))
		small.write(yLabel(value), graphLeft-10, y+7, flushRight)
	}
	for value, step := 0.0, max(roundStep(xMax/6), 1); value <= xMax; value += step {
		small.write(humanize.Comma(int64(value)), int(g.x(value)), graphBottom+27, centred)
	}
	g.flood(image.Rect(graphLeft, graphBottom, graphRight, graphBottom+2), ink)
	return g
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is at least the step.
func roundStep(step float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(step)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= step {
			return multiple * power
		}
	}
	return 10 * power
}

// encode writes the graph, which must not be used afterwards.
func (g *graph) encode() ([]byte, error) {
	defer g.recycle()
	return encodeFlat(g.img)
}

func (g *graph) x(value float64) float64 { return graphLeft + (graphRight-graphLeft)*value/g.xMax }

func (g *graph) y(value float64) float64 {
	return graphBottom - (graphBottom-graphTop)*(value-g.yMin)/(g.yMax-g.yMin)
}

// curve joins the values, which belong to x = first, first+1 and so on.
func (g *graph) curve(first int, values []float64, c color.RGBA) {
	for i, value := range values {
		g.LineTo(g.x(float64(first+i)), g.y(value))
	}
	g.SetColor(c)
	g.SetLineWidth(3.5)
	g.Stroke()
}

func (g *graph) dot(x, y, radius float64, c color.RGBA) {
	g.SetColor(c)
	g.DrawCircle(g.x(x), g.y(y), radius)
	g.Fill()
}
