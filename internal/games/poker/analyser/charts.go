package analyser

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"git.sr.ht/~sbinet/gg"
	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// drawReturns draws a pay table with a bar for what each line adds to the game's return.
func drawReturns(game *poker.Game, analysis poker.Analysis) ([]byte, error) {
	chart := canvas.BarChart{
		Title:    "Best play returns " + returnText(analysis.Return, 2),
		Subtitle: game.Title() + ": what each pay adds",
	}
	var shares []float64
	for i, line := range game.Lines() {
		shares = append(shares, cards.Float(analysis.Chances[i])*float64(line.Pay))
		chart.Bars = append(chart.Bars, canvas.Bar{
			Label: fmt.Sprintf("%s ×%s", line.Name, humanize.Comma(line.Pay)), Value: shares[i], Text: humanize.FormatFloat("#,###.#", 100*shares[i]) + "%",
		})
	}
	chart.Bars[slices.Index(shares, slices.Max(shares))].Marked = true
	return chart.PNG()
}

// drawJackpot draws the return against the meter, with a level at 100% and a dot where the meter stands.
func drawJackpot(j jackpot) ([]byte, error) {
	coin, unit := cmp.Or(j.typed.coin, 1), "meter"
	if j.typed.coin == 0 {
		unit += ", in coins"
	}
	var curve []canvas.Point
	for _, p := range j.Curve {
		curve = append(curve, canvas.Point{X: float64(p.Meter) * coin, Y: 100 * p.Return})
	}
	first, last := curve[0], curve[len(curve)-1]
	chart := canvas.NewGraph("Now it returns "+returnText(j.Return, 2), "Return, in %. It breaks even at "+j.typed.amount(float64(j.BreakEven)),
		unit, last.X, canvas.RoundAxis(min(first.Y, 99), max(last.Y, 101)))
	defer chart.Recycle()
	level := chart.Pixel(0, 100).Y
	chart.Flood(image.Rect(chart.Area.Min.X, level-1, chart.Area.Max.X, level+1), canvas.Orange)
	chart.Line(curve, canvas.Blue, 4)
	now := canvas.Point{X: float64(j.Meter) * coin, Y: 100 * cards.Float(j.Return)}
	chart.Dot(now, 8, canvas.Ink)
	at := chart.Pixel(now.X, now.Y)
	if j.Meter < j.BreakEven { // the label goes away from the level, on the side that the curve leaves free
		chart.Strong.Write("now", at.X+10, min(at.Y+26, chart.Area.Max.Y-8), canvas.FlushLeft)
	} else {
		chart.Strong.Write("now", max(at.X-10, chart.Area.Min.X+50), max(at.Y-12, chart.Area.Min.Y+16), canvas.FlushRight)
	}
	return chart.CommonestPNG([]color.RGBA{canvas.Orange, canvas.Blue, canvas.Ink})
}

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
