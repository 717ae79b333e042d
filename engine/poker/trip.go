package poker

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"sort"

	"github.com/dustin/go-humanize"
)

// A Trip is a run of hands played best, at one bet each, that stops early only
// when the bankroll cannot cover a bet.
type Trip struct {
	// Bankroll is in bets, and at least one.
	Bankroll *big.Rat
	Hands    int
	// Cashback is the share of each bet that comes back after its hand, from 0 to 1. Nil is none.
	Cashback *big.Rat
	// Progress, if set, is told now and then what share of the work is done.
	Progress func(done float64)
}

// A Risk is what a trip may come to. Amounts are in bets.
type Risk struct {
	// Broke is the chance of being left with under one bet, and Ahead that of
	// ending with more than the bankroll.
	Broke, Ahead float64
	// Mean is the average bankroll at the end.
	Mean float64
	// Needed has the fewest whole bets that keep Broke within 1%, and within 5%.
	Needed [2]int64
	// LifetimeRuin is the chance of ever going broke in endless play. It is 1
	// unless the player has the edge, and only then is LifetimeNeeded set, like Needed.
	LifetimeRuin   float64
	LifetimeNeeded [2]int64
	// Fan has the spread of the bankroll at up to a hundred points of the trip, and at its start.
	Fan []Spread
}

// A Spread has the bankroll's 5th, 25th, 50th, 75th and 95th percentiles after some hands.
type Spread struct {
	Hands       int
	Percentiles [5]float64
}

var (
	riskLevels  = [2]float64{0.01, 0.05}
	percentiles = [5]float64{0.05, 0.25, 0.5, 0.75, 0.95}
)

// The limits of a trip.
const (
	maxBankroll = 1_000_000_000_000
	maxTripCost = 3e10    // multiplications: about ten seconds
	maxSpread   = 1 << 21 // bankrolls carried at once: 32 MB
)

// A step is what one hand may do to a bankroll, before cashback.
type step struct {
	pay    int
	chance float64
}

// steps returns the game's different pays and the chance of each.
func (g *Game) steps() (steps []step) {
	at := map[int64]int{}
	for line, exact := range g.analysis().Chances {
		chance, _ := exact.Float64()
		if i, ok := at[g.pays[line]]; ok {
			steps[i].chance += chance
		} else if chance > 0 {
			at[g.pays[line]], steps = len(steps), append(steps, step{int(g.pays[line]), chance})
		}
	}
	return steps
}

// CheckTrip returns why [Game.Risk] would refuse a trip, in words fit for
// players, or nil. It takes no longer than [Game.Analyse].
func (g *Game) CheckTrip(trip Trip) error {
	switch {
	case trip.Bankroll == nil || trip.Bankroll.Cmp(big.NewRat(1, 1)) < 0:
		return errors.New("the bankroll must cover at least one bet")
	case trip.Bankroll.Cmp(big.NewRat(maxBankroll, 1)) > 0:
		return errors.New("the bankroll may be a trillion bets at most")
	case trip.Hands < 1:
		return errors.New("a trip is at least one hand")
	case trip.Cashback != nil && (trip.Cashback.Sign() < 0 || trip.Cashback.Cmp(big.NewRat(1, 1)) > 0):
		return errors.New("cashback is from 0% to 100% of the bet")
	}
	steps := g.steps()
	tooLong := func(hands int) bool {
		spread := max(spreadOf(steps, hands), 0)
		return spread > maxSpread || (spread*float64(len(steps))+1000)*float64(hands) > maxTripCost
	}
	if !tooLong(trip.Hands) {
		return nil
	}
	most := sort.Search(min(trip.Hands, maxTripCost/1000), func(hands int) bool { return tooLong(hands + 1) })
	if most == 0 {
		return errors.New("these pays are too large to follow through a trip")
	}
	round := int(math.Pow10(max(len(fmt.Sprint(most))-2, 0)))
	return fmt.Errorf("%s hands of this game would take too long to work out; try %s or fewer",
		humanize.Comma(int64(trip.Hands)), humanize.Comma(int64(most/round*round)))
}

// spreadOf predicts how many bankrolls have a chance worth carrying after some hands, by Chernoff's bound on each tail.
func spreadOf(steps []step, hands int) float64 {
	reach := func(sign float64) float64 {
		least := math.Inf(1)
		for tilt := 1e-9; tilt < 10; tilt *= 1.2 {
			var mean float64
			for _, s := range steps {
				mean += s.chance * math.Exp(sign*tilt*float64(s.pay))
			}
			if mean > 0 {
				least = min(least, (float64(hands)*math.Log(mean)-math.Log(negligible))/tilt)
			}
		}
		return least
	}
	return reach(1) + reach(-1)
}

// Risk carries the whole distribution of the bankroll through a trip, a hand
// at a time. Its chances are right to about seven decimal places.
func (g *Game) Risk(ctx context.Context, trip Trip) (Risk, error) {
	if err := g.CheckTrip(trip); err != nil {
		return Risk{}, err
	}
	if trip.Cashback == nil {
		trip.Cashback = new(big.Rat)
	}
	steps := g.steps()
	risk, err := follow(ctx, steps, trip)
	if err == nil {
		risk.Needed, err = bankrollsNeeded(ctx, steps, trip)
	}
	risk.LifetimeRuin = 1
	if new(big.Rat).Add(g.analysis().Return, trip.Cashback).Cmp(big.NewRat(1, 1)) > 0 {
		rate := ruinRate(steps, ratFloat(trip.Cashback))
		risk.LifetimeRuin = math.Exp(-rate * ratFloat(trip.Bankroll))
		for i, level := range riskLevels {
			risk.LifetimeNeeded[i] = max(1, int64(math.Ceil(-math.Log(level)/rate)))
		}
	}
	return risk, err
}

// ruinRate solves Sorokin's equation, R = Σ chance × R^(pay + cashback), for a
// player with the edge. It returns -ln R, where R is one bet's chance of ruin.
func ruinRate(steps []step, cashback float64) float64 {
	low, high := 1e-15, 1e3
	for range 100 {
		rate, excess := math.Sqrt(low*high), 0.0
		for _, s := range steps {
			excess += s.chance * math.Expm1(-rate*(float64(s.pay)+cashback-1))
		}
		if excess > 0 {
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
