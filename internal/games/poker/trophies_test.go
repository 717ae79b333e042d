package poker

import (
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

// drawingOf reads the five cards dealt and the five that follow, which a slash parts.
func drawingOf(t *testing.T, game, cards string, held poker.Hold) drawing {
	t.Helper()
	g, err := poker.Lookup(game)
	if err != nil {
		t.Fatal(err)
	}
	var dealt []poker.Card
	for half := range strings.SplitSeq(cards, "/") {
		five, err := g.ParseHand(half)
		if err != nil {
			t.Fatal(err)
		}
		dealt = append(dealt, five...)
	}
	return drawing{g, poker.Deal(dealt), held}
}

func TestFeatsOfADraw(t *testing.T) {
	trophies := drawTrophies(func(d drawing, _ int) []drawing { return []drawing{d} })
	for _, c := range []struct {
		game, cards string
		held        poker.Hold
		want        []string
	}{
		{"classic", "As Ks Qs Js Ts / 2c 4d 6h 8s 9c", poker.HoldAll, []string{"royal-flush"}},
		{"deuces", "As Ks Qs Js Ts / 3c 4d 6h 8s 9c", poker.HoldAll, []string{"royal-flush"}},
		{"deuces", "As Ks Qs Js 2d / 3c 4d 6h 8s 9c", poker.HoldAll, nil},
		{"classic", "9s Ks Qs Js Ts / 2c 4d 6h 8s 9c", poker.HoldAll, []string{"straight-flush"}},
		{"classic", "As Ks Qs Js Ts / 2c 4d 6h 8s 9c", 0, nil},
		{"classic", "2c 4d 6h 8s Tc / 3h 4h 5s 6c 7d", 0, []string{"thin-air"}},
		{"classic", "2c 4d 6h 8s Tc / 3h 3d 3s 6c 7d", 0, nil},
		{"classic", "2c 4d 6h 8s Tc / 3h 4h 5s 6c 7d", 1, nil},
	} {
		if got := matchtest.Earned(trophies, drawingOf(t, c.game, c.cards, c.held), match.Result{}, nil); !slices.Equal(got, c.want) {
			t.Errorf("%s, %s, holding %05b earns %v, want %v", c.game, c.cards, c.held, got, c.want)
		}
	}
}

func TestFeatsOfADuel(t *testing.T) {
	pair := drawingOf(t, "classic", "Jc Jd 6h 8s 3c / 2h 4h 9s Kc 7d", 0b00011)
	royal := drawingOf(t, "classic", "2c 2d 6h 8s 9c / As Ks Qs Js Ts", 0)
	for name, c := range map[string]struct {
		lastDeal poker.Deal
		lastPlay poker.DuelPlay
		rank     int
		want     []string
	}{
		"five best holds, and a win":  {pair.deal, poker.DuelPlay{Hold: pair.held, Drawn: true}, 1, []string{"clean-hands"}},
		"five best holds, and a loss": {pair.deal, poker.DuelPlay{Hold: pair.held, Drawn: true}, 2, []string{"robbed"}},
		"one of them advised":         {pair.deal, poker.DuelPlay{Hold: pair.held, Drawn: true, Advised: true}, 1, nil},
		"one slip":                    {pair.deal, poker.DuelPlay{Hold: 0b00111, Drawn: true}, 2, nil},
		"a royal that the timer drew": {royal.deal, poker.DuelPlay{}, 1, nil},
		"a royal that the player drew": {
			royal.deal, poker.DuelPlay{Drawn: true}, 1, []string{"royal-flush", "thin-air"},
		},
	} {
		d := poker.Duel{GameName: "classic"}
		for hand := range poker.DuelHands {
			d.Deals[hand], d.Plays[hand] = pair.deal, []poker.DuelPlay{{Hold: pair.held, Drawn: true}}
		}
		d.Deals[poker.DuelHands-1], d.Plays[poker.DuelHands-1][0] = c.lastDeal, c.lastPlay
		if got := matchtest.Earned(duelTrophies, d, match.Result{Rank: c.rank}, nil); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %v, want %v", name, got, c.want)
		}
	}
}

func TestACardSharpIsRight95TimesIn100(t *testing.T) {
	if cardSharp.HeldBy(casino.Records{accuracyRecord: 9499}) || !cardSharp.HeldBy(casino.Records{accuracyRecord: 9500}) {
		t.Error("the feat does not begin at 95.00%")
	}
}
