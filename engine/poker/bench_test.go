package poker

import (
	"fmt"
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
				game(b, g.Name(), g.PaysText()).Analyse() // a new game, which has nothing to reuse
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
	for _, name := range []string{"jacks-9-6", "royal-aces-9-6"} {
		for _, trip := range []Trip{{Hands: 10_000}, {Hands: 500_000}, {Hands: 1000, Lines: 10}, {Hands: 10_000, Lines: 10}, {Hands: 50_000, Lines: 3}} {
			trip.Bankroll = big.NewRat(4000, 1)
			b.Run(fmt.Sprintf("%s/%dx%d", name, trip.Hands, max(trip.Lines, 1)), func(b *testing.B) {
				g := game(b, name, "")
				for b.Loop() {
					risk(b, g, trip)
				}
				predicted, _ := g.CheckTrip(trip)
				b.ReportMetric(float64(predicted), "predicted-ns")
			})
		}
	}
	b.Run("deal-by-deal/10000x1", func(b *testing.B) {
		step, _ := game(b, "jacks-9-6", "").wager(1).winnings(b.Context())
		for b.Loop() {
			dealByDeal(step, 1, 4000, 10_000, 0)
		}
	})
}

func BenchmarkProgressive(b *testing.B) {
	for _, name := range []string{"jacks-8-5", "joker-kings"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				progressive(b, game(b, name, ""), 10_000)
			}
		})
	}
}
