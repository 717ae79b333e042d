package poker

import (
	"context"
	"math"
	"slices"
)

// A draw is all the deals whose best hold has the same chance of each line.
type draw struct {
	chance   float64
	outcomes []outcome
}

// An outcome is a pay and its chance.
type outcome struct {
	pay    int64
	chance float64
}

// outcomesOf lists the different pays among the chances of a game's lines.
func (g *Game) outcomesOf(chance func(line int) float64) (all []outcome) {
	for line, pay := range g.pays[:len(g.family.rules)+1] {
		at := slices.IndexFunc(all, func(o outcome) bool { return o.pay == pay })
		if at >= 0 {
			all[at].chance += chance(line)
		} else if chance(line) > 0 {
			all = append(all, outcome{pay, chance(line)})
		}
	}
	return all
}

// groupDraws sorts every deal by what its best hold may come to. There are some thousands of sorts.
func (g *Game) groupDraws() (draws []draw) {
	t := g.table()
	index := map[tally]int{}
	var allDeals float64
	for a, deals := range t.everyDeal {
		counts := a.outcomes(a.best)
		if _, ok := index[counts]; !ok {
			index[counts] = len(draws)
			draws = append(draws, draw{outcomes: g.outcomesOf(func(line int) float64 { return float64(counts[line]) / float64(t.denominator) })})
		}
		draws[index[counts]].chance += float64(deals)
		allDeals += float64(deals)
	}
	for i := range draws {
		draws[i].chance /= allDeals
	}
	return draws
}

// A wager is one deal, with a bet on each of some lines that are drawn to the same hold.
type wager struct {
	lines int
	draws []draw
}

func (g *Game) wager(lines int) wager {
	if lines > 1 {
		return wager{lines, g.draws()}
	}
	chances := g.analysis().Chances // with one line, the deals need not be told apart
	return wager{1, []draw{{1, g.outcomesOf(func(line int) float64 { return ratFloat(chances[line]) })}}}
}

// winnings returns the chance of each total pay, less the bets.
func (w wager) winnings(ctx context.Context) (sequence, error) {
	total := sequence{}
	for _, d := range w.draws {
		if err := ctx.Err(); err != nil {
			return total, err
		}
		var top int64
		for _, o := range d.outcomes {
			top = max(top, o.pay)
		}
		sum := sequence{-int64(w.lines), []float64{d.chance}}
		for range w.lines {
			next := sequence{sum.low, make([]float64, int64(len(sum.values))+top)}
			for _, o := range d.outcomes {
				next.add(sum, o.pay, o.chance)
			}
			sum = next.trimmed()
		}
		if sum.low < total.low || sum.end() > total.end() || total.values == nil {
			total = total.widened(sum.low, sum.end())
		}
		total.add(sum, 0, 1)
	}
	return total, nil
}

// logMoment returns the logarithm of the mean of e^(tilt × winnings).
func (w wager) logMoment(tilt float64) float64 {
	var excess float64
	for _, d := range w.draws {
		var one float64
		for _, o := range d.outcomes {
			one += o.chance * math.Expm1(tilt*float64(o.pay-1))
		}
		excess += d.chance * math.Expm1(float64(w.lines)*math.Log1p(max(one, -1)))
	}
	return math.Log1p(excess)
}
