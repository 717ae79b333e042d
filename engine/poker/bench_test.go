package poker

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

var benchmarked = []string{"classic", "deuces-full-pay", "joker-kings"}

// benchHands are too many for the branch predictor to learn.
func benchHands(g *Game) *[1 << 16]Hand {
	r := rand.New(rand.NewPCG(1, 2))
	var hands [1 << 16]Hand
	for i := range hands {
		hands[i] = g.Deal(r).Hand()
	}
	return &hands
}

func BenchmarkHand(b *testing.B) {
	for _, name := range benchmarked {
		g := game(b, name, "")
		hands := benchHands(g)
		g.table()
		b.Run(name, func(b *testing.B) {
			for i := uint16(0); b.Loop(); i++ {
				g.Advise(hands[i]).Best()
			}
		})
	}
	b.Run("plain", func(b *testing.B) {
		plain := newPlainGame(game(b, "classic", ""))
		hands := benchHands(plain.Game)
		for i := uint16(0); b.Loop(); i++ {
			for hold := range HoldAll + 1 {
				plain.play(hands[i], hold)
			}
		}
	})
}

func BenchmarkGame(b *testing.B) {
	run := func(name string, g *Game) {
		g.table()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				game(b, g.Name(), g.paysText()).Analyse() // a new game, which has nothing to reuse
			}
		})
	}
	for _, name := range benchmarked {
		run(name, game(b, name, ""))
	}
	run("all-holds-tie", game(b, "joker-kings", "0,0,0,0,0,0,0,0,0,0,0"))
	b.Run("deal-by-deal", func(b *testing.B) {
		for b.Loop() {
			plainReturn(game(b, "classic", ""))
		}
	})
}

func BenchmarkTable(b *testing.B) {
	for _, name := range benchmarked {
		g := game(b, name, "")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				newTable(newCensus(g.family), g.pays)
			}
		})
	}
	b.Run("other-pays", func(b *testing.B) {
		for b.Loop() {
			game(b, "classic", "800,50,25,9,6,4,3,2,1").table()
		}
	})
}

func BenchmarkStrategy(b *testing.B) {
	for _, g := range Games() {
		g.Analyse()
		for _, level := range []Level{Simple, Full} {
			b.Run(g.name+"/"+string(level), func(b *testing.B) {
				var card *Strategy
				for b.Loop() {
					card = strategy(b, g, level)
				}
				b.ReportMetric(float64(len(card.rules)), "lines")
				b.ReportMetric(gap(card), "points")
			})
		}
	}
}

func BenchmarkRisk(b *testing.B) {
	trip := Trip{Bankroll: big.NewRat(1000, 1), Hands: 10_000}
	for _, name := range []string{"jacks-9-6", "triple-double-bonus-9-7"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				risk(b, game(b, name, ""), trip)
			}
		})
	}
}
