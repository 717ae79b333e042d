package island

import (
	"cmp"
	"slices"
)

// A Site is a marked place where a seed may be planted.
type Site struct {
	// Ground holds the bare plots that a lone seed here would cover, as indexes
	// into [Field.Plots]. It begins with the site's own plot, and goes outward.
	Ground []int
	// Shared counts, for each other site, the plots that are the ground of both.
	Shared []int
}

// raiseLand makes a round island with bays and lakes, all in one piece. Like
// the rest of a rush it uses only integers, so every CPU makes the same one.
func (f *Field) raiseLand(random *source) {
	const middle, land = FieldSize / 2, 2200
	broad, fine := newNoise(9, random), newNoise(4, random)
	for at := range f.Plots {
		f.Plots[at] = Water
	}
	depth := func(at int) int {
		x, y := at%FieldSize, at/FieldSize
		edge := min(x, y, FieldSize-1-x, FieldSize-1-y)
		if edge == 0 {
			return blocked
		}
		return distanceSquared(at, middle*FieldSize+middle) + 8*broad.at(x, y) + 2*fine.at(x, y) + 1500/edge
	}
	for _, at := range flood(middle*FieldSize+middle, land, depth) {
		f.Plots[at] = Bare
	}
}

// A noise is a smooth random surface, from 0 to 255, with hills of one width.
type noise struct {
	width   int
	corners [FieldSize/4 + 2][FieldSize/4 + 2]int
}

func newNoise(width int, random *source) *noise {
	n := &noise{width: width}
	for y := range FieldSize/width + 2 {
		for x := range FieldSize/width + 2 {
			n.corners[y][x] = random.intN(256)
		}
	}
	return n
}

func (n *noise) at(x, y int) int {
	w := n.width
	across := func(row int) int { return n.corners[row][x/w]*(w-x%w) + n.corners[row][x/w+1]*(x%w) }
	return (across(y/w)*(w-y%w) + across(y/w+1)*(y%w)) / (w * w)
}

func distanceSquared(a, b int) int {
	dx, dy := a%FieldSize-b%FieldSize, a/FieldSize-b/FieldSize
	return dx*dx + dy*dy
}

// blocked is the cost of a plot that a flood cannot enter.
const blocked = -1

// flood returns up to n connected plots, from a first one, taking always the
// cheapest plot beside those that it has. The map's edge must be blocked.
func flood(first, n int, cost func(at int) int) []int {
	const area = FieldSize * FieldSize
	var seen [area]bool
	seen[first] = true
	plots := make([]int, 0, n)
	frontier := []int{-first} // minus (cost × area + plot), in rising order
	for len(plots) < n && len(frontier) > 0 {
		at := -frontier[len(frontier)-1] % area
		frontier, plots = frontier[:len(frontier)-1], append(plots, at)
		for _, offset := range beside {
			next := at + offset
			if seen[next] {
				continue
			}
			seen[next] = true
			if c := cost(next); c != blocked {
				place, _ := slices.BinarySearch(frontier, -(c*area + next))
				frontier = slices.Insert(frontier, place, -(c*area + next))
			}
		}
	}
	return plots
}

// largestSite gives, by planting, the largest site's ground as a percentage of
// one seat's share of the bare plots. It rises, so that the last planting can
// still turn the game, and it leaves bare ground after each of the first two.
var largestSite = [Plantings]int{36, 58, 110}

// crowd is the number of seats beyond which sites get no smaller. Such tables have
// fewer sites to a seat, so more seeds are choked and the island would stay bare.
const crowd = 16

// markSites marks sites that fall in even steps to half the size of the first,
// or less where the bare ground runs out.
func (f *Field) markSites(random *source) {
	var bare []int
	for at, plot := range &f.Plots {
		if plot == Bare {
			bare = append(bare, at)
		}
	}
	n := siteCount(len(f.Plants))
	largest := len(bare) * largestSite[len(f.Seasons)] / (100 * min(len(f.Plants), crowd))
	f.Sites = make([]Site, 0, n)
	for i := range n {
		f.Sites = append(f.Sites, f.bestSite(bare, largest-largest*i/(2*n-2), random))
	}
	slices.SortStableFunc(f.Sites, func(a, b Site) int { return cmp.Compare(len(b.Ground), len(a.Ground)) })

	var sitesAt [len(f.Plots)]uint32 // a bit for each site
	for i := range f.Sites {
		f.Sites[i].Shared = make([]int, n)
		for _, at := range f.Sites[i].Ground {
			for j := 0; sitesAt[at]>>j != 0; j++ {
				both := int(sitesAt[at] >> j & 1)
				f.Sites[i].Shared[j] += both
				f.Sites[j].Shared[i] += both
			}
			sitesAt[at] |= 1 << i
		}
	}
}

// markerRoom is the square of the distance at which two sites' markers touch on a map.
const markerRoom = 6 * 6

// bestSite tries some bare plots for the next site. Three sites in five are put
// on the rim of an earlier one, to share some of its ground, and the rest far
// from all others. Each keeps clear of the coast, the plants and a huddle of sites if it can.
func (f *Field) bestSite(bare []int, size int, random *source) Site {
	const tries = 40
	gap := FieldSize * FieldSize // the squared distance to aim for, from the nearest site
	if random.intN(5) < 3 {
		gap = max(size/2, markerRoom)
	}
	best, bestScore := 0, 0
	for try := range tries {
		at, nearest, overlaps := bare[random.intN(len(bare))], 2*size+markerRoom, 0
		for _, site := range f.Sites {
			distance := distanceSquared(at, site.Ground[0])
			if nearest = min(nearest, distance); distance < size {
				overlaps++
			}
		}
		score := 30*f.openness(at) - 90*max(overlaps-1, 0) - 300*max(nearest-gap, gap-nearest)/(size+markerRoom) - 100*max(markerRoom-nearest, 0)
		if try == 0 || score > bestScore {
			best, bestScore = at, score
		}
	}
	return Site{Ground: flood(best, size, func(at int) int {
		if f.Plots[at] != Bare {
			return blocked
		}
		return distanceSquared(at, best)
	})}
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
