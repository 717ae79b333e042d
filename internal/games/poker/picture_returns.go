package poker

import (
	"fmt"
	"image"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
)

// drawReturns draws a pay table with a bar for what each line adds to the game's return.
func drawReturns(game *poker.Game, analysis poker.Analysis) ([]byte, error) {
	const head, pitch, payRight, barLeft, barRoom = 116, 32, 320, 336, 160
	lines := game.Lines()
	c := canvas.NewCanvas(machineWidth, head+pitch*len(lines)+18, canvas.Wood)
	defer c.Recycle()
	c.Flood(c.RGBA.Rect.Inset(machineRail), canvas.FeltDark)
	total, _ := analysis.Return.Float64()
	verdict := fmt.Sprintf("Best play returns %s%%", humanize.FormatFloat("#,###.####", 100*total))
	c.Pen(canvas.Bold, 26, canvas.Brass).WriteWithin(machineMeasure, strings.ToUpper(game.Title()), machineWidth/2, 42, canvas.Centred)
	c.Pen(canvas.Bold, 24, canvas.Ivory).WriteWithin(machineMeasure, verdict, machineWidth/2, 74, canvas.Centred)

	shares := make([]float64, len(lines))
	largest := 1e-9
	for i, line := range lines {
		chance, _ := analysis.Chances[i].Float64()
		shares[i] = chance * float64(line.Pay)
		largest = max(largest, shares[i])
	}
	heading, p := c.Pen(canvas.Regular, 18, canvas.Ivory), c.Pen(canvas.Bold, 20, canvas.Ivory)
	heading.Write("Pays", payRight, head-6, canvas.FlushRight)
	heading.Write("Share of the return", barLeft, head-6, canvas.FlushLeft)
	for i, line := range lines {
		top := head + i*pitch
		baseline := top + 23
		if i%2 == 0 {
			c.Flood(image.Rect(machineRail, top, machineWidth-machineRail, top+pitch), canvas.Felt)
		}
		bar := image.Rect(barLeft, top+7, barLeft+int(barRoom*shares[i]/largest+0.5), top+pitch-7)
		c.Flood(bar, canvas.Brass)
		p.Write(line.Name, machineMargin+4, baseline, canvas.FlushLeft)
		p.In(canvas.Brass).Write(humanize.Comma(line.Pay), payRight, baseline, canvas.FlushRight)
		p.Write(fmt.Sprintf("%.1f%%", 100*shares[i]/max(total, largest)), bar.Max.X+8, baseline, canvas.FlushLeft)
	}
	return c.HousePNG()
}
