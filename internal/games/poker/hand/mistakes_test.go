package hand

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

func TestOnlyTheLatestMistakesAreKept(t *testing.T) {
	t.Parallel()
	game, r, records := poker.Games()[8], rand.New(rand.NewPCG(1, 1)), casino.Records{}
	var hands []poker.Hand
	for i := range 3 * mostMistakes {
		hands = append(hands, game.Deal(r).Hand())
		noteMistake(records, game, hands[i], poker.Hold(i%32), false)
	}
	kept := mistakesOf(records)
	if len(records) != mostMistakes || kept[0].hand != hands[2*mostMistakes] || kept[0].held != 2*mostMistakes%32 {
		t.Errorf("kept %v", kept)
	}
}

func TestTrainingBringsMistakesBackUntilTheyAreHeldRightly(t *testing.T) {
	t.Parallel()
	game, r, records := poker.Games()[0], rand.New(rand.NewPCG(2, 2)), casino.Records{}
	missed := map[[4]uint16]poker.Hand{}
	for range 5 {
		hand := game.Deal(r).Hand()
		missed[ranksBySuit(hand)] = hand
		noteMistake(records, game, hand, 0, false)
	}
	var again []poker.Hand
	for range 300 {
		hand := practiceHand(game, records, r)
		if original, ok := missed[ranksBySuit(hand)]; ok && hand != original {
			again = append(again, hand)
		}
	}
	if len(again) < 75 || len(again) > 125 {
		t.Errorf("%d of 300 hands were mistakes in other suits", len(again))
	}
	for _, hand := range again {
		noteMistake(records, game, hand, 0, true)
	}
	if len(records) != 0 {
		t.Errorf("still kept: %v", records)
	}
}

func TestSeveralHandsHaveTheirCovariance(t *testing.T) {
	t.Parallel()
	hand := newHand(match.Setup{Options: "jacks-9-6*10"}).deal(rand.New(rand.NewPCG(3, 3)))
	if got, want := hand.Pays(match.Bet{Chips: 50}).Variance, 5*5*10*(19.514676+9*1.966389); math.Abs(got-want) > 0.01 {
		t.Errorf("ten hands at 5 have a variance of %v, want %v", got, want)
	}
}
