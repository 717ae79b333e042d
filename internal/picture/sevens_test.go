package picture

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
)

func TestDiceShowTheirPips(t *testing.T) {
	t.Parallel()
	for face := 1; face <= 6; face++ {
		img := decoded(t)(Dice(sevens.Game{{face, face}}, "", ""))
		if pips := patches(img, image.Rect(0, diceHead, diceTableWidth, diceHead+90), ink); pips != 2*face {
			t.Errorf("a double %d has %d pips", face, pips)
		}
	}
}

func TestTheDisplayLightsEachDigitsSegments(t *testing.T) {
	t.Parallel()
	for digit, want := range []int{6, 2, 5, 5, 4, 5, 6, 3, 7, 6} {
		c := newFlat(300, 140, wood)
		drawLED(c, digit, 0, 0)
		if lit, dark := patches(plain(c), c.Rect, ledLit), patches(plain(c), c.Rect, ledDark); lit != want || lit+dark != 21 {
			t.Errorf("%d lights %d segments and leaves %d dark", digit, lit, dark)
		}
	}
}

func TestNamesAreFittedToTheirLane(t *testing.T) {
	t.Parallel()
	pen := newCanvas(1, 1, felt).pen(bold, 24, ivory)
	if got := pen.legible("Zoë 🤠", 150); got != "Zoë" {
		t.Errorf("legible = %q", got)
	}
	if got := pen.legible("Zoë 🤠 Li", 150); got != "Zoë Li" {
		t.Errorf("legible = %q", got)
	}
	if got := pen.legible(strings.Repeat("W", 32), 150); pen.width(got) > 150 || !strings.HasSuffix(got, "W…") {
		t.Errorf("legible = %q", got)
	}
}

func TestLongWordsStayClearOfTheDisplayAndTheEdge(t *testing.T) {
	t.Parallel()
	game := slices.Repeat(sevens.Game{{6, 6}}, 50) // four digits leave the least room
	long := "target 500 · won 1,234,567,890"
	bare, worded := decoded(t)(Dice(game, "", "")), decoded(t)(Dice(game, long, long))
	display := drawLED(newFlat(1, 1, wood), game.Score(), 24, 16)
	for y := range diceHead {
		for x := range diceTableWidth {
			if (x < display || x >= diceTableWidth-diceRail) && bare.RGBAAt(x, y) != worded.RGBAAt(x, y) {
				t.Fatalf("lettering at %d, %d", x, y)
			}
		}
	}
}

func TestBankrollChartsOfAnySize(t *testing.T) {
	t.Parallel()
	area := newGraph("", "", "", 1, roundAxis(0, 1)).area
	for _, balances := range [][]int64{{0, 0}, {1, 0}, {1000, 1000}, {1e12, 1e12 + 1}, {0, 4e18}} {
		img := decoded(t)(Bankroll(balances, ""))
		if patches(img, image.Rect(area.Max.X, area.Min.Y, area.Max.X, area.Max.Y).Inset(-10), orange) != 1 {
			t.Errorf("the last of %v is off the chart", balances)
		}
		if a := balanceAxis(balances); a.low > float64(slices.Min(balances)) || a.high < float64(slices.Max(balances)) {
			t.Errorf("%v is charted from %v to %v", balances, a.low, a.high)
		}
	}
}

func BenchmarkDice(b *testing.B) {
	game := append(slices.Repeat(sevens.Game{{2, 3}}, 5), sevens.Roll{6, 1})
	for b.Loop() {
		if _, err := Dice(game, "NO LUCK", "target 28"); err != nil {
			b.Fatal(err)
		}
	}
}
