package island

import (
	"cmp"
	"slices"
)

// firstSiteCount is how many sites the first rules mark.
func firstSiteCount(seats int) int { return min(seats+seats/3+3, 25) }

// largestSite gives, by planting, the largest site's ground as a percentage of
// one seat's share of the bare plots. It rises, so that the last planting can
// still turn the game, and it leaves bare ground after each of the first two.
var largestSite = [Plantings]int{36, 58, 110}

// crowd is the number of seats beyond which sites get no smaller. Such tables have
// fewer sites to a seat, so more seeds are choked and the island would stay bare.
const crowd = 16

// markFirstSites marks sites that fall in even steps to half the size of the first,
// or less where the bare ground runs out.
func (f *Field) markFirstSites(random *source) {
	var bare []int
	for at, plot := range &f.Plots {
		if plot == Bare {
			bare = append(bare, at)
		}
	}
	n := firstSiteCount(len(f.Plants))
	largest := len(bare) * largestSite[len(f.Seasons)] / (100 * min(len(f.Plants), crowd))
	sites := make([]Site, 0, n)
	for i := range n {
		sites = append(sites, f.bestSite(sites, bare, largest-largest*i/(2*n-2), random))
	}
	slices.SortStableFunc(sites, func(a, b Site) int { return cmp.Compare(len(b), len(a)) })
	f.Sites, f.Sizes = append(f.Sites, sites), nil
	for _, site := range sites {
		f.Sizes = append(f.Sizes, len(site))
	}
}

// markerRoom is the square of the distance at which two sites' markers touch on a map.
const markerRoom = 6 * 6

// bestSite tries some bare plots for the next site. Three sites in five are put
// on the rim of an earlier one, to share some of its ground, and the rest far
// from all others. Each keeps clear of the coast, the plants and a huddle of sites if it can.
func (f *Field) bestSite(earlier []Site, bare []int, size int, random *source) Site {
	const tries = 40
	gap := FieldSize * FieldSize // the squared distance to aim for, from the nearest site
	if random.IntN(5) < 3 {
		gap = max(size/2, markerRoom)
	}
	best, bestScore := 0, 0
	for try := range tries {
		at, nearest, overlaps := bare[random.IntN(len(bare))], 2*size+markerRoom, 0
		for _, site := range earlier {
			distance := distanceSquared(at, site[0])
			nearest = min(nearest, distance)
			if distance < size {
				overlaps++
			}
		}
		score := 30*f.openness(at) - 90*max(overlaps-1, 0) - 300*max(nearest-gap, gap-nearest)/(size+markerRoom) - 100*max(markerRoom-nearest, 0)
		if try == 0 || score > bestScore {
			best, bestScore = at, score
		}
	}
	return flood(best, size, func(at int) int {
		if f.Plots[at] != Bare {
			return blocked
		}
		return distanceSquared(at, best)
	})
}

// openness counts the bare plots in a straight line from one, up to four each way.
func (f *Field) openness(at int) int {
	n := 0
	for _, offset := range beside {
		for far := 1; far <= 4 && f.Plots[at+far*offset] == Bare; far++ {
			n++
		}
	}
	return n
}
