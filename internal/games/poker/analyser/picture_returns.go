package analyser

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// drawReturns draws a pay table with a bar for what each line adds to the game's return.
func drawReturns(game *poker.Game, analysis poker.Analysis) ([]byte, error) {
	chart := canvas.BarChart{
		Title:    "Best play returns " + returnText(analysis.Return, 2),
		Subtitle: game.Title() + ": what each pay adds",
	}
	var shares []float64
	for i, line := range game.Lines() {
		shares = append(shares, cards.Float(analysis.Chances[i])*float64(line.Pay))
		chart.Bars = append(chart.Bars, canvas.Bar{
			Label: fmt.Sprintf("%s ×%s", line.Name, humanize.Comma(line.Pay)), Value: shares[i], Text: humanize.FormatFloat("#,###.#", 100*shares[i]) + "%",
		})
	}
	chart.Bars[slices.Index(shares, slices.Max(shares))].Marked = true
	return chart.PNG()
}
