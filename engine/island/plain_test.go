package island

import "math/rand/v2"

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

// A plainIsland runs forward, keeping every population up to date.
type plainIsland struct {
	size         int
	mutation     float64
	random       *rand.Rand
	plants, next []int
	populations  []int
	free         []int
}

func newPlainIsland(size int, mutation float64, start Start, seed uint64) *plainIsland {
	area := size * size
	p := &plainIsland{
		size: size, mutation: mutation, random: rand.New(rand.NewPCG(seed, 0)),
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
			if p.random.Float64() < p.mutation {
				species = p.newSpecies()
			}
			p.next[y*p.size+x] = species
			p.populations[species]++
		}
	}
	for _, species := range p.plants {
		if p.populations[species]--; p.populations[species] == 0 {
			p.free = append(p.free, species)
		}
	}
	p.plants, p.next = p.next, p.plants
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
func plainTrace(size int, mutation float64, seed uint64) []int {
	random := rand.New(rand.NewPCG(seed, 0))
	var populations []int
	live := map[int]int{} // plants, by the site of their ancestor
	for site := range size * size {
		live[site] = 1
	}
	for len(live) > 1 {
		parents := make(map[int]int, len(live))
		for site, plants := range live {
			if random.Float64() < mutation {
				populations = append(populations, plants)
				continue
			}
			x, y := plainParent(random, size, site%size, site/size)
			parents[y*size+x] += plants
		}
		live = parents
	}
	for _, plants := range live {
		populations = append(populations, plants)
	}
	return populations
}
