package poker

import (
	"fmt"
	"math"
	"math/big"
	"testing"
)

func progressive(t testing.TB, g *Game, meter int64) Progressive {
	t.Helper()
	p, err := g.Progressive(t.Context(), meter)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestReferenceBreakEvens(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]int64{"jacks-8-5": 1734, "jacks-9-6": 976} {
		if got := progressive(t, game(t, name, ""), 4000).BreakEvenPay(); got != want {
			t.Errorf("%s breaks even at %d", name, got)
		}
	}
}

func TestTheBreakEvenMeterIsTheLeast(t *testing.T) {
	t.Parallel()
	for _, g := range []*Game{game(t, "classic", ""), game(t, "fpdw", ""), game(t, "joker-aces-20-6", ""), game(t, "classic", "0,0,0,0,0,0,0,0,0")} {
		meter, err := g.breakEven(t.Context())
		even := big.NewRat(1, 1)
		if err != nil || g.atMeter(meter).returnOfFullBet().Cmp(even) < 0 || g.atMeter(meter-1).returnOfFullBet().Cmp(even) >= 0 {
			t.Errorf("%s breaks even at %d, %v", g.PaysText(), meter, err)
		}
	}
	if meter, _ := game(t, "classic", "800,50,25,9,6,4,3,2,2").breakEven(t.Context()); meter != 0 {
		t.Errorf("a game that wins with no royal breaks even at %d", meter)
	}
}

func TestAProgressiveAgreesWithItsPayTable(t *testing.T) {
	t.Parallel()
	p := progressive(t, game(t, "jacks-8-5", ""), 10_000)
	now, ordinary := game(t, "jacks-8-5", "2000,50,25,8,5,4,3,2,1"), game(t, "jacks-8-5", "")
	analysis, lost := now.Analyse(), 1.0
	for i, line := range now.Lines()[1:] {
		lost -= ratFloat(analysis.Chances[i+1]) * float64(line.Pay)
	}
	if !sameRat(p.Return, analysis.Return) || math.Abs(p.Cost-5*lost/ratFloat(analysis.Chances[0])) > 1e-6 {
		t.Errorf("it returns %v, and a royal costs %v", p.Return, p.Cost)
	}
	gained := p.Unchanged
	for _, c := range p.Changes {
		gained += c.Gain
		if a := now.Advise(c.Example); ordinary.Advise(c.Example).Best() != c.Was || a.Best() != c.Now || a.IsBest(c.Was) {
			t.Errorf("%+v is no change", c)
		}
	}
	if math.Abs(gained-ratFloat(p.Return)) > 1e-12 {
		t.Errorf("the changes bring %v to %v, not to %v", p.Unchanged, gained, p.Return)
	}
	if got := fmt.Sprint(p.Changes[0].To, " over ", p.Changes[0].From); got != "three to a royal over a high pair" {
		t.Errorf("the first change is %s", got)
	}
	if changes := progressive(t, ordinary, 4000).Changes; changes != nil {
		t.Errorf("with no jackpot: %+v", changes)
	}
}
