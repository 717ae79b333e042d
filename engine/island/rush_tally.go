package island

import "slices"

// MostSites is as many as two rows of buttons can offer. A larger table shares them.
const MostSites = 10

// A Tally is a rush in numbers, all of which its players can see.
type Tally struct {
	// Plants counts each seat's plants.
	Plants []int
	// Sizes are those of the next planting's sites, largest first. There are none after the last.
	Sizes []int
	// Seasons tell of the plantings so far.
	Seasons []Season
}

// A Season is one planting.
type Season struct {
	Sizes []int
	// By seat: the site picked, and the plots won from it.
	Picks, Won []int
	// Doubled is the site that grew to twice its size, or -1 by the first rules.
	Doubled int
}

// SeatsAt returns those who picked a site.
func (s Season) SeatsAt(site int) (seats []int) {
	for seat, pick := range s.Picks {
		if pick == site {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Tally scores the finished plantings.
func (r Rush) Tally() Tally {
	if r.Rules == FirstRules {
		return r.Grow(nil).Tally
	}
	t := Tally{Plants: make([]int, len(r.Picks))}
	t.Sizes = r.siteSizes(0, fieldArea)
	bare := fieldArea
	for planting, picks := range r.Planted {
		season := newSeason(t.Sizes, picks)
		for seat, won := range season.Won {
			t.Plants[seat] += won
			bare -= won
		}
		t.Seasons, t.Sizes = append(t.Seasons, season), r.siteSizes(planting+1, bare)
	}
	return t
}

// newSeason splits each site among its seeds. Any odd plots stay bare.
func newSeason(sizes, picks []int) Season {
	season, seeds := Season{Sizes: sizes, Picks: picks, Doubled: slices.Max(picks)}, make([]int, len(sizes))
	for _, site := range picks {
		seeds[site]++
	}
	for _, site := range picks {
		size := sizes[site]
		if site == season.Doubled {
			size *= 2
		}
		season.Won = append(season.Won, size/seeds[site])
	}
	return season
}

// markedShare gives, by planting, the percentage of the bare plots that its sites cover.
// It rises, so that the last planting can still turn the game.
var markedShare = [Plantings]int{24, 33, 52}

// siteSizes fall in uneven steps to under half of the first, so that the smallest site, doubled, still loses to the largest.
func (r Rush) siteSizes(planting, bare int) []int {
	if planting == Plantings {
		return nil
	}
	const largest, smallest = 1000, 400
	random, sizes, sum := newSource(r.Seed, uint64(planting)), make([]int, r.siteCount()), 0
	step := (largest - smallest) / (len(sizes) - 1)
	for i := range sizes {
		sizes[i] = largest - i*step + random.IntN(step/2) - step/4
		sum += sizes[i]
	}
	for i := range sizes {
		sizes[i] = sizes[i] * bare * markedShare[planting] / (100 * sum)
	}
	return sizes
}
