package poker

import (
	"cmp"
	"slices"
)

// DailyHands deals the five hands of one day in the default game. Each calls
// for a different kind of hold, and they rise from easy to subtle: the nearest
// wrong hold gives away 0.1 of the bet or more in the first, no more in each
// that follows, and under 0.015 in the last.
func DailyHands(src Source) [5]Hand {
	g := Games()[0]
	for {
		hands := handsOfFiveKinds(g, src)
		gap := func(h Hand) float64 { return nearestMiss(g.Advise(h)) }
		slices.SortStableFunc(hands[:], func(a, b Hand) int { return cmp.Compare(gap(b), gap(a)) })
		if gap(hands[0]) >= 0.1 && gap(hands[2]) >= 0.03 && gap(hands[4]) < 0.015 {
			return hands
		}
	}
}

// handsOfFiveKinds skips the hands that are obvious for a duel, unless a wrong
// hold comes very near the best.
func handsOfFiveKinds(g *Game, src Source) (hands [5]Hand) {
	var kinds []Kind
	for len(kinds) < len(hands) {
		hand := g.Deal(src).Hand()
		a := g.Advise(hand)
		if obvious(a) && nearestMiss(a) >= 0.03 {
			continue
		}
		if _, kind := g.Describe(hand, a.Best()); !slices.Contains(kinds, kind) {
			hands[len(kinds)], kinds = hand, append(kinds, kind)
		}
	}
	return hands
}

// nearestMiss returns the least that a wrong hold gives away.
func nearestMiss(a *Advice) float64 {
	least := float64(MaxPay)
	for h := range HoldAll + 1 {
		if !a.IsBest(h) {
			least = min(least, a.Cost(h))
		}
	}
	return least
}

// SameRanks reports whether two hands have the same ranks, in any order and
// whatever their suits. Advice on one is taken for advice on the other.
func (h Hand) SameRanks(other Hand) bool {
	slices.Sort(h[:])
	slices.Sort(other[:])
	return slices.EqualFunc(h[:], other[:], func(x, y Card) bool { return x.Rank() == y.Rank() })
}
