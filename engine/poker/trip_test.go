package poker

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"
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
		r := risk(t, g, Trip{big.NewRat(int64(c.start), 100), c.hands, big.NewRat(int64(c.cashback), 100), nil})
		broke, ahead, mean, median := plainTrip(g, c.start, c.hands, c.cashback)
		end := r.Fan[len(r.Fan)-1]
		if math.Abs(r.Broke-broke)+math.Abs(r.Ahead-ahead)+math.Abs(r.Mean-mean)+math.Abs(end.Percentiles[2]-median) > 1e-7 || end.Hands != c.hands {
			t.Errorf("%+v: %v %v %v %v, want %v %v %v %v", c, r.Broke, r.Ahead, r.Mean, end, broke, ahead, mean, median)
		}
	}
}

func TestTheBankrollsNeededAreTheLeastThatWillDo(t *testing.T) {
	t.Parallel()
	g := game(t, "deuces-nsu", "")
	for _, cashback := range []*big.Rat{nil, big.NewRat(3, 100)} {
		broke := func(bets int64) float64 { return risk(t, g, Trip{big.NewRat(bets, 1), 300, cashback, nil}).Broke }
		for i, bets := range risk(t, g, Trip{big.NewRat(1, 1), 300, cashback, nil}).Needed {
			if broke(bets) > riskLevels[i] || broke(bets-1) <= riskLevels[i] {
				t.Errorf("%d bets risk %v, and one fewer %v", bets, broke(bets), broke(bets-1))
			}
		}
	}
}

// The Wizard of Odds gives 1,092 bets for a half and 7,256 for 1%.
func TestLifetimeRuinMatchesThePublishedBankrolls(t *testing.T) {
	t.Parallel()
	g := game(t, "jacks-9-6", "")
	r := risk(t, g, Trip{big.NewRat(1092, 1), 1, big.NewRat(1, 100), nil})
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
}

func TestBadTripsAreRefusedAtOnce(t *testing.T) {
	t.Parallel()
	g, bets := game(t, "jacks-9-6", ""), big.NewRat(100, 1)
	for says, trip := range map[string]Trip{
		"at least one bet":  {big.NewRat(1, 2), 10, nil, nil},
		"a trillion bets":   {big.NewRat(math.MaxInt64, 1), 10, nil, nil},
		"at least one hand": {bets, 0, nil, nil},
		"0% to 100%":        {bets, 10, big.NewRat(-1, 100), nil},
		",000 or fewer":     {bets, math.MaxInt, nil, nil},
	} {
		if _, err := g.Risk(t.Context(), trip); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v gave %v, want %s", trip, err, says)
		}
	}
	for _, g := range Games() {
		if err := g.CheckTrip(Trip{Bankroll: bets, Hands: 50_000}); err != nil {
			t.Errorf("%s: %v", g.name, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Risk(ctx, Trip{Bankroll: bets, Hands: 50_000}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled trip gave %v", err)
	}
}
