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
// mutation ends as a species. It reuses its memory from island to island.
type tracer struct {
	size     int
	moves    [8]uint32 // by three random bits; the last four are the neighbours
	lineages []lineage
	// stamps says which sites have been reached in this step, with no need
	// to clear it: such a site holds base plus the index of its lineage.
	stamps []uint32
	base   uint32
	random source

	work  int64 // done, but not yet told to the meter
	meter *meter
}

func newTracer(size int, m *meter) *tracer {
	stride := uint32(size + 1) // one column of sea lies both east and west
	t := &tracer{
		size: size, meter: m,
		moves:    [8]uint32{4: -stride, 5: stride, 6: math.MaxUint32, 7: 1},
		lineages: make([]lineage, size*size),
		stamps:   make([]uint32, (size+2)*(size+1)),
	}
	t.resetStamps()
	return t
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
	classes [maxClasses]int // species by doubling class of population
	// past holds the species that the island would have if it had been
	// started only 0, 1, 2, … steps ago, at the times that nextCheckpoint
	// gives, for as long as the start makes a difference.
	past []Count
}

func nextCheckpoint(step int64) int64 { return step + max(1, step/16) }

func (a *ancestry) add(l lineage) {
	a.species++
	a.classes[class(int(l.plants))]++
}

// trace draws one island into a, whose memory it reuses.
func (t *tracer) trace(ctx context.Context, mutation float64, random source, a *ancestry) error {
	*a = ancestry{past: a.past[:0]}
	t.random = random
	mutator := newMutator(mutation, newSource(uint64(random)))
	live := t.plant()
	gap, checkpoint := mutator.gap(), int64(0)
	for step := int64(0); len(live) > 1; step++ {
		if step == checkpoint {
			a.past = append(a.past, Count{Step: step, Single: a.species + 1, Distinct: a.species + len(live)})
			checkpoint = nextCheckpoint(step)
		}
		// Gaps count from the end, so a lineage that fills a hole has had its turn.
		n := int64(len(live))
		for ; gap < n; gap += 1 + mutator.gap() {
			i, last := n-1-gap, len(live)-1
			a.add(live[i])
			live[i], live = live[last], live[:last]
		}
		gap -= n
		live = t.stepBack(live)
		if err := t.spend(ctx, n*moveCost(t.size)); err != nil {
			return err
		}
	}
	for _, l := range live { // the last lineage is one species, however long it lasts
		a.add(l)
	}
	return nil
}

// spend records work, and returns an error if no more should be done.
func (t *tracer) spend(ctx context.Context, work int64) error {
	if t.work += work; t.work < meterInterval {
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
