package poker

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// rows reads a table of reference values, without its comment and heading.
func rows(t *testing.T, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var table [][]string
	for line := range strings.Lines(string(data)) {
		if line[0] != '#' {
			table = append(table, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return table[1:]
}

// oneOfEachFamily returns a game of each set of lines. The others differ only in their pays.
func oneOfEachFamily() []*Game {
	seen := map[*family]bool{}
	return slices.DeleteFunc(Games(), func(g *Game) bool {
		defer func() { seen[g.family] = true }()
		return seen[g.family]
	})
}

func game(t testing.TB, name, pays string) *Game {
	t.Helper()
	g, err := Lookup(name)
	if err == nil {
		g, err = g.WithPays(pays)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func hand(t testing.TB, g *Game, text string) Hand {
	t.Helper()
	cards, err := g.ParseHand(text)
	if err != nil {
		t.Fatal(err)
	}
	return Hand(cards)
}

func spell(cards []Card) string { return strings.Trim(fmt.Sprintf("%v", cards), "[]") }

func sameRat(a, b *big.Rat) bool { return a.Cmp(b) == 0 }

func TestReferenceHolds(t *testing.T) {
	t.Parallel()
	table := rows(t, "holds.tsv")
	if len(table) != 236 {
		t.Fatalf("read %d rows", len(table))
	}
	for _, row := range table {
		g := game(t, row[0], "")
		h := hand(t, g, row[1])
		a := g.Advise(h)
		var best []string
		for _, hold := range a.Ranked() {
			if a.IsBest(hold) {
				best = append(best, spell(h.Kept(hold)))
			}
		}
		want := strings.Split(strings.Trim(row[2], "-"), "|")
		slices.Sort(best)
		slices.Sort(want)
		if value := a.Value(a.Best()).String(); !slices.Equal(best, want) || value != row[3] {
			t.Errorf("%s %s: keep %q for %s, want %q for %s", row[0], row[1], best, value, want, row[3])
		}
	}
}

// oddPays returns a table that no casino would offer: huge, empty and out of order.
func oddPays(g *Game, r *rand.Rand) string {
	var pays []string
	for range g.Lines() {
		pays = append(pays, fmt.Sprint([]int{0, MaxPay, r.IntN(10), r.IntN(MaxPay)}[r.IntN(4)]))
	}
	return strings.Join(pays, ",")
}

// richHand deals from a few ranks and suits, so that wild cards, groups and
// suited runs turn up far more often than they would from a whole deck.
func richHand(g *Game, r *rand.Rand) Hand {
	var deck []Card
	low, suits := Rank(2+r.IntN(9)), Suit(1+r.IntN(4))
	for c := range Card(g.family.deckSize()) {
		if g.Wild(c) || c.Suit() < suits && (low <= c.Rank() && c.Rank() < low+5 || c.Rank() == Ace) {
			deck = append(deck, c)
		}
	}
	r.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return Hand(deck)
}

func TestAdviceEqualsEnumeration(t *testing.T) {
	t.Parallel()
	for i, standard := range oneOfEachFamily() {
		t.Run(standard.Name(), func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(4, uint64(i)))
			for _, g := range []*Game{standard, game(t, standard.Name(), oddPays(standard, r))} {
				plain := newPlainGame(g)
				for round := range 24 {
					h := richHand(g, r)
					if round%3 == 0 {
						h = g.Deal(r).Hand()
					}
					a := g.Advise(h)
					for hold := range HoldAll + 1 {
						// Holds of under two cards are 94% of the draws, so only the first hand plays them out.
						if round > 0 && hold.size() < 2 {
							continue
						}
						value, chances := plain.play(h, hold)
						if !sameRat(a.Value(hold), value) || !slices.EqualFunc(a.Chances(hold), chances, sameRat) {
							t.Fatalf("%v, pays %s, keeping %v: %v %v, want %v %v", h, g.PaysText(), h.Kept(hold), a.Value(hold), a.Chances(hold), value, chances)
						}
						if value.Cmp(a.Value(a.Best())) > 0 {
							t.Fatalf("%v, pays %s: %v beats the best hold", h, g.PaysText(), h.Kept(hold))
						}
					}
				}
			}
		})
	}
}

func TestVectorsEqualPortableCode(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(5, 5))
	for _, standard := range oneOfEachFamily() {
		for _, g := range []*Game{standard, game(t, standard.Name(), oddPays(standard, r))} {
			for range 1000 {
				a := g.Advise(richHand(g, r))
				var got, want [32]float64
				if valueHolds(&got, &a.subsets, a.table) != valueHoldsPortably(&want, &a.subsets, a.table) || got != want {
					t.Fatalf("%v, pays %s: %v, want %v, or other best holds", a.hand, g.PaysText(), got, want)
				}
			}
		}
	}
}

func TestTiesGoToTheSteadierHold(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, hand, want string }{
		{"deuces-full-pay", "7c 3c 6c 4s Js", "7c 3c 6c 4s"},
		{"classic", "7s 7d 7h 7c 2s", "7s 7d 7h 7c"},
	} {
		g := game(t, c.game, "")
		h := hand(t, g, c.hand)
		a := g.Advise(h)
		if got := spell(h.Kept(a.Best())); got != c.want || a.Ranked()[0] != a.Best() || !a.IsBest(a.Ranked()[1]) {
			t.Errorf("%s %s: keep %s, want %s, tied with another", c.game, c.hand, got, c.want)
		}
	}
}

func TestReferenceGames(t *testing.T) {
	t.Parallel()
	table := rows(t, "games.tsv")
	if len(table) != len(firstGames) {
		t.Fatalf("read %d rows", len(table))
	}
	for _, row := range table {
		g := game(t, row[0], "")
		var lines []string
		for _, l := range g.Lines() {
			lines = append(lines, fmt.Sprintf("%s=%d", l.Key, l.Pay))
		}
		got := g.Analyse()
		total, _ := new(big.Rat).SetString(row[8])
		var counts []string
		for _, chance := range got.Chances {
			counts = append(counts, new(big.Rat).Mul(chance, total).RatString())
		}
		have := []string{strings.Join(lines, " "), got.Return.String(), got.Return.FloatString(12), got.Variance.FloatString(9),
			fmt.Sprint(tiedDeals(g.table())), strings.Join(counts, " ")}
		if want := []string{row[1], row[2], row[3], row[4], row[6], row[7]}; !slices.Equal(have, want) {
			t.Errorf("%s:\n got %q\nwant %q", row[0], have, want)
		}
	}
}

// plainReturn advises every deal one by one, with no use of symmetry.
func plainReturn(g *Game) *big.Rat {
	var h Hand
	var deals int64
	sum, part := new(big.Int), new(big.Int)
	var deal func(have int, from Card)
	deal = func(have int, from Card) {
		if have == len(h) {
			a := g.Advise(h)
			sum.Add(sum, part.SetInt64(int64(a.values[a.best])))
			deals++
			return
		}
		for c := from; int(c) < g.family.deckSize(); c++ {
			h[have] = c
			deal(have+1, c+1)
		}
	}
	deal(0, 0)
	return new(big.Rat).SetFrac(sum, big.NewInt(deals*g.table().denominator))
}

// tiedDeals counts the deals that have more than one best hold.
func tiedDeals(t *table) (deals int64) {
	for a, n := range t.everyDeal {
		top := a.values[a.best]
		if first := slices.Index(a.values[:], top); slices.Contains(a.values[first+1:], top) {
			deals += n
		}
	}
	return deals
}

func TestAnalysisOfExtremePays(t *testing.T) {
	t.Parallel()
	g := game(t, "joker-kings", "1000000,0,1000000,3,999999,1000000,0,1000000,1000000,7,1000000")
	if want := plainReturn(g); !sameRat(g.Analyse().Return, want) {
		t.Errorf("return %v, want %v", g.Analyse().Return, want)
	}

	// Scaling every pay changes no decision.
	small := game(t, "classic", "").Analyse()
	large := game(t, "classic", "1000000,250000,125000,45000,25000,20000,15000,10000,5000").Analyse()
	if !sameRat(large.Variance, new(big.Rat).Mul(small.Variance, big.NewRat(5000*5000, 1))) || !slices.EqualFunc(large.Chances, small.Chances, sameRat) {
		t.Errorf("5,000 times the pays gave %v, from %v", large, small)
	}
}

func TestAnAnalysisIsTheCallersToChange(t *testing.T) {
	t.Parallel()
	g := game(t, "classic", "200,50,25,9,5,4,3,2,1")
	first := g.Analyse()
	want := fmt.Sprint(first)
	for _, r := range append(first.Chances, first.Return, first.Variance, first.Covariance) {
		r.SetInt64(7)
	}
	if got := fmt.Sprint(g.Analyse()); got != want {
		t.Errorf("the second analysis is %s, not %s", got, want)
	}
}

// This test is not parallel, because it measures the whole process.
func TestAdviceAndCustomTablesKeepNoMemory(t *testing.T) {
	g := game(t, "classic", "")
	tied := hand(t, g, "Ts Kd Tc Qh Jd")
	if n := testing.AllocsPerRun(10, func() { g.Advise(tied) }); n != 0 {
		t.Errorf("Advise allocates %v times", n)
	}
	live := func() int64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	before := live()
	for royal := range 200 {
		game(t, "classic", fmt.Sprint(royal, ",50,25,9,5,4,3,2,1")).Advise(tied)
	}
	if grown := live() - before; grown > 1<<20 {
		t.Errorf("200 tables left %d bytes", grown)
	}
}
