package picture

import (
	"fmt"
	"image"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
)

// PokerReturns draws a pay table with a bar for what each line adds to the game's return.
func PokerReturns(game *poker.Game, analysis poker.Analysis) ([]byte, error) {
	const head, pitch, payRight, barLeft, barRoom = 116, 32, 320, 336, 160
	lines := game.Lines()
	c := newCanvas(machineWidth, head+pitch*len(lines)+18, wood)
	defer c.recycle()
	c.flood(c.img.Rect.Inset(machineRail), feltDark)
	total, _ := analysis.Return.Float64()
	verdict := fmt.Sprintf("Best play returns %s%%", humanize.FormatFloat("#,###.####", 100*total))
	c.pen(bold, 26, brass).writeWithin(machineMeasure, strings.ToUpper(game.Title()), machineWidth/2, 42, centred)
	c.pen(bold, 24, ivory).writeWithin(machineMeasure, verdict, machineWidth/2, 74, centred)

	shares := make([]float64, len(lines))
	largest := 1e-9
	for i, line := range lines {
		chance, _ := analysis.Chances[i].Float64()
		shares[i] = chance * float64(line.Pay)
		largest = max(largest, shares[i])
	}
	heading, p := c.pen(regular, 18, ivory), c.pen(bold, 20, ivory)
	heading.write("Pays", payRight, head-6, flushRight)
	heading.write("Share of the return", barLeft, head-6, flushLeft)
	for i, line := range lines {
		top := head + i*pitch
		baseline := top + 23
		if i%2 == 0 {
			c.flood(image.Rect(machineRail, top, machineWidth-machineRail, top+pitch), felt)
		}
		bar := image.Rect(barLeft, top+7, barLeft+int(barRoom*shares[i]/largest+0.5), top+pitch-7)
		c.flood(bar, brass)
		p.write(line.Name, machineMargin+4, baseline, flushLeft)
		p.in(brass).write(humanize.Comma(line.Pay), payRight, baseline, flushRight)
		p.write(fmt.Sprintf("%.1f%%", 100*shares[i]/max(total, largest)), bar.Max.X+8, baseline, flushLeft)
	}
	return encodeFlat(c.img)
}
