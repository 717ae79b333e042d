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

// draw draws five cards under a caption that says what they come to. Those held get a tab with a word on it.
func (p Play) draw(tab, caption string) ([]byte, error) {
	c := canvas.NewTable(captionHeight, slotHeight+10)
	defer c.Recycle()
	c.Pen(canvas.Bold, 28, canvas.Brass).WriteFitted(canvas.Width-2*canvas.Margin, caption, canvas.Width/2, captionHeight-12, canvas.Centred)
	p.stamp(c, slotTop, tab)
	return c.PNG()
}

// DrawAdvice draws a hand with its best hold marked and named.
func DrawAdvice(game *poker.Game, hand poker.Hand) ([]byte, error) {
	best := BestPlay(game, hand)
	return best.draw("HOLD", "Best: "+best.Why())
}

// DrawPlain draws five cards with no caption and none wild. Those marked get a tab with a word on it.
func DrawPlain(hand poker.Hand, marked poker.Hold, tab string) ([]byte, error) {
	c := canvas.NewTable(canvas.Rail, slotHeight+4)
	defer c.Recycle()
	Play{poker.Games()[0], hand, marked}.stamp(c, canvas.Rail+2, tab)
	return c.PNG()
}

func (p Play) stamp(c canvas.Indexed, top int, tab string) {
	for i, card := range p.Hand {
		slot := cardSlot{card: card, wild: p.Game.Wild(card)}
		if p.Held.Keeps(i) {
			slot.tab = tab
		}
		c.Stamp(slotSprite(slot), firstSlot+i*slotPitch, top)
	}
}

// A cardSlot is a card on the felt. With a word for its tab, it is framed.
type cardSlot struct {
	card poker.Card
	wild bool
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
	card := drawCard(slot.card, slot.wild)
	draw.Draw(c.RGBA, card.Rect.Add(image.Pt(heldBorder, heldTabHeight)), card, image.Point{}, draw.Over)
	return c.ToIndexed()
})
