package poker

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheEdgeOfAcesOverTwoPairIsFourAces(t *testing.T) {
	t.Parallel()
	g := game(t, "ddb", "")
	edge, _ := g.Edge(hand(t, g, "Ah Ad 5s 5c 9d"), 0b1111)
	if edge.Line.Key != "four-aces" || edge.Ours != 45.0/16215 || edge.Theirs != 0 || edge.Alone {
		t.Errorf("got %+v", edge)
	}
}

// The plain twin adds up the chance of each amount, a chip at a time.
func TestAnEdgeIsWhereTheValueDiffersMost(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(32, 1))
	for _, g := range Games() {
		lines := g.Lines()
		for i := range 60 {
			h := richHand(g, r)
			if i%2 == 0 {
				h = g.Deal(r).Hand()
			}
			a := g.Advise(h)
			worse := a.Ranked()[1+r.IntN(4)]
			edge, ok := g.Edge(h, worse)
			if ok == a.IsBest(worse) {
				t.Fatalf("%s %v: an edge over %v is %v", g.name, h, h.Kept(worse), ok)
			}
			if !ok {
				continue
			}
			atLeast := func(hold Hold) []float64 {
				sums := make([]float64, 1001)
				for line, exact := range a.Chances(hold)[:len(lines)] {
					chance := ratFloat(exact)
					for amount := range lines[line].Pay + 1 {
						sums[amount] += chance
					}
				}
				return sums
			}
			ours, theirs := atLeast(a.Best()), atLeast(worse)
			gains, gain := map[int64]float64{}, 0.0
			for amount := 1; amount < len(ours); amount++ {
				gain += ours[amount] - theirs[amount]
				if amount == len(ours)-1 || ours[amount+1] < ours[amount] {
					gains[int64(amount)], gain = gain, 0
				}
			}
			pay := edge.Line.Pay
			wrong := math.Abs(edge.Ours-ours[pay])+math.Abs(edge.Theirs-theirs[pay]) > 1e-12 || edge.Ours <= edge.Theirs ||
				a.Chances(a.Best())[slices.Index(lines, edge.Line)].Sign() == 0
			for _, gain := range gains {
				wrong = wrong || gain > gains[pay]+1e-9
			}
			if wrong {
				t.Fatalf("%s %v over %v: %+v, but the gains are %v", g.name, h, h.Kept(worse), edge, gains)
			}
		}
	}
}
