package draw

import (
	"math/bits"

	"github.com/saloon/saloon/engine/poker"
)

// MaxDraw is the most cards that a seat may swap.
const MaxDraw = 3

// Swaps returns how many cards a hold throws away.
func Swaps(hold poker.Hold) int { return bits.OnesCount8(uint8(poker.HoldAll &^ hold)) }

// A Plan is the reason for an advised hold.
type Plan int

// The plans, in the order in which [Advise] tries them.
const (
	KeepMade     Plan = iota // a straight or better
	KeepMatched              // the cards that share a rank
	DrawFlush                // four of one suit
	DrawStraight             // four in a row, open at both ends
	KeepHighest              // the two highest cards
)

// Advise returns a sound hold, which depends on the five cards alone.
func Advise(hand poker.Hand) (poker.Hold, Plan) {
	if Rate(hand).Category() >= Straight {
		return poker.HoldAll, KeepMade
	}
	var matched, highest, flush poker.Hold
	var ranks rankSet
	for i, card := range hand {
		var sameRank, sameSuit, higher int
		for _, other := range hand {
			sameRank += oneIf(other.Rank() == card.Rank())
			sameSuit += oneIf(other.Suit() == card.Suit())
			higher += oneIf(other.Rank() > card.Rank())
		}
		matched |= poker.Hold(oneIf(sameRank > 1)) << i
		flush |= poker.Hold(oneIf(sameSuit == 4)) << i
		highest |= poker.Hold(oneIf(higher < 2)) << i
		ranks |= 1 << card.Rank()
	}
	switch {
	case matched != 0:
		return matched, KeepMatched
	case flush != 0:
		return flush, DrawFlush
	}
	for i, card := range hand {
		rest := ranks &^ (1 << card.Rank())
		if rest>>bits.TrailingZeros16(uint16(rest)) == 0b1111 && rest>>poker.Ace == 0 {
			return poker.HoldAll &^ (1 << i), DrawStraight
		}
	}
	return highest, KeepHighest
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
