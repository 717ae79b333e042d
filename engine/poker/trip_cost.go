package poker

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"sort"
	"time"

	"github.com/dustin/go-humanize"
)

// The limits of a trip.
const (
	// MaxLines is the most hands that a trip may draw to one deal.
	MaxLines = 10
	// MaxTripTime is the longest that a trip may be predicted to take.
	MaxTripTime = 10 * time.Second

	maxBankroll = 1_000_000_000_000
	maxCarried  = 1 << 20 // bankrolls in one sequence
	maxKept     = 1 << 22 // values in all the powers of a short run: 32 MB
)

// CheckTrip predicts how long [Game.Risk] takes on one core, or says why it would
// refuse, in words fit for players. With one line it takes about as long as [Game.Analyse].
func (g *Game) CheckTrip(trip Trip) (time.Duration, error) {
	lines := max(trip.Lines, 1)
	switch {
	case trip.Lines < 0 || trip.Lines > MaxLines:
		return 0, fmt.Errorf("a machine draws 1 to %d lines to one deal", MaxLines)
	case trip.Bankroll == nil || trip.Bankroll.Cmp(big.NewRat(int64(lines), 1)) < 0:
		if lines > 1 {
			return 0, fmt.Errorf("the bankroll must cover at least one bet on each of the %d lines", lines)
		}
		return 0, errors.New("the bankroll must cover at least one bet")
	case trip.Bankroll.Cmp(big.NewRat(maxBankroll, 1)) > 0:
		return 0, errors.New("the bankroll may be a trillion bets at most")
	case trip.Hands < 1:
		return 0, errors.New("a trip is at least one hand")
	case trip.Cashback != nil && (trip.Cashback.Sign() < 0 || trip.Cashback.Cmp(big.NewRat(1, 1)) > 0):
		return 0, errors.New("cashback is from 0% to 100% of the bet")
	}
	c := newTripCost(g.wager(lines))
	if predicted := c.time(trip.Hands); predicted <= MaxTripTime {
		return predicted, nil
	}
	most := sort.Search(min(trip.Hands, math.MaxInt32), func(hands int) bool { return c.time(hands+1) > MaxTripTime })
	if most == 0 {
		return 0, errors.New("these pays are too large to follow through a trip")
	}
	round := int(math.Pow10(max(len(fmt.Sprint(most))-2, 0)))
	return 0, fmt.Errorf("%s hands of this game would take too long to work out; try %s or fewer",
		humanize.Comma(int64(trip.Hands)), humanize.Comma(int64(most/round*round)))
}

// A tripCost predicts the work of the walks for one wager.
type tripCost struct {
	wager
	// tilts are some numbers above 0, and moments has the wager's logMoment at each and at its negative.
	tilts   []float64
	moments [2][]float64
}

func newTripCost(w wager) tripCost {
	c := tripCost{wager: w}
	for tilt := 1e-7; tilt < 20; tilt *= 1.5 {
		c.tilts = append(c.tilts, tilt)
		c.moments[0], c.moments[1] = append(c.moments[0], w.logMoment(tilt)), append(c.moments[1], w.logMoment(-tilt))
	}
	return c
}

// width predicts how many bankrolls have a chance worth carrying after some deals, by Chernoff's bound
// on each tail. The walk backward carries every bankroll that can be lost, however surely.
func (c tripCost) width(deals int) float64 {
	const logNegligible = 32
	var reach [2]float64
	for side, moments := range c.moments {
		reach[side] = math.Inf(1)
		for i, moment := range moments {
			if !math.IsInf(moment, 0) && !math.IsNaN(moment) {
				reach[side] = min(reach[side], (float64(deals)*moment+logNegligible)/c.tilts[i])
			}
		}
	}
	return max(reach[0]+reach[1], reach[1], 1)
}

// run returns the most steps in a walk's short run. A longer one saves transforms, but its own work grows as its square.
func (c tripCost) run(deals int) int {
	run := min(deals, int(300/math.Sqrt(float64(c.lines))))
	for run > 1 && float64(run)*c.width(run) > maxKept {
		run /= 2
	}
	return run
}

// time predicts both walks of a trip.
func (c tripCost) time(deals int) time.Duration {
	const multiplication = 0.26 // nanoseconds
	if c.width(deals) > maxCarried {
		return math.MaxInt64
	}
	run, lines := c.run(deals), float64(c.lines)
	transform := func(steps int) float64 { return transformCost * 2 * c.width(steps) }
	work := fanPoints*transform(deals) + float64(run)*transform(run) + 4*float64(len(c.draws))*lines*c.width(1)
	work += 2 * float64(deals) * (lines*c.width(run) + 3*lines*lines*float64(run) + 1000)
	for steps := deals; steps > run/2; steps /= 2 {
		work += 2 * float64(deals/steps) * transform(steps)
	}
	return time.Duration(min(work*multiplication, 1e18))
}
