package match

import (
	"cmp"
	"fmt"
	"slices"
)

// Ranks places the seats by their scores: the highest is 1, and ties are equal.
func Ranks(scores []int) []int {
	ranks := make([]int, len(scores))
	for seat, own := range scores {
		ranks[seat] = 1
		for _, other := range scores {
			if other > own {
				ranks[seat]++
			}
		}
	}
	return ranks
}

// BestFirst returns the seats from the highest score down. Ties keep the order of their seats.
func BestFirst[Score cmp.Ordered](scores []Score) []int {
	seats := make([]int, len(scores))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return seats
}

// Standing is a seat's line on a scoreboard, with any note after it.
func (t Table) Standing(seat, score int, note string) string {
	line := fmt.Sprintf("`%3d` **%s**", score, t.NameAt(seat))
	if note != "" {
		line += " · " + note
	}
	return line
}

// MostListed is how many places a scoreboard has room for on a phone.
const MostListed = 6
