package poker

import (
	"image"
	"image/draw"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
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

// drawHand draws a video poker machine: the pay table with the hand's line
// lit, the cards with those held marked, and a caption.
//
// It goes out on every press of a button, so all but the caption is pasted
// together from parts that are drawn once.
func drawHand(game *poker.Game, hand poker.Hand, held poker.Hold, caption string) ([]byte, error) {
	const height = 8 + heldTabHeight + cardHeight + captionHeight + machineRail
	c := canvas.NewIndexed(machineWidth, height, canvas.Wood)
	defer c.Recycle()
	c.Flood(image.Rect(machineRail, 0, machineWidth-machineRail, height-machineRail), canvas.Felt)
	for i, card := range hand {
		c.Stamp(slotSprite(cardSlot{cardFace{card, game.Wild(card)}, held.Keeps(i)}), machineMargin+i*cardPitch-heldBorder, 8)
	}
	c.Pen(canvas.Bold, 26, canvas.Ivory).WriteWithin(machineMeasure, caption, machineWidth/2, height-machineRail-12, canvas.Centred)
	return c.EncodeBelow(payTablePanel{game, game.Judge(hand).Line}.top())
}

// A cardSlot is a card on the felt, with room around it for the mark of a hold.
type cardSlot struct {
	face cardFace
	held bool
}

var slotSprite = canvas.Memoize(func(slot cardSlot) canvas.Indexed {
	const width, height = cardWidth + 2*heldBorder, heldTabHeight + cardHeight + heldBorder
	c := canvas.NewCanvas(width, height, canvas.Felt)
	if slot.held {
		c.DrawRoundedRectangle(0, 0, width, height, cardCorner+heldBorder)
		c.FillWith(canvas.Brass)
		c.Pen(canvas.Bold, 24, canvas.Ink).Write("HELD", width/2, heldTabHeight-5, canvas.Centred)
	}
	card := drawCard(slot.face)
	draw.Draw(c.RGBA, card.Rect.Add(image.Pt(heldBorder, heldTabHeight)), card, image.Point{}, draw.Over)
	return c.ToIndexed()
})

// drawAdvice draws a hand with its best hold marked and named.
func drawAdvice(game *poker.Game, hand poker.Hand) ([]byte, error) {
	best := game.Advise(hand).Best()
	why, _ := game.Describe(hand, best)
	return drawHand(game, hand, best, "Best: "+why)
}
