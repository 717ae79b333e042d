package sevens

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/match"
)

func TestDiceShowTheirPips(t *testing.T) {
	t.Parallel()
	for face := 1; face <= 6; face++ {
		img := canvastest.Legible(t)(drawDice(sevens.Game{{face, face}}, "", ""))
		if pips := canvastest.Patches(img, image.Rect(0, diceHead, canvas.Width, diceHead+diceFelt), canvas.Ink); pips != 2*face {
			t.Errorf("a double %d has %d pips", face, pips)
		}
	}
}

// withoutEdges clears each pixel that differs from the one to its right or below it.
// The smoothed edge of a lit segment passes through the colour of a dark one.
func withoutEdges(img *image.RGBA) *image.RGBA {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if c := img.RGBAAt(x, y); c != img.RGBAAt(x+1, y) || c != img.RGBAAt(x, y+1) {
				img.SetRGBA(x, y, color.RGBA{})
			}
		}
	}
	return img
}

func TestTheDisplayLightsEachDigitsSegments(t *testing.T) {
	t.Parallel()
	for digit, want := range []int{6, 2, 5, 5, 4, 5, 6, 3, 7, 6} {
		c := canvas.NewIndexed(300, 140, canvas.Wood)
		drawLED(c, digit, 0, 0)
		img := withoutEdges(canvastest.Plain(c))
		if lit, dark := canvastest.Patches(img, c.Rect, canvas.LEDLit), canvastest.Patches(img, c.Rect, canvas.LEDDark); lit != want || lit+dark != 21 {
			t.Errorf("%d lights %d segments and leaves %d dark", digit, lit, dark)
		}
	}
}

func TestLongWordsStayClearOfTheDisplayAndTheEdge(t *testing.T) {
	t.Parallel()
	game := slices.Repeat(sevens.Game{{6, 6}}, 50) // four digits leave the least room
	long := "target 500 · won 1,234,567,890"
	bare, worded := canvastest.Legible(t)(drawDice(game, "", "")), canvastest.Legible(t)(drawDice(game, long, long))
	display := drawLED(canvas.NewIndexed(1, 1, canvas.Wood), game.Score(), canvas.Margin, 8)
	for y := range diceHead {
		for x := range canvas.Width {
			if (x < display || x >= canvas.Width-canvas.Rail) && bare.RGBAAt(x, y) != worded.RGBAAt(x, y) {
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

func TestTheDicePictureKeepsItsSizeAndShowsTheLatestRolls(t *testing.T) {
	t.Parallel()
	empty := canvastest.Legible(t)(drawDice(nil, "READY", "press Roll"))
	for rolls, shown := range map[int]int{1: 1, 5: 5, 6: 6, 14: 14, 15: 13, 300: 13} {
		img := canvastest.Legible(t)(drawFinishedDice(append(slices.Repeat(sevens.Game{{1, 1}}, rolls-1), sevens.Roll{6, 1})))
		felt := image.Rect(0, diceHead, canvas.Width, diceHead+diceFelt)
		pips, sevenDice := canvastest.Patches(img, felt, canvas.Ink), canvastest.Patches(img, felt, canvas.Red)
		if img.Rect != empty.Rect || pips != 2*(shown-1) || sevenDice != 2 {
			t.Errorf("%d rolls: %v with %d snake eyes and %d red dice", rolls, img.Rect, pips, sevenDice)
		}
	}
}

// seatsShown lists, from the top down, the seats whose colours a picture has.
func seatsShown(img *image.RGBA) (seats []int) {
	for y := diceHead; y < img.Rect.Dy(); y++ {
		for seat := range 25 {
			if img.RGBAAt(canvas.Width/2-60, y) == canvas.PlayerColour(seat) && !slices.Contains(seats, seat) {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}

func TestTwentyFiveSeatsShowTheirLeadersLegibly(t *testing.T) {
	t.Parallel()
	shared := slices.Repeat(sevens.Game{{6, 6}}, 20) // 480
	var table, showdown []canvas.Standing
	for seat := range 25 {
		name := strings.Repeat("W", 32)
		table = append(table, laneOf(match.Player{Name: name, Bet: match.Bet{Target: 476 + seat + seat/3*3}}, seat, shared))
		showdown = append(showdown, laneOf(match.Player{Name: name}, seat, shared[:seat%20]))
		table[seat].Note, showdown[seat].Note = "−1.25T", "rolling"
	}
	if got, want := seatsShown(canvastest.Legible(t)(drawSharedGame(shared, table, "SEVEN OUT", ""))), []int{2, 1, 0, 3, 4, 5}; !slices.Equal(got, want) {
		t.Errorf("the table shows the seats %v, not %v", got, want)
	}
	if got, want := seatsShown(canvastest.Legible(t)(drawShowdown(showdown, "TOP SCORE", ""))), []int{19, 18, 17, 16, 15, 14, 13, 12}; !slices.Equal(got, want) {
		t.Errorf("the showdown shows the seats %v, not %v", got, want)
	}
}

func TestChartsAreLegible(t *testing.T) {
	t.Parallel()
	for _, target := range []int{1, 28, sevens.MaxTarget} {
		canvastest.Legible(t)(drawOdds(target))
	}
	for _, sample := range []sevens.Sample{{1}, {0, 0, 0, 10_000_000_000}} {
		canvastest.Legible(t)(drawHistogram(sample))
	}
}
