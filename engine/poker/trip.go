package poker

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
)

// A Trip is a run of deals played best, that stops early only when the bankroll cannot cover the next.
type Trip struct {
	// Bankroll is in bets, and at least one for each line.
	Bankroll *big.Rat
	// Hands is the number of deals, and Lines how many hands are drawn to each, at one bet a line. No lines means one.
	Hands, Lines int
	// Cashback is the share of each bet that comes back after its hand, from 0 to 1. Nil is none.
	Cashback *big.Rat
	// Progress, if set, is told now and then what share of the work is done.
	Progress func(done float64)
}

// A Risk is what a trip may come to. Amounts are in bets.
type Risk struct {
	// Broke is the chance of being left with too little for a deal, and Ahead
	// that of ending with more than the bankroll. Each is within [RiskError].
	Broke, Ahead float64
	// Mean is the average bankroll at the end.
	Mean float64
	// Needed has the fewest whole bets that keep Broke within 1%, and within 5%.
	Needed [2]int64
	// LifetimeRuin is the chance of ever going broke in endless play. It is 1
	// unless the player has the edge, and only then is LifetimeNeeded set, like Needed.
	LifetimeRuin   float64
	LifetimeNeeded [2]int64
	// Fan has the spread of the bankroll at up to fifty points of the trip, and at its start.
	Fan []Spread
}

// RiskError is the most by which a trip's chances are off, from rounding and from dropping the least likely bankrolls.
const RiskError = 1e-7

// A Spread has the bankroll's 5th, 25th, 50th, 75th and 95th percentiles after some hands.
type Spread struct {
	Hands       int
	Percentiles [5]float64
}

const fanPoints = 50

var (
	riskLevels  = [2]float64{0.01, 0.05}
	percentiles = [5]float64{0.05, 0.25, 0.5, 0.75, 0.95}
)

// Risk carries the whole distribution of the bankroll through a trip.
func (g *Game) Risk(ctx context.Context, trip Trip) (Risk, error) {
	if _, err := g.CheckTrip(trip); err != nil {
		return Risk{}, err
	}
	trip.Lines, trip.Cashback = max(trip.Lines, 1), cmp.Or(trip.Cashback, new(big.Rat))
	if trip.Progress == nil {
		trip.Progress = func(float64) {}
	}
	w := g.wager(trip.Lines)
	step, err := w.winnings(ctx)
	if err != nil {
		return Risk{}, err
	}
	run := newTripCost(w).run(trip.Hands)
	risk, err := trip.follow(ctx, step, run)
	if err != nil {
		return Risk{}, err
	}
	risk.Needed, err = trip.bankrollsNeeded(ctx, step, run)
	risk.LifetimeRuin = 1
	if new(big.Rat).Add(g.analysis().Return, trip.Cashback).Cmp(big.NewRat(1, 1)) > 0 {
		rate, unusable := w.ruinRate(ratFloat(trip.Cashback)), int64(trip.Lines-1)
		risk.LifetimeRuin = math.Exp(-rate * (ratFloat(trip.Bankroll) - float64(unusable)))
		for i, level := range riskLevels {
			risk.LifetimeNeeded[i] = max(1, int64(math.Ceil(-math.Log(level)/rate))) + unusable
		}
	}
	return risk, err
}

// wholeBets returns a function for the whole bets in a start plus the cashback of some deals.
func (t Trip) wholeBets(start *big.Rat) func(deals int) int64 {
	each := new(big.Rat).Mul(t.Cashback, big.NewRat(int64(t.Lines), 1))
	first, more := new(big.Int).Mul(start.Num(), each.Denom()), new(big.Int).Mul(each.Num(), start.Denom())
	denominator, sum, n := new(big.Int).Mul(start.Denom(), each.Denom()), new(big.Int), new(big.Int)
	return func(deals int) int64 {
		sum.Mul(more, n.SetInt64(int64(deals)))
		return n.Quo(sum.Add(sum, first), denominator).Int64()
	}
}

// follow works out all of a risk that depends on the trip's own bankroll.
//
// It carries the net winnings, which are whole bets. Cashback is the same for
// everyone still playing, so it only lowers the point at which they are broke.
func (t Trip) follow(ctx context.Context, step sequence, run int) (Risk, error) {
	start, cashback, lines := ratFloat(t.Bankroll), ratFloat(t.Cashback)*float64(t.Lines), int64(t.Lines)
	risk := Risk{Fan: []Spread{{Percentiles: [5]float64{start, start, start, start, start}}}}
	whole := t.wholeBets(t.Bankroll)
	w := walk{depth: lines, floor: func(deals int) int64 { return lines - whole(deals) }, progress: func(int) {}}
	w.replaced = func(deals int, won int64, chance float64) {
		risk.Broke += chance
		risk.Mean += chance * (start + cashback*float64(deals) + float64(won))
	}
	w.setStep(step, run)
	won, points := certainly(0), min(fanPoints, t.Hands)
	for point := range points {
		done, until := t.Hands*point/points, t.Hands*(point+1)/points
		var err error
		won, err = w.advance(ctx, won, done, until-done)
		if err != nil {
			return Risk{}, err
		}
		risk.Fan = append(risk.Fan, spreadOf(won, until, risk.Broke, start+cashback*float64(until)))
		t.Progress(float64(until) / float64(t.Hands) / 2)
	}
	ahead := 1 - t.wholeBets(new(big.Rat))(t.Hands) // the least winnings that are more than nothing
	if !new(big.Rat).Mul(t.Cashback, big.NewRat(lines*int64(t.Hands), 1)).IsInt() {
		ahead--
	}
	for i, chance := range won.values {
		n := won.low + int64(i)
		risk.Mean += chance * (cashback*float64(t.Hands) + float64(n))
		risk.Ahead += chance * float64(bit(n >= ahead))
	}
	risk.Broke, risk.Ahead = min(max(risk.Broke, 0), 1), min(max(risk.Ahead, 0), 1)
	risk.Mean = max(risk.Mean+start*(1-risk.Broke), 0)
	return risk, nil
}

// spreadOf returns the percentiles of a base plus the winnings. Those who are broke count as having nothing.
func spreadOf(won sequence, hands int, broke, base float64) Spread {
	s, sum, i := Spread{Hands: hands}, broke, 0
	for at, share := range percentiles {
		for ; sum < share && i < len(won.values); i++ {
			sum += won.values[i]
		}
		if i > 0 {
			s.Percentiles[at] = base + float64(won.low+int64(i-1))
		}
	}
	return s
}

// bankrollsNeeded returns the fewest whole bets for each of riskLevels. It works back from
// the last deal, with each bankroll's chance of going broke in the deals that are left.
func (t Trip) bankrollsNeeded(ctx context.Context, step sequence, run int) (needed [2]int64, err error) {
	lines, whole, told := int64(t.Lines), t.wholeBets(new(big.Rat)), 0
	w := walk{depth: lines, fill: 1, floor: func(left int) int64 { return lines - whole(t.Hands-left) }, replaced: func(int, int64, float64) {}}
	w.progress = func(left int) {
		if point := left * fanPoints / t.Hands; point > told {
			told = point
			t.Progress(0.5 + float64(point)/fanPoints/2)
		}
	}
	w.setStep(step.mirrored(), run)
	broke := sequence{w.floor(0) - lines, slices.Repeat([]float64{1}, t.Lines)}
	ruin, err := w.advance(ctx, broke, 0, t.Hands)
	for i, level := range riskLevels {
		needed[i] = lines
		for ruin.at(needed[i]) > level {
			needed[i]++
		}
	}
	return needed, err
}

// ruinRate solves Sorokin's equation, that the mean of R^(winnings + cashback) is 1,
// for a player with the edge. It returns -ln R, where R is one bet's chance of ruin.
func (w wager) ruinRate(cashback float64) float64 {
	low, high := 1e-15, 50.0
	for range 50 {
		rate := math.Sqrt(low * high)
		if w.logMoment(-rate) > rate*cashback*float64(w.lines) {
			high = rate
		} else {
			low = rate
		}
	}
	return low
}

func ratFloat(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}
