package poker

import (
	"math/big"
	"slices"
)

// An Analysis is what a game comes to when every hand is played by [Advice.Best].
type Analysis struct {
	// Return is the expected pay for each chip bet, and Variance its variance.
	Return, Variance *big.Rat
	// Chances has the chance of ending on each of [Game.Lines], and last the
	// chance of ending on none.
	Chances []*big.Rat
}

// Analyse plays every deal and every draw. The first call for a game takes
// some milliseconds; later ones copy its result.
func (g *Game) Analyse() Analysis {
	kept := g.analysis()
	a := Analysis{Return: new(big.Rat).Set(kept.Return), Variance: new(big.Rat).Set(kept.Variance)}
	for _, chance := range kept.Chances {
		a.Chances = append(a.Chances, new(big.Rat).Set(chance))
	}
	return a
}

func (g *Game) analyse() Analysis {
	counts := g.table().countFinals()
	var total int64
	for _, n := range counts {
		total += n
	}
	result := Analysis{Return: new(big.Rat), Variance: new(big.Rat)}
	for line := range len(g.family.rules) + 1 {
		chance, pay := big.NewRat(counts[line], total), big.NewRat(g.pays[line], 1)
		result.Chances = append(result.Chances, chance)
		term := new(big.Rat).Mul(chance, pay)
		result.Return.Add(result.Return, term)
		result.Variance.Add(result.Variance, term.Mul(term, pay))
	}
	result.Variance.Sub(result.Variance, new(big.Rat).Mul(result.Return, result.Return))
	return result
}

// countFinals tallies the final hands of best play, over deals × denominator.
//
// Each best hold's outcomes are a signed sum of entries, so it is enough to
// add up how often each entry is called for and to visit its tally once.
func (t *table) countFinals() tally {
	calls := make([]int64, len(t.totals))
	for a, deals := range t.everyDeal {
		weight := deals * t.scale[a.best]
		for superset, sign := range a.best.supersets() {
			calls[a.subsets.entry(superset)] += sign * weight
		}
	}
	var counts tally
	for entry, times := range calls {
		t.add(&counts, node(entry), times)
	}
	return counts
}

// everyDeal yields advice for each class of deals that play alike, and the
// number of deals in it. The advice is overwritten, and its hand has the right
// ranks but not the right suits.
func (t *table) everyDeal(yield func(a *Advice, deals int64) bool) {
	suitings := map[pattern][]suiting{}
	a := &Advice{table: t}
	for i := len(t.grow); i < len(t.ranks); i++ {
		var p pattern
		a.hand, p = t.family.layOut(&t.ranks[i])
		if suitings[p] == nil {
			suitings[p] = t.suitings(a.hand)
		}
		t.findNodes(&a.subsets.nodes, &a.hand)
		for _, s := range suitings[p] {
			a.subsets.suited = s.suited
			a.solve()
			if !yield(a, s.deals) {
				return
			}
		}
	}
}

// A pattern says which cards of a sorted hand are wild, and which have the
// rank of the card before. Hands of one pattern can be suited in the same ways.
type pattern struct{ wild, repeats Hold }

// layOut returns a sorted hand of these five ranks, and its pattern.
func (f *family) layOut(counts *rankCounts) (h Hand, p pattern) {
	i := 0
	for r, n := range counts {
		for suit := range Suit(n) {
			h[i] = cardOf(Rank(r), suit)
			p.wild |= Hold(bit(f.wild(h[i]))) << i
			p.repeats |= Hold(bit(suit > 0)) << i
			i++
		}
	}
	return h, p
}

// A suiting stands for the deals of some ranks that play alike, because they
// differ only by renaming suits or by which wild cards they hold.
type suiting struct {
	suited uint32 // as in subsets
	deals  int64
}

// suitings lists the ways to give suits to the ranks of a sorted hand.
func (c *census) suitings(h Hand) []suiting {
	f := c.family
	var list []suiting
	var seen [][4]uint16
	var assign func(i int, bySuit [4]uint16)
	assign = func(i int, bySuit [4]uint16) {
		if i == len(h) {
			slices.Sort(bySuit[:])
			at := slices.Index(seen, bySuit)
			if at < 0 {
				at, seen, list = len(seen), append(seen, bySuit), append(list, suiting{suited: c.suitedSubsets(&h)})
			}
			list[at].deals++
			return
		}
		rank := h[i].Rank()
		for suit := range Suit(f.copies(rank)) {
			if h[i] = cardOf(rank, suit); i > 0 && h[i] <= h[i-1] {
				continue
			}
			next := bySuit
			if !f.wild(h[i]) {
				next[suit] |= 1 << rank
			}
			assign(i+1, next)
		}
	}
	assign(0, [4]uint16{})
	return list
}
