package island

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// A strategy picks from the sizes of the marked sites.
type strategy func(sizes []int, luck Luck) int

// bestAgainst returns the site that gains most on some rivals who all plant at one.
func bestAgainst(sizes []int, rival, rivals int) int {
	leads := make([]int, len(sizes))
	for site := range sizes {
		won := newSeason(sizes, append(slices.Repeat([]int{rival}, rivals), site)).Won
		leads[site] = won[rivals] - won[0]
	}
	return slices.Index(leads, slices.Max(leads))
}

// tricks are fixed rules, which take no notice of how the others play.
var tricks = map[string]strategy{
	"largest":         func([]int, Luck) int { return 0 },
	"second":          func([]int, Luck) int { return 1 },
	"third":           func([]int, Luck) int { return 2 },
	"middle":          func(sizes []int, _ Luck) int { return len(sizes) / 2 },
	"second smallest": func(sizes []int, _ Luck) int { return len(sizes) - 2 },
	"smallest":        func(sizes []int, _ Luck) int { return len(sizes) - 1 },
}

func atRandom(sizes []int, luck Luck) int { return luck.IntN(len(sizes)) }

// thoughtful picks the site that gains most on the others, on average, if they pick at random.
func thoughtful(seats int) strategy {
	return func(sizes []int, _ Luck) int {
		n := float64(len(sizes))
		worth := make([]float64, len(sizes))
		for i, size := range sizes {
			smallest := math.Pow(float64(i+1)/n, float64(seats-1))
			worth[i] = float64(size) * (1 + smallest)
			for rival := range sizes[:i] { // whose doubling this would take away
				worth[i] += float64(sizes[rival]) * math.Pow(float64(rival+1)/n, float64(seats-2)) / n
			}
		}
		return slices.Index(worth, slices.Max(worth))
	}
}

// playRush returns each seat's part of the win, as a multiple of an even share.
func playRush(players []strategy, luck *rand.Rand) []float64 {
	r := NewRush(SplitRules, len(players), luck)
	for range Plantings {
		picks, sizes := make([]int, len(players)), r.Tally().Sizes
		for seat, pick := range players {
			picks[seat] = pick(sizes, luck)
		}
		r.Planted = append(r.Planted, picks)
	}
	shares := make([]float64, len(players))
	for seat, place := range r.Ranks() {
		if place == 1 {
			shares[seat] = 1
		}
	}
	floats.Scale(float64(len(players))/floats.Sum(shares), shares)
	return shares
}

// winShares is the mean of playRush over a number of matches.
func winShares(players []strategy, matches int) []float64 {
	shares := make([]float64, len(players))
	luck := rand.New(rand.NewPCG(1, uint64(len(players))))
	for range matches {
		floats.AddScaled(shares, 1/float64(matches), playRush(players, luck))
	}
	return shares
}

// against returns the share of one player among others who all play alike.
func against(one, rest strategy, seats, matches int) float64 {
	return winShares(append([]strategy{one}, slices.Repeat([]strategy{rest}, seats-1)...), matches)[0]
}

// margin is three standard errors of an even share, over a number of matches.
func margin(seats, matches int) float64 { return 3 * math.Sqrt(float64(seats-1)/float64(matches)) }

func forEachTable(t *testing.T, check func(t *testing.T, seats int)) {
	t.Parallel()
	for _, seats := range []int{2, 4, 8, 25} {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) { t.Parallel(); check(t, seats) })
	}
}

func TestNoSeatIsFavouredInARush(t *testing.T) {
	forEachTable(t, func(t *testing.T, seats int) {
		// When all pick alike, only the splitting of a site can tell seats apart.
		for name, all := range map[string]strategy{"random": atRandom, "largest": tricks["largest"]} {
			matches := int(effort() * 1000)
			shares := winShares(slices.Repeat([]strategy{all}, seats), matches)
			t.Logf("all %s: %.2f", name, shares)
			chiSquared := 0.0
			for _, share := range shares {
				chiSquared += (share - 1) * (share - 1) * float64(matches) / float64(seats)
			}
			if (distuv.ChiSquared{K: float64(seats - 1)}).Survival(chiSquared) < 0.001 {
				t.Errorf("when all play %s, seats win %.2f times their share", name, shares)
			}
		}
	})
}

func TestThoughtBeatsChanceInARush(t *testing.T) {
	forEachTable(t, func(t *testing.T, seats int) {
		matches := int(effort() * 1000)
		share := against(thoughtful(seats), atRandom, seats, matches)
		t.Logf("thoughtful among random: %.2f", share)
		if share < max(1.4, 1+margin(seats, matches)) {
			t.Errorf("thoughtful play wins %.2f times its share among random players", share)
		}
	})
}

func TestEveryTrickCanBeBeatenInARush(t *testing.T) {
	forEachTable(t, func(t *testing.T, seats int) {
		for _, name := range slices.Sorted(maps.Keys(tricks)) {
			// The answer to a trick is the site that gains most on it.
			answer := func(sizes []int, luck Luck) int { return bestAgainst(sizes, tricks[name](sizes, luck), seats-1) }
			matches := int(effort() * 50)
			share := against(answer, tricks[name], seats, matches)
			t.Logf("the answer to %s: %.2f", name, share)
			if share < 1+margin(seats, matches) {
				t.Errorf("the answer to %q wins only %.2f times its share", name, share)
			}
		}
	})
}

// A table that all play one trick is easy to beat, as they choke each other. So
// here every seat draws its strategy from the whole lot, the house's included.
func TestNoTrickRulesMixedCompanyInARush(t *testing.T) {
	forEachTable(t, func(t *testing.T, seats int) {
		lot := map[string]strategy{"random": atRandom, "thoughtful": thoughtful(seats), "bold": Bold.Pick, "sly": Sly.Pick, "wary": Wary.Pick}
		maps.Copy(lot, tricks)
		names, shares := slices.Sorted(maps.Keys(lot)), map[string][]float64{}
		luck := rand.New(rand.NewPCG(2, uint64(seats)))
		for range int(effort()*12000) / seats {
			seated, players := make([]string, seats), make([]strategy, seats)
			for seat := range seated {
				seated[seat] = names[luck.IntN(len(names))]
				players[seat] = lot[seated[seat]]
			}
			for seat, share := range playRush(players, luck) {
				shares[seated[seat]] = append(shares[seated[seat]], share)
			}
		}
		for _, name := range names {
			share := stat.Mean(shares[name], nil)
			t.Logf("%s in mixed company: %.2f", name, share)
			// It must lose a fifth of its games even against one rival, and most of them against more.
			if won := share / float64(seats); won > 0.8 || seats > 2 && won > 0.5 {
				t.Errorf("%q wins %.0f%% of its games", name, 100*won)
			}
		}
	})
}
