package island

import (
	"maps"
	"math/rand/v2"
	"slices"
)

// The plain twins: the model written the obvious way, to check and to time the
// fast code against.

// plainParent returns the plant whose species the one at (x, y) takes.
func plainParent(random *rand.Rand, size, x, y int) (int, int) {
	if size == 1 || random.IntN(2) == 0 {
		return x, y
	}
	for {
		d := [4][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}[random.IntN(4)]
		if px, py := x+d[0], y+d[1]; px >= 0 && px < size && py >= 0 && py < size {
			return px, py
		}
	}
}

// A plainMainland remembers the species of every seedling that it has sent.
type plainMainland struct {
	sent    []int
	species int
}

// seedling reports whether one lands on a plant, and its species.
func (m *plainMainland) seedling(random *rand.Rand, h habitat, x, y int) (int, bool) {
	coastal := x == 0 || y == 0 || x == h.size-1 || y == h.size-1
	if !h.open() || !coastal || random.Float64() >= h.immigration {
		return 0, false
	}
	species := m.species
	if random.Float64() < h.diversity/(h.diversity+float64(len(m.sent))) {
		m.species++
	} else {
		species = m.sent[random.IntN(len(m.sent))]
	}
	m.sent = append(m.sent, species)
	return species, true
}

// A plainIsland runs forward, keeping every population up to date.
type plainIsland struct {
	habitat
	random       *rand.Rand
	plants, next []int
	populations  []int
	free         []int
	mainland     plainMainland
	numbers      map[int]int // of the mainland's species that live on the island
	arrivals     int         // of species that did not
}

func newPlainIsland(h habitat, start Start, seed uint64) *plainIsland {
	area := h.size * h.size
	p := &plainIsland{
		habitat: h, numbers: map[int]int{}, random: rand.New(rand.NewPCG(seed, 0)),
		plants: make([]int, area), next: make([]int, area), populations: []int{area},
	}
	if start == Distinct {
		p.populations = make([]int, area)
		for i := range p.plants {
			p.plants[i], p.populations[i] = i, 1
		}
	}
	return p
}

func (p *plainIsland) step() {
	for y := range p.size {
		for x := range p.size {
			px, py := plainParent(p.random, p.size, x, y)
			species := p.plants[py*p.size+px]
			if kind, ok := p.mainland.seedling(p.random, p.habitat, x, y); ok {
				species, ok = p.numbers[kind]
				if !ok {
					species = p.newSpecies()
					p.numbers[kind] = species
					p.arrivals++
				}
				p.plants = append(p.plants, species) // so that its number is freed below, if a mutant takes its place
				p.populations[species]++
			}
			if p.random.Float64() < p.mutation {
				species = p.newSpecies()
			}
			p.next[y*p.size+x] = species
			p.populations[species]++
		}
	}
	for _, species := range p.plants {
		p.populations[species]--
		if p.populations[species] == 0 {
			p.free = append(p.free, species)
		}
	}
	maps.DeleteFunc(p.numbers, func(_, species int) bool { return p.populations[species] == 0 })
	p.plants, p.next = p.next, p.plants[:len(p.next)]
}

func (p *plainIsland) newSpecies() int {
	if len(p.free) == 0 {
		p.populations = append(p.populations, 0)
		return len(p.populations) - 1
	}
	species := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	return species
}

func (p *plainIsland) species() int { return len(p.populations) - len(p.free) }

// plainTrace returns the populations of one island at equilibrium.
func plainTrace(h habitat, seed uint64) []int {
	size := h.size
	var mainland plainMainland
	immigrants := map[int]int{} // plants, by species
	random := rand.New(rand.NewPCG(seed, 0))
	var populations []int
	live := map[int]int{} // plants, by the site of their ancestor
	for site := range size * size {
		live[site] = 1
	}
	for len(live) > 1 || len(live) == 1 && h.open() {
		parents := make(map[int]int, len(live))
		for site, plants := range live {
			if random.Float64() < h.mutation {
				populations = append(populations, plants)
				continue
			}
			if species, ok := mainland.seedling(random, h, site%size, site/size); ok {
				immigrants[species] += plants
				continue
			}
			x, y := plainParent(random, size, site%size, site/size)
			parents[y*size+x] += plants
		}
		live = parents
	}
	return slices.Concat(populations, slices.Collect(maps.Values(live)), slices.Collect(maps.Values(immigrants)))
}
