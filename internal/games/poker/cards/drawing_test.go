package cards

import (
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

// drawingOf reads the five cards dealt and the five that follow, which a slash parts.
func drawingOf(t *testing.T, game, cards string, held poker.Hold) Drawing {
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
	return DrawTo(g, poker.Deal(dealt), held)
}

func TestFeatsOfADraw(t *testing.T) {
	trophies := Trophies(func(d Drawing, _ int) []Drawing { return []Drawing{d} })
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
