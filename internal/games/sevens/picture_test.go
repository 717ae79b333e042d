package sevens

import (
	"image"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestDiceShowTheirPips(t *testing.T) {
	t.Parallel()
	for face := 1; face <= 6; face++ {
		img := canvastest.Decoded(t)(drawDice(sevens.Game{{face, face}}, "", ""))
		if pips := canvastest.Patches(img, image.Rect(0, diceHead, diceTableWidth, diceHead+90), canvas.Ink); pips != 2*face {
			t.Errorf("a double %d has %d pips", face, pips)
		}
	}
}

func TestTheDisplayLightsEachDigitsSegments(t *testing.T) {
	t.Parallel()
	for digit, want := range []int{6, 2, 5, 5, 4, 5, 6, 3, 7, 6} {
		c := canvas.NewIndexed(300, 140, canvas.Wood)
		drawLED(c, digit, 0, 0)
		if lit, dark := canvastest.Patches(canvastest.Plain(c), c.Rect, canvas.LEDLit), canvastest.Patches(canvastest.Plain(c), c.Rect, canvas.LEDDark); lit != want || lit+dark != 21 {
			t.Errorf("%d lights %d segments and leaves %d dark", digit, lit, dark)
		}
	}
}

func TestLongWordsStayClearOfTheDisplayAndTheEdge(t *testing.T) {
	t.Parallel()
	game := slices.Repeat(sevens.Game{{6, 6}}, 50) // four digits leave the least room
	long := "target 500 · won 1,234,567,890"
	bare, worded := canvastest.Decoded(t)(drawDice(game, "", "")), canvastest.Decoded(t)(drawDice(game, long, long))
	display := drawLED(canvas.NewIndexed(1, 1, canvas.Wood), game.Score(), 24, 16)
	for y := range diceHead {
		for x := range diceTableWidth {
			if (x < display || x >= diceTableWidth-diceRail) && bare.RGBAAt(x, y) != worded.RGBAAt(x, y) {
				t.Fatalf("lettering at %d, %d", x, y)
			}
		}
	}
}

func BenchmarkDice(b *testing.B) {
	game := append(slices.Repeat(sevens.Game{{2, 3}}, 5), sevens.Roll{6, 1})
	for b.Loop() {
		if _, err := drawDice(game, "NO LUCK", "target 28"); err != nil {
			b.Fatal(err)
		}
	}
}
