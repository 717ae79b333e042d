package island

import (
	"fmt"
	"testing"
)

// BenchmarkForward times one step at size 256, with a census as often as a run
// takes one. Each island has aged first, as most of a run is spent so.
func BenchmarkForward(b *testing.B) {
	const size, mutation, age = 256, 0.001, 200
	b.Run("plain", func(b *testing.B) {
		p := newPlainIsland(size, mutation, Distinct, 1)
		for range age {
			p.step()
		}
		for b.Loop() {
			p.step()
		}
	})
	for _, kernel := range []string{"portable", "avx2"} {
		b.Run(kernel, func(b *testing.B) {
			g := newGrid(size, mutation, 1)
			if g.sweeper.vector = kernel == "avx2"; g.sweeper.vector && !hasVectorKernel() {
				b.Skip("this build or CPU has no AVX2 kernel")
			}
			for range age {
				g.step()
			}
			every := Experiment{Size: size, Mutation: mutation, Steps: ToEquilibrium}.planned() / 100
			for step := int64(1); b.Loop(); step++ {
				g.step()
				if step%every == 0 {
					g.census()
				}
			}
		})
	}
}

// BenchmarkBackward times one island at equilibrium, with its populations.
func BenchmarkBackward(b *testing.B) {
	const mutation = 0.001
	for _, size := range []int{256, 1024} {
		b.Run(fmt.Sprint(size, "/plain"), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				plainTrace(size, mutation, seed)
			}
		})
		b.Run(fmt.Sprint(size, "/fast"), func(b *testing.B) {
			t := newTracer(size, &meter{})
			var a ancestry
			for seed := uint64(0); b.Loop(); seed++ {
				if err := t.trace(b.Context(), mutation, newSource(seed), &a); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
