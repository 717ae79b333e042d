package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/saloon/saloon/engine/poker"
)

const (
	machineWidth  = 600
	machineRail   = 6
	machineMargin = 15
	cardPitch     = cardWidth + 10
	heldTabHeight = 28
	captionHeight = 46
	payHeadHeight = 38
	payRowHeight  = 25
)

// PokerHand draws a video poker machine: the pay table with the hand's line
// lit, the cards with those held marked, and a caption.
//
// It goes out on every press of a button, so all but the caption is pasted
// together from parts that are drawn once.
func PokerHand(game *poker.Game, hand poker.Hand, held poker.Hold, caption string) ([]byte, error) {
	glass := payGlassOf(game)
	top := glass.unlit.Rect.Dy()
	img := blank(machineWidth, top+8+heldTabHeight+cardHeight+captionHeight+machineRail, wood)
	defer recycle(img)
	fillRect(img, img.Rect.Inset(machineRail), felt)
	draw.Draw(img, glass.unlit.Rect, glass.unlit, image.Point{}, draw.Src)
	if line := game.Judge(hand).Line; line >= 0 {
		row := payRow(line, len(game.Lines()))
		draw.Draw(img, row, glass.lit, row.Min, draw.Src)
	}

	for i, card := range hand {
		at := image.Pt(machineMargin+i*cardPitch, top+8+heldTabHeight)
		if held.Keeps(i) {
			pasteRounded(img, heldFrame(), at.Sub(image.Pt(heldBorder, heldTabHeight)))
		}
		pasteRounded(img, cardSprite(card, game.Wild(card)), at)
	}
	letterLine(img, caption, 26, ivory, image.Rect(machineMargin, 0, machineWidth-machineMargin, img.Rect.Dy()-machineRail-12))
	return encodeFlat(img)
}

// pasteRounded pastes a sprite that is opaque but for its corners.
// Blending is slow, so it copies the rest.
func pasteRounded(img, sprite *image.RGBA, at image.Point) {
	const corner = cardCorner + heldBorder
	w, h := sprite.Rect.Dx(), sprite.Rect.Dy()
	for _, r := range []image.Rectangle{image.Rect(0, corner, w, h-corner), image.Rect(corner, 0, w-corner, h)} {
		draw.Draw(img, r.Add(at), sprite, r.Min, draw.Src)
	}
	for _, p := range []image.Point{{0, 0}, {w - corner, 0}, {0, h - corner}, {w - corner, h - corner}} {
		draw.Draw(img, image.Rect(0, 0, corner, corner).Add(at.Add(p)), sprite, p, draw.Over)
	}
}

func fillRect(img *image.RGBA, r image.Rectangle, c color.RGBA) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// letterLine centres bold text on the bottom edge of a box, smaller if it would not fit.
func letterLine(img *image.RGBA, text string, size float64, c color.RGBA, box image.Rectangle) {
	pen := font.Drawer{Dst: img, Src: image.NewUniform(c), Face: bold.at(size)}
	width := pen.MeasureString(text)
	if width.Ceil() > box.Dx() {
		pen.Face = bold.at(size * float64(box.Dx()) / float64(width.Ceil()))
		width = pen.MeasureString(text)
	}
	pen.Dot = fixed.P(box.Min.X+(box.Dx()-width.Round())/2, box.Max.Y)
	pen.DrawString(text)
}

const heldBorder = 4

// heldFrame goes behind a held card.
var heldFrame = sync.OnceValue(func() *image.RGBA {
	const width, height = cardWidth + 2*heldBorder, heldTabHeight + cardHeight + heldBorder
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	dc := gg.NewContextForRGBA(img)
	dc.SetColor(brass)
	dc.DrawRoundedRectangle(0, 0, width, height, cardCorner+heldBorder)
	dc.Fill()
	letterLine(img, "HELD", 24, ink, image.Rect(0, 0, width, heldTabHeight-5))
	return img
})

// PokerAdvice draws a hand with its best hold marked and named.
func PokerAdvice(game *poker.Game, hand poker.Hand) ([]byte, error) {
	best := game.Advise(hand).Best()
	why, _ := game.Describe(hand, best)
	return PokerHand(game, hand, best, "Best: "+why)
}
