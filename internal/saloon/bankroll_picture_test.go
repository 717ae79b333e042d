package saloon

import (
	"image"
	"slices"
	"testing"

	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestBankrollChartsOfAnySize(t *testing.T) {
	t.Parallel()
	area := canvas.NewGraph("", "", "", 1, canvas.RoundAxis(0, 1)).Area
	for _, balances := range [][]int64{{0, 0}, {1, 0}, {1000, 1000}, {1e12, 1e12 + 1}, {0, 4e18}} {
		img := canvastest.Legible(t)(drawBankroll(balances, ""))
		if canvastest.Patches(img, image.Rect(area.Max.X, area.Min.Y, area.Max.X, area.Max.Y).Inset(-10), canvas.Orange) != 1 {
			t.Errorf("the last of %v is off the chart", balances)
		}
		if a := balanceAxis(balances); a.Low > float64(slices.Min(balances)) || a.High < float64(slices.Max(balances)) {
			t.Errorf("%v is charted from %v to %v", balances, a.Low, a.High)
		}
	}
}

func BenchmarkBankroll(b *testing.B) {
	var balances []int64
	for i := range int64(12) {
		balances = append(balances, 1000+i*37%90)
	}
	for b.Loop() {
		if _, err := drawBankroll(balances, "Classic rules"); err != nil {
			b.Fatal(err)
		}
	}
}
