package sevens

import (
	"fmt"
	"image"
	"strconv"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
)

// A lane is one seat's progress in a round with friends.
type lane struct {
	Name string
	// Game is the seat's dice so far.
	Game sevens.Game
	// Target is the score that the seat needs, or 0 in a showdown.
	Target int
	// Note is a few characters on how the seat stands, and Ahead marks it as winning.
	Note  string
	Ahead bool
}

// The columns of a lane, and its height.
const laneName, laneStart, laneEnd, laneNote, laneHeight = 26, 196, 500, 616, 50

// drawSharedGame draws one game's dice, and its score climbing past each seat's target.
func drawSharedGame(game sevens.Game, lanes []lane, headline, caption string) ([]byte, error) {
	grid := gridFor(max(len(game), 13))
	top := grid.height(len(game))
	c := diceTable(top+len(lanes)*laneHeight+10, game.Score(), headline, caption)
	defer c.Recycle()
	grid.draw(c, game)
	drawLanes(c, lanes, diceHead+top)
	return c.PNG()
}

// drawShowdown draws each seat's own score as a race, with its latest roll. The display shows the top score.
func drawShowdown(lanes []lane, headline, caption string) ([]byte, error) {
	top := 0
	for _, l := range lanes {
		top = max(top, l.Game.Score())
	}
	c := diceTable(len(lanes)*laneHeight+24, top, headline, caption)
	defer c.Recycle()
	drawLanes(c, lanes, diceHead+14)
	return c.PNG()
}

func drawLanes(c canvas.Indexed, lanes []lane, top int) {
	scale := 1
	for _, l := range lanes {
		scale = max(scale, l.Target, l.Game.Score())
	}
	large, small := c.Pen(canvas.Bold, 24, canvas.Ivory), c.Pen(canvas.Bold, 19, canvas.Ivory)
	for i, l := range lanes {
		y, colour := top+i*laneHeight, canvas.Ivory
		if l.Ahead {
			colour = canvas.Brass
		}
		name := large.Legible(l.Name, laneStart-laneName-14)
		if name == "" {
			name = fmt.Sprintf("Seat %d", i+1)
		}
		large.In(colour).Write(name, laneName, y+32, canvas.FlushLeft)
		large.In(colour).WriteWithin(laneNote-laneEnd-12, l.Note, laneNote, y+32, canvas.FlushRight)

		// A showdown's lane starts with the latest roll. Either kind ends with room for a number.
		start, number := laneStart, l.Target
		if l.Target == 0 && len(l.Game) > 0 {
			drawRoll(c, l.Game[len(l.Game)-1], 30, laneStart+32, y+8)
			start, number = laneStart+76, l.Game.Score()
		}
		end := laneEnd - 42
		at := func(score int) int { return start + (end-start)*score/scale }
		c.Flood(image.Rect(start, y+14, end, y+34), canvas.FeltDark)
		c.Flood(image.Rect(start, y+14, at(l.Game.Score()), y+34), colour)
		if l.Target > 0 {
			c.Flood(image.Rect(at(l.Target)-4, y+6, at(l.Target)+4, y+42), canvas.Felt)
			c.Flood(image.Rect(at(l.Target)-2, y+6, at(l.Target)+2, y+42), canvas.LEDLit)
		}
		small.Write(strconv.Itoa(number), end+10, y+31, canvas.FlushLeft)
	}
}
