package picture

import (
	"image"
	"image/draw"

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
	const height = 8 + heldTabHeight + cardHeight + captionHeight + machineRail
	c := newFlat(machineWidth, height, wood)
	defer c.recycle()
	c.flood(image.Rect(machineRail, 0, machineWidth-machineRail, height-machineRail), felt)
	for i, card := range hand {
		c.stamp(slotSprite(cardSlot{cardFace{card, game.Wild(card)}, held.Keeps(i)}), machineMargin+i*cardPitch-heldBorder, 8)
	}
	c.pen(bold, 26, ivory).writeWithin(machineMeasure, caption, machineWidth/2, height-machineRail-12, centred)
	return c.encodeBelow(payGlass{game, game.Judge(hand).Line}.top())
}

// A cardSlot is a card on the felt, with room around it for the mark of a hold.
type cardSlot struct {
	face cardFace
	held bool
}

var slotSprite = madeOnce(func(slot cardSlot) flat {
	const width, height = cardWidth + 2*heldBorder, heldTabHeight + cardHeight + heldBorder
	c := newCanvas(width, height, felt)
	if slot.held {
		c.DrawRoundedRectangle(0, 0, width, height, cardCorner+heldBorder)
		c.fill(brass)
		c.pen(bold, 24, ink).write("HELD", width/2, heldTabHeight-5, centred)
	}
	card := drawCard(slot.face)
	draw.Draw(c.img, card.Rect.Add(image.Pt(heldBorder, heldTabHeight)), card, image.Point{}, draw.Over)
	return c.flatten()
})

// PokerAdvice draws a hand with its best hold marked and named.
func PokerAdvice(game *poker.Game, hand poker.Hand) ([]byte, error) {
	best := game.Advise(hand).Best()
	why, _ := game.Describe(hand, best)
	return PokerHand(game, hand, best, "Best: "+why)
}
