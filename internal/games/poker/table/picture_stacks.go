package table

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/match"
)

// drawStacks draws each seat's stack hand by hand, with its name at the end of its line.
func drawStacks(m draw.Match, names []string, title string) ([]byte, error) {
	const height, top, labelWidth, labelPitch = 300, 60, 150, 24
	sheet := canvas.NewSheet(canvas.Width, height, 18)
	defer sheet.Recycle()
	sheet.Pen(canvas.Bold, 30, canvas.Ink).WriteFitted(canvas.Width-2*canvas.Margin, title, canvas.Margin, 38, canvas.FlushLeft)

	lines := slices.Repeat([][]canvas.Point{{{Y: float64(m.BuyIn)}}}, len(names))
	low, high := 0.9*float64(m.BuyIn), 1.1*float64(m.BuyIn)
	for hand, r := range m.Past {
		for seat, stack := range r.Stacks {
			lines[seat] = append(slices.Clip(lines[seat]), canvas.Point{X: float64(hand + 1), Y: float64(stack)})
			low, high = min(low, float64(stack)), max(high, float64(stack))
		}
	}
	box := image.Rect(canvas.Margin, top, canvas.Width-canvas.Margin-labelWidth, height-6)
	chart := sheet.Chart(box, canvas.CountAxis(float64(len(m.Past)), 8), canvas.RoundAxis(low, high), "Stacks after each hand")

	order, colours := match.BestFirst(m.Stacks()), []color.RGBA{canvas.Paper, canvas.Ivory, canvas.Ink}
	above := top - labelPitch
	for place, seat := range order {
		end := chart.Pixel(chart.X.High, lines[seat][len(m.Past)].Y)
		y := min(max(end.Y, above+labelPitch), chart.Area.Max.Y-(len(order)-1-place)*labelPitch)
		chart.DrawLine(float64(end.X), float64(end.Y), float64(end.X+20), float64(y))
		chart.StrokeWith(canvas.Pencil, 1.5)
		chart.Disc(float64(end.X+24), float64(y), 8, canvas.Ink)
		chart.Disc(float64(end.X+24), float64(y), 6.5, canvas.PlayerColour(seat))
		chart.Strong.WriteFitted(labelWidth-22, cmp.Or(names[seat], fmt.Sprint("Seat ", seat+1)), end.X+36, y+6, canvas.FlushLeft)
		above, colours = y, append(colours, canvas.PlayerColour(seat))
	}
	for _, seat := range slices.Backward(order) {
		chart.Line(lines[seat], canvas.Ink, 6.5)
		chart.Line(lines[seat], canvas.PlayerColour(seat), 4)
	}
	return sheet.CommonestPNG(colours)
}
