package island

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"testing"
)

// Stored rushes replay by the first rules, so no plot of theirs may ever change.
func TestTheFirstRulesGrowWhatTheyAlwaysDid(t *testing.T) {
	t.Parallel()
	maps := fnv.New64a()
	for seats := 2; seats <= 25; seats++ {
		r := NewRush(FirstRules, seats, rand.New(rand.NewPCG(1, uint64(seats))))
		f := r.Timeout().Timeout().Timeout().Grow(nil)
		fmt.Fprint(maps, f.Plots, f.Plants)
	}
	if got, want := maps.Sum64(), uint64(0x4fcb4ad59fe2587a); got != want {
		t.Errorf("the maps hash to %#x, want %#x", got, want)
	}
}
