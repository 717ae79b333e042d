package island

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A Study draws islands at equilibrium for every pairing of a size with a
// mutation rate. The order of either list, and repeats in it, do not matter.
type Study struct {
	Sizes     []int
	Mutations []float64
	// Islands is how many to draw for each pairing. Zero draws more of the
	// small ones, which are cheap and vary most: from 2,000 down to 8.
	Islands int
	Seed    uint64
	// Immigration and Mainland are as for an [Experiment], and hold for every island.
	Immigration, Mainland float64
	// Raw keeps every island in [Cell.Samples].
	Raw bool
}

const (
	maxListed  = 32 // sizes, or mutation rates
	maxIslands = 100_000_000
)

// Validate returns an error, fit to show to a user, if the study cannot be run.
func (s Study) Validate() error {
	if n := len(s.sizes()); n < 1 || n > maxListed {
		return fmt.Errorf("a study takes from 1 to %d sizes, not %d", maxListed, n)
	}
	if n := len(s.mutations()); n < 1 || n > maxListed {
		return fmt.Errorf("a study takes from 1 to %d mutation rates, not %d", maxListed, n)
	}
	if s.Islands < 0 || s.Islands == 1 || s.Islands > maxIslands {
		return fmt.Errorf("a study takes from 2 islands, for error bars, to 100 million, not %d", s.Islands)
	}
	for _, mutation := range s.Mutations {
		if err := checkMutation(mutation); err != nil {
			return err
		}
	}
	return cmp.Or(checkSize(slices.Min(s.Sizes)), checkSize(slices.Max(s.Sizes)), checkMainland(s.Immigration, s.Mainland))
}

// Run carries out the study, or returns the context's error if that ends first.
func (s Study) Run(ctx context.Context, opts Options) (*Findings, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	m := &meter{total: s.cost(), report: opts.Progress}
	cells, err := s.sample(ctx, opts.Cores, m)
	if err != nil {
		return nil, err
	}
	m.finish()
	return conclude(s.sizes(), s.mutations(), cells), nil
}

func (s Study) sizes() []int { return slices.Compact(slices.Sorted(slices.Values(s.Sizes))) }

func (s Study) mutations() []float64 {
	return slices.Compact(slices.Sorted(slices.Values(s.Mutations)))
}

// habitats returns those of the cells, by size and then by mutation rate.
func (s Study) habitats() []habitat {
	var all []habitat
	for _, size := range s.sizes() {
		for _, mutation := range s.mutations() {
			all = append(all, newHabitat(size, mutation, s.Immigration, s.Mainland))
		}
	}
	return all
}

// workers is how many islands are traced at once. Each is held whole, so the very largest get fewer.
func (s Study) workers(cores int) int {
	largest, batches := slices.Max(s.Sizes), 0
	for _, h := range s.habitats() {
		batches += min(s.islands(h.size), batchesPerCell)
	}
	return max(1, min(cores, batches, 2*MaxSize*MaxSize/(largest*largest)))
}

func (s Study) islands(size int) int {
	if s.Islands > 0 {
		return s.Islands
	}
	return min(max(1<<21/(size*size), 8), 2000)
}

// batchesPerCell is how many parts a cell's islands are drawn in. Parts are
// shared among cores, and their disagreement gives the error bars.
const batchesPerCell = 20

// A batch is some of the islands of one cell.
type batch struct {
	habitat
	from, to int
	tally    *tally
	samples  []Sample // of the whole cell, or nil
}

// sample returns the cells, by size and then by mutation rate.
func (s Study) sample(ctx context.Context, cores int, m *meter) ([]Cell, error) {
	var batches []batch
	habitats := s.habitats()
	tallies, samples := make([][]tally, len(habitats)), make([][]Sample, len(habitats))
	for c, h := range habitats {
		n := s.islands(h.size)
		if s.Raw {
			samples[c] = make([]Sample, n)
		}
		parts := min(n, batchesPerCell)
		tallies[c] = make([]tally, parts)
		for i := range parts {
			batches = append(batches, batch{h, n * i / parts, n * (i + 1) / parts, &tallies[c][i], samples[c]})
		}
	}
	slices.Reverse(batches) // the largest first, so that the cores finish together

	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range s.workers(cores) {
		group.Go(func() error {
			t := newTracer(batches[0].size, m)
			for i := taken.Add(1) - 1; i < int64(len(batches)); i = taken.Add(1) - 1 {
				if err := batches[i].draw(ctx, t, s.Seed); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	cells := make([]Cell, len(habitats))
	for c, h := range habitats {
		cells[c] = newCell(h, tallies[c])
		cells[c].Samples = samples[c]
	}
	return cells, nil
}

// draw traces the batch's islands. Each has random numbers of its own, so it
// is the same whichever core draws it, and whatever else the study holds.
func (b batch) draw(ctx context.Context, t *tracer, seed uint64) error {
	var a ancestry
	for i := b.from; i < b.to; i++ {
		random := newSource(seed, uint64(b.size), math.Float64bits(b.mutation), uint64(i))
		if err := t.trace(ctx, b.habitat, random, &a); err != nil {
			return err
		}
		b.tally.add(&a)
		if b.samples != nil {
			b.samples[i] = Sample{int32(a.species), int32(a.classes[0]), int32(a.largest)}
		}
		if err := t.spend(ctx, traceCost); err != nil {
			return err
		}
	}
	return ctx.Err()
}
