package poker

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func strategy(t testing.TB, g *Game, level Level) *Strategy {
	t.Helper()
	card, err := g.Strategy(t.Context(), level)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

// gap returns what a card gives up, in percentage points.
func gap(card *Strategy) float64 {
	return 100 * ratFloat(new(big.Rat).Sub(card.game.Analyse().Return, card.Return()))
}

// checkCard holds a card to its bounds, and to what its words and examples say.
func checkCard(t *testing.T, g *Game, level Level, mostLines int, mostGap float64) {
	t.Run(g.name+"/"+g.PaysText()+"/"+string(level), func(t *testing.T) {
		t.Parallel()
		card := strategy(t, g, level)
		if len(card.Rules()) > mostLines || gap(card) > mostGap {
			t.Errorf("%d lines give up %.4f points", len(card.Rules()), gap(card))
		}
		if want := plainCardReturn(t, card); !sameRat(card.Return(), want) {
			t.Errorf("the return is %v, but its words return %v", card.Return(), want)
		}
		for i, rule := range card.Rules() {
			if hold, by := card.Play(hand(t, g, rule.Example.String())); by != i || hold != rule.Keep {
				t.Errorf("%v, the example of line %d, is played by line %d", rule.Example, i+1, by+1)
			}
		}
	})
}

func TestCardsKeepTheirBoundsAndMeanWhatTheySay(t *testing.T) {
	t.Parallel()
	jacks := game(t, "jacks-9-6", "")
	checkCard(t, jacks, Simple, 16, 0.085)
	if raceDetector { // a card is derived by one goroutine
		return
	}
	checkCard(t, jacks, Full, 40, 0.01)
	for _, g := range slices.DeleteFunc(Games(), func(g *Game) bool { return g == jacks }) {
		checkCard(t, g, Full, 60, 0.05)
	}
	checkCard(t, game(t, "fpdw", ""), Simple, 26, 0.05)
	checkCard(t, game(t, "jacks-8-5", "3400,50,25,8,5,4,3,2,1"), Full, 60, 0.05)
	checkCard(t, game(t, "classic", "0,0,0,0,0,0,0,0,0"), Full, 1, 0)
	odd := game(t, "nsud", "")
	checkCard(t, game(t, "nsud", oddPays(odd, rand.New(rand.NewPCG(6, 6)))), Full, 60, 100*MaxPay)
}

func TestACardCanBeCancelledAndHasTwoLevels(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Games()[0].Strategy(ctx, Full); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled card gave %v", err)
	}
	if _, err := Games()[0].Strategy(t.Context(), "expert"); err == nil {
		t.Error("there is an expert level")
	}
}
