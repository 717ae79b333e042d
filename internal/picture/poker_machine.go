package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"github.com/saloon/saloon/engine/poker"
)

const (
	machineWidth   = 600
	machineRail    = 6
	machineMargin  = 15
	machineMeasure = machineWidth - 2*machineMargin
	cardPitch      = cardWidth + 10
	heldBorder     = 4
	heldTabHeight  = 28
	captionHeight  = 46
)

// PokerHand draws a video poker machine: the pay table with the hand's line
// lit, the cards with those held marked, and a caption.
//
// It goes out on every press of a button, so all but the caption is pasted
// together from parts that are drawn once.
func PokerHand(game *poker.Game, hand poker.Hand, held poker.Hold, caption string) ([]byte, error) {
	glass := payGlassOf(game)
	top := glass.unlit.Rect.Dy()
	c := newCanvas(machineWidth, top+8+heldTabHeight+cardHeight+captionHeight+machineRail, wood)
	defer c.recycle()
	c.flood(c.img.Rect.Inset(machineRail), felt)
	c.stamp(glass.unlit, 0, 0)
	if line := game.Judge(hand).Line; line >= 0 {
		row := payRow(line, len(game.Lines()))
		draw.Draw(c.img, row, glass.lit, row.Min, draw.Src)
	}

	for i, card := range hand {
		x, y := machineMargin+i*cardPitch, top+8+heldTabHeight
		if held.Keeps(i) {
			c.stampRounded(heldSprite(), x-heldBorder, y-heldTabHeight, cardCorner+heldBorder)
		}
		c.stampRounded(cardSprite(cardFace{card, game.Wild(card)}), x, y, cardCorner)
	}
	c.pen(bold, 26, ivory).writeWithin(machineMeasure, caption, machineWidth/2, c.Height()-machineRail-12, centred)
	return encodeFlat(c.img)
}

// heldSprite goes behind a held card.
var heldSprite = sync.OnceValue(func() *image.RGBA {
	const width, height = cardWidth + 2*heldBorder, heldTabHeight + cardHeight + heldBorder
	c := newCanvas(width, height, color.RGBA{})
	c.DrawRoundedRectangle(0, 0, width, height, cardCorner+heldBorder)
	c.fill(brass)
	c.pen(bold, 24, ink).write("HELD", width/2, heldTabHeight-5, centred)
	return c.img
})

// PokerAdvice draws a hand with its best hold marked and named.
func PokerAdvice(game *poker.Game, hand poker.Hand) ([]byte, error) {
	best := game.Advise(hand).Best()
	why, _ := game.Describe(hand, best)
	return PokerHand(game, hand, best, "Best: "+why)
}
