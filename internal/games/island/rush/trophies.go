package rush

import (
	"slices"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

var rushTrophies = []match.Trophy[island.Rush]{
	{
		Trophy: casino.Trophy{Name: "by-a-leaf", Title: "By a leaf", Deed: "won a rush by three plants or fewer", Alias: "the Gardener", Bounty: 1200},
		Won: func(r island.Rush, result match.Result) bool {
			own, next := winningPlants(r, result)
			return own > next && own <= next+3
		},
	},
	{
		Trophy: casino.Trophy{Name: "land-grab", Title: "Land grab", Deed: "won a rush with twice the plants of anyone else", Alias: "the Land Baron", Bounty: 1250},
		Won: func(r island.Rush, result match.Result) bool {
			own, next := winningPlants(r, result)
			return own > 0 && own >= 2*next
		},
	},
	{
		Trophy: casino.Trophy{Name: "tumbleweed", Title: "Tumbleweed", Deed: "shared a site in all three plantings of a small rush", Alias: "Tumbleweed", Bounty: 50},
		Won:    alwaysShared,
	},
}

// winningPlants returns a winner's plants and the most that any other seat has. For a loser both are zero.
func winningPlants(r island.Rush, result match.Result) (own, next int) {
	if result.Rank != 1 {
		return 0, 0
	}
	plants := r.Tally().Plants
	return plants[result.Seat], slices.Max(slices.Concat(plants[:result.Seat], plants[result.Seat+1:]))
}

// alwaysShared reports whether a seat picked a site in each planting, and shared it each time, though there were sites for all.
func alwaysShared(r island.Rush, result match.Result) bool {
	if r.Rules != island.FirstRules && len(r.Picks) > island.MostSites {
		return false
	}
	for planting, picks := range r.Planted {
		others := slices.Concat(picks[:result.Seat], picks[result.Seat+1:])
		if slices.Contains(r.Missed[planting], result.Seat) || !slices.Contains(others, picks[result.Seat]) {
			return false
		}
	}
	return true
}
