package poker

import "math/bits"

// A rankSet has bit r set for each rank r in it.
type rankSet uint16

func only(r Rank) rankSet { return 1 << r }

func span(low, high Rank) rankSet { return only(high) | (only(high) - only(low)) }

func (s rankSet) has(r Rank) bool { return s>>r&1 == 1 }

func (s rankSet) size() int { return bits.OnesCount16(uint16(s)) }

func (s rankSet) lowest() Rank { return Rank(bits.TrailingZeros16(uint16(s))) }

func (s rankSet) highest() Rank { return Rank(bits.Len16(uint16(s)) - 1) }

// A shape is all that the rules ask about up to five cards. Every field but
// wilds describes the natural cards alone.
type shape struct {
	wilds              int
	ranks              rankSet
	suited             bool
	most, next         int  // the sizes of the two largest groups of one rank
	mostRank, nextRank Rank // their ranks; of equal groups, the higher comes first
}

// rankCounts is a multiset of ranks.
type rankCounts [jokerRank + 1]uint8

func (f *family) shapeOf(cards []Card) shape {
	var counts rankCounts
	suits := 0
	for _, c := range cards {
		counts[min(c, Joker).Rank()]++
		if !f.wild(c) {
			suits |= 1 << c.Suit()
		}
	}
	s := f.shapeOfRanks(&counts)
	s.suited = suits&(suits-1) == 0
	return s
}

func (f *family) shapeOfRanks(counts *rankCounts) shape {
	s := shape{wilds: int(counts[f.wildRank])}
	for r := Ace; r >= 2; r-- {
		n := int(counts[r])
		if n == 0 || r == f.wildRank {
			continue
		}
		s.ranks |= 1 << r
		if n > s.most {
			s.most, s.mostRank, s.next, s.nextRank = n, r, s.most, s.mostRank
		} else if n > s.next {
			s.next, s.nextRank = n, r
		}
	}
	return s
}

const (
	anyRank    rankSet = 1<<jokerRank - 1<<2
	royalRanks rankSet = 0b11111 << 10
	wheelRanks rankSet = 1<<Ace | 0b1111<<2
)

// straight reports whether the cards could all belong to one straight.
func (s *shape) straight() bool {
	if s.most > 1 {
		return false
	}
	lowest := s.ranks & -s.ranks
	return int(s.ranks) < int(lowest)<<5 || s.ranks&^wheelRanks == 0
}

// royal reports whether the cards could all belong to one royal flush.
func (s *shape) royal() bool { return s.suited && s.ranks&^royalRanks == 0 }
