package poker

import (
	"context"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// negligible is the most chance that one hand may drop from each end of a distribution.
const negligible = 1e-13

// A distribution has the chance of each whole number from low upward.
type distribution struct {
	low           int64
	chances       []float64
	memory, spare []float64
}

func certainly(n int64) *distribution { return &distribution{low: n, chances: []float64{1}} }

// add adds a hand's pay, less its bet.
func (d *distribution) add(steps []step) {
	// A large pay from the top of the range is too unlikely to carry.
	var reach [len(tally{})]int
	size := 0
	for i, s := range steps {
		n, dropped := len(d.chances), 0.0
		for ; n > 0; n-- {
			if dropped += s.chance * d.chances[n-1]; dropped > negligible/float64(len(steps)) {
				break
			}
		}
		if reach[i] = n; n > 0 {
			size = max(size, s.pay+n)
		}
	}
	next := slices.Grow(d.spare[:0], size)[:size]
	clear(next)
	for i, s := range steps {
		if n := reach[i]; n > 0 {
			floats.AddScaled(next[s.pay:s.pay+n], s.chance, d.chances[:n])
		}
	}
	d.low, d.chances, d.memory, d.spare = d.low-1, next, next, d.memory
	for dropped := 0.0; len(d.chances) > 0 && dropped+d.chances[0] < negligible; {
		dropped += d.chances[0]
		d.low, d.chances = d.low+1, d.chances[1:]
	}
}

// cutBelow takes out the chances of numbers under a floor, and returns their sum.
func (d *distribution) cutBelow(floor int64) float64 {
	n := min(max(floor-d.low, 0), int64(len(d.chances)))
	cut := floats.Sum(d.chances[:n])
	d.low, d.chances = d.low+n, d.chances[n:]
	return cut
}

// wholePart returns the whole bets in a bankroll plus the cashback of some hands, and what is left over.
func wholePart(bankroll, cashback *big.Rat, hands int) (whole int64, rest float64) {
	sum := new(big.Rat).Mul(cashback, big.NewRat(int64(hands), 1))
	sum.Add(sum, bankroll)
	whole = new(big.Int).Quo(sum.Num(), sum.Denom()).Int64()
	return whole, ratFloat(sum.Sub(sum, big.NewRat(whole, 1)))
}

// follow works out all of a risk that depends on the trip's own bankroll.
//
// It carries the net winnings, which are whole bets. Cashback is the same for
// everyone still playing, so it only lowers the point at which they are broke.
func follow(ctx context.Context, steps []step, trip Trip) (Risk, error) {
	start := ratFloat(trip.Bankroll)
	risk := Risk{Fan: []Spread{{Percentiles: [5]float64{start, start, start, start, start}}}}
	won := certainly(0)
	for hand := 1; hand <= trip.Hands; hand++ {
		if err := ctx.Err(); err != nil {
			return Risk{}, err
		}
		won.add(steps)
		whole, rest := wholePart(trip.Bankroll, trip.Cashback, hand)
		broke := won.cutBelow(1 - whole)
		risk.Broke, risk.Mean = risk.Broke+broke, risk.Mean+broke*rest
		if hand*100/trip.Hands > (hand-1)*100/trip.Hands {
			risk.Fan = append(risk.Fan, won.spread(hand, risk.Broke, float64(whole)+rest))
			if done := float64(hand) / float64(trip.Hands); trip.Progress != nil {
				trip.Progress(done * math.Sqrt(done)) // later hands have more bankrolls to carry
			}
		}
	}
	whole, rest := wholePart(trip.Bankroll, trip.Cashback, trip.Hands)
	for i, chance := range won.chances {
		risk.Mean += chance * (float64(whole+won.low+int64(i)) + rest)
	}
	back, part := wholePart(new(big.Rat), trip.Cashback, trip.Hands)
	won.cutBelow(1 - back - int64(bit(part > 0)))
	risk.Broke, risk.Ahead = min(risk.Broke, 1), min(floats.Sum(won.chances), 1)
	return risk, nil
}

// spread returns the percentiles of a base plus the winnings. Those who are broke count as having nothing.
func (d *distribution) spread(hands int, broke, base float64) Spread {
	s, sum, i := Spread{Hands: hands}, broke, 0
	for at, share := range percentiles {
		for ; sum < share && i < len(d.chances); i++ {
			sum += d.chances[i]
		}
		if i > 0 {
			s.Percentiles[at] = base + float64(d.low+int64(i-1))
		}
	}
	return s
}

// bankrollsNeeded returns the fewest whole bets for each of riskLevels.
//
// It works back from the last hand. ruin[i] is the chance of going broke in
// the hands that are left, with i+1 whole bets in hand.
func bankrollsNeeded(ctx context.Context, steps []step, trip Trip) (needed [2]int64, err error) {
	var ruin, earlier []float64
	none := new(big.Rat)
	after, _ := wholePart(none, trip.Cashback, trip.Hands)
	for hand := trip.Hands; hand > 0; hand-- {
		if err := ctx.Err(); err != nil {
			return needed, err
		}
		before, _ := wholePart(none, trip.Cashback, hand-1)
		earlier = slices.Grow(earlier[:0], len(ruin)+1)[:len(ruin)+1]
		clear(earlier)
		for _, s := range steps {
			if gain := s.pay - 1 + int(after-before); gain < 0 {
				earlier[0] += s.chance
				floats.AddScaled(earlier[1:], s.chance, ruin)
			} else if gain < len(ruin) {
				floats.AddScaled(earlier[:len(ruin)-gain], s.chance, ruin[gain:])
			}
		}
		ruin, earlier, after = earlier, ruin, before
		for len(ruin) > 0 && ruin[len(ruin)-1] < negligible {
			ruin = ruin[:len(ruin)-1]
		}
	}
	for i, level := range riskLevels {
		at := slices.IndexFunc(append(ruin, 0), func(chance float64) bool { return chance <= level })
		needed[i] = int64(at + 1)
	}
	return needed, nil
}
