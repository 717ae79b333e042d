package picture

import (
	"image"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/engine/sevens"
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

var dieSprite = madeOnce(func(d dieFace) flat {
	body, pip := ivory, ink
	if d.seven {
		body, pip = red, ivory
	} else if d.double {
		body = brass
	}
	size, shadow := float64(d.size), d.size/14+1
	c := newCanvas(d.size, d.size+shadow, felt)
	c.DrawRoundedRectangle(0, float64(shadow), size, size, size/5)
	c.fill(feltDark)
	c.DrawRoundedRectangle(0, 0, size, size, size/5)
	c.fill(body)
	for _, p := range diePips[d.pips] {
		c.DrawCircle(size*(0.5+0.255*p[0]), size*(0.5+0.255*p[1]), size*0.095)
	}
	c.fill(pip)
	return c.flatten()
})

// drawRoll draws a pair of dice whose top edge is centred on x, y.
func drawRoll(c flat, r sevens.Roll, size, x, y int) {
	gap := size/20 + 1
	c.stamp(dieSprite(dieFace{r[0], size, r.Seven(), r.Double()}), x-gap-size, y)
	c.stamp(dieSprite(dieFace{r[1], size, r.Seven(), r.Double()}), x+gap, y)
}

// diceTable returns an empty table with this much felt, and a head that shows
// a score on the display beside a headline and a caption.
func diceTable(feltHeight, score int, headline, caption string) flat {
	c := newFlat(diceTableWidth, diceHead+feltHeight+diceRail, wood)
	c.flood(image.Rect(diceRail, diceHead, diceTableWidth-diceRail, diceHead+feltHeight), felt)
	room := diceTableWidth - drawLED(c, score, 24, 16)
	middle := diceTableWidth - room/2
	c.pen(bold, 52, brass).writeWithin(room-48, headline, middle, 82, centred)
	c.pen(regular, 28, ivory).writeWithin(room-48, caption, middle, 126, centred)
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

func (g rollGrid) draw(c flat, game sevens.Game) {
	pitch := (diceTableWidth - 2*diceRail - 12) / g.perRow
	left := (diceTableWidth - pitch*(min(len(game), g.perRow)-1)) / 2
	points := c.pen(bold, g.die/4+10, ivory)
	for i, r := range game {
		x, y := left+i%g.perRow*pitch, diceHead+20+i/g.perRow*g.rowHeight
		drawRoll(c, r, g.die, x, y)
		label := "+" + strconv.Itoa(r.Points())
		if r.Seven() {
			label = "OUT"
		}
		points.write(label, x, y+g.die*11/8+9, centred)
	}
}

// Dice draws a game of Sevens Out as far as it has gone: every roll, and the
// score on an LED display beside a headline and a caption.
func Dice(game sevens.Game, headline, caption string) ([]byte, error) {
	grid := gridFor(len(game))
	c := diceTable(grid.height(len(game)), game.Score(), headline, caption)
	defer c.recycle()
	grid.draw(c, game)
	if len(game) == 0 {
		c.pen(regular, 30, ivory).write("The dice are in the cup.", diceTableWidth/2, diceHead+78, centred)
	}
	return c.encode()
}

// FinishedDice is [Dice] for a whole game with no bet on it.
func FinishedDice(game sevens.Game) ([]byte, error) {
	return Dice(game, "SEVEN OUT", "after "+english.Plural(len(game), "roll", ""))
}
