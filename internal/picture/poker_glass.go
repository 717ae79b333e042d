package picture

import (
	"image"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
)

const payHeadHeight, payRowHeight = 38, 25

// A payGlass is the top of a machine: a game's pay table, with one line lit or, at -1, none.
type payGlass struct {
	game *poker.Game
	lit  int
}

var standardGlass = madeOnce(payGlass.compress)

// top draws a custom table afresh, since there is no end to those.
func (g payGlass) top() pngTop {
	if slices.Contains(poker.Games(), g.game) {
		return standardGlass(g)
	}
	return g.compress()
}

func (g payGlass) compress() pngTop {
	c := g.draw()
	defer c.recycle()
	return c.asTop()
}

// payRow places a line in one of two columns.
func payRow(line, lines int) image.Rectangle {
	const width = (machineWidth - 3*machineMargin) / 2
	rows := (lines + 1) / 2
	corner := image.Pt(machineMargin+line/rows*(width+machineMargin), machineRail+payHeadHeight+line%rows*payRowHeight)
	return image.Rect(0, 0, width, payRowHeight).Add(corner)
}

func (g payGlass) draw() flat {
	lines := g.game.Lines()
	height := payRow((len(lines)-1)/2, len(lines)).Max.Y + 8
	c := newFlat(machineWidth, height, wood)
	c.flood(image.Rect(machineRail, machineRail, machineWidth-machineRail, height-2), ink)
	c.flood(image.Rect(machineRail, height-2, machineWidth-machineRail, height), brass)
	c.pen(bold, 23, brass).writeWithin(machineMeasure, strings.ToUpper(g.game.Title()), machineWidth/2, machineRail+28, centred)
	p := c.pen(bold, 19, ivory)
	for i, line := range lines {
		box, amount := payRow(i, len(lines)), humanize.Comma(line.Pay)
		name, pay := p, p.in(brass)
		if i == g.lit {
			c.flood(box, brass)
			name, pay = p.in(ink), p.in(ink)
		}
		name.writeWithin(box.Dx()-p.width(amount)-22, line.Name, box.Min.X+6, box.Max.Y-6, flushLeft)
		pay.write(amount, box.Max.X-6, box.Max.Y-6, flushRight)
	}
	return c
}
