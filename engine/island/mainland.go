package island

import (
	"cmp"
	"fmt"
	"slices"
)

// DefaultMainland is the diversity, θ, of a mainland that is given none.
const DefaultMainland = 10

const (
	minMainland = 0.001
	maxMainland = 10_000
)

// A habitat is an island's size, and where its species come from.
type habitat struct {
	size                  int
	mutation, immigration float64
	diversity             float64 // of the mainland
}

func newHabitat(size int, mutation, immigration, mainland float64) habitat {
	if immigration == 0 {
		return habitat{size: size, mutation: mutation}
	}
	return habitat{size, mutation, immigration, cmp.Or(mainland, DefaultMainland)}
}

func (h habitat) open() bool { return h.immigration > 0 }

func (h habitat) area() float64 { return float64(h.size * h.size) }

// coast is the number of coastal plants.
func (h habitat) coast() int { return max(1, 4*(h.size-1)) }

// endingRate is about the chance in a step that a lineage ends, by mutation or
// as a seedling, once it has wandered a while. To end as a seedling it must
// both reach the coast and be replaced there.
func (h habitat) endingRate() float64 {
	if !h.open() {
		return h.mutation
	}
	side := float64(h.size)
	return h.mutation + 1/(max(1, (side+1)/3)/h.immigration+h.area()/2.5)
}

func checkMainland(immigration, mainland float64) error {
	if !isChance(immigration) {
		return fmt.Errorf("immigration is a chance, so %g will not do: give 0, or from %g to 1, such as 0.1", immigration, minChance)
	}
	if mainland == 0 || mainland >= minMainland && mainland <= maxMainland {
		return nil
	}
	return fmt.Errorf("the mainland's diversity is from %g to %d, such as %d, not %g", minMainland, maxMainland, DefaultMainland, mainland)
}

// A mainland sends seedlings to an island that runs forward.
//
// By the model, the seedling after n others is of a new species with chance
// θ/(θ+n), and otherwise copies one of them. That is the same as drawing each
// from fixed abundances made by stick-breaking, which needs no record of the
// seedlings. Here the breaks are random points on a line, θ to a unit of length.
// A seedling falls at minus the logarithm of a uniform number, and its species
// is the number of breaks before it.
type mainland struct {
	random source
	breaks []float64
	// guide holds the species at the ends of equal parts of the uniform
	// number's range. Most parts lie within one species, and need no logarithm.
	guide [1<<guideBits + 1]uint32
}

const guideBits = 10

// farthestSeedling is beyond minus the logarithm of every uniform number.
const farthestSeedling = 37

func newMainland(diversity float64, random source) *mainland {
	m := &mainland{random: random, breaks: make([]float64, 0, int(1.1*farthestSeedling*diversity))}
	for at := 0.0; at < farthestSeedling; m.breaks = append(m.breaks, at) {
		var word uint64
		m.random, word = m.random.next()
		at -= ln(uniform(word)) / diversity
	}
	for part := range 1 << guideBits {
		m.guide[part] = m.speciesAt(uint64(part) << (64 - guideBits))
	}
	return m
}

func (m *mainland) speciesAt(word uint64) uint32 {
	species, _ := slices.BinarySearch(m.breaks, -ln(uniform(word)))
	return uint32(species)
}

// seedling returns the species of the next seedling, which is less than the number of breaks.
func (m *mainland) seedling() uint32 {
	var word uint64
	m.random, word = m.random.next()
	if part := word >> (64 - guideBits); m.guide[part] == m.guide[part+1] {
		return m.guide[part]
	}
	return m.speciesAt(word)
}

// A shore is where a grid's seedlings land. The mainland's species have the
// lowest numbers on the grid, and keep them whether or not they live there.
type shore struct {
	*mainland
	plants  []uint32 // the coastal ones, as offsets from the grid's origin
	spacing mutator  // draws the gaps between seedlings
	gap     int64
	// arrivals counts the seedlings of species that the last census did not
	// find, once for each species in a step. landed holds the last such step, by species.
	arrivals int64
	step     int64
	landed   []int64
}

func newShore(h habitat, stride int, seed uint64) *shore {
	s := &shore{mainland: newMainland(h.diversity, newSource(seed, 3)), spacing: newMutator(h.immigration, newSource(seed, 4))}
	s.gap, s.landed = s.spacing.gap(), make([]int64, len(s.breaks))
	for y := range h.size {
		for x := range h.size {
			if h.isCoast(x, y) {
				s.plants = append(s.plants, uint32(y*stride+x))
			}
		}
	}
	return s
}

func (h habitat) isCoast(x, y int) bool { return min(x, y) == 0 || max(x, y) == h.size-1 }

// land puts one step's seedlings on the coast.
func (s *shore) land(cells []uint32, populations []int32) {
	s.step++
	coast := int64(len(s.plants))
	for ; s.gap < coast; s.gap += 1 + s.spacing.gap() {
		species := s.seedling()
		cells[s.plants[s.gap]] = species
		if populations[species] == 0 && s.landed[species] != s.step {
			s.landed[species] = s.step
			s.arrivals++
		}
	}
	s.gap -= coast
}

// A passage finds which of the lineages traced backward came from the mainland.
// It reuses its memory from island to island.
type passage struct {
	coast     []uint8 // by site: 1 on the coast
	diversity float64
	random    source
	spacing   mutator
	gap       int64
	seedlings []uint32 // the species of each so far
	plants    []uint32 // by species: the plants descended from its seedlings
}

func (p *passage) begin(h habitat, random source) {
	p.diversity, p.random = h.diversity, newSource(uint64(random), 3)
	p.spacing = newMutator(h.immigration, newSource(uint64(random), 4))
	p.gap, p.seedlings, p.plants = p.spacing.gap(), p.seedlings[:0], p.plants[:0]
}

// land ends the lineages that were seedlings in this step, and returns the rest.
func (p *passage) land(live []lineage) []lineage {
	coast, gap := p.coast, p.gap
	for i := len(live) - 1; i >= 0; i-- { // from the end, so a lineage that fills a hole has had its turn
		gap -= int64(coast[live[i].site])
		if gap < 0 {
			p.add(live[i])
			live[i], live = live[len(live)-1], live[:len(live)-1]
			gap = p.spacing.gap()
		}
	}
	p.gap = gap
	return live
}

// add gives a seedling the species of an earlier one, or a new one with chance θ/(θ+k) after k others.
func (p *passage) add(l lineage) {
	var word uint64
	p.random, word = p.random.next()
	species := uint32(len(p.plants))
	if k := int(uniform(word) * (p.diversity + float64(len(p.seedlings)))); k < len(p.seedlings) {
		species = p.seedlings[k]
	} else {
		p.plants = append(p.plants, 0)
	}
	p.seedlings = append(p.seedlings, species)
	p.plants[species] += l.plants
}
