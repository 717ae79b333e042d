package analyser

import (
	"image"
	"image/color"
	"slices"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// drawRisk draws the spread of a trip's bankroll as a fan, against the bankroll that it began with.
func drawRisk(t trip, risk poker.Risk) ([]byte, error) {
	start := cards.Float(t.bankroll)
	low, high := start, start
	for _, s := range risk.Fan {
		low, high = min(low, t.money(s.Percentiles[0])), max(high, t.money(s.Percentiles[4]))
	}
	if high-low < start/10 { // an axis writes only three figures
		low, high = 0.95*low, 1.05*high
	}
	unit := "hands"
	if t.lines > 1 {
		unit = "deals"
	}
	chart := canvas.NewGraph("Going broke: "+chanceText(risk.Broke), "Bankroll in 9 trips of 10, in half, and in the middle one",
		unit, float64(t.hands), canvas.RoundAxis(low, high))
	defer chart.Recycle()
	curve := func(percentile int) (points []canvas.Point) {
		for _, s := range risk.Fan {
			points = append(points, canvas.Point{X: float64(s.Hands), Y: t.money(s.Percentiles[percentile])})
		}
		return points
	}
	for band, opacity := range []uint8{60, 80} {
		upper := curve(4 - band)
		slices.Reverse(upper)
		var corners []gg.Point
		for _, p := range append(curve(band), upper...) {
			x, y := chart.Place(p.X, p.Y)
			corners = append(corners, gg.Point{X: x, Y: y})
		}
		chart.Shape(corners, color.NRGBA{canvas.Blue.R, canvas.Blue.G, canvas.Blue.B, opacity})
	}
	level := chart.Pixel(0, start).Y
	chart.Flood(image.Rect(chart.Area.Min.X, level-1, chart.Area.Max.X, level+1), canvas.Orange)
	chart.Line(curve(2), canvas.Blue, 4)
	chart.Strong.Write("start", chart.Area.Max.X-6, max(level-6, chart.Area.Min.Y+16), canvas.FlushRight)
	return chart.CommonestPNG([]color.RGBA{canvas.Orange, canvas.Blue, canvas.Ink})
}
