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
	arisen  int64    // mutants in all
	shore   *shore   // nil without a mainland

	// populations counts plants by species number, as of the last census.
	// Above the mainland's there are twice as many numbers as plants, so that
	// a census always frees enough of them for a step.
	populations []int32
	founder     []bool
	native      uint32 // the first number that is not a mainland species'
	spare       int    // free numbers not yet handed out
	cursor      uint32 // where the search for a free number goes on
	top         uint32 // no species had this number or a higher one at the last census
}

// slideRows is how many steps pass before the rows are moved back down.
const slideRows = 64

func newGrid(h habitat, seed uint64) *grid {
	size := h.size
	area, stride := size*size, (size+2+7)&^7
	home := (slideRows + 2) * stride
	g := &grid{
		size: size, stride: stride, origin: home, home: home,
		cells:   make([]uint32, home+size*stride+reach+block),
		sweeper: newSweeper(stride),
		random:  newSource(seed, 1),
		mutator: newMutator(h.mutation, newSource(seed, 2)),
		mutants: make([]uint32, 0, min(area, int(1.1*h.mutation*h.area()))),
	}
	if h.open() {
		g.shore = newShore(h, stride, seed)
		g.native = uint32(len(g.shore.breaks))
	}
	g.populations, g.founder = make([]int32, int(g.native)+2*area), make([]bool, int(g.native)+2*area)
	g.gap, g.top = g.mutator.gap(), g.native
	for y := range size {
		for x := range size {
			g.row(y)[x], g.founder[g.top] = g.top, true
			g.top++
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
	if g.shore != nil {
		g.shore.land(g.cells[g.origin:], g.populations)
	}
	g.spare -= len(g.mutants)
	g.arisen += int64(len(g.mutants))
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
