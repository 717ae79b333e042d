package picture

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
)

const payHeadHeight, payRowHeight = 38, 25

// A payGlass is the top of a machine, with no line lit and with every line lit.
type payGlass struct{ unlit, lit flat }

var standardGlass = madeOnce(drawPayGlass)

// payGlassOf draws a custom table afresh, since there is no end to those.
func payGlassOf(game *poker.Game) payGlass {
	if slices.Contains(poker.Games(), game) {
		return standardGlass(game)
	}
	return drawPayGlass(game)
}

// payRow places a line in one of two columns.
func payRow(line, lines int) image.Rectangle {
	const width = (machineWidth - 3*machineMargin) / 2
	rows := (lines + 1) / 2
	corner := image.Pt(machineMargin+line/rows*(width+machineMargin), machineRail+payHeadHeight+line%rows*payRowHeight)
	return image.Rect(0, 0, width, payRowHeight).Add(corner)
}

func drawPayGlass(game *poker.Game) payGlass {
	lines := game.Lines()
	paint := func(row, name, pay color.RGBA) flat {
		c := newFlat(machineWidth, payRow((len(lines)-1)/2, len(lines)).Max.Y+8, wood)
		c.flood(image.Rect(machineRail, machineRail, machineWidth-machineRail, c.Rect.Dy()-2), ink)
		c.flood(image.Rect(machineRail, c.Rect.Dy()-2, machineWidth-machineRail, c.Rect.Dy()), brass)
		c.pen(bold, 23, brass).writeWithin(machineMeasure, strings.ToUpper(game.Title()), machineWidth/2, machineRail+28, centred)
		p := c.pen(bold, 19, name)
		for i, line := range lines {
			box, amount := payRow(i, len(lines)), humanize.Comma(line.Pay)
			c.flood(box, row)
			p.writeWithin(box.Dx()-p.width(amount)-22, line.Name, box.Min.X+6, box.Max.Y-6, flushLeft)
			p.in(pay).write(amount, box.Max.X-6, box.Max.Y-6, flushRight)
		}
		return c
	}
	return payGlass{unlit: paint(ink, ivory, brass), lit: paint(brass, ink, ink)}
}
