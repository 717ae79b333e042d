package island

import (
	"cmp"
	"image"
	"slices"
	"sync"
)

// The rules of a dawn. The tournament in the tests holds them to a game in which choices matter.
const (
	// Reach is the most plots that one seed covers, and the most that it gains from a windfall.
	Reach = 60
	// A region's room is one in openPart of its bare plots, and one in contestedPart of its plants.
	openPart, contestedPart = 3, 12
	// A seed loses one part in spentPart of its share in a region where its species has planted before.
	spentPart = 2
	// DriftSteps is how many steps of the neutral rule follow the plantings.
	DriftSteps = 3
	// In each step one plant in mutantOdds turns wild, and a seedling from the mainland takes one coastal plot in seedlingOdds.
	mutantOdds, seedlingOdds = 400, 60
)

// A Report tells of one dawn.
type Report struct {
	Forecast Forecast
	Struck   bool
	// Seeds counts the seeds that landed in each region.
	Seeds [Regions]int
	// By species: where it planted, its plants before the dawn, the plots that its
	// seeds covered, and the plants that it lost to others' seeds and to the event.
	Planted                           []Planting
	Before, Covered, Overrun, Cleared []int
}

// A Moment is a point in a dawn at which the land is worth a look.
type Moment int

// The moments of a dawn, in order.
const (
	Landed Moment = iota
	Weathered
)

// Grow replays the dawns so far. If watch is set, it is shown the land at each
// moment of each dawn, and must neither change nor keep it.
func (w Week) Grow(watch func(*Land, Moment)) *Land {
	l := newLand(w.Chart)
	for _, plantings := range w.Planted {
		l.dawn(w, plantings, watch)
	}
	return l
}

func newLand(chart uint64) *Land {
	l := &Land{shape: newShape(chart)}
	l.fit(0)
	return l
}

// A morning is one dawn being worked out.
type morning struct {
	*Land
	*Report
	random source
	fresh  []bool // by plot: whether a seed has covered it today
}

func (l *Land) dawn(w Week, plantings []Planting, watch func(*Land, Moment)) {
	if watch == nil {
		watch = func(*Land, Moment) {}
	}
	day := len(l.Reports)
	m := morning{Land: l, random: newSource(w.Seed, uint64(day))}
	planted := append(make([]Planting, Regulars), plantings...)
	if len(plantings) == 1 {
		for regular, t := range []Temperament{Wary, Bold, Sly} {
			planted[regular] = planted[regular].With(t.region(l, Species(regular), w.Forecasts[day], &m.random))
		}
	}
	l.fit(len(plantings))
	l.abandon(planted)
	count := func() []int { return make([]int, len(planted)) }
	l.Reports = append(l.Reports, Report{
		Forecast: w.Forecasts[day], Struck: w.Rolls[day] < w.Forecasts[day].Chance,
		Planted: planted, Before: slices.Clone(l.Plants), Covered: count(), Overrun: count(), Cleared: count(),
	})
	m.Report, m.fresh = &l.Reports[day], make([]bool, len(l.Plots))

	for region := range Regions {
		survey := l.Survey(region)
		m.sow(region, survey.Open, survey.Contested)
	}
	watch(l, Landed)
	m.drift()
	if m.Struck {
		m.strike()
	}
	for species, p := range planted {
		l.Spent[species] |= p
	}
	watch(l, Weathered)
}

// abandon turns wild the plants of those who have left, and clears their plantings.
func (l *Land) abandon(planted []Planting) {
	for at, plot := range l.Plots {
		if plot >= 0 && planted[plot] == abandoned {
			l.set(int32(at), Wild)
		}
	}
	for species := range planted {
		planted[species] &^= abandoned
	}
}

func (l *Land) set(at int32, to Species) {
	from := l.Plots[at]
	if from >= 0 {
		l.Plants[from]--
	}
	if to >= 0 {
		l.Plants[to]++
	}
	l.Plots[at] = to
}

// sow splits some of a region's bare plots and some of its plants equally among today's seeds there.
func (m *morning) sow(region, open, contested int) {
	var seeds []Species
	for species, p := range m.Planted {
		if p.Has(region) { // in a random order, so that no seat has first pick of the ground
			seeds = slices.Insert(seeds, m.random.IntN(len(seeds)+1), Species(species))
		}
	}
	m.Seeds[region] = len(seeds)
	if len(seeds) == 0 || open+contested == 0 {
		return
	}
	for _, species := range seeds {
		share := min(Reach, max(1, (open+contested)/len(seeds)))
		if m.Spent[species].Has(region) {
			share -= share / spentPart
		}
		rivals := func(at int32) bool { return m.Plots[at] >= Wild && m.Plots[at] != species && !m.fresh[at] }
		bare := func(at int32) bool { return m.Plots[at] == Ground }
		root, taken := m.cover(region, species, share*contested/(open+contested), nowhere, rivals)
		m.cover(region, species, share-taken, root, bare)
	}
}

const nowhere = -1

// cover gives a species up to n of a region's plots that are free to it. They lie around
// a root while any are near, and then around a free plot picked at random, which is the new root.
func (m *morning) cover(region int, species Species, n int, root int32, free func(at int32) bool) (lastRoot int32, taken int) {
	for ; taken < n; root = nowhere {
		if root == nowhere {
			root = m.anyPlot(region, free)
		}
		if root == nowhere {
			break
		}
		lastRoot = root
		centre, side := image.Pt(int(root)%m.Side, int(root)/m.Side), image.Rect(0, 0, m.Side, m.Side)
		for _, offset := range outward() {
			p := centre.Add(offset)
			at := int32(p.Y*m.Side + p.X)
			if !p.In(side) || int(m.RegionAt[at]) != region || !free(at) {
				continue
			}
			if m.Plots[at] >= 0 {
				m.Overrun[m.Plots[at]]++
			}
			m.set(at, species)
			m.fresh[at] = true
			m.Covered[species]++
			taken++
			if taken == n {
				break
			}
		}
	}
	if taken == 0 {
		return nowhere, 0
	}
	return lastRoot, taken
}

// anyPlot picks a free plot of a region, or nowhere if it has none.
func (m *morning) anyPlot(region int, free func(at int32) bool) int32 {
	const tries = 20
	plots, first := m.Regions[region], 0
	for range tries {
		first = m.random.IntN(len(plots))
		if free(plots[first]) {
			break
		}
	}
	for i := range plots {
		if at := plots[(first+i)%len(plots)]; free(at) {
			return at
		}
	}
	return nowhere
}

var outward = sync.OnceValue(func() []image.Point { return offsetsWithin(9) })

// offsetsWithin lists the offsets within a circle, nearest first.
func offsetsWithin(radius int) (offsets []image.Point) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y <= radius*radius {
				offsets = append(offsets, image.Pt(x, y))
			}
		}
	}
	slices.SortStableFunc(offsets, func(a, b image.Point) int { return cmp.Compare(a.X*a.X+a.Y*a.Y, b.X*b.X+b.Y*b.Y) })
	return offsets
}

// drift applies the laboratory's rule. Bare ground is like the sea to a plant beside it, and every new species is wild.
func (m *morning) drift() {
	before, beside := make([]Species, len(m.Plots)), m.neighbours()
	for range DriftSteps {
		copy(before, m.Plots)
		for _, region := range m.Regions {
			for _, at := range region {
				var parents [4]Species
				n, coastal, now := 0, false, before[at]
				for _, offset := range beside {
					if plot := before[at+offset]; plot >= Wild {
						parents[n] = plot
						n++
					} else if plot == Sea {
						coastal = true
					}
				}
				if now >= Wild && n > 0 {
					if choice := m.random.IntN(2 * n); choice < n {
						now = parents[choice]
					}
				}
				if coastal && m.random.IntN(seedlingOdds) == 0 || now >= 0 && m.random.IntN(mutantOdds) == 0 {
					now = Wild
				}
				if now != before[at] {
					m.set(at, now)
				}
			}
		}
	}
}

func (m *morning) strike() {
	region, windfall := m.Forecast.Region, m.Windfall()
	if m.Forecast.Event == NewGround {
		for _, at := range m.Shallows(region) {
			m.Plots[at] = Ground
			m.join(int(at), uint8(region))
		}
	} else {
		for _, at := range m.Regions[region] {
			plot := m.Plots[at]
			if m.Forecast.Event == Fire && m.fresh[at] {
				continue
			}
			if plot >= 0 {
				m.Cleared[plot]++
			}
			m.set(at, Ground)
		}
	}
	if m.Forecast.Event != Storm {
		m.sow(region, windfall, 0)
	}
}

// Prospect is the room that a region's seeds can expect to split and keep, with the forecast at its chance.
func (l *Land) Prospect(region int, f Forecast) int {
	room := l.Survey(region).Room()
	switch {
	case region != f.Region:
		return room
	case f.Event == Storm:
		return room * (100 - f.Chance) / 100
	}
	return room + l.Windfall()*f.Chance/100
}

// region is where one of the regulars plants, from what every player can see.
// The wary one shuns the forecast, the bold one follows it, and the sly one likes a rival's border.
func (t Temperament) region(l *Land, own Species, f Forecast, random *source) int {
	liking := make([]int, Regions)
	for region := range liking {
		survey := l.Survey(region)
		switch {
		case t == Bold:
			liking[region] = l.Prospect(region, f)
		case t == Sly:
			liking[region] = survey.Room() + survey.Contested
		case region != f.Region:
			liking[region] = survey.Room()
		}
		if l.Spent[own].Has(region) {
			liking[region] -= liking[region] / spentPart
		}
	}
	return lean(liking, random)
}
