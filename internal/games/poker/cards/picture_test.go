package cards

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func pokerPicture(t *testing.T, gameName, cards string, held poker.Hold) *image.RGBA {
	t.Helper()
	game, err := poker.Lookup(gameName)
	if err != nil {
		t.Fatal(err)
	}
	hand, err := game.ParseHand(cards)
	if err != nil {
		t.Fatal(err)
	}
	return canvastest.Legible(t)(Play{game, poker.Hand(hand), held}.draw("HELD", "A caption"))
}

func TestDeucesAreMarkedOnlyWhereWild(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]color.RGBA{"classic": canvas.Ivory, "deuces-nsu": canvas.Blue} {
		img := pokerPicture(t, name, "2s Kd Qh 7c 7s", 0)
		if got := img.RGBAAt(firstSlot+heldBorder+3, slotTop+heldTabHeight+99); got != want {
			t.Errorf("%s: the deuce's edge is %v, want %v", name, got, want)
		}
	}
}

func TestEveryCardHasItsOwnFace(t *testing.T) {
	t.Parallel()
	faces := map[string]poker.Card{}
	for card := range poker.Joker + 1 {
		face := string(slotSprite(cardSlot{card: card}).Pix)
		if twin, ok := faces[face]; ok {
			t.Errorf("%v looks like %v", card, twin)
		}
		faces[face] = card
	}
}

func TestAHandMarksItsHolds(t *testing.T) {
	t.Parallel()
	const held = poker.Hold(0b10010)
	img := pokerPicture(t, "classic", "Ks Kd Kh 7c 7s", held)
	for i := range 5 {
		if framed := img.RGBAAt(firstSlot+i*slotPitch+1, slotTop+100) == canvas.Brass; framed != held.Keeps(i) {
			t.Errorf("card %d is marked: %v", i, framed)
		}
	}
}

func TestEveryReasonForAHoldFitsItsPictureWhole(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	smallest := canvas.NewIndexed(1, 1, canvas.Felt).Pen(canvas.Bold, canvas.MinType, canvas.Ink)
	for _, game := range poker.Games() {
		canvastest.Legible(t)(DrawAdvice(game, game.Deal(r).Hand()))
		for range 50 {
			hand := game.Deal(r).Hand()
			for hold := range poker.HoldAll + 1 {
				if why, _ := game.Describe(hand, hold); smallest.Width("Best: "+why) > canvas.Width-2*canvas.Margin {
					t.Fatalf("%q would be cut", why)
				}
			}
		}
	}
}

func BenchmarkPokerHand(b *testing.B) {
	game, r := poker.Games()[0], rand.New(rand.NewPCG(1, 2))
	for card := range poker.Joker {
		slotSprite(cardSlot{card: card})
		slotSprite(cardSlot{card: card, tab: "HELD"})
	}
	for b.Loop() {
		if _, err := (Play{game, game.Deal(r).Hand(), 0b00110}).draw("HELD", "Two pair · pays 100"); err != nil {
			b.Fatal(err)
		}
	}
}
