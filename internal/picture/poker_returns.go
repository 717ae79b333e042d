package picture

import (
	"fmt"
	"image"
	"strings"

	"git.sr.ht/~sbinet/gg"
	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
)

// PokerReturns draws a pay table with a bar for what each line adds to the game's return.
func PokerReturns(game *poker.Game, analysis poker.Analysis) ([]byte, error) {
	const head, pitch, payRight, barLeft, barRoom = 116, 32, 320, 336, 160
	lines := game.Lines()
	img := image.NewRGBA(image.Rect(0, 0, machineWidth, head+pitch*len(lines)+18))
	fillRect(img, img.Rect, wood)
	fillRect(img, img.Rect.Inset(machineRail), feltDark)
	total, _ := analysis.Return.Float64()
	letterLine(img, strings.ToUpper(game.Title()), 26, brass, image.Rect(machineMargin, 0, machineWidth-machineMargin, 42))
	letterLine(img, fmt.Sprintf("Best play returns %s%%", humanize.FormatFloat("#,###.####", 100*total)), 24, ivory,
		image.Rect(machineMargin, 0, machineWidth-machineMargin, 74))

	shares := make([]float64, len(lines))
	largest := 1e-9
	for i, line := range lines {
		chance, _ := analysis.Chances[i].Float64()
		shares[i] = chance * float64(line.Pay)
		largest = max(largest, shares[i])
	}
	dc := gg.NewContextForRGBA(img)
	dc.SetFontFace(regular.at(18))
	dc.SetColor(ivory)
	dc.DrawStringAnchored("Pays", payRight, head-6, 1, 0)
	dc.DrawString("Share of the return", barLeft, head-6)
	dc.SetFontFace(bold.at(20))
	for i, line := range lines {
		top := head + i*pitch
		baseline := float64(top + 23)
		if i%2 == 0 {
			fillRect(img, image.Rect(machineRail, top, machineWidth-machineRail, top+pitch), felt)
		}
		bar := image.Rect(barLeft, top+7, barLeft+int(barRoom*shares[i]/largest+0.5), top+pitch-7)
		fillRect(img, bar, brass)
		dc.SetColor(ivory)
		dc.DrawString(line.Name, machineMargin+4, baseline)
		dc.DrawString(fmt.Sprintf("%.1f%%", 100*shares[i]/max(total, largest)), float64(bar.Max.X+8), baseline)
		dc.SetColor(brass)
		dc.DrawStringAnchored(humanize.Comma(line.Pay), payRight, baseline, 1, 0)
	}
	return encodeFlat(img)
}
