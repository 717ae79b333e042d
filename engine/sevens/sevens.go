// Package sevens holds the rules and the exact odds of Sevens Out.
//
// Two dice are rolled until they total seven. Every other roll adds its total
// to the score, twice over for doubles.
package sevens

import (
	"errors"
	"fmt"
	"slices"
)

// A Source picks numbers from 0 to n-1, as *rand.Rand and *fair.Stream do.
type Source interface {
	IntN(n int) int
}

// A Roll is the faces of two dice.
type Roll [2]int

// Seven reports whether the roll ends the game.
func (r Roll) Seven() bool { return r[0]+r[1] == 7 }

// Double reports whether both dice show one face.
func (r Roll) Double() bool { return r[0] == r[1] }

// Points returns what the roll adds to the score.
func (r Roll) Points() int {
	switch {
	case r.Seven():
		return 0
	case r.Double():
		return 2 * (r[0] + r[1])
	}
	return r[0] + r[1]
}

// A Game is the rolls so far. It is over when the last is a seven.
type Game []Roll

// Play rolls a whole game.
func Play(dice Source) Game {
	var g Game
	for !g.Over() {
		g = append(g, Roll{dice.IntN(6) + 1, dice.IntN(6) + 1})
	}
	return g
}

// Replay makes a whole game of these faces, taken two at a time.
func Replay(faces []int) (Game, error) {
	for _, face := range faces {
		if face < 1 || face > 6 {
			return nil, fmt.Errorf("a die shows 1 to 6, not %d", face)
		}
	}
	if len(faces)%2 != 0 {
		return nil, fmt.Errorf("dice come in pairs, and there are %d", len(faces))
	}
	var g Game
	for pair := range slices.Chunk(faces, 2) {
		if g.Over() {
			return nil, fmt.Errorf("roll %d is a seven, which ends the game, but more dice follow", len(g))
		}
		g = append(g, Roll(pair))
	}
	if !g.Over() {
		return nil, errors.New("the dice run out before a seven: end with a pair such as 6,1")
	}
	return g, nil
}

// Over reports whether a seven has been rolled.
func (g Game) Over() bool { return len(g) > 0 && g[len(g)-1].Seven() }

// Score returns the points so far.
func (g Game) Score() (score int) {
	for _, r := range g {
		score += r.Points()
	}
	return score
}

// String writes the game on one line: "5,5 4,1 6,1 → 25".
func (g Game) String() string {
	var line []byte
	for _, r := range g {
		line = fmt.Appendf(line, "%d,%d ", r[0], r[1])
	}
	return fmt.Sprintf("%s→ %d", line, g.Score())
}

// Lines lists the game: a line for each roll and, once it is over, one for the final score.
func (g Game) Lines() []string {
	var lines []string
	score := 0
	for _, r := range g {
		if r.Seven() {
			return append(lines, fmt.Sprintf("%d, %d", r[0], r[1]), fmt.Sprintf("Your final score was %d", score))
		}
		score += r.Points()
		lines = append(lines, fmt.Sprintf("%d, %d This roll = %d Score = %d", r[0], r[1], r.Points(), score))
	}
	return lines
}
