package island

import (
	"math"
	"slices"
	"testing"
)

// plainSweep is the sweep with two grids and no tables.
func plainSweep(old []uint32, stride, blocks int, random source) ([]uint32, source) {
	next := make([]uint32, blocks*block)
	var word uint64
	for i := range next {
		if i%block == 0 {
			random, word = random.next()
		}
		from := stride + i
		if choice := word >> (4 * (i % block)) & 15; choice >= 8 {
			from += []int{-stride, stride, -1, 1}[(choice-8)/2]
		}
		next[i] = old[from]
	}
	return next, random
}

func TestEveryKernelSweepsAlike(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ stride, blocks int }{{8, 1}, {8, 3}, {16, 13}, {24, 31}, {264, 4224}, {MaxSize + 8, 40000}} {
		old := make([]uint32, c.blocks*block+reach)
		for i := range old {
			old[i] = uint32(i) * 0x9e3779b1 // all different, and some are NaNs to a float blend
		}
		want, wantRandom := plainSweep(old, c.stride, c.blocks, 7)
		for _, vector := range slices.Compact([]bool{false, hasVectorKernel()}) {
			s, cells := newSweeper(c.stride), slices.Clone(old)
			s.vector = vector
			random := s.sweep(cells, c.blocks, 7)
			if random != wantRandom || !slices.Equal(cells[:len(want)], want) || !slices.Equal(cells[len(want):], old[len(want):]) {
				t.Errorf("%+v, vector %v: differs from the plain sweep", c, vector)
			}
		}
	}
}

func TestEachPlantCopiesEachNeighbourEquallyOften(t *testing.T) {
	t.Parallel()
	for _, size := range []int{2, 3, 6, 19} {
		const trials = 6000
		g := newGrid(habitat{size: size, mutation: 0}, 1)
		copied := map[[2]int]float64{}
		for range trials {
			for plant := range size * size {
				g.row(plant / size)[plant%size] = uint32(plant)
			}
			g.step()
			for plant := range size * size {
				copied[[2]int{plant, int(g.row(plant / size)[plant%size])}]++
			}
		}
		for plant := range size * size {
			var neighbours []int
			for other := range size * size {
				if dx, dy := plant%size-other%size, plant/size-other/size; dx*dx+dy*dy == 1 {
					neighbours = append(neighbours, other)
				}
			}
			for _, parent := range append(neighbours, plant) {
				want := trials / 2.0
				if parent != plant {
					want /= float64(len(neighbours))
				}
				if got := copied[[2]int{plant, parent}]; math.Abs(got-want) > 4.5*math.Sqrt(want) {
					t.Errorf("size %d: plant %d copied %d %v times, want about %v", size, plant, parent, got, want)
				}
				delete(copied, [2]int{plant, parent})
			}
		}
		if len(copied) > 0 {
			t.Errorf("size %d: plants copied from afar: %v", size, copied)
		}
	}
}

func TestNumbersAreReusedWithoutJoiningSpecies(t *testing.T) {
	t.Parallel()
	const size, steps = 10, 400 // 12,000 species share 200 numbers
	rare, often := newGrid(habitat{size: size, mutation: 0.3}, 5), newGrid(habitat{size: size, mutation: 0.3}, 5)
	for step := range steps {
		before := map[uint32]bool{}
		for y := range size {
			for _, s := range rare.row(y) {
				before[s] = true
			}
		}
		rare.step()
		for _, at := range rare.mutants {
			s := rare.cells[rare.origin+int(at)]
			if before[s] {
				t.Fatalf("step %d: a mutant took the number %d, which was in use", step, s)
			}
			before[s] = true
		}
		often.step()
		often.census()
	}
	_, got, _ := rare.ranked(0, false)
	if _, want, _ := often.ranked(0, false); !slices.Equal(got, want) {
		t.Error("the island depends on when censuses are taken")
	}
}

func TestLn(t *testing.T) {
	t.Parallel()
	for x := 1e-18; x < 1e18; x *= 1.013 {
		if got, want := ln(x), math.Log(x); math.Abs(got-want) > 1e-12*math.Abs(want) {
			t.Fatalf("ln(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestGapsAreGeometric(t *testing.T) {
	t.Parallel()
	const n = 40000
	for _, mutation := range []float64{minChance, 1e-3, 0.24, 0.25, 0.9, 1} {
		m := newMutator(mutation, newSource(3))
		gaps, zeros := make([]float64, n), make([]float64, n)
		for i := range gaps {
			gaps[i] = float64(m.gap())
			if gaps[i] == 0 {
				zeros[i] = 1
			}
		}
		agree(t, "mean gap", gaps, Estimate{Value: (1 - mutation) / mutation})
		agree(t, "share of empty gaps", zeros, Estimate{Value: mutation, SE: 1e-9})
	}
	if m := newMutator(0, 1); m.gap() != never {
		t.Error("a plant mutates at rate 0")
	}
}
