package poker

import (
	"math/big"
	"math/bits"
	"slices"
)

// An Analysis is what a game comes to when every hand is played by [Advice.Best].
type Analysis struct {
	// Return is the expected pay for each chip bet, and Variance its variance.
	Return, Variance *big.Rat
	// Covariance is that of two hands drawn to one deal. Each of n such hands
	// adds Variance + (n-1) × Covariance to the variance of their total.
	Covariance *big.Rat
	// Chances has the chance of ending on each of [Game.Lines], and last the
	// chance of ending on none.
	Chances []*big.Rat
}

// Analyse plays every deal and every draw. The first call for a game takes
// some milliseconds; later ones copy its result.
func (g *Game) Analyse() Analysis {
	kept := g.analysis()
	a := Analysis{Return: new(big.Rat).Set(kept.Return), Variance: new(big.Rat).Set(kept.Variance), Covariance: new(big.Rat).Set(kept.Covariance)}
	for _, chance := range kept.Chances {
		a.Chances = append(a.Chances, new(big.Rat).Set(chance))
	}
	return a
}

func (g *Game) analyse() Analysis {
	t := g.table()
	played := t.newOutcomes()
	var high, low uint64 // the sum of the squares of the deals' values
	for a, deals := range t.everyDeal {
		played.add(a, a.best, deals)
		value := uint64(a.values[a.best])
		h, l := bits.Mul64(value*uint64(deals), value)
		var carry uint64
		low, carry = bits.Add64(low, l, 0)
		high += h + carry
	}
	result := played.analysis(g)
	squares := new(big.Int).SetUint64(high)
	squares.Lsh(squares, 64).Add(squares, new(big.Int).SetUint64(low))
	result.Covariance = new(big.Rat).SetFrac(squares, new(big.Int).Mul(big.NewInt(played.deals*t.denominator), big.NewInt(t.denominator)))
	result.Covariance.Sub(result.Covariance, new(big.Rat).Mul(result.Return, result.Return))
	return result
}

// outcomes adds up the final hands of one way to play.
//
// Each hold's final hands are a signed sum of entries, so it is enough to add
// up how often each entry is called for and to visit its tally once.
type outcomes struct {
	table *table
	calls []int64
	deals int64
}

func (t *table) newOutcomes() *outcomes {
	return &outcomes{table: t, calls: make([]int64, len(t.totals))}
}

func (o *outcomes) add(a *Advice, hold Hold, deals int64) {
	o.deals += deals
	weight := deals * o.table.scale[hold]
	for superset, sign := range hold.supersets() {
		o.calls[a.subsets.entry(superset)] += sign * weight
	}
}

// analysis returns all but the covariance.
func (o *outcomes) analysis(g *Game) Analysis {
	var counts tally
	for entry, times := range o.calls {
		o.table.add(&counts, node(entry), times)
	}
	result := Analysis{Return: new(big.Rat), Variance: new(big.Rat)}
	for line := range len(g.family.rules) + 1 {
		chance, pay := big.NewRat(counts[line], o.deals*o.table.denominator), big.NewRat(g.pays[line], 1)
		result.Chances = append(result.Chances, chance)
		term := new(big.Rat).Mul(chance, pay)
		result.Return.Add(result.Return, term)
		result.Variance.Add(result.Variance, term.Mul(term, pay))
	}
	result.Variance.Sub(result.Variance, new(big.Rat).Mul(result.Return, result.Return))
	return result
}

// everyDeal yields advice for one deal of each class that plays alike, and the
// number of deals in the class. The advice is overwritten.
func (t *table) everyDeal(yield func(a *Advice, deals int64) bool) {
	suitings := map[layout][]suiting{}
	a := &Advice{table: t}
	for i := len(t.grow); i < len(t.ranks); i++ {
		hand, l := t.family.layOut(&t.ranks[i])
		if suitings[l] == nil {
			suitings[l] = t.suitings(hand)
		}
		t.findNodes(&a.subsets.nodes, &hand)
		for _, s := range suitings[l] {
			for i, c := range hand {
				a.hand[i] = c&^3 | Card(s.suits[i])
			}
			a.subsets.suited = s.suited
			a.solve()
			if !yield(a, s.deals) {
				return
			}
		}
	}
}

// A layout says which cards of a sorted hand are wild, and which have the
// rank of the card before. Hands of one layout can be suited in the same ways.
type layout struct{ wild, repeats Hold }

// layOut returns a sorted hand of these five ranks, and its layout.
func (f *family) layOut(counts *rankCounts) (h Hand, l layout) {
	i := 0
	for r, n := range counts {
		for suit := range Suit(n) {
			h[i] = cardOf(Rank(r), suit)
			l.wild |= Hold(bit(f.wild(h[i]))) << i
			l.repeats |= Hold(bit(suit > 0)) << i
			i++
		}
	}
	return h, l
}

// A suiting stands for the deals of some ranks that play alike, because they
// differ only by renaming suits or by which wild cards they hold.
type suiting struct {
	suits  [5]Suit // of one of them
	suited uint32  // as in subsets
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
				for i, card := range h {
					list[at].suits[i] = card.Suit()
				}
			}
			list[at].deals++
			return
		}
		rank := h[i].Rank()
		for suit := range Suit(f.copies(rank)) {
			h[i] = cardOf(rank, suit)
			if i > 0 && h[i] <= h[i-1] {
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
