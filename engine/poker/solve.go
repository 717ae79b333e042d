package poker

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// solve finds the values and the best hold from the subsets.
func (a *Advice) solve() {
	best := valueHolds(&a.values, &a.subsets, a.table)
	a.best = Hold(bits.TrailingZeros32(best))
	if best&(best-1) != 0 {
		a.breakTie(best)
	}
}

// valueHoldsPortably fills in the value of each hold, and returns the set of
// those with the highest.
//
// A subset's total counts hands that contain discards too. A Möbius transform
// takes those out, one card at a time.
func valueHoldsPortably(values *[32]float64, s *subsets, t *table) (best uint32) {
	for hold := range HoldAll + 1 {
		values[hold] = t.totals[s.entry(hold)]
	}
	for card := Hold(1); card <= HoldAll; card <<= 1 {
		for with := card; with <= HoldAll; with = (with + 1) | card {
			values[with&^card] -= values[with]
		}
	}
	top := 0.0
	for hold := range values {
		values[hold] *= t.scales[hold]
		top = max(top, values[hold])
	}
	for hold, value := range values {
		best |= bit(value == top) << hold
	}
	return best
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// breakTie chooses among a set of holds of equal value, as Best describes.
func (a *Advice) breakTie(tied uint32) {
	bestSquares := int64(math.MaxInt64)
	for ; tied != 0; tied &= tied - 1 {
		hold := Hold(bits.TrailingZeros32(tied))
		var squares int64 // ends as at most MaxPay² × denominator, which fits in 63 bits
		for superset, sign := range hold.supersets() {
			squares += sign * a.table.squares[a.subsets.entry(superset)]
		}
		squares *= a.table.scale[hold]
		if squares < bestSquares || squares == bestSquares && a.plainer(hold, a.best) {
			a.best, bestSquares = hold, squares
		}
	}
}

// plainer reports whether a hold goes before another of the same value and variance.
func (a *Advice) plainer(hold, other Hold) bool {
	if order := cmp.Compare(a.height(hold), a.height(other)); order != 0 {
		return order < 0
	}
	these, those := a.outcomes(hold), a.outcomes(other)
	return slices.Compare(these[:], those[:]) < 0
}

// height orders holds by their ranks: a card outweighs any four of lower rank.
func (a *Advice) height(h Hold) (sum uint64) {
	for i, c := range a.hand {
		sum += uint64(h>>i&1) << (3 * c.Rank())
	}
	return sum
}

// outcomes counts the draws to a hold that end on each line, over the denominator:
// the hands that contain the kept cards, less those that contain a discard.
func (a *Advice) outcomes(hold Hold) tally {
	var sum tally
	for superset, sign := range hold.supersets() {
		a.table.add(&sum, a.subsets.entry(superset), sign*a.table.scale[hold])
	}
	return sum
}
