//go:build !purego

package poker

import "golang.org/x/sys/cpu"

// valueHolds is valueHoldsPortably, four holds at a time where the processor allows.
func valueHolds(values *[32]float64, s *subsets, t *table) (best uint32) {
	if !cpu.X86.HasAVX2 {
		return valueHoldsPortably(values, s, t)
	}
	return valueHoldsAVX2(values, &s.nodes, s.suited, &t.totals[0], &t.scales)
}

// valueHoldsAVX2 checks no bounds. Every node comes from census.grow, so every entry has a total.
//
//go:noescape
func valueHoldsAVX2(values *[32]float64, nodes *[32]node, suited uint32, totals *float64, scales *[32]float64) (best uint32)
