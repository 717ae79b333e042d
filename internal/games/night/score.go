package night

import (
	"slices"

	"github.com/saloon/saloon/internal/match"
)

// points is what a seat got for a finished game, and whether it took part.
func (p programme) points(n night, game, seat int) (points int, tookPart bool) {
	ranks := n.Played[game].Ranks
	if seat >= len(ranks) {
		return 0, false
	}
	for _, rank := range ranks {
		if rank > ranks[seat] {
			points += p.events[game].worth
		}
	}
	return points, true
}

// A scoreboard is each seat's points.
type scoreboard []int

// after returns the scoreboard of the first so many games, of which any that is not over counts for nothing.
func (p programme) after(n night, games int) scoreboard {
	board := make(scoreboard, n.Seats)
	for seat := range board {
		for game := range games {
			points, _ := p.points(n, game, seat)
			board[seat] += points
		}
	}
	return board
}

func (p programme) scoreboard(n night) scoreboard { return p.after(n, len(n.Played)) }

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
func (p programme) cameBack(n night, seat int) bool {
	before := p.after(n, n.latest())[:n.starters()]
	return len(before) >= 3 && seat < len(before) && p.scoreboard(n).rank(seat) == 1 &&
		before[seat] == slices.Min(before) && before[seat] < slices.Max(before)
}

// swept reports whether a seat won every game outright.
func (n night) swept(seat int) bool {
	return !slices.ContainsFunc(n.Played, func(game played) bool { return !slices.Equal(seatsWith(game.Ranks, 1), []int{seat}) })
}
