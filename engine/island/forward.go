package island

import "math/bits"

// A grid is an island that moves forward in time. It starts with every plant
// its own species, and remembers which species are those founders. Taking all
// founders for one species gives the island that the same random numbers would
// have made from a single species, so one grid runs both starts.
type grid struct {
	size   int
	stride int // a row and its margin, rounded up to whole vectors
	// cells holds the rows, with a margin all round for the coast and room
	// above for the sweeps to slide into. The first plant is at cells[origin].
	cells        []uint32
	origin, home int
	sweeper      *sweeper
	random       source

	mutator mutator
	gap     int64    // plants to pass over before the next mutation
	mutants []uint32 // this step's, as offsets from the origin

	// populations counts plants by species number, as of the last census.
	// There are twice as many numbers as plants, so that a census always
	// frees enough of them for a step.
	populations []int32
	founder     []bool
	spare       int    // free numbers not yet handed out
	cursor      uint32 // where the search for a free number goes on
	top         uint32 // no species had this number or a higher one at the last census
}

// slideRows is how many steps pass before the rows are moved back down.
const slideRows = 64

func newGrid(size int, mutation float64, seed uint64) *grid {
	area, stride := size*size, (size+2+7)&^7
	home := (slideRows + 2) * stride
	g := &grid{
		size: size, stride: stride, origin: home, home: home,
		cells:       make([]uint32, home+size*stride+reach+block),
		sweeper:     newSweeper(stride),
		random:      newSource(seed, 1),
		mutator:     newMutator(mutation, newSource(seed, 2)),
		populations: make([]int32, 2*area),
		founder:     make([]bool, 2*area),
		top:         uint32(area),
	}
	g.gap = g.mutator.gap()
	for y := range size {
		for x := range size {
			g.row(y)[x] = uint32(y*size + x)
			g.founder[y*size+x] = true
		}
	}
	g.census()
	return g
}

func (g *grid) row(y int) []uint32 { return g.cells[g.origin+y*g.stride:][:g.size] }

func (g *grid) step() {
	g.chooseMutants()
	if len(g.mutants) > g.spare {
		g.census()
	}
	if g.size > 1 {
		g.copyNeighbours()
	}
	g.spare -= len(g.mutants)
	for _, at := range g.mutants {
		for g.populations[g.cursor] != 0 {
			g.cursor++
		}
		g.cells[g.origin+int(at)], g.founder[g.cursor] = g.cursor, false
		g.cursor++
	}
}

func (g *grid) chooseMutants() {
	g.mutants = g.mutants[:0]
	size, margin, area := uint32(g.size), uint32(g.stride-g.size), int64(g.size*g.size)
	for ; g.gap < area; g.gap += 1 + g.mutator.gap() {
		plant := uint32(g.gap)
		g.mutants = append(g.mutants, plant+plant/size*margin)
	}
	g.gap -= area
}

func (g *grid) copyNeighbours() {
	length := g.size * g.stride
	if g.origin <= 2*g.stride {
		copy(g.cells[g.home:], g.cells[g.origin:][:length])
		g.origin = g.home
	}
	g.fillMargin()
	g.origin -= g.stride
	g.random = g.sweeper.sweep(g.cells[g.origin:], (length+block-1)/block, g.random)
}

// fillMargin puts in the sea beside each coastal plant the species of one of
// its real neighbours, chosen uniformly. The sweep can then treat all plants
// alike: a plant that looks out to sea in effect chooses again.
func (g *grid) fillMargin() {
	last := g.size - 1
	nw, sw := g.origin, g.origin+last*g.stride
	g.fillShore(nw, 1, g.stride)
	g.fillShore(sw, 1, -g.stride)
	g.fillShore(nw, g.stride, 1)
	g.fillShore(nw+last, g.stride, -1)
}

// fillShore fills the margin of one side, whose plants lie along apart from a corner.
func (g *grid) fillShore(corner, along, inland int) {
	cells, random := g.cells, g.random
	// A corner has two neighbours and two sides at sea: each mirrors one.
	end := corner + (g.size-1)*along
	cells[corner-inland] = cells[corner+inland]
	cells[end-inland] = cells[end+inland]

	neighbours := [4]int{-along, along, inland}
	at := corner + along
	for left := g.size - 2; left > 0; left -= block {
		var word, choice uint64
		random, word = random.next()
		for range min(left, block) {
			choice, word = bits.Mul64(word, 3) // the word's next digit in base 3
			cells[at-inland] = cells[at+neighbours[choice&3]]
			at += along
		}
	}
	g.random = random
}

// census counts every population and frees the numbers of extinct species.
// It returns how many species live, and how many of them are founders.
func (g *grid) census() (species, founders int) {
	populations := g.populations[:max(g.top, g.cursor)]
	clear(populations)
	for y := range g.size {
		for _, s := range g.row(y) {
			populations[s]++
		}
	}
	for s, plants := range populations {
		if plants == 0 {
			continue
		}
		species++
		g.top = uint32(s + 1)
		if g.founder[s] {
			founders++
		}
	}
	g.spare, g.cursor = len(g.populations)-species, 0
	return species, founders
}
