package draw

import (
	"fmt"
	"math/bits"

	"github.com/saloon/saloon/engine/poker"
)

// A Category is a kind of hand. A higher one beats a lower.
type Category int

// The categories.
const (
	HighCard Category = iota
	Pair
	TwoPair
	ThreeOfAKind
	Straight
	Flush
	FullHouse
	FourOfAKind
	StraightFlush
)

// A Strength orders hands: the higher wins, and equal ones split. It is a
// category, then the ranks that break ties within it, four bits each.
type Strength uint32

// A rankSet has bit r set for each rank r in it.
type rankSet uint16

const lowestStraight rankSet = 1<<poker.Ace | 1<<2 | 1<<3 | 1<<4 | 1<<5

// Rate returns the strength of five different cards.
func Rate(hand poker.Hand) Strength {
	var once, twice, thrice, fourTimes rankSet // the ranks held at least so often
	suited := true
	for _, card := range hand {
		rank := rankSet(1) << card.Rank()
		fourTimes |= thrice & rank
		thrice |= twice & rank
		twice |= once & rank
		once |= rank
		suited = suited && card.Suit() == hand[0].Suit()
	}
	switch {
	case fourTimes != 0:
		return strengthOf(FourOfAKind, fourTimes, once&^fourTimes)
	case thrice != 0 && twice != thrice:
		return strengthOf(FullHouse, thrice, twice&^thrice)
	case thrice != 0:
		return strengthOf(ThreeOfAKind, thrice, once&^thrice)
	case twice&(twice-1) != 0:
		return strengthOf(TwoPair, twice, once&^twice)
	case twice != 0:
		return strengthOf(Pair, twice, once&^twice)
	}
	switch top := once.straightTop(); {
	case top != 0 && suited:
		return strengthOf(StraightFlush, top, 0)
	case top != 0:
		return strengthOf(Straight, top, 0)
	case suited:
		return strengthOf(Flush, once, 0)
	}
	return strengthOf(HighCard, once, 0)
}

// straightTop returns the top of the straight that five ranks make, or the empty set.
func (r rankSet) straightTop() rankSet {
	switch low := bits.TrailingZeros16(uint16(r)); {
	case r == lowestStraight:
		return 1 << 5
	case r>>low == 0b11111:
		return 1 << (low + 4)
	}
	return 0
}

func strengthOf(category Category, made, kickers rankSet) Strength {
	strength, shift := Strength(category)<<20, 16
	for _, ranks := range [...]rankSet{made, kickers} {
		for ranks != 0 {
			top := bits.Len16(uint16(ranks)) - 1
			strength |= Strength(top) << shift
			ranks &^= 1 << top
			shift -= 4
		}
	}
	return strength
}

// Category returns the kind of hand.
func (s Strength) Category() Category { return Category(s >> 20) }

// rank returns the nth rank that breaks ties, from 0.
func (s Strength) rank(n int) poker.Rank { return poker.Rank(s >> (16 - 4*n) & 15) }

// String names the hand: "a pair of kings", "a straight to the nine".
func (s Strength) String() string {
	first, second := s.rank(0), s.rank(1)
	switch s.Category() {
	case HighCard:
		return first.Word() + " high"
	case Pair:
		return "a pair of " + first.Plural()
	case TwoPair:
		return fmt.Sprintf("two pair, %s and %s", first.Plural(), second.Plural())
	case ThreeOfAKind:
		return "three " + first.Plural()
	case Straight:
		return "a straight to the " + first.Word()
	case Flush:
		return fmt.Sprintf("a flush, %s high", first.Word())
	case FullHouse:
		return fmt.Sprintf("a full house, %s over %s", first.Plural(), second.Plural())
	case FourOfAKind:
		return "four " + first.Plural()
	}
	if first == poker.Ace {
		return "a royal flush"
	}
	return "a straight flush to the " + first.Word()
}

// Kickers names the two cards that part hands of one name: "king" and "nine". It reports
// false if the hands are equal, or if their names already say which is better.
func (s Strength) Kickers(other Strength) (own, others string, ok bool) {
	if s == other || s.String() != other.String() {
		return "", "", false
	}
	n := 0
	for s.rank(n) == other.rank(n) {
		n++
	}
	return s.rank(n).Word(), other.rank(n).Word(), true
}
