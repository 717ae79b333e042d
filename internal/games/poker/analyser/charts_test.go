package analyser

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

func TestRiskChartsAreLegible(t *testing.T) {
	t.Parallel()
	for bankroll, hands := range map[string]int{"1": 1, "20": 300, "1t": 10} {
		trip, err := readTrip(bankroll, "", "", hands, 1)
		if err != nil {
			t.Fatal(err)
		}
		risk, err := poker.Games()[0].Risk(t.Context(), trip.inBets(nil))
		if err != nil {
			t.Fatal(err)
		}
		canvastest.Legible(t)(drawRisk(trip, risk))
	}
}

func TestJackpotChartsAreLegible(t *testing.T) {
	t.Parallel()
	for _, m := range []meter{{coins: 1}, {coins: 1_000_000, coin: 25, sign: "$"}} {
		j, err := priceJackpot(t.Context(), poker.Games()[0], m)
		if err != nil {
			t.Fatal(err)
		}
		canvastest.Legible(t)(drawJackpot(j))
	}
}

func TestPayTablesFitAPhone(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"classic", "ddb", "bonus deuces", "sddb", "super bonus deuces"} {
		game, err := poker.Lookup(name)
		if err != nil {
			t.Fatal(err)
		}
		analysis := game.Analyse()
		canvastest.Legible(t)(drawReturns(game, analysis))
		for line := range strings.SplitSeq(payLinesTable(game, analysis)+"\n"+cards.ChanceTable(game, analysis.Chances), "\n") {
			if utf8.RuneCountInString(line) > 35 {
				t.Errorf("%s: %q is too wide", name, line)
			}
		}
	}
}
