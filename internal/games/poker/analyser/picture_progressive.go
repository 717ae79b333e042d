package analyser

import (
	"cmp"
	"image"
	"image/color"

	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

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
