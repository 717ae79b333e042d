package island

import (
	"context"
	"math"
	"slices"
)

// A lineage is an ancestor of some of today's plants.
type lineage struct {
	site   uint32
	plants uint32
}

// sea is the stamp of the sites around the island.
const sea = math.MaxUint32

// A tracer draws islands from the exact equilibrium by following every plant's
// ancestry into the past. Lineages that meet merge, and one that reaches a
// mutation ends as a species, or a seedling as one of the mainland's. It reuses
// its memory from island to island.
type tracer struct {
	size     int
	moves    [8]uint32 // by three random bits; the last four are the neighbours
	lineages []lineage
	// stamps says which sites have been reached in this step, with no need
	// to clear it: such a site holds base plus the index of its lineage.
	stamps  []uint32
	base    uint32
	random  source
	passage passage

	work  int64 // done, but not yet told to the meter
	meter *meter
}

// newTracer returns a tracer for islands up to a size.
func newTracer(largest int, m *meter) *tracer {
	return &tracer{meter: m, lineages: make([]lineage, largest*largest), stamps: make([]uint32, (largest+2)*(largest+1))}
}

// prepare lays out the sites of an island, unless they are so already.
func (t *tracer) prepare(h habitat) {
	stride := h.size + 1 // one column of sea lies both east and west
	if t.size != h.size {
		t.size, t.moves = h.size, [8]uint32{4: -uint32(stride), 5: uint32(stride), 6: math.MaxUint32, 7: 1}
		t.lineages, t.stamps = t.lineages[:h.size*h.size], t.stamps[:(h.size+2)*stride]
		t.resetStamps()
	}
	if h.open() && len(t.passage.coast) != len(t.stamps) {
		coast := slices.Grow(t.passage.coast[:0], cap(t.stamps))[:len(t.stamps)]
		clear(coast)
		for i := range h.size {
			coast[stride+i], coast[h.size*stride+i], coast[(i+1)*stride], coast[(i+1)*stride+h.size-1] = 1, 1, 1, 1
		}
		t.passage.coast = coast
	}
}

func (t *tracer) resetStamps() {
	for i := range t.stamps {
		t.stamps[i] = sea
	}
	for y := range t.size {
		clear(t.stamps[(y+1)*(t.size+1):][:t.size])
	}
	t.base = 1
}

// An ancestry is what tracing one island found.
type ancestry struct {
	species int
	largest int             // the plants of the commonest species
	classes [maxClasses]int // species by doubling class of population
	// past holds the species that the island would have if it had been
	// started only 0, 1, 2, … steps ago, at the times that nextCheckpoint
	// gives, for as long as the start makes a difference.
	past []Count
}

func nextCheckpoint(step int64) int64 { return step + max(1, step/16) }

func (a *ancestry) add(plants uint32) {
	a.species++
	a.largest = max(a.largest, int(plants))
	a.classes[class(int(plants))]++
}

// trace draws one island into a, whose memory it reuses.
func (t *tracer) trace(ctx context.Context, h habitat, random source, a *ancestry) error {
	*a = ancestry{past: a.past[:0]}
	t.prepare(h)
	t.random = random
	t.passage.begin(h, random)
	mutator := newMutator(h.mutation, newSource(uint64(random)))
	live := t.plant()
	gap, checkpoint, cost := mutator.gap(), int64(0), moveCost(h)
	// The last lineage is one more species however it ends, unless it could share one with an earlier seedling.
	for step := int64(0); len(live) > 1 || len(live) == 1 && len(t.passage.plants) > 0; step++ {
		if step == checkpoint {
			ended := a.species + len(t.passage.plants)
			a.past = append(a.past, Count{Step: step, Single: ended + 1, Distinct: ended + len(live)})
			checkpoint = nextCheckpoint(step)
		}
		// Gaps count from the end, so a lineage that fills a hole has had its turn.
		n := int64(len(live))
		for ; gap < n; gap += 1 + mutator.gap() {
			i, last := n-1-gap, len(live)-1
			a.add(live[i].plants)
			live[i], live = live[last], live[:last]
		}
		gap -= n
		if h.open() {
			live = t.passage.land(live)
		}
		live = t.stepBack(live)
		if err := t.spend(ctx, n*cost); err != nil {
			return err
		}
	}
	for _, l := range live {
		a.add(l.plants)
	}
	for _, plants := range t.passage.plants {
		a.add(plants)
	}
	return nil
}

// spend records work, and returns an error if no more should be done.
func (t *tracer) spend(ctx context.Context, work int64) error {
	t.work += work
	if t.work < meterInterval {
		return nil
	}
	work, t.work = t.work, 0
	return t.meter.add(ctx, float64(work))
}

// plant returns a lineage for every plant.
func (t *tracer) plant() []lineage {
	y := 0
	for row := range slices.Chunk(t.lineages, t.size) {
		y++
		for x := range row {
			row[x] = lineage{site: uint32(y*(t.size+1) + x), plants: 1}
		}
	}
	return t.lineages
}

// stepBack moves each lineage to its parent, and merges those that share one.
func (t *tracer) stepBack(live []lineage) []lineage {
	if t.base >= sea-uint32(len(live)) {
		t.resetStamps()
	}
	stamps, base, kept := t.stamps, t.base, 0
	var word uint64
	for i, l := range live {
		if i%16 == 0 {
			t.random, word = t.random.next()
		}
		site := l.site + t.moves[word&7]
		word >>= 4
		stamp := stamps[site]
		if stamp >= base {
			for stamp == sea { // choose again, among the neighbours alone
				var again uint64
				t.random, again = t.random.next()
				site = l.site + t.moves[4+again&3]
				stamp = stamps[site]
			}
			if stamp >= base {
				live[stamp-base].plants += l.plants
				continue
			}
		}
		stamps[site] = base + uint32(kept)
		live[kept] = lineage{site, l.plants}
		kept++
	}
	t.base += uint32(kept)
	return live[:kept]
}
