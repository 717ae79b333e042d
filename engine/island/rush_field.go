package island

import (
	"cmp"
	"image"
	"slices"
	"sync"
)

// FieldSize is the number of plots along a side of a rush's map.
const FieldSize = 64

// A Plot is the room for one plant: Water, Bare, or the seat whose species grows there.
type Plot int8

// The plots on which nothing grows.
const (
	Water Plot = -2
	Bare  Plot = -1
)

// A Field is a rush's tally, with its map.
type Field struct {
	Tally
	// Plots is the map, row by row. Its edge is all water.
	Plots [FieldSize * FieldSize]Plot
	// Sites are by planting, with the next if there is one.
	Sites [][]Site
	// Roots holds, by planting and seat, the plot that a seed spread from, or -1 if it won none.
	Roots [][]int
}

// A Site is the bare plots of a marked place, as indexes into [Field.Plots], from its middle outward.
type Site []int

// beside holds the offsets of a plot's four neighbours.
var beside = [4]int{-FieldSize, FieldSize, -1, 1}

// SpreadSteps is how many steps the seeds take to cover their ground.
const SpreadSteps = 4

// Grow draws the map of the finished plantings. If watch is set, it is shown the
// field after each step of growth, and must neither change nor keep it.
func (r Rush) Grow(watch func(*Field)) *Field {
	if watch == nil {
		watch = func(*Field) {}
	}
	f, random := &Field{Tally: Tally{Plants: make([]int, len(r.Picks))}}, newSource(r.Seed)
	f.raiseLand(&random)
	if r.Rules == FirstRules {
		r.growByFirstRules(f, &random, watch)
		return f
	}
	tally := r.Tally()
	for _, season := range tally.Seasons {
		f.markSites(season.Sizes, &random)
		f.spread(season, f.claims(season), watch)
	}
	f.Sizes = tally.Sizes
	if f.Sizes != nil {
		f.markSites(f.Sizes, &random)
	}
	return f
}

// spread covers the plots that each seat claims, in order.
func (f *Field) spread(season Season, claims [][]int, watch func(*Field)) {
	roots := slices.Repeat([]int{-1}, len(claims))
	f.Seasons, f.Roots = append(f.Seasons, season), append(f.Roots, roots)
	for step := range SpreadSteps {
		for seat, plots := range claims {
			for _, at := range plots[len(plots)*step/SpreadSteps : len(plots)*(step+1)/SpreadSteps] {
				f.Plots[at], roots[seat] = Plot(seat), plots[0]
				f.Plants[seat]++
			}
		}
		watch(f)
	}
}

// A plotSet has a flag for each plot.
type plotSet [FieldSize * FieldSize]bool

func (f *Field) bare() *plotSet {
	var free plotSet
	for at, plot := range &f.Plots {
		free[at] = plot == Bare
	}
	return &free
}

func (s *plotSet) remove(plots []int) {
	for _, at := range plots {
		s[at] = false
	}
}

// nearest returns the n plots of the set that lie nearest to one, or nil if they are not all within a squared distance of it.
func (s *plotSet) nearest(to, n, within int) []int {
	plots, x, y := make([]int, 0, n), to%FieldSize, to/FieldSize
	for _, offset := range fieldOffsets() {
		if len(plots) == n {
			return plots
		}
		if offset.X*offset.X+offset.Y*offset.Y > within {
			break
		}
		at := to + offset.Y*FieldSize + offset.X
		if uint(x+offset.X) < FieldSize && uint(y+offset.Y) < FieldSize && s[at] {
			plots = append(plots, at)
		}
	}
	return nil
}

// anywhere is a squared distance that spans the map.
const anywhere = 2 * FieldSize * FieldSize

var fieldOffsets = sync.OnceValue(func() []image.Point { return offsetsWithin(FieldSize * 3 / 2) })

// markSites gives each site its own bare plots, around the best of some middles that it tries: the one that makes it roundest.
func (f *Field) markSites(sizes []int, random *source) {
	const tries = 24
	free, sites := f.bare(), make([]Site, len(sizes))
	for i, size := range sizes {
		reach := anywhere
		for tried := 0; tried < tries; {
			middle := random.IntN(len(free))
			if !free[middle] {
				continue
			}
			tried++
			if plots := free.nearest(middle, size, reach); plots != nil {
				sites[i], reach = plots, distanceSquared(middle, plots[size-1])-1
			}
		}
		free.remove(sites[i])
	}
	f.Sites = append(f.Sites, sites)
}

// claims returns the plots that each seat has won, from their middle outward. The doubled site spreads over the nearest ground that nobody picked.
func (f *Field) claims(season Season) [][]int {
	sites, free, claims := f.Sites[len(f.Seasons)], f.bare(), make([][]int, len(season.Picks))
	for _, pick := range season.Picks {
		if pick != season.Doubled {
			free.remove(sites[pick])
		}
	}
	for i, site := range sites {
		ground := slices.Clone(site)
		if i == season.Doubled {
			ground = free.nearest(site[0], 2*len(site), anywhere)
		}
		if seats := season.SeatsAt(i); seats != nil {
			share(ground[:len(seats)*season.Won[seats[0]]], seats, claims, false)
		}
	}
	return claims
}

// share cuts ground into an equal patch for each seat, by turns down and across.
func share(ground, seats []int, claims [][]int, across bool) {
	if len(seats) == 1 {
		var sum image.Point
		for _, at := range ground {
			sum = sum.Add(image.Pt(at%FieldSize, at/FieldSize))
		}
		middle := sum.Y/len(ground)*FieldSize + sum.X/len(ground)
		slices.SortFunc(ground, func(a, b int) int { return cmp.Or(distanceSquared(a, middle)-distanceSquared(b, middle), a-b) })
		claims[seats[0]] = ground
		return
	}
	slices.Sort(ground)
	if !across {
		slices.SortStableFunc(ground, func(a, b int) int { return a%FieldSize - b%FieldSize })
	}
	half := len(seats) / 2
	cut := len(ground) * half / len(seats)
	share(ground[:cut], seats[:half], claims, !across)
	share(ground[cut:], seats[half:], claims, !across)
}
