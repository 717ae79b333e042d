package sevens

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/match"
)

// laneOf is a seat's row in the picture of a table or a showdown: its score so far, and any target.
func laneOf(p match.Player, seat int, game sevens.Game) canvas.Standing {
	lane := canvas.Standing{Name: p.PictureName(), Seat: seat, Value: float64(game.Score()), Score: strconv.Itoa(game.Score())}
	if p.Target > 0 {
		lane.Goal, lane.Score = float64(p.Target), "on "+strconv.Itoa(p.Target)
	}
	return lane
}

// drawSharedGame draws one game's latest dice, and its score against each seat's target. If the
// seats do not all fit, it shows the highest targets reached and then the nearest ones missed.
func drawSharedGame(game sevens.Game, lanes []canvas.Standing, headline, caption string) ([]byte, error) {
	const diceHeight = 64
	slices.SortStableFunc(lanes, func(a, b canvas.Standing) int {
		if a.Goal <= a.Value && b.Goal <= b.Value {
			a, b = b, a
		}
		return cmp.Compare(a.Goal, b.Goal)
	})
	c := diceTable(diceHeight+canvas.StandingsHeight(len(lanes), mostFelt-diceHeight), game.Score(), headline, caption)
	defer c.Recycle()
	oneRow := smallRolls
	oneRow.rows = 1
	oneRow.draw(c, game, diceHeight+6)
	c.DrawStandings(diceHead+diceHeight, lanes)
	return c.PNG()
}

// drawShowdown draws the seats' own scores as bars, highest first. The display shows the top score.
func drawShowdown(lanes []canvas.Standing, headline, caption string) ([]byte, error) {
	slices.SortStableFunc(lanes, func(a, b canvas.Standing) int { return cmp.Compare(b.Value, a.Value) })
	c := diceTable(canvas.StandingsHeight(len(lanes), mostFelt), int(lanes[0].Value), headline, caption)
	defer c.Recycle()
	c.DrawStandings(diceHead, lanes)
	return c.PNG()
}

const mostFelt = canvas.MaxHeight - diceHead - canvas.Rail
