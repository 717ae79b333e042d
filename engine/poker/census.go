package poker

// A tally has a number for each pay line, then one for the losing hands.
type tally [16]int64

// A node names a multiset of up to five ranks. Nodes are even: the node itself
// is the entry for cards of those ranks in mixed suits, and the node plus one
// is the entry for cards whose naturals share a suit. Node 0 is no cards.
type node = uint16

// A census counts, for every set of cards, the final hands that contain it,
// line by line. The counts depend only on the set's entry, and not on the pays.
type census struct {
	family *family
	suitTables
	// grow[n/2][r] is node n with one more card of rank r.
	grow [][16]node
	// ranks[n/2] is node n's multiset. Smaller sets come first.
	ranks []rankCounts
	// partial has the tally of each entry of under five cards. The entries of
	// five cards follow those, and final has the line that each makes.
	partial []tally
	final   []uint8
	// Values and chances are numerators over denominator, a multiple of every
	// hold's number of draws. scale[hold] is the weight of one of its draws.
	denominator int64
	scale       [32]int64
}

func newCensus(f *family) *census {
	c := &census{family: f}
	c.fillSuitTables(f)
	c.listRanks()
	c.judgeFinals()
	c.sumDown()

	var draws [6]int64 // by the number of cards kept
	draws[5] = 1
	for drawn := int64(1); drawn <= 5; drawn++ {
		draws[5-drawn] = draws[6-drawn] * (int64(f.deckSize()) - 4 - drawn) / drawn
	}
	c.denominator = 5 * draws[0] // the least common multiple, for 47 cards and for 48
	for hold := range HoldAll + 1 {
		c.scale[hold] = c.denominator / draws[hold.size()]
	}
	return c
}

// listRanks numbers the multisets. Each is made once, by adding its highest
// rank to its parent; adding a lower rank goes by way of that parent.
func (c *census) listRanks() {
	type origin struct {
		parent node
		top    Rank
		size   int
	}
	const mostMultisets, mostPartial = 10935, 2940 // with a joker
	origins := make([]origin, 1, mostMultisets)
	c.ranks = make([]rankCounts, 1, mostMultisets)
	c.grow = make([][16]node, 0, mostPartial)
	for i := 0; origins[i].size < 5; i++ {
		var grown [16]node
		from := origins[i]
		for r := Rank(2); r <= jokerRank; r++ {
			switch {
			case int(c.ranks[i][r]) == c.family.copies(r):
			case r < from.top:
				grown[r] = c.grow[c.grow[from.parent/2][r]/2][from.top]
			default:
				grown[r] = node(2 * len(c.ranks))
				origins = append(origins, origin{node(2 * i), r, from.size + 1})
				c.ranks = append(c.ranks, c.ranks[i])
				c.ranks[len(c.ranks)-1][r]++
			}
		}
		c.grow = append(c.grow, grown)
	}
}

func (c *census) judgeFinals() {
	c.final = make([]uint8, 0, 2*(len(c.ranks)-len(c.grow)))
	var s shape
	for i := len(c.grow); i < len(c.ranks); i++ {
		s = c.family.shapeOfRanks(&c.ranks[i])
		mixed := c.family.line(&s)
		suited := mixed
		s.suited = s.most == 1
		if s.suited {
			suited = c.family.line(&s)
		}
		c.final = append(c.final, uint8(mixed), uint8(suited))
	}
}

// sumDown tallies each set from the sets of one more card. That meets each
// final hand once for every card that the set lacks, hence the division.
func (c *census) sumDown() {
	c.partial = make([]tally, 2*len(c.grow))
	for i := len(c.grow) - 1; i >= 0; i-- {
		mixed, suited := &c.partial[2*i], &c.partial[2*i+1]
		size := 0
		for _, n := range c.ranks[i] {
			size += int(n)
		}
		s := c.family.shapeOfRanks(&c.ranks[i])
		for r := Rank(2); r <= jokerRank; r++ {
			left := int64(c.family.copies(r)) - int64(c.ranks[i][r])
			if left == 0 {
				continue
			}
			grown := c.grow[i][r]
			c.add(mixed, grown, left)
			switch {
			case s.most > 1: // a pair is never suited
			case r == c.family.wildRank || s.most == 0:
				c.add(suited, grown+1, left)
			case c.ranks[i][r] == 0:
				c.add(suited, grown+1, 1)
				c.add(suited, grown, 3)
			default:
				c.add(suited, grown, left)
			}
		}
		if lacks := int64(5 - size); lacks > 1 {
			for line := range mixed {
				mixed[line] /= lacks
				suited[line] /= lacks
			}
		}
	}
}

// add adds a multiple of an entry's tally to sum.
func (c *census) add(sum *tally, entry node, times int64) {
	if int(entry) >= len(c.partial) {
		sum[c.final[int(entry)-len(c.partial)]] += times
		return
	}
	for line, n := range &c.partial[entry] {
		sum[line] += n * times
	}
}
