package poker

// subsets names the 32 subsets of a hand, by hold.
type subsets struct {
	nodes  [32]node
	suited uint32 // bit h is set if the naturals that hold h keeps share a suit
}

func (s *subsets) entry(h Hold) node { return s.nodes[h&31] | node(s.suited>>(h&31)&1) }

// findNodes fills in the nodes of a hand's subsets, each from a smaller one.
// It is written out because the compiler unrolls no loops.
func (c *census) findNodes(n *[32]node, h *Hand) {
	grow := c.grow
	r0, r1, r2, r3, r4 := h[0].Rank()&15, h[1].Rank()&15, h[2].Rank()&15, h[3].Rank()&15, h[4].Rank()&15
	n[8], n[16] = grow[0][r3], grow[0][r4]
	n[24] = grow[n[8]/2][r4]
	for i := 24; i >= 0; i -= 8 { // the longest chain of loads goes first
		m := (*[8]node)(n[i : i+8])
		from := &grow[m[0]/2]
		m1, m2 := from[r0], from[r1]
		m[1], m[2], m[4] = m1, m2, from[r2]
		from = &grow[m1/2]
		m3 := from[r1]
		m[3], m[5], m[6], m[7] = m3, from[r2], grow[m2/2][r2], grow[m3/2][r2]
	}
}

// suitTables tell which subsets of a hand are suited, without a branch.
type suitTables struct {
	joins  [64]uint32 // by card: a byte for each suit, 1 if the card can be of it
	within [32]uint32 // by hold: the set of holds that keep no other card
}

func (t *suitTables) fillSuitTables(f *family) {
	for c := range Joker + 1 {
		t.joins[c] = 1 << (8 * c.Suit())
		if f.wild(c) {
			t.joins[c] = 0x01010101
		}
	}
	for hold := range HoldAll + 1 {
		for superset := range hold.supersets() {
			t.within[superset] |= 1 << hold
		}
	}
}

// suitedSubsets returns the set of holds whose natural cards share a suit.
func (t *suitTables) suitedSubsets(h *Hand) uint32 {
	bySuit := t.joins[h[0]&63] | t.joins[h[1]&63]<<1 | t.joins[h[2]&63]<<2 | t.joins[h[3]&63]<<3 | t.joins[h[4]&63]<<4
	return t.within[bySuit&31] | t.within[bySuit>>8&31] | t.within[bySuit>>16&31] | t.within[bySuit>>24&31]
}
