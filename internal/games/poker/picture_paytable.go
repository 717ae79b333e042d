package poker

import (
	"image"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
)

const payHeadHeight, payRowHeight = 38, 25

// A payTablePanel is the top of a machine: a game's pay table, with one line lit or, at -1, none.
type payTablePanel struct {
	game *poker.Game
	lit  int
}

var standardGlass = canvas.Memoize(payTablePanel.compress)

// top draws a custom table afresh, since there is no end to those.
func (g payTablePanel) top() canvas.PNGTop {
	if slices.Contains(poker.Games(), g.game) {
		return standardGlass(g)
	}
	return g.compress()
}

func (g payTablePanel) compress() canvas.PNGTop {
	c := g.draw()
	defer c.Recycle()
	return c.AsTop()
}

// payRow places a line in one of two columns.
func payRow(line, lines int) image.Rectangle {
	const width = (machineWidth - 3*machineMargin) / 2
	rows := (lines + 1) / 2
	corner := image.Pt(machineMargin+line/rows*(width+machineMargin), machineRail+payHeadHeight+line%rows*payRowHeight)
	return image.Rect(0, 0, width, payRowHeight).Add(corner)
}

func (g payTablePanel) draw() canvas.Indexed {
	lines := g.game.Lines()
	height := payRow((len(lines)-1)/2, len(lines)).Max.Y + 8
	c := canvas.NewIndexed(machineWidth, height, canvas.Wood)
	c.Flood(image.Rect(machineRail, machineRail, machineWidth-machineRail, height-2), canvas.Ink)
	c.Flood(image.Rect(machineRail, height-2, machineWidth-machineRail, height), canvas.Brass)
	c.Pen(canvas.Bold, 23, canvas.Brass).WriteWithin(machineMeasure, strings.ToUpper(g.game.Title()), machineWidth/2, machineRail+28, canvas.Centred)
	p := c.Pen(canvas.Bold, 19, canvas.Ivory)
	for i, line := range lines {
		box, amount := payRow(i, len(lines)), humanize.Comma(line.Pay)
		name, pay := p, p.In(canvas.Brass)
		if i == g.lit {
			c.Flood(box, canvas.Brass)
			name, pay = p.In(canvas.Ink), p.In(canvas.Ink)
		}
		name.WriteWithin(box.Dx()-p.Width(amount)-22, line.Name, box.Min.X+6, box.Max.Y-6, canvas.FlushLeft)
		pay.Write(amount, box.Max.X-6, box.Max.Y-6, canvas.FlushRight)
	}
	return c
}
