package sevens

import (
	"strconv"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
)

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

// The height of the wooden head that carries the display, and of the felt under a game played alone.
const diceHead, diceFelt = 96, 118

// diceTable returns an empty table with this much felt, and a head that shows
// a score on the display beside a headline and a caption.
func diceTable(feltHeight, score int, headline, caption string) canvas.Indexed {
	c := canvas.NewTable(diceHead, feltHeight)
	room := canvas.Width - drawLED(c, score, canvas.Margin, 8)
	middle, width := canvas.Width-room/2, room-2*canvas.Margin
	c.Pen(canvas.Bold, 42, canvas.Brass).WriteFitted(width, headline, middle, 48, canvas.Centred)
	c.Pen(canvas.Regular, 24, canvas.Ivory).WriteFitted(width, caption, middle, 80, canvas.Centred)
	return c
}

// A rollGrid lays rolls out in rows, each roll with its points beneath it.
type rollGrid struct{ rows, perRow, die, typeSize, rowHeight int }

var (
	largeRolls = rollGrid{rows: 1, perRow: 5, die: 48, typeSize: 22, rowHeight: 78}
	smallRolls = rollGrid{rows: 2, perRow: 7, die: 30, typeSize: 17, rowHeight: 54}
)

// draw centres the rolls on some felt just below the head. If they do not all fit, the first place counts those left out.
func (g rollGrid) draw(c canvas.Indexed, game sevens.Game, feltHeight int) {
	places := min(len(game), g.rows*g.perRow)
	pitch := (canvas.Width - 2*canvas.Rail - 12) / g.perRow
	left := (canvas.Width - pitch*(min(places, g.perRow)-1)) / 2
	top := diceHead + 2 + (feltHeight-(places+g.perRow-1)/g.perRow*g.rowHeight)/2
	pen := c.Pen(canvas.Bold, g.typeSize, canvas.Ivory)
	for i, r := range game[len(game)-places:] {
		x, y := left+i%g.perRow*pitch, top+i/g.perRow*g.rowHeight
		label := "+" + strconv.Itoa(r.Points())
		if r.Seven() {
			label = "OUT"
		}
		if i == 0 && places < len(game) {
			pen.Write(strconv.Itoa(len(game)-places+1), x, y+g.die-4, canvas.Centred)
			label = "earlier"
		} else {
			drawRoll(c, r, g.die, x, y)
		}
		pen.Write(label, x, y+g.die+g.typeSize+2, canvas.Centred)
	}
}

// drawDice draws a game as far as it has gone: the score on an LED display beside a
// headline and a caption, and the latest rolls. It is always of one size, so that
// the buttons under it stay where they are when a message is edited.
func drawDice(game sevens.Game, headline, caption string) ([]byte, error) {
	c := diceTable(diceFelt, game.Score(), headline, caption)
	defer c.Recycle()
	switch {
	case len(game) == 0:
		c.Pen(canvas.Regular, 26, canvas.Ivory).Write("The dice are in the cup.", canvas.Width/2, diceHead+68, canvas.Centred)
	case len(game) <= largeRolls.perRow:
		largeRolls.draw(c, game, diceFelt)
	default:
		smallRolls.draw(c, game, diceFelt)
	}
	return c.PNG()
}

// drawFinishedDice is drawDice for a whole game with no bet on it.
func drawFinishedDice(game sevens.Game) ([]byte, error) {
	return drawDice(game, "SEVEN OUT", "after "+chat.Counted(len(game), "roll"))
}
