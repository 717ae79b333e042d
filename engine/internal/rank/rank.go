// Package rank places the seats of a game.
package rank

// Places returns each seat's place from 1, with ties equal. The score that compares highest is first.
func Places[Score any](scores []Score, compare func(a, b Score) int) []int {
	places := make([]int, len(scores))
	for seat, own := range scores {
		places[seat] = 1
		for _, other := range scores {
			if compare(other, own) > 0 {
				places[seat]++
			}
		}
	}
	return places
}
