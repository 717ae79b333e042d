package rush

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

// Each seed is the first at which those picks, made in every planting, end as the case is named.
func TestFeatsOfARush(t *testing.T) {
	t.Parallel()
	apart, othersChoked, firstChoked := []int{0, 1, 2}, []int{0, 1, 1}, []int{1, 1, 0}
	for name, c := range map[string]struct {
		seed          uint64
		picks, plants []int
		missed        bool
		want          []string
	}{
		"a tie":                   {seed: 10457, picks: apart, plants: []int{792, 461, 792}},
		"a win by three":          {seed: 1, picks: apart, plants: []int{709, 551, 706}, want: []string{"by-a-leaf"}},
		"a win by four":           {seed: 2357, picks: apart, plants: []int{638, 551, 634}},
		"a loss by one":           {seed: 399, picks: apart, plants: []int{706, 646, 707}},
		"just twice the plants":   {seed: 843, picks: othersChoked, plants: []int{664, 262, 325}, want: []string{"land-grab"}},
		"choked three times":      {picks: firstChoked, plants: []int{287, 286, 889}, want: []string{"tumbleweed"}},
		"choked once when absent": {picks: firstChoked, plants: []int{287, 286, 889}, missed: true},
	} {
		r := island.NewRush(island.FirstRules, 3, rand.New(rand.NewPCG(c.seed, 1)))
		r.Planted, r.Missed = slices.Repeat([][]int{c.picks}, island.Plantings), make([][]int, island.Plantings)
		if c.missed {
			r.Missed[1] = []int{0}
		}
		if plants := r.Grow(nil).Plants; !slices.Equal(plants, c.plants) {
			t.Fatalf("%s: the plants are %v, want %v", name, plants, c.plants)
		}
		if got := matchtest.Earned(rushTrophies, r, match.Result{Rank: r.Ranks()[0]}, nil); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %v, want %v", name, got, c.want)
		}
	}
}
