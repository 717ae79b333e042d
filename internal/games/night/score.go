package night

import (
	"slices"

	"github.com/saloon/saloon/internal/match"
)

// worth is a game's points for each player whom one beats.
func (n night) worth(game int) int { return worths[n.length()][game] }

// idle reports whether the timer made all of a seat's moves in a game, which puts it behind all who played.
func (n night) idle(game, seat int) bool { return slices.Contains(n.Played[game].Idle, seat) }

// points is what a seat got for a finished game, and whether it took part.
func (n night) points(game, seat int) (points int, tookPart bool) {
	ranks := n.Played[game].Ranks
	if seat >= len(ranks) {
		return 0, false
	}
	if n.idle(game, seat) {
		return 0, true
	}
	for other, rank := range ranks {
		if rank > ranks[seat] || n.idle(game, other) {
			points += n.worth(game)
		}
	}
	return points, true
}

// A scoreboard is each seat's points.
type scoreboard []int

// after returns the scoreboard of the first so many games, of which any that is not over counts for nothing.
func (n night) after(games int) scoreboard {
	board := make(scoreboard, n.Seats)
	for seat := range board {
		for game := range games {
			points, _ := n.points(game, seat)
			board[seat] += points
		}
	}
	return board
}

func (n night) scoreboard() scoreboard { return n.after(len(n.Played)) }

// rank is a seat's place from 1, with ties equal.
func (b scoreboard) rank(seat int) int { return match.Ranks(b)[seat] }

// order returns the seats, best first.
func (b scoreboard) order() []int { return match.BestFirst(b) }

// seatsWith returns the seats whose value is the one given.
func seatsWith(values []int, value int) (seats []int) {
	for seat, v := range values {
		if v == value {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (b scoreboard) leaders() []int { return seatsWith(b, slices.Max(b)) }

// starters is how many seats were taken when the night began. It is known once the first game is over.
func (n night) starters() int { return len(n.Played[0].Ranks) }

// cameBack reports whether a seat won a finished night that, of three or more who began it, it was last in before the last game.
func (n night) cameBack(seat int) bool {
	before := n.after(n.latest())[:n.starters()]
	return len(before) >= 3 && seat < len(before) && n.scoreboard().rank(seat) == 1 &&
		before[seat] == slices.Min(before) && before[seat] < slices.Max(before)
}

// wonBy returns the seat that won a game outright and by its own moves, if any did.
func (n night) wonBy(game int) []int {
	winners := seatsWith(n.Played[game].Ranks, 1)
	if len(winners) > 1 || n.idle(game, winners[0]) {
		return nil
	}
	return winners
}

// swept reports whether a seat won every game so.
func (n night) swept(seat int) bool {
	for game := range n.Played {
		if !slices.Contains(n.wonBy(game), seat) {
			return false
		}
	}
	return true
}
