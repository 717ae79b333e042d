package sevens

import (
	"cmp"
	"slices"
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

// drawSharedGame draws one game's latest dice, and its score against each seat's target. If the
// seats do not all fit, it shows the highest targets reached and then the nearest ones missed.
func drawSharedGame(game sevens.Game, lanes []lane, headline, caption string) ([]byte, error) {
	const diceHeight = 64
	rows := standingsOf(lanes)
	for i, l := range lanes {
		rows[i].Goal, rows[i].Score = float64(l.Target), "on "+strconv.Itoa(l.Target)
	}
	slices.SortStableFunc(rows, func(a, b canvas.Standing) int {
		if a.Goal <= a.Value && b.Goal <= b.Value {
			a, b = b, a
		}
		return cmp.Compare(a.Goal, b.Goal)
	})
	c := diceTable(diceHeight+canvas.StandingsHeight(len(rows), mostFelt-diceHeight), game.Score(), headline, caption)
	defer c.Recycle()
	oneRow := smallRolls
	oneRow.rows = 1
	oneRow.draw(c, game, diceHeight+6)
	c.DrawStandings(diceHead+diceHeight, rows)
	return c.PNG()
}

// drawShowdown draws the seats' own scores as bars, highest first. The display shows the top score.
func drawShowdown(lanes []lane, headline, caption string) ([]byte, error) {
	rows, top := standingsOf(lanes), 0
	for _, l := range lanes {
		top = max(top, l.Game.Score())
	}
	slices.SortStableFunc(rows, func(a, b canvas.Standing) int { return cmp.Compare(b.Value, a.Value) })
	c := diceTable(canvas.StandingsHeight(len(rows), mostFelt), top, headline, caption)
	defer c.Recycle()
	c.DrawStandings(diceHead, rows)
	return c.PNG()
}

const mostFelt = canvas.MaxHeight - diceHead - canvas.Rail

// standingsOf returns a row for each seat, with its score as a bar and a number.
func standingsOf(lanes []lane) []canvas.Standing {
	rows := make([]canvas.Standing, len(lanes))
	for i, l := range lanes {
		score := l.Game.Score()
		rows[i] = canvas.Standing{Name: l.Name, Seat: i, Value: float64(score), Score: strconv.Itoa(score), Note: l.Note, Ahead: l.Ahead}
	}
	return rows
}
