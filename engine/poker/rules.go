package poker

import "sync"

// A family is the games that differ only in their pays.
type family struct {
	title    string
	rules    []rule // top line first
	wildRank Rank   // 0 if nothing is wild
	highRank Rank   // the lowest rank whose pair pays; 0 if no pair does
	census   func() *census
}

// A rule is a pay line. It need only tell its hands from those of lower lines.
type rule struct {
	key, name string
	matches   func(s *shape) bool
}

const jokerRank = Ace + 1

func families() (jacks, bonus, kickers, deuces, joker *family) {
	ofAKind := func(n int) func(*shape) bool {
		return func(s *shape) bool { return s.most+s.wilds >= n }
	}
	fours := func(low, high Rank) func(*shape) bool {
		return func(s *shape) bool { return s.most == 4 && low <= s.mostRank && s.mostRank <= high }
	}
	kicked := func(low, high Rank) func(*shape) bool {
		four := fours(low, high)
		return func(s *shape) bool { return four(s) && (s.nextRank <= 4 || s.nextRank == Ace) }
	}
	pairFrom := func(low Rank) func(*shape) bool {
		return func(s *shape) bool { return s.most+s.wilds >= 2 && s.mostRank >= low }
	}
	var (
		royal         = rule{"royal", "Royal flush", func(s *shape) bool { return s.royal() && s.wilds == 0 }}
		wildRoyal     = rule{"wild-royal", "Wild royal", (*shape).royal}
		fourDeuces    = rule{"four-deuces", "Four deuces", func(s *shape) bool { return s.wilds == 4 }}
		fiveKind      = rule{"five-kind", "Five of a kind", ofAKind(5)}
		straightFlush = rule{"straight-flush", "Straight flush", func(s *shape) bool { return s.suited && s.straight() }}
		acesKicked    = rule{"four-aces+2-4", "Four aces with 2–4", kicked(Ace, Ace)}
		lowsKicked    = rule{"four-2-4+A-4", "Four 2s–4s with A–4", kicked(2, 4)}
		fourAces      = rule{"four-aces", "Four aces", fours(Ace, Ace)}
		fourLows      = rule{"four-2-4", "Four 2s–4s", fours(2, 4)}
		fourKind      = rule{"four-kind", "Four of a kind", ofAKind(4)}
		fullHouse     = rule{"full-house", "Full house", func(s *shape) bool { return s.most+s.next+s.wilds == 5 }}
		flush         = rule{"flush", "Flush", func(s *shape) bool { return s.suited }}
		straight      = rule{"straight", "Straight", (*shape).straight}
		threeKind     = rule{"three-kind", "Three of a kind", ofAKind(3)}
		twoPair       = rule{"two-pair", "Two pair", func(s *shape) bool { return s.next == 2 }}
		jacksUp       = rule{"jacks-or-better", "Jacks or better", pairFrom(Jack)}
		kingsUp       = rule{"kings-or-better", "Kings or better", pairFrom(King)}
	)
	jacks = newFamily("Jacks or Better", 0, Jack,
		royal, straightFlush, fourKind, fullHouse, flush, straight, threeKind, twoPair, jacksUp)
	bonus = newFamily("Bonus", 0, Jack,
		royal, straightFlush, fourAces, fourLows, fourKind, fullHouse, flush, straight, threeKind, twoPair, jacksUp)
	kickers = newFamily("Double Double Bonus", 0, Jack,
		royal, straightFlush, acesKicked, lowsKicked, fourAces, fourLows, fourKind, fullHouse, flush, straight, threeKind, twoPair, jacksUp)
	deuces = newFamily("Deuces Wild", 2, 0,
		royal, fourDeuces, wildRoyal, fiveKind, straightFlush, fourKind, fullHouse, flush, straight, threeKind)
	joker = newFamily("Joker Poker", jokerRank, King,
		royal, fiveKind, wildRoyal, straightFlush, fourKind, fullHouse, flush, straight, threeKind, twoPair, kingsUp)
	return jacks, bonus, kickers, deuces, joker
}

func newFamily(title string, wild, high Rank, rules ...rule) *family {
	f := &family{title: title, rules: rules, wildRank: wild, highRank: high}
	f.census = sync.OnceValue(func() *census { return newCensus(f) })
	return f
}

func (f *family) wild(c Card) bool { return c.Rank() == f.wildRank }

func (f *family) deckSize() int {
	if f.wildRank == jokerRank {
		return 53
	}
	return 52
}

// copies returns how many cards of a rank the deck holds.
func (f *family) copies(r Rank) int {
	if r == jokerRank {
		return f.deckSize() - 52
	}
	return 4
}

// line returns the index of the highest line that five cards make, or the
// number of lines if they make none.
func (f *family) line(s *shape) int {
	for i, r := range f.rules {
		if r.matches(s) {
			return i
		}
	}
	return len(f.rules)
}

// A shape is all that the rules ask about up to five cards. Every field but
// wilds describes the natural cards alone.
type shape struct {
	wilds              int
	ranks              uint16 // bit r is set if rank r is present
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
	royalRanks = 0b11111 << 10
	wheelRanks = 1<<Ace | 0b1111<<2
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
