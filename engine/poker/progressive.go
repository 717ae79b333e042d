package poker

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/dustin/go-humanize"
)

// FullBet is the number of coins that a progressive's meter pays for.
const FullBet = 5

// A Progressive is a game whose royal flush pays a meter. Amounts are in coins, at [FullBet] a hand.
type Progressive struct {
	// Meter is what the royal pays now, and Ordinary what it pays with no jackpot.
	Meter, Ordinary int64
	// Return is that of best play at the meter, and Unchanged that of playing as if there were no jackpot.
	Return    *big.Rat
	Unchanged float64
	// BreakEven is the least meter that returns 100%.
	BreakEven int64
	// Hands is the mean number of hands to a royal, and Cost what they lose on average, the royal apart.
	// Both are 0 if best play never makes one.
	Hands, Cost float64
	// Changes has the sorts of deal that are played otherwise at the meter, from the one that gains most.
	Changes []Change
	// Curve has the return at some meters from 0 to beyond both Meter and BreakEven.
	Curve []MeterReturn
}

// BreakEvenPay returns the least whole pay for each coin at which the royal makes the game return 100%.
func (p Progressive) BreakEvenPay() int64 { return (p.BreakEven + FullBet - 1) / FullBet }

// A MeterReturn is the return of best play at a meter.
type MeterReturn struct {
	Meter  int64
	Return float64
}

// A Change is the deals in which one sort of hold gives way to another, each as [Game.Describe] words it.
type Change struct {
	From, To string
	// Chance is that of such a deal, and Gain what the change adds to the return.
	Chance, Gain float64
	// Example is one of the deals, and Was and Now its holds.
	Example  Hand
	Was, Now Hold
}

// CheckMeter returns why [Game.Progressive] would refuse a meter, in words fit for players, or nil.
func (g *Game) CheckMeter(meter int64) error {
	switch {
	case meter < 1 || meter > MaxPay:
		return fmt.Errorf("that meter is %s coins, and it may be from 1 to %s", humanize.Comma(meter), humanize.Comma(MaxPay))
	case slices.Max(g.pays[1:]) > MaxPay/FullBet:
		return fmt.Errorf("beside a meter, no other line may pay over %s for each coin", humanize.Comma(MaxPay/FullBet))
	}
	return nil
}

// Progressive prices the game with its royal at a meter. That takes about twenty analyses.
func (g *Game) Progressive(ctx context.Context, meter int64) (Progressive, error) {
	if err := g.CheckMeter(meter); err != nil {
		return Progressive{}, err
	}
	// A typed column may have the jackpot in it already.
	p := Progressive{Meter: meter, Ordinary: FullBet * min(g.pays[0], g.series.machines[0].pays[0])}
	now, ordinary := g.atMeter(meter), g.atMeter(p.Ordinary)
	p.Return = now.returnOfFullBet()
	if royal := ratFloat(now.analysis().Chances[0]); royal > 0 {
		p.Hands = 1 / royal
		p.Cost = FullBet*(1-ratFloat(p.Return))*p.Hands + float64(meter)
	}
	p.Unchanged = ratFloat(ordinary.returnOfFullBet()) + ratFloat(ordinary.analysis().Chances[0])*float64(meter-p.Ordinary)/FullBet
	p.Changes = changesBetween(ordinary, now)
	var err error
	p.BreakEven, err = g.breakEven(ctx)
	const steps = 8
	for i := int64(0); i <= steps && err == nil; i++ {
		at := min(max(meter, p.BreakEven, p.Ordinary, steps)*5/4, MaxPay) * i / steps
		p.Curve = append(p.Curve, MeterReturn{at, ratFloat(g.atMeter(at).returnOfFullBet())})
		err = ctx.Err()
	}
	return p, err
}

// atMeter returns the game with its pays for a full bet, so that any meter is a whole pay.
func (g *Game) atMeter(meter int64) *Game {
	pays := []int64{meter}
	for _, pay := range g.pays[1:len(g.family.rules)] {
		pays = append(pays, FullBet*pay)
	}
	return g.withPays(pays)
}

func (g *Game) returnOfFullBet() *big.Rat {
	return new(big.Rat).Quo(g.analysis().Return, big.NewRat(FullBet, 1))
}

// breakEven finds the least meter that returns 100%. The return is convex in the
// meter, so Newton's method comes down to it from above in a few exact solves.
func (g *Game) breakEven(ctx context.Context) (int64, error) {
	least := int64(MaxPay) // a royal can be had once in 24,000 hands, so this is always enough
	for meter := least; meter >= 0 && ctx.Err() == nil; {
		at := g.atMeter(meter).analysis()
		excess := new(big.Rat).Sub(at.Return, big.NewRat(FullBet, 1))
		if excess.Sign() < 0 {
			break
		}
		least = meter
		spare := ratFloat(excess) / max(ratFloat(at.Chances[0]), 1e-12)
		meter = min(meter-1, int64(max(math.Ceil(float64(meter)-spare+1e-6), 0)))
	}
	return least, ctx.Err()
}

// changesBetween sorts the deals whose best hold in one game is not best in another with the same lines.
func changesBetween(before, after *Game) []Change {
	var changes []Change
	var exampleGains []float64
	var allDeals float64
	for a, deals := range after.table().everyDeal {
		allDeals += float64(deals)
		was := before.Advise(a.hand).best
		if a.IsBest(was) {
			continue
		}
		from, _ := after.Describe(a.hand, was)
		to, _ := after.Describe(a.hand, a.best)
		at := slices.IndexFunc(changes, func(c Change) bool { return c.From == from && c.To == to })
		if at < 0 {
			at, changes, exampleGains = len(changes), append(changes, Change{From: from, To: to}), append(exampleGains, 0)
		}
		c, gain := &changes[at], float64(deals)*a.Cost(was)/FullBet
		c.Chance += float64(deals)
		c.Gain += gain
		if gain > exampleGains[at] {
			exampleGains[at], c.Example, c.Was, c.Now = gain, a.hand, was, a.best
		}
	}
	for i := range changes {
		changes[i].Chance /= allDeals
		changes[i].Gain /= allDeals
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(b.Gain, a.Gain) })
	return changes
}
