package poker

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func TestReferenceMachines(t *testing.T) {
	t.Parallel()
	table := rows(t, "machines.tsv")
	if len(table)+len(firstGames) != len(Games()) {
		t.Fatalf("read %d rows for %d games", len(table), len(Games()))
	}
	for _, row := range table {
		g := game(t, row[0], "")
		var lines []string
		for _, l := range g.Lines() {
			lines = append(lines, fmt.Sprintf("%s=%d", l.Key, l.Pay))
		}
		got := g.Analyse()
		have := []string{g.Name(), strings.Join(lines, " "), got.Return.String(), got.Variance.FloatString(4), got.Covariance.FloatString(6)}
		if want := []string{row[0], row[1], row[2], row[4], row[5]}; !slices.Equal(have, want) {
			t.Errorf("\n got %q\nwant %q", have, want)
		}
	}
	if got := game(t, "jacks-9-6", "").Analyse().Covariance.FloatString(6); got != "1.966389" {
		t.Errorf("the covariance of 9/6 is %s", got)
	}
}

func TestCovarianceOfTheLargestPays(t *testing.T) {
	t.Parallel()
	small := game(t, "classic", "").Analyse()
	large := game(t, "classic", "1000000,250000,125000,45000,25000,20000,15000,10000,5000").Analyse()
	if !sameRat(large.Covariance, new(big.Rat).Mul(small.Covariance, big.NewRat(5000*5000, 1))) {
		t.Errorf("5,000 times the pays gave %v, from %v", large.Covariance, small.Covariance)
	}
}

func TestLookup(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"": "classic", " Deuces-NSU ": "deuces-nsu", "nsud": "deuces-nsu", "Not So Ugly Ducks": "deuces-nsu", "FPDW": "deuces-full-pay",
		"full pay deuces wild": "deuces-full-pay", "deuces 25/15/9/4/4": "deuces-illinois", "9/6 jacks": "jacks-9-6", "JoB96": "jacks-9-6",
		"9-5 Jacks or Better": "jacks-9-5", "jacks": "jacks-9-6", "ddb": "double-double-bonus-9-6", "10/6 DDB": "double-double-bonus-10-6",
		"9/7/5 double bonus poker": "double-bonus-9-7", "Aces & Eights": "aces-and-eights-8-5", "joker wild": "joker-kings",
		"joker": "joker-kings", "deuces wild bonus": "bonus-deuces-9-4-4", "**ｔｄｂ**": "triple-double-bonus-9-7", "bonus poker deluxe": "bonus-deluxe-9-6",
		"super aces": "super-aces-8-5", "USA Poker": "all-american-35-8", "double bonus deuces wild": "double-bonus-deuces-12-4-3", "sddb": "super-double-double-bonus-8-5",
		"nsud 16/10": "deuces-nsu", "joker poker aces or better": "joker-aces-20-6",
	} {
		if g, err := Lookup(typed); err != nil || g.Name() != want {
			t.Errorf("%q gave %v, %v; want %s", typed, g, err, want)
		}
	}
	for typed, want := range map[string]string{
		"stud": "joker-kings and 37 more", "poker": "choose from classic", "9/6": "from jacks-9-6, double-double-bonus-9-6,", "7/6 ddb": "from double-double-bonus-9-6,",
	} {
		if _, err := Lookup(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", typed, err, want)
		}
	}
}

func TestEveryNameMeansItsOwnGame(t *testing.T) {
	t.Parallel()
	for _, g := range Games() {
		for _, name := range g.names() {
			if got, err := Lookup(name); got != g || Search(name)[0] != g {
				t.Errorf("%q, of %s, gave %v, %v", name, g.name, got, err)
			}
		}
		for end := range len(g.title) {
			if !slices.Contains(Search(g.title[:end]), g) {
				t.Errorf("%q does not suggest %s", g.title[:end], g.name)
			}
		}
	}
}

func TestTypedPaysFindTheirMachineAndFamily(t *testing.T) {
	t.Parallel()
	g := game(t, "bonus-8-5", "800,50,160,80,50,9,7,5,3,1,1")
	title, listed := g.Family()
	if g.Listed() != game(t, "double-bonus-9-7", "") || title != "Double Bonus" || len(listed) != 3 || listed[1] != g.Listed() {
		t.Errorf("matched %v in %s %v", g.Listed(), title, listed)
	}
	if got := game(t, "tens-6-5", "800,50,25,9,6,4,3,2,1").Listed(); got != nil {
		t.Errorf("tens at the pays of jacks matched %s", got.name)
	}
}
