package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
)

func decoded(t *testing.T) func([]byte, error) image.Image {
	return func(data []byte, err error) image.Image {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		img, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return img
	}
}

// patches counts the separate areas of one colour in part of a picture.
func patches(img image.Image, within image.Rectangle, c color.RGBA) (count int) {
	seen := map[image.Point]bool{}
	var fill func(p image.Point) bool
	fill = func(p image.Point) bool {
		if !p.In(within) || seen[p] || color.RGBAModel.Convert(img.At(p.X, p.Y)) != c {
			return false
		}
		seen[p] = true
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}} {
			fill(p.Add(step))
		}
		return true
	}
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if fill(image.Pt(x, y)) {
				count++
			}
		}
	}
	return count
}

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
		c := newCanvas(300, 140, wood)
		drawLED(c, digit, 0, 0)
		if lit, dark := patches(c.img, c.img.Rect, ledLit), patches(c.img, c.img.Rect, ledDark); lit != want || lit+dark != 21 {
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
	if got := pen.legible(strings.Repeat("W", 32), 150); pen.width(got) > 150 || !strings.HasSuffix(got, "W…") {
		t.Errorf("legible = %q", got)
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
	}
}

func BenchmarkDice(b *testing.B) {
	game := append(slices.Repeat(sevens.Game{{2, 3}}, 5), sevens.Roll{6, 1})
	for name, write := range map[string]func(*image.RGBA) ([]byte, error){
		"full-colour": func(img *image.RGBA) ([]byte, error) { return encode(img) }, "paletted": encodeFlat,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				grid := gridFor(len(game))
				c := diceTable(grid.height(len(game)), game.Score(), "NO LUCK", "target 28")
				grid.draw(c, game)
				if _, err := write(c.img); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
