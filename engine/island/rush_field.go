package island

import "slices"

// FieldSize is the number of plots along a side of a rush's map.
const FieldSize = 64

// A Plot is the room for one plant: Water, Bare, or the seat whose species grows there.
type Plot int8

// The plots on which nothing grows.
const (
	Water Plot = -2
	Bare  Plot = -1
)

// A Field is all that the players of a rush can see.
type Field struct {
	// Plots is the map, row by row. Its edge is all water.
	Plots [FieldSize * FieldSize]Plot
	// Plants counts each seat's plants.
	Plants []int
	// Sites are those marked for the next planting, largest first. There are none after the last.
	Sites []Site
	// Seasons tell of the plantings so far.
	Seasons []Season
}

// A Season is one planting and the growth that followed it.
type Season struct {
	Sites []Site
	// By seat: the site picked, the bare plots won from it, and the plants held after competing.
	Picks, Won, Plants []int
	// Robbers holds, by seat, the seats on smaller sites that took some of its ground.
	Robbers [][]int
}

// beside holds the offsets of a plot's four neighbours.
var beside = [4]int{-FieldSize, FieldSize, -1, 1}

const (
	spreadSteps  = 8  // in which the seeds cover their ground
	contestSteps = 10 // of the island's rule, after each planting; with more, luck overturns too many games
)

// Grow replays the finished plantings. If watch is set, it is shown the field
// after each step of growth, and must neither change nor keep it.
func (r Rush) Grow(watch func(*Field)) *Field {
	f, random := newField(len(r.Picks), r.Seed)
	for _, picks := range r.Planted {
		f.plant(picks, random, watch)
	}
	return f
}

// newField returns a bare island with its first sites, and the source for the rest of its chance.
func newField(seats int, seed uint64) (*Field, *source) {
	f, random := &Field{Plants: make([]int, seats)}, newSource(seed)
	f.raiseLand(&random)
	f.markSites(&random)
	return f, &random
}

// plant grows one season, and marks the sites for the next.
func (f *Field) plant(picks []int, random *source, watch func(*Field)) {
	if watch == nil {
		watch = func(*Field) {}
	}
	claims, robbers := f.claims(picks, random)
	season := Season{Sites: f.Sites, Picks: picks, Robbers: robbers}
	for step := range spreadSteps {
		for seat, plots := range claims {
			for _, at := range plots[len(plots)*step/spreadSteps : len(plots)*(step+1)/spreadSteps] {
				f.Plots[at] = Plot(seat)
				f.Plants[seat]++
			}
		}
		watch(f)
	}
	f.compete(random, watch)
	for _, plots := range claims {
		season.Won = append(season.Won, len(plots))
	}
	season.Plants = slices.Clone(f.Plants)
	f.Seasons, f.Sites = append(f.Seasons, season), nil
	if len(f.Seasons) < Plantings {
		f.markSites(random)
	}
}

// claims returns the plots that each seat's seed will cover, nearest first, and who got to others of them sooner.
func (f *Field) claims(picks []int, random *source) (claims, robbers [][]int) {
	claims, robbers = make([][]int, len(picks)), make([][]int, len(picks))
	var takenBy [len(f.Plots)]int8 // one more than the seat
	for i, site := range slices.Backward(f.Sites) {
		var seats []int
		for seat, pick := range picks {
			if pick == i { // in a random order, so that no seat gets the odd plot more often
				seats = slices.Insert(seats, random.intN(len(seats)+1), seat)
			}
		}
		if len(seats) == 0 {
			continue
		}
		ground, turn := site.Ground, 0
		if len(seats) > 1 {
			ground = ground[:len(ground)/2]
		}
		var sooner []int
		for _, at := range ground {
			if robber := int(takenBy[at]) - 1; robber < 0 {
				seat := seats[turn%len(seats)]
				takenBy[at], claims[seat] = int8(seat+1), append(claims[seat], at)
				turn++
			} else if !slices.Contains(sooner, robber) {
				sooner = append(sooner, robber)
			}
		}
		for _, seat := range seats {
			robbers[seat] = sooner
		}
	}
	return claims, robbers
}

// compete applies the island's rule, without mutation: in each step, with
// chance one half, a plant takes the species that one of the plants beside it
// had a step before. Water and bare ground are like the sea to a coastal plant.
func (f *Field) compete(random *source, watch func(*Field)) {
	type plant struct {
		at         uint16
		neighbours uint16
		parents    [4]uint16
	}
	plants := make([]plant, 0, len(f.Plots)-f.count(Water)-f.count(Bare))
	for at, plot := range &f.Plots {
		if plot < 0 {
			continue
		}
		p := plant{at: uint16(at)}
		for _, offset := range beside {
			if f.Plots[at+offset] >= 0 {
				p.parents[p.neighbours] = uint16(at + offset)
				p.neighbours++
			}
		}
		if p.neighbours > 0 {
			plants = append(plants, p)
		}
	}
	for range contestSteps {
		before := f.Plots
		for i := range plants {
			p := &plants[i]
			choice := random.intN(2 * int(p.neighbours))
			choices := [2]uint16{p.at, p.parents[choice/2]}
			if now := before[choices[choice%2]]; now != before[p.at] {
				f.Plots[p.at] = now
				f.Plants[now]++
				f.Plants[before[p.at]]--
			}
		}
		watch(f)
	}
}

func (f *Field) count(kind Plot) int {
	n := 0
	for _, plot := range &f.Plots {
		if plot == kind {
			n++
		}
	}
	return n
}
