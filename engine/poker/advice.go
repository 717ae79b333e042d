package poker

import (
	"cmp"
	"math/big"
	"slices"
)

// A table has, for each entry of a census, the total pay of the final hands
// that contain it, and the total of the squares of those pays.
//
// Totals and values are whole numbers below 2^44 even at MaxPay, so float64
// holds them exactly; it is what the processor's vectors can multiply and compare.
type table struct {
	*census
	totals  []float64
	squares []int64 // below 2^62
	scales  [32]float64
}

func newTable(c *census, pays tally) *table {
	entries := len(c.partial) + len(c.final)
	t := &table{census: c, totals: make([]float64, entries), squares: make([]int64, entries)}
	for entry := range c.partial {
		var total, squares int64
		for line, n := range &c.partial[entry] {
			total, squares = total+n*pays[line], squares+n*pays[line]*pays[line]
		}
		t.totals[entry], t.squares[entry] = float64(total), squares
	}
	for i, line := range c.final {
		t.totals[len(c.partial)+i], t.squares[len(c.partial)+i] = float64(pays[line]), pays[line]*pays[line]
	}
	for hold, scale := range c.scale {
		t.scales[hold] = float64(scale)
	}
	return t
}

// Advice is the exact worth of every way to play one hand.
// It depends on the five cards alone.
type Advice struct {
	table   *table
	subsets subsets
	values  [32]float64 // over table.denominator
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
func (a *Advice) Value(h Hold) *big.Rat { return big.NewRat(int64(a.values[h]), a.table.denominator) }

// Approximate returns the float64 nearest to [Advice.Value], with no allocation.
// Different values in one game never share it.
func (a *Advice) Approximate(h Hold) float64 { return a.values[h] / float64(a.table.denominator) }

// Cost returns how much less the hold is worth than the best, for each chip bet.
func (a *Advice) Cost(h Hold) float64 {
	return (a.values[a.best] - a.values[h]) / float64(a.table.denominator)
}

// A Grade marks a hold by the value that it gives away.
type Grade int

// The grades: no cost, then costs under 0.01, 0.05 and 0.25 of the bet, then any more. Stored duels are replayed by these.
const (
	Perfect Grade = iota
	VeryClose
	SmallSlip
	Mistake
	CostlyMistake
)

// Grade marks a hold.
func (a *Advice) Grade(h Hold) Grade {
	switch cost := a.Cost(h); {
	case cost == 0:
		return Perfect
	case cost < 0.01:
		return VeryClose
	case cost < 0.05:
		return SmallSlip
	case cost < 0.25:
		return Mistake
	}
	return CostlyMistake
}

// Chances returns the chance that the hold ends on each of [Game.Lines], and
// last the chance that it ends on none.
func (a *Advice) Chances(h Hold) []*big.Rat {
	outcomes := a.outcomes(h)
	chances := make([]*big.Rat, len(a.table.family.rules)+1)
	for line := range chances {
		chances[line] = big.NewRat(outcomes[line], a.table.denominator)
	}
	return chances
}
