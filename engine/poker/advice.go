package poker

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// A table has, for each entry of a census, the total pay of the final hands
// that contain it. At MaxPay that takes 42 bits.
type table struct {
	*census
	pays   tally
	totals []int64
}

func newTable(c *census, pays tally) *table {
	t := &table{census: c, pays: pays, totals: make([]int64, len(c.partial)+len(c.final))}
	for entry := range c.partial {
		for line, n := range &c.partial[entry] {
			t.totals[entry] += n * pays[line]
		}
	}
	for i, line := range c.final {
		t.totals[len(c.partial)+i] = pays[line]
	}
	return t
}

// Advice is the exact worth of every way to play one hand.
// It depends on the five cards alone.
type Advice struct {
	table   *table
	subsets subsets
	values  [32]int64 // over table.denominator
	hand    Hand
	best    Hold
}

// Advise values all 32 holds of a hand. It allocates nothing unless the caller
// keeps the result.
func (g *Game) Advise(h Hand) *Advice {
	a := &Advice{hand: h}
	a.consult(g) // apart, so that Advise is inlined and a can live on the stack
	return a
}

func (a *Advice) consult(g *Game) {
	a.table = g.table()
	a.table.findNodes(&a.subsets.nodes, &a.hand)
	a.subsets.suited = a.table.suitedSubsets(&a.hand)
	a.solve()
}

// solve finds the values and the best hold from the subsets.
//
// A subset's total counts hands that contain discards too. A Möbius transform
// takes those out, one card at a time: the first three cards in the first
// loop, the last two in the second.
func (a *Advice) solve() {
	totals, scale, v := a.table.totals, &a.table.scale, &a.values
	for i, suited := 0, a.subsets.suited; i < 32; i, suited = i+8, suited>>8 {
		n, s := (*[8]node)(a.subsets.nodes[i:i+8]), &a.table.bitsOf[uint8(suited)]
		v4, v5, v6, v7 := exclude(totals[n[4]|s[4]], totals[n[5]|s[5]], totals[n[6]|s[6]], totals[n[7]|s[7]])
		w := (*[8]int64)(v[i : i+8])
		w[4], w[5], w[6], w[7] = v4, v5, v6, v7
		v0, v1, v2, v3 := exclude(totals[n[0]|s[0]], totals[n[1]|s[1]], totals[n[2]|s[2]], totals[n[3]|s[3]])
		w[0], w[1], w[2], w[3] = v0-w[4], v1-w[5], v2-w[6], v3-w[7]
	}
	// Each column of four holds is summed up by its top value.
	var tops [8]int64
	var top int64
	for i := range tops {
		v0, v1, v2, v3 := exclude(v[i], v[i+8], v[i+16], v[i+24])
		v0, v1, v2, v3 = v0*scale[i], v1*scale[i+8], v2*scale[i+16], v3*scale[i+24]
		v[i], v[i+8], v[i+16], v[i+24] = v0, v1, v2, v3
		tops[i] = max(max(v0, v1), max(v2, v3))
		top = max(top, tops[i])
	}
	columns := equals(top, tops[0], tops[1], tops[2], tops[3]) | equals(top, tops[4], tops[5], tops[6], tops[7])<<4
	i := bits.TrailingZeros32(columns) & 7
	rows := equals(top, v[i], v[i+8], v[i+16], v[i+24])
	a.best = Hold(8*bits.TrailingZeros32(rows) + i)
	if columns&(columns-1)|rows&(rows-1) != 0 {
		a.breakTie(top)
	}
}

// equals has a bit set for each of four values that equals x.
func equals(x, a, b, c, d int64) uint32 {
	return bit(a == x) + 2*bit(b == x) + 4*(bit(c == x)+2*bit(d == x))
}

// exclude is the Möbius transform over two cards.
func exclude(neither, first, second, both int64) (_, _, _, _ int64) {
	return neither - first - (second - both), first - both, second - both, both
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// breakTie chooses among the holds of the top value, as Best describes.
func (a *Advice) breakTie(top int64) {
	var best tally
	bestSquares, bestHeight := int64(math.MaxInt64), uint64(0)
	for hold := range HoldAll + 1 {
		if a.values[hold] != top {
			continue
		}
		outcomes := a.table.outcomes(&a.subsets, hold)
		var squares int64 // at most MaxPay² × denominator, which fits in 63 bits
		for line, n := range &outcomes {
			squares += n * a.table.pays[line] * a.table.pays[line]
		}
		var height uint64 // a card outweighs any four of lower rank
		for i, c := range a.hand {
			height += uint64(hold>>i&1) << (3 * c.Rank())
		}
		if cmp.Or(cmp.Compare(squares, bestSquares), cmp.Compare(height, bestHeight), slices.Compare(outcomes[:], best[:])) < 0 {
			a.best, best, bestSquares, bestHeight = hold, outcomes, squares, height
		}
	}
}

// Best returns the hold of the highest value. Of several it takes the one with
// the least variance; then the one that discards the higher cards; then the one
// least likely to make the top line, or failing that the next line, and so on.
func (a *Advice) Best() Hold { return a.best }

// IsBest reports whether no hold is worth more than this one.
func (a *Advice) IsBest(h Hold) bool { return a.values[h] == a.values[a.best] }

// Ranked returns all 32 holds from the most valuable to the least, starting
// with [Advice.Best].
func (a *Advice) Ranked() []Hold {
	holds := []Hold{a.best}
	for h := range HoldAll + 1 {
		if h != a.best {
			holds = append(holds, h)
		}
	}
	slices.SortStableFunc(holds, func(x, y Hold) int { return cmp.Compare(a.values[y], a.values[x]) })
	return holds
}

// Value returns the hold's expected pay for each chip bet.
func (a *Advice) Value(h Hold) *big.Rat { return big.NewRat(a.values[h], a.table.denominator) }

// Cost returns how much less the hold is worth than the best, for each chip bet.
func (a *Advice) Cost(h Hold) float64 {
	return float64(a.values[a.best]-a.values[h]) / float64(a.table.denominator)
}

// Chances returns the chance that the hold ends on each of [Game.Lines], and
// last the chance that it ends on none.
func (a *Advice) Chances(h Hold) []*big.Rat {
	outcomes := a.table.outcomes(&a.subsets, h)
	chances := make([]*big.Rat, len(a.table.family.rules)+1)
	for line := range chances {
		chances[line] = big.NewRat(outcomes[line], a.table.denominator)
	}
	return chances
}
