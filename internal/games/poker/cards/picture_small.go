package cards

import (
	"image"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
)

// The size of a small card, five of which fit a third of a picture.
const (
	SmallWidth  = 34
	SmallHeight = 50
)

// SmallFace returns a card's rank over its suit, on dark felt.
var SmallFace = canvas.Memoize(func(card poker.Card) canvas.Indexed {
	c, colour := blankSmall(), Colour(card)
	defer c.Recycle()
	c.Pen(canvas.Bold, 24, colour).Write(card.Rank().String(), SmallWidth/2, 23, canvas.Centred)
	c.SetColor(colour)
	DrawSuit(c, card.Suit(), SmallWidth/2, 37, 19)
	return c.ToIndexed()
})

// SmallBack returns a card face down, on dark felt. A new one, drawn in this hand, has a plus in place of the dots.
var SmallBack = canvas.Memoize(func(isNew bool) canvas.Indexed {
	c := blankSmall()
	defer c.Recycle()
	c.DrawRoundedRectangle(3, 3, SmallWidth-6, SmallHeight-6, 2)
	if isNew {
		c.FillWith(canvas.Blue)
		middle := image.Pt(SmallWidth/2, SmallHeight/2)
		c.Flood(image.Rect(-8, -2, 8, 2).Add(middle), canvas.Ivory)
		c.Flood(image.Rect(-2, -8, 2, 8).Add(middle), canvas.Ivory)
		return c.ToIndexed()
	}
	c.FillWith(canvas.Red)
	for row := range 7 {
		for x := 8 + 4*(row%2); x < SmallWidth-8; x += 8 {
			c.Flood(image.Rect(x, 9+5*row, x+2, 11+5*row), canvas.Ivory)
		}
	}
	return c.ToIndexed()
})

func blankSmall() canvas.Canvas {
	c := canvas.NewCanvas(SmallWidth, SmallHeight, canvas.FeltDark)
	c.DrawRoundedRectangle(0, 0, SmallWidth, SmallHeight, 4)
	c.FillWith(canvas.Ivory)
	return c
}
