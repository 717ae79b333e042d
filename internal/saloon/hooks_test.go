package saloon

import (
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

// DrawFullestPoster is for a test that needs the list of games, and so is outside this package.
func DrawFullestPoster(name string, trophies []casino.Trophy) ([]byte, error) {
	return drawPoster(poster{
		name: name, alias: "the Unknown Quantity", bounty: 123_456_789, titles: []string{"1,000 seasons won"}, trophies: trophies,
		rival: &league.Rival{Name: name, Score: league.Score{Ahead: 1234, Behind: 1234}},
	})
}
