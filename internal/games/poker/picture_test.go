package poker

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func pokerPicture(t *testing.T, gameName, cards string, held poker.Hold) (*poker.Game, *image.RGBA) {
	t.Helper()
	game, err := poker.Lookup(gameName)
	if err != nil {
		t.Fatal(err)
	}
	hand, err := game.ParseHand(cards)
	if err != nil {
		t.Fatal(err)
	}
	return game, canvastest.Decoded(t)(drawHand(game, poker.Hand(hand), held, "A caption"))
}

func TestPokerHandLightsItsLineAndMarksHolds(t *testing.T) {
	t.Parallel()
	const held, fullHouse = poker.Hold(0b10010), 3
	game, img := pokerPicture(t, "classic", "Ks Kd Kh 7c 7s", held)
	isBrass := func(x, y int) bool { return img.RGBAAt(x, y) == canvas.Brass }
	for line := range game.Lines() {
		if at := payRow(line, len(game.Lines())).Min; isBrass(at.X, at.Y) != (line == fullHouse) {
			t.Errorf("line %d is lit: %v", line, line != fullHouse)
		}
	}
	top := payTablePanel{game, -1}.draw().Rect.Dy()
	for i := range 5 {
		if isBrass(machineMargin+i*cardPitch-2, top+100) != held.Keeps(i) {
			t.Errorf("card %d is marked: %v", i, !held.Keeps(i))
		}
	}
}

func TestDeucesAreMarkedOnlyWhereWild(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]color.RGBA{"classic": canvas.Ivory, "deuces-nsu": canvas.Blue} {
		game, img := pokerPicture(t, name, "2s Kd Qh 7c 7s", 0)
		top := payTablePanel{game, -1}.draw().Rect.Dy()
		if got := img.RGBAAt(machineMargin+4, top+8+heldTabHeight+99); got != want {
			t.Errorf("%s: the deuce's edge is %v, want %v", name, got, want)
		}
	}
}

func TestTheLargestPaysStayClearOfTheirNames(t *testing.T) {
	t.Parallel()
	for _, game := range poker.Games() {
		lines := len(game.Lines())
		rich, err := game.WithPays(strings.Join(slices.Repeat([]string{strconv.Itoa(poker.MaxPay)}, lines), ","))
		if err != nil {
			t.Fatal(err)
		}
		glass := payTablePanel{rich, -1}.draw()
		for line := range lines {
			pay := payRow(line, lines)
			pay.Min.X = pay.Max.X - 6 - canvas.NewPen(glass, canvas.Bold, 19, canvas.Brass).Width(humanize.Comma(poker.MaxPay))
			if canvastest.Patches(canvastest.Plain(glass), pay, canvas.Ivory) > 0 {
				t.Errorf("%s: the name of line %d runs into its pay", game.Title(), line)
			}
		}
	}
}

func TestEveryCardHasItsOwnFace(t *testing.T) {
	t.Parallel()
	faces := map[string]poker.Card{}
	for card := range poker.Joker + 1 {
		face := string(slotSprite(cardSlot{face: cardFace{card: card}}).Pix)
		if twin, ok := faces[face]; ok {
			t.Errorf("%v looks like %v", card, twin)
		}
		faces[face] = card
	}
}

func BenchmarkPokerHand(b *testing.B) {
	game, r := poker.Games()[0], rand.New(rand.NewPCG(1, 2))
	run := func(name string, game *poker.Game) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := drawHand(game, game.Deal(r).Hand(), 0b00110, "Bet 50 · hold cards, then draw"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for card := range poker.Joker {
		slotSprite(cardSlot{cardFace{card: card}, false})
		slotSprite(cardSlot{cardFace{card: card}, true})
	}
	run("standard", game)
	custom, err := game.WithPays("800,50,25,9,6,4,3,2,1")
	if err != nil {
		b.Fatal(err)
	}
	run("custom-pays", custom)
}
