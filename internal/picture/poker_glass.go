package picture

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/engine/poker"
)

// A payGlass is the top of a machine, with no line lit and with every line lit.
type payGlass struct{ unlit, lit *image.RGBA }

var standardGlass = sync.OnceValue(func() map[*poker.Game]func() payGlass {
	glass := map[*poker.Game]func() payGlass{}
	for _, game := range poker.Games() {
		glass[game] = sync.OnceValue(func() payGlass { return drawPayGlass(game) })
	}
	return glass
})

// payGlassOf draws a custom table afresh, since there is no end to those.
func payGlassOf(game *poker.Game) payGlass {
	if cached, ok := standardGlass()[game]; ok {
		return cached()
	}
	return drawPayGlass(game)
}

// payRow places a line in one of two columns.
func payRow(line, lines int) image.Rectangle {
	const width = (machineWidth - 3*machineMargin) / 2
	rows := (lines + 1) / 2
	corner := image.Pt(machineMargin+line/rows*(width+machineMargin), machineRail+payHeadHeight+line%rows*payRowHeight)
	return image.Rect(0, 0, width, payRowHeight).Add(corner)
}

func drawPayGlass(game *poker.Game) payGlass {
	lines := game.Lines()
	paint := func(row, name, pay color.RGBA) *image.RGBA {
		img := image.NewRGBA(image.Rect(0, 0, machineWidth, payRow((len(lines)-1)/2, len(lines)).Max.Y+8))
		fillRect(img, img.Rect, wood)
		fillRect(img, image.Rect(machineRail, machineRail, machineWidth-machineRail, img.Rect.Dy()-2), ink)
		fillRect(img, image.Rect(machineRail, img.Rect.Dy()-2, machineWidth-machineRail, img.Rect.Dy()), brass)
		letterLine(img, strings.ToUpper(game.Title()), 23, brass, image.Rect(0, 0, machineWidth, machineRail+28))
		dc := gg.NewContextForRGBA(img)
		dc.SetFontFace(bold.at(19))
		for i, line := range lines {
			box := payRow(i, len(lines))
			fillRect(img, box, row)
			dc.SetColor(name)
			dc.DrawString(line.Name, float64(box.Min.X+6), float64(box.Max.Y-6))
			dc.SetColor(pay)
			dc.DrawStringAnchored(fmt.Sprint(line.Pay), float64(box.Max.X-6), float64(box.Max.Y-6), 1, 0)
		}
		return img
	}
	return payGlass{unlit: paint(ink, ivory, brass), lit: paint(brass, ink, ink)}
}
