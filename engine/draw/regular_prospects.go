package draw

import (
	"math/rand/v2"
	"sync"

	"github.com/saloon/saloon/engine/poker"
)

// The regulars tell hands apart only coarsely. A grade is a finished hand's category, with the top rank of a pair,
// two pair or three of a kind. A start is the grade of a hand before the draw, but the two draws have places of their own.
const (
	gradeLow = iota // queen high or less
	gradeKingHigh
	gradeAceHigh
	startStraightDraw
	startFlushDraw
	gradePair
	gradeTwoPair  = gradePair + 13
	gradeThree    = gradeTwoPair + 13
	gradeStraight = gradeThree + 13 // then a flush, a full house, and anything better
	gradeCount    = gradeStraight + 4
)

// A byGrade holds a weight for each grade or start, weakest first.
type byGrade [gradeCount]float64

func (b *byGrade) sum() (sum float64) {
	for _, weight := range b {
		sum += weight
	}
	return sum
}

func (b *byGrade) normalise() {
	if sum := b.sum(); sum > 0 {
		for i := range b {
			b[i] /= sum
		}
	}
}

func gradeOf(s Strength) int {
	switch category := s.Category(); {
	case category == HighCard:
		return gradeLow + max(int(s.rank(0))-int(poker.Queen), 0)
	case category < Straight:
		return gradePair + 13*int(category-Pair) + int(s.rank(0)-2)
	default:
		return min(gradeStraight+int(category-Straight), gradeCount-1)
	}
}

func startOf(cards poker.Hand) int {
	switch _, plan := Advise(cards); plan {
	case DrawFlush:
		return startFlushDraw
	case DrawStraight:
		return startStraightDraw
	}
	return gradeOf(Rate(cards))
}

// A prospectTable says, for each start, how often it is dealt and what the advised draw makes of it.
type prospectTable struct {
	dealt    byGrade
	ends     [gradeCount]byGrade
	swaps    [gradeCount]int
	patGrade [gradeCount]int
}

// prospects is measured on first use, from a fixed sample of deals. It ignores the cards that a seat knows to be gone.
var prospects = sync.OnceValue(func() *prospectTable {
	const sample = 60_000
	var p prospectTable
	luck := rand.New(rand.NewPCG(1, 1))
	for range sample {
		cards := deal(CardsPerSeat, luck)
		hand := poker.Hand(cards)
		start := startOf(hand)
		hold, _ := Advise(hand)
		p.dealt[start]++
		p.ends[start][gradeOf(Rate(hand.Replace(hold, cards[len(hand):])))]++
		p.swaps[start] = Swaps(hold)
	}
	p.dealt.normalise()
	for start := range p.ends {
		p.ends[start].normalise()
		p.patGrade[start] = start
	}
	p.patGrade[startStraightDraw], p.patGrade[startFlushDraw] = gradeLow, gradeLow
	return &p
})

// Beats returns roughly what share of all hands some cards beat: of hands as dealt, or after the advised draw.
func Beats(cards poker.Hand, drawn bool) (share float64) {
	p, own := prospects(), gradeOf(Rate(cards))
	for start, dealt := range p.dealt {
		var ends byGrade
		ends[p.patGrade[start]] = 1
		if drawn {
			ends = p.ends[start]
		}
		share += dealt * ends[own] / 2
		for _, weaker := range ends[:own] {
			share += dealt * weaker
		}
	}
	return share
}
