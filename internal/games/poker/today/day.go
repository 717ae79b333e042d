package today

import (
	"math"
	"slices"
	"time"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// The records of the server in which a player finishes a day, or shares it.
const (
	daysRecord    = "today-days"
	perfectRecord = "today-perfect"
	streakRecord  = "today-streak" // the longest
	sharedRecord  = "today-shared" // the latest sharedScore
)

// perfectScore loses a point for each thousandth of a bet that is given away.
const perfectScore = 1000

// A playerDay is what a person has made of one date's hands, in whichever servers they play it. Its JSON keys are stored.
type playerDay struct {
	Day casino.Day `json:"poker_today"`
	// Holds are the answers so far.
	Holds   []int   `json:"holds"`
	Advised [5]bool `json:"advised"`
	// Streak counts the days finished in a row, the last of which is Finished.
	Streak   int        `json:"streak"`
	Finished casino.Day `json:"finished"`

	hands []poker.Hand
	// ends is when the day does in this server, and friends are the scores that have been shared there, once it is done.
	ends    time.Time
	friends []sharedScore
}

func todayGame() *poker.Game { return poker.Games()[0] }

func (d playerDay) done() bool { return len(d.Holds) == len(d.Advised) }

func (d playerDay) play(hand int) cards.Play {
	return cards.Play{Game: todayGame(), Hand: d.hands[hand], Held: poker.Hold(d.Holds[hand])}
}

func (d playerDay) advised() bool { return slices.Contains(d.Advised[:], true) }

// points rounds up, so that any slip costs one.
func (d playerDay) points(hand int) int { return int(math.Ceil(perfectScore * d.play(hand).Cost())) }

func (d playerDay) score() int {
	score := perfectScore
	for hand := range d.Holds {
		score -= d.points(hand)
	}
	return max(score, 0)
}

func (d playerDay) perfect() bool { return d.done() && d.score() == perfectScore && !d.advised() }

// answer adds the hold of the next hand. The fifth enters the day in the records.
func (d *playerDay) answer(hold poker.Hold, records casino.Records) {
	d.Holds = append(d.Holds, int(hold))
	if !d.done() {
		return
	}
	d.extendStreak()
	records[daysRecord]++
	records[streakRecord] = max(records[streakRecord], int64(d.Streak))
	if d.perfect() {
		records[perfectRecord]++
	}
}

// extendStreak counts a finished day in the streak that it was begun with.
func (d *playerDay) extendStreak() {
	if d.Finished != d.Day-1 {
		d.Streak = 0
	}
	d.Streak, d.Finished = d.Streak+1, d.Day
}
