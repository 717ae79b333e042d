package saloon

import (
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/internal/canvas"
)

// drawBankroll draws a balance after each of its changes. There must be at least two.
func drawBankroll(balances []int64, subtitle string) ([]byte, error) {
	points := make([]canvas.Point, len(balances))
	for i, b := range balances {
		points[i] = canvas.Point{X: float64(i), Y: float64(b)}
	}
	last := len(balances) - 1
	return canvas.LineChart{
		Title: "Bankroll: " + humanize.Comma(balances[last]), Subtitle: subtitle, XName: "bets and other changes",
		Points: points, Y: balanceAxis(balances), Mark: points[last],
	}.PNG()
}

// balanceAxis spans at least a tenth of its top, so that its short labels differ.
func balanceAxis(balances []int64) canvas.Axis {
	top := max(float64(slices.Max(balances)), 5)
	return canvas.RoundAxis(max(min(float64(slices.Min(balances)), top*0.9, top-5), 0), top)
}
