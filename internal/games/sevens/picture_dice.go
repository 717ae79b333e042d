package sevens

import (
	"image"
	"strconv"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
)

// The dice table: its width, its rail, and the wooden head that carries the display.
const diceTableWidth, diceRail, diceHead = 640, 10, 162

// A dieFace is one face at one size. The seven that ends a game is red, and doubles are brass.
type dieFace struct {
	pips, size    int
	seven, double bool
}

// diePips places the pips of each face on a grid from -1 to 1.
var diePips = [7][][2]float64{
	1: {{0, 0}},
	2: {{-1, 1}, {1, -1}},
	3: {{-1, 1}, {0, 0}, {1, -1}},
	4: {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}},
	5: {{-1, -1}, {-1, 1}, {0, 0}, {1, -1}, {1, 1}},
	6: {{-1, -1}, {-1, 0}, {-1, 1}, {1, -1}, {1, 0}, {1, 1}},
}

var dieSprite = canvas.Memoize(func(d dieFace) canvas.Indexed {
	body, pip := canvas.Ivory, canvas.Ink
	if d.seven {
		body, pip = canvas.Red, canvas.Ivory
	} else if d.double {
		body = canvas.Brass
	}
	size, shadow := float64(d.size), d.size/14+1
	c := canvas.NewCanvas(d.size, d.size+shadow, canvas.Felt)
	c.DrawRoundedRectangle(0, float64(shadow), size, size, size/5)
	c.FillWith(canvas.FeltDark)
	c.DrawRoundedRectangle(0, 0, size, size, size/5)
	c.FillWith(body)
	for _, p := range diePips[d.pips] {
		c.DrawCircle(size*(0.5+0.255*p[0]), size*(0.5+0.255*p[1]), size*0.095)
	}
	c.FillWith(pip)
	return c.ToIndexed()
})

// drawRoll draws a pair of dice whose top edge is centred on x, y.
func drawRoll(c canvas.Indexed, r sevens.Roll, size, x, y int) {
	gap := size/20 + 1
	c.Stamp(dieSprite(dieFace{r[0], size, r.Seven(), r.Double()}), x-gap-size, y)
	c.Stamp(dieSprite(dieFace{r[1], size, r.Seven(), r.Double()}), x+gap, y)
}

// diceTable returns an empty table with this much felt, and a head that shows
// a score on the display beside a headline and a caption.
func diceTable(feltHeight, score int, headline, caption string) canvas.Indexed {
	c := canvas.NewIndexed(diceTableWidth, diceHead+feltHeight+diceRail, canvas.Wood)
	c.Flood(image.Rect(diceRail, diceHead, diceTableWidth-diceRail, diceHead+feltHeight), canvas.Felt)
	room := diceTableWidth - drawLED(c, score, 24, 16)
	middle := diceTableWidth - room/2
	c.Pen(canvas.Bold, 52, canvas.Brass).WriteWithin(room-48, headline, middle, 82, canvas.Centred)
	c.Pen(canvas.Regular, 28, canvas.Ivory).WriteWithin(room-48, caption, middle, 126, canvas.Centred)
	return c
}

// A rollGrid lays rolls out in rows, smaller the more there are.
type rollGrid struct{ perRow, die, rowHeight int }

func gridFor(rolls int) rollGrid {
	switch {
	case rolls <= 12:
		return rollGrid{4, 60, 112}
	case rolls <= 30:
		return rollGrid{6, 40, 78}
	}
	return rollGrid{10, 24, 50}
}

func (g rollGrid) height(rolls int) int { return 22 + max((rolls+g.perRow-1)/g.perRow, 1)*g.rowHeight }

func (g rollGrid) draw(c canvas.Indexed, game sevens.Game) {
	pitch := (diceTableWidth - 2*diceRail - 12) / g.perRow
	left := (diceTableWidth - pitch*(min(len(game), g.perRow)-1)) / 2
	points := c.Pen(canvas.Bold, g.die/4+10, canvas.Ivory)
	for i, r := range game {
		x, y := left+i%g.perRow*pitch, diceHead+20+i/g.perRow*g.rowHeight
		drawRoll(c, r, g.die, x, y)
		label := "+" + strconv.Itoa(r.Points())
		if r.Seven() {
			label = "OUT"
		}
		points.Write(label, x, y+g.die*11/8+9, canvas.Centred)
	}
}

// drawDice draws a game of Sevens Out as far as it has gone: every roll, and the
// score on an LED display beside a headline and a caption.
func drawDice(game sevens.Game, headline, caption string) ([]byte, error) {
	grid := gridFor(len(game))
	c := diceTable(grid.height(len(game)), game.Score(), headline, caption)
	defer c.Recycle()
	grid.draw(c, game)
	if len(game) == 0 {
		c.Pen(canvas.Regular, 30, canvas.Ivory).Write("The dice are in the cup.", diceTableWidth/2, diceHead+78, canvas.Centred)
	}
	return c.PNG()
}

// drawFinishedDice is [Dice] for a whole game with no bet on it.
func drawFinishedDice(game sevens.Game) ([]byte, error) {
	return drawDice(game, "SEVEN OUT", "after "+chat.Counted(len(game), "roll"))
}
