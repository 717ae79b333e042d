package cards

import (
	"image"
	"image/draw"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
)

// Each card has a slot, with room around it for the frame and tab that mark a hold.
const (
	heldBorder, heldTabHeight = 4, 24
	slotWidth, slotHeight     = cardWidth + 2*heldBorder, heldTabHeight + cardHeight + heldBorder
	slotPitch                 = slotWidth + 2
	firstSlot                 = (canvas.Width - 4*slotPitch - slotWidth) / 2
	captionHeight             = 44
	slotTop                   = captionHeight + 4
)

// drawHand draws five cards, with those held marked, under a caption that says what they come to.
func drawHand(game *poker.Game, hand poker.Hand, held poker.Hold, caption string) ([]byte, error) {
	return drawSlots(game, hand, held, "HELD", caption)
}

// DrawAdvice draws a hand with its best hold marked and named.
func DrawAdvice(game *poker.Game, hand poker.Hand) ([]byte, error) {
	best := game.Advise(hand).Best()
	why, _ := game.Describe(hand, best)
	return drawSlots(game, hand, best, "HOLD", "Best: "+why)
}

func drawSlots(game *poker.Game, hand poker.Hand, marked poker.Hold, tab, caption string) ([]byte, error) {
	c := canvas.NewTable(captionHeight, slotHeight+10)
	defer c.Recycle()
	c.Pen(canvas.Bold, 28, canvas.Brass).WriteFitted(canvas.Width-2*canvas.Margin, caption, canvas.Width/2, captionHeight-12, canvas.Centred)
	for i, card := range hand {
		slot := cardSlot{face: cardFace{card, game.Wild(card)}}
		if marked.Keeps(i) {
			slot.tab = tab
		}
		c.Stamp(slotSprite(slot), firstSlot+i*slotPitch, slotTop)
	}
	return c.PNG()
}

// A cardSlot is a card on the felt. With a word for its tab, it is framed.
type cardSlot struct {
	face cardFace
	tab  string
}

var slotSprite = canvas.Memoize(func(slot cardSlot) canvas.Indexed {
	c := canvas.NewCanvas(slotWidth, slotHeight, canvas.Felt)
	defer c.Recycle()
	if slot.tab != "" {
		c.DrawRoundedRectangle(0, 0, slotWidth, slotHeight, cardCorner+heldBorder)
		c.FillWith(canvas.Brass)
		c.Pen(canvas.Bold, 21, canvas.Ink).Write(slot.tab, slotWidth/2, heldTabHeight-4, canvas.Centred)
	}
	card := drawCard(slot.face)
	draw.Draw(c.RGBA, card.Rect.Add(image.Pt(heldBorder, heldTabHeight)), card, image.Point{}, draw.Over)
	return c.ToIndexed()
})
