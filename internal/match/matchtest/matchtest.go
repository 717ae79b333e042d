// Package matchtest helps a game's own package to test the values that it gives to [match].
package matchtest

import (
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// Earned names the trophies that a finished game, or a player's records, bear out.
func Earned[S any](trophies []match.Trophy[S], state S, result match.Result, records casino.Records) (names []string) {
	for _, t := range trophies {
		if t.HeldBy(records) || t.Won != nil && t.Won(state, result) {
			names = append(names, t.Name)
		}
	}
	return names
}
