package duel

import (
	"errors"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

// dealOf reads the five cards dealt and the five that follow.
func dealOf(t *testing.T, dealt, next string) poker.Deal {
	t.Helper()
	first, errFirst := poker.Games()[0].ParseHand(dealt)
	second, errSecond := poker.Games()[0].ParseHand(next)
	if err := errors.Join(errFirst, errSecond); err != nil {
		t.Fatal(err)
	}
	return poker.Deal(append(first, second...))
}

func TestFeatsOfADuel(t *testing.T) {
	const jacks = 0b00011
	pair := dealOf(t, "Jc Jd 6h 8s 3c", "2h 4h 9s Kc 7d")
	royal := dealOf(t, "2c 2d 6h 8s 9c", "As Ks Qs Js Ts")
	for name, c := range map[string]struct {
		lastDeal poker.Deal
		lastPlay poker.DuelPlay
		rank     int
		want     []string
	}{
		"five best holds, and a win":  {pair, poker.DuelPlay{Hold: jacks, Drawn: true}, 1, []string{"clean-hands"}},
		"five best holds, and a loss": {pair, poker.DuelPlay{Hold: jacks, Drawn: true}, 2, []string{"robbed"}},
		"one of them advised":         {pair, poker.DuelPlay{Hold: jacks, Drawn: true, Advised: true}, 1, nil},
		"one slip":                    {pair, poker.DuelPlay{Hold: 0b00111, Drawn: true}, 2, nil},
		"a royal that the timer drew": {royal, poker.DuelPlay{}, 1, nil},
		"a royal that the player drew": {
			royal, poker.DuelPlay{Drawn: true}, 1, []string{"royal-flush", "thin-air"},
		},
	} {
		d := poker.Duel{GameName: "classic", Hand: poker.DuelHands - 1, Shown: true}
		for hand := range poker.DuelHands {
			d.Deals[hand], d.Plays[hand] = pair, []poker.DuelPlay{{Hold: jacks, Drawn: true}}
		}
		d.Deals[poker.DuelHands-1], d.Plays[poker.DuelHands-1][0] = c.lastDeal, c.lastPlay
		if got := matchtest.Earned(duelTrophies, d, match.Result{Rank: c.rank}, nil); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %v, want %v", name, got, c.want)
		}
	}
}
