package island

import (
	"fmt"
	"testing"
)

// benchHabitats returns a closed island and the same with a mainland, by name.
func benchHabitats(size int) map[string]habitat {
	return map[string]habitat{"closed": newHabitat(size, 0.001, 0, 0), "mainland": newHabitat(size, 0.001, 0.1, 0)}
}

// BenchmarkForward times one step at size 256, with a census as often as a run
// takes one. Each island has aged first, as most of a run is spent so.
func BenchmarkForward(b *testing.B) {
	const age = 200
	for name, h := range benchHabitats(256) {
		b.Run(name+"/plain", func(b *testing.B) {
			p := newPlainIsland(h, Distinct, 1)
			for range age {
				p.step()
			}
			for b.Loop() {
				p.step()
			}
		})
		for _, kernel := range []string{"portable", "avx2"} {
			b.Run(name+"/"+kernel, func(b *testing.B) {
				g := newGrid(h, 1)
				g.sweeper.vector = kernel == "avx2"
				if g.sweeper.vector && !hasVectorKernel() {
					b.Skip("this build or CPU has no AVX2 kernel")
				}
				for range age {
					g.step()
				}
				every := h.experiment(ToEquilibrium).planned() / 100
				for step := int64(1); b.Loop(); step++ {
					g.step()
					if step%every == 0 {
						g.census()
					}
				}
			})
		}
	}
}

// BenchmarkBackward times one island at equilibrium, with its populations.
func BenchmarkBackward(b *testing.B) {
	for _, size := range []int{256, 1024} {
		for name, h := range benchHabitats(size) {
			b.Run(fmt.Sprint(size, "/", name, "/plain"), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					plainTrace(h, seed)
				}
			})
			b.Run(fmt.Sprint(size, "/", name, "/fast"), func(b *testing.B) {
				t := newTracer(size, &meter{})
				var a ancestry
				for seed := uint64(0); b.Loop(); seed++ {
					if err := t.trace(b.Context(), h, newSource(seed), &a); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
