package poker

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func risk(t testing.TB, g *Game, trip Trip) Risk {
	t.Helper()
	r, err := g.Risk(t.Context(), trip)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestReferenceTrips(t *testing.T) {
	t.Parallel()
	for _, row := range rows(t, "risk.tsv") {
		bankroll, _ := new(big.Rat).SetString(row[1])
		hands, _ := strconv.Atoi(row[2])
		r := risk(t, game(t, row[0], ""), Trip{Bankroll: bankroll, Hands: hands})
		if got, want := fmt.Sprintf("%.6f %.6f", r.Broke, r.Ahead), row[3]+" "+row[4]; got != want {
			t.Errorf("%v: %s", row, got)
		}
	}
}

// plainTrip follows every bankroll, in hundredths of a bet, and drops none.
func plainTrip(g *Game, start, hands, cashback int) (broke, ahead, mean, median float64) {
	chances := map[int]float64{start: 1}
	analysis, lines := g.Analyse(), append(g.Lines(), Line{})
	for range hands {
		next := map[int]float64{}
		for line, exact := range analysis.Chances {
			chance := ratFloat(exact)
			for bankroll, before := range chances {
				if bankroll >= 100 {
					bankroll += 100*int(lines[line].Pay-1) + cashback
				}
				next[bankroll] += before * chance
			}
		}
		chances = next
	}
	for bankroll, chance := range chances {
		broke, ahead = broke+chance*float64(bit(bankroll < 100)), ahead+chance*float64(bit(bankroll > start))
		mean += chance * float64(bankroll) / 100
	}
	for sum, bankroll := broke, 100; sum < 0.5; bankroll++ {
		sum, median = sum+chances[bankroll], float64(bankroll)/100
	}
	return broke, ahead, mean, median
}

func TestTripsEqualThePlainWalk(t *testing.T) {
	t.Parallel()
	g := game(t, "classic", "")
	for _, c := range []struct{ start, hands, cashback int }{{100, 12, 0}, {550, 20, 10}, {725, 25, 7}, {100, 5, 100}} {
		r := risk(t, g, Trip{Bankroll: big.NewRat(int64(c.start), 100), Hands: c.hands, Cashback: big.NewRat(int64(c.cashback), 100)})
		broke, ahead, mean, median := plainTrip(g, c.start, c.hands, c.cashback)
		end := r.Fan[len(r.Fan)-1]
		if math.Abs(r.Broke-broke)+math.Abs(r.Ahead-ahead)+math.Abs(r.Mean-mean)+math.Abs(end.Percentiles[2]-median) > 1e-7 || end.Hands != c.hands {
			t.Errorf("%+v: %v %v %v %v, want %v %v %v %v", c, r.Broke, r.Ahead, r.Mean, end, broke, ahead, mean, median)
		}
	}
}

// dealByDeal is the plain twin of the walk: it moves every bankroll once for each deal. Cashback is in hundredths of a bet.
func dealByDeal(step sequence, lines, bankroll, deals, cashback int64) (broke, ahead float64) {
	won := certainly(0)
	for deal := int64(1); deal <= deals; deal++ {
		next := make([]float64, len(won.values)+len(step.values))
		for i, chance := range step.values {
			if chance != 0 {
				floats.AddScaled(next[i:i+len(won.values)], chance, won.values)
			}
		}
		won = sequence{won.low + step.low, next}
		for len(won.values) > 0 && (100*(bankroll+won.low)+deal*lines*cashback < 100*lines || won.values[0] < 1e-18) {
			broke += won.values[0]
			won = sequence{won.low + 1, won.values[1:]}
		}
		for len(won.values) > 0 && won.values[len(won.values)-1] < 1e-18 {
			won.values = won.values[:len(won.values)-1]
		}
	}
	for i, chance := range won.values {
		ahead += chance * float64(bit(100*(won.low+int64(i))+deals*lines*cashback > 0))
	}
	return broke, ahead
}

var yearLong = flag.Bool("year", false, "also follow 500,000 hands deal by deal, which takes a minute")

func TestLongTripsEqualTheWalkDealByDeal(t *testing.T) {
	t.Parallel()
	type trip struct {
		game, pays                       string
		lines, bankroll, deals, cashback int64
	}
	trips := []trip{
		{"classic", "", 1, 700, 30_000, 0}, {"jacks-9-6", "", 1, 30, 3000, 1}, {"classic", "20,9,8,5,4,4,3,2,1", 3, 150, 2000, 7},
		{"classic", "20,9,8,5,4,4,3,2,1", 10, 200, 400, 3}, {"classic", "30,25,20,15,9,8,6,4,2", 1, 3, 2000, 100},
	}
	if *yearLong {
		trips = []trip{{"jacks-9-6", "", 1, 4000, 500_000, 0}}
	}
	for _, c := range trips {
		g := game(t, c.game, c.pays)
		r := risk(t, g, Trip{Bankroll: big.NewRat(c.bankroll, 1), Hands: int(c.deals), Lines: int(c.lines), Cashback: big.NewRat(c.cashback, 100)})
		step, _ := g.wager(int(c.lines)).winnings(t.Context())
		broke, ahead := dealByDeal(step, c.lines, c.bankroll, c.deals, c.cashback)
		t.Logf("%+v: %v and %v are off by %.1e and %.1e", c, broke, ahead, r.Broke-broke, r.Ahead-ahead)
		if math.Abs(r.Broke-broke)+math.Abs(r.Ahead-ahead) > RiskError/10 {
			t.Fail()
		}
	}
}

func TestSeveralLinesHaveTheKnownMeanAndVariance(t *testing.T) {
	t.Parallel()
	for name, lines := range map[string]int{"jacks-9-6": 10, "ddb": 3, "nsud": 5} {
		g := game(t, name, "")
		step, _ := g.wager(lines).winnings(t.Context())
		var mean, square float64
		for i, chance := range step.values {
			won := float64(step.low + int64(i))
			mean, square = mean+chance*won, square+chance*won*won
		}
		a, n := g.Analyse(), float64(lines)
		want := n * (ratFloat(a.Variance) + (n-1)*ratFloat(a.Covariance))
		if math.Abs(mean-n*(ratFloat(a.Return)-1)) > 1e-9 || math.Abs(square-mean*mean-want) > 1e-6 {
			t.Errorf("%d lines of %s have mean %v and variance %v, want %v", lines, name, mean, square-mean*mean, want)
		}
	}
}

func TestSeveralLinesAgreeWithDealtCards(t *testing.T) {
	t.Parallel()
	const trips, deals, lines, bankroll = 3000, 30, 5, 40
	g, r := game(t, "jacks-9-6", ""), rand.New(rand.NewPCG(32, 2))
	var broke, ahead float64
	for range trips {
		bets := int64(bankroll)
		for deal := 0; deal < deals && bets >= lines; deal++ {
			dealt := g.Deals(r, lines)
			hold := g.Advise(dealt[0].Hand()).Best()
			for _, d := range dealt {
				bets += g.Judge(d.Draw(hold)).Pay - 1
			}
		}
		broke, ahead = broke+float64(bit(bets < lines))/trips, ahead+float64(bit(bets > bankroll))/trips
	}
	const threeErrors = 0.026
	if got := risk(t, g, Trip{Bankroll: big.NewRat(bankroll, 1), Hands: deals, Lines: lines}); math.Abs(got.Broke-broke) > threeErrors || math.Abs(got.Ahead-ahead) > threeErrors {
		t.Errorf("%v and %v, but %v and %v were dealt", got.Broke, got.Ahead, broke, ahead)
	}
}

func TestTheBankrollsNeededAreTheLeastThatWillDo(t *testing.T) {
	t.Parallel()
	cashback := big.NewRat(3, 100)
	for name, trips := range map[string][]Trip{
		"deuces-nsu": {{Hands: 300}, {Hands: 300, Cashback: cashback}},
		"classic":    {{Hands: 300}, {Hands: 1500, Cashback: cashback}, {Hands: 60, Lines: 3, Cashback: cashback}},
	} {
		g := game(t, name, "")
		for _, trip := range trips {
			with := func(bets int64) Risk {
				trip.Bankroll = big.NewRat(bets, 1)
				return risk(t, g, trip)
			}
			for i, bets := range with(int64(max(trip.Lines, 1))).Needed {
				if enough, fewer := with(bets).Broke, with(bets-1).Broke; enough > riskLevels[i] || fewer <= riskLevels[i] {
					t.Errorf("in %s, %d bets risk %v, and one fewer %v", name, bets, enough, fewer)
				}
			}
		}
	}
}

// The Wizard of Odds gives 1,092 bets for a half and 7,256 for 1%.
func TestLifetimeRuinMatchesThePublishedBankrolls(t *testing.T) {
	t.Parallel()
	g := game(t, "jacks-9-6", "")
	r := risk(t, g, Trip{Bankroll: big.NewRat(1092, 1), Hands: 1, Cashback: big.NewRat(1, 100)})
	if math.Abs(r.LifetimeRuin-0.5) > 0.0005 || math.Abs(float64(r.LifetimeNeeded[0]-7256)) > 1 {
		t.Errorf("ruin %v, needing %v", r.LifetimeRuin, r.LifetimeNeeded)
	}
	if r := risk(t, g, Trip{Bankroll: big.NewRat(1092, 1), Hands: 1}); r.LifetimeRuin != 1 || r.LifetimeNeeded[0] != 0 {
		t.Errorf("with no edge, ruin is %v", r.LifetimeRuin)
	}
}

func TestTripsAtStrangePays(t *testing.T) {
	t.Parallel()
	if r := risk(t, game(t, "classic", "0,0,0,0,0,0,0,0,0"), Trip{Bankroll: big.NewRat(10, 1), Hands: 50}); r.Broke != 1 || r.Ahead != 0 || r.Needed != [2]int64{51, 51} {
		t.Errorf("with no pays: %+v", r)
	}
	// Working back, a game that always loses has as many bankrolls to carry as it has hands.
	losing := game(t, "jacks-9-6", "0,0,0,0,0,0,0,0,0")
	if _, err := losing.CheckTrip(Trip{Bankroll: big.NewRat(1000, 1), Hands: 2_000_000}); err == nil {
		t.Error("two million losing hands are accepted")
	}
	if r := risk(t, losing, Trip{Bankroll: big.NewRat(1000, 1), Hands: 100_000}); r.Broke != 1 || r.Needed[0] != 100_001 {
		t.Errorf("a long losing trip needs %v", r.Needed)
	}
}

func TestBadTripsAreRefusedAtOnce(t *testing.T) {
	t.Parallel()
	g, bets := game(t, "jacks-9-6", ""), big.NewRat(100, 1)
	for says, trip := range map[string]Trip{
		"at least one bet":    {Bankroll: big.NewRat(1, 2), Hands: 10},
		"a trillion bets":     {Bankroll: big.NewRat(math.MaxInt64, 1), Hands: 10},
		"at least one hand":   {Bankroll: bets},
		"0% to 100%":          {Bankroll: bets, Hands: 10, Cashback: big.NewRat(-1, 100)},
		",000 or fewer":       {Bankroll: bets, Hands: math.MaxInt},
		"1 to 10 lines":       {Bankroll: bets, Hands: 10, Lines: 11},
		"each of the 5 lines": {Bankroll: big.NewRat(4, 1), Hands: 10, Lines: 5},
	} {
		if _, err := g.Risk(t.Context(), trip); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v gave %v, want %s", trip, err, says)
		}
	}
	for _, g := range Games() {
		if _, err := g.CheckTrip(Trip{Bankroll: bets, Hands: 500_000}); err != nil {
			t.Errorf("%s: %v", g.name, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Risk(ctx, Trip{Bankroll: bets, Hands: 50_000}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled trip gave %v", err)
	}
}
