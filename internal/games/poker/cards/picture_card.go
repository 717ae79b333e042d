package cards

import (
	"image"
	"image/color"
	"math"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
)

const (
	cardWidth, cardHeight, cardCorner = 106, 152, 9
	cardMiddle                        = 97.5 // of the panel that holds the pips
)

// Colour is that of a card's suit.
func Colour(card poker.Card) color.RGBA {
	if card.Suit() == poker.Hearts || card.Suit() == poker.Diamonds {
		return canvas.Red
	}
	return canvas.Ink
}

// drawCard draws a large rank and suit along the top, and pips or a portrait below.
func drawCard(card poker.Card, wild bool) *image.RGBA {
	c := canvas.NewCanvas(cardWidth, cardHeight, color.RGBA{})
	c.DrawRoundedRectangle(0, 0, cardWidth, cardHeight, cardCorner)
	c.FillWith(canvas.Ivory)
	c.Flood(image.Rect(6, 49, cardWidth-6, 146), canvas.Brass)
	c.Flood(image.Rect(8, 51, cardWidth-8, 144), canvas.Paper)

	colour := Colour(card)
	c.SetColor(colour)
	if card == poker.Joker {
		c.Pen(canvas.Bold, 26, colour).Write("JOKER", cardWidth/2, 35, canvas.Centred)
	} else {
		c.Pen(canvas.Bold, 42, colour).Write(card.Rank().String(), 8, 39, canvas.FlushLeft)
		DrawSuit(c, card.Suit(), cardWidth-24, 24, 32)
	}

	switch rank := card.Rank(); {
	case rank == poker.Ace:
		DrawSuit(c, card.Suit(), cardWidth/2, cardMiddle, 68)
	case rank >= poker.Jack:
		drawPortrait(c, rank, colour)
	default:
		drawCardPips(c, card)
	}

	if wild {
		top := 85 // between a deuce's pips
		if card == poker.Joker {
			top = 120
		}
		c.Flood(image.Rect(0, top, cardWidth, top+26), canvas.Blue)
		c.Pen(canvas.Bold, 23, canvas.Ivory).Write("WILD", cardWidth/2, top+21, canvas.Centred)
	}
	return c.RGBA
}

// drawCardPips lays out a number card's pips in the traditional pattern.
func drawCardPips(c canvas.Canvas, card poker.Card) {
	const third = 1.0 / 3
	// Heights run from -1 to 1: those of the two side columns, then the middle one.
	layout := [11]struct{ sides, middle []float64 }{
		2:  {nil, []float64{-1, 1}},
		3:  {nil, []float64{-1, 0, 1}},
		4:  {[]float64{-1, 1}, nil},
		5:  {[]float64{-1, 1}, []float64{0}},
		6:  {[]float64{-1, 0, 1}, nil},
		7:  {[]float64{-1, 0, 1}, []float64{-0.5}},
		8:  {[]float64{-1, 0, 1}, []float64{-0.5, 0.5}},
		9:  {[]float64{-1, -third, third, 1}, []float64{0}},
		10: {[]float64{-1, -third, third, 1}, []float64{-2 * third, 2 * third}},
	}[card.Rank()]
	size, reach := 27.0, 29.0
	switch {
	case card.Rank() >= 9:
		size, reach = 19, 33
	case card.Rank() >= 7:
		size, reach = 23, 30
	}
	for _, y := range layout.sides {
		DrawSuit(c, card.Suit(), cardWidth/2-27, cardMiddle+y*reach, size)
		DrawSuit(c, card.Suit(), cardWidth/2+27, cardMiddle+y*reach, size)
	}
	for _, y := range layout.middle {
		DrawSuit(c, card.Suit(), cardWidth/2, cardMiddle+y*reach, size)
	}
}

// DrawSuit fills a suit of the given height, centred on a point, in the current colour.
func DrawSuit(c canvas.Canvas, suit poker.Suit, x, y, size float64) {
	c.Push()
	defer c.Pop()
	c.Translate(x, y)
	c.Scale(size/100, size/100)
	heart := func() {
		c.MoveTo(0, 50)
		c.CubicTo(-14, 24, -47, 4, -47, -22)
		c.CubicTo(-47, -54, -8, -57, 0, -25)
		c.CubicTo(8, -57, 47, -54, 47, -22)
		c.CubicTo(47, 4, 14, 24, 0, 50)
		c.Fill()
	}
	stem := func() {
		c.MoveTo(-3, 0)
		c.QuadraticTo(-3, 40, -19, 50)
		c.LineTo(19, 50)
		c.QuadraticTo(3, 40, 3, 0)
		c.Fill()
	}
	switch suit {
	case poker.Hearts:
		heart()
	case poker.Diamonds:
		c.MoveTo(0, -52)
		c.QuadraticTo(16, -22, 40, 0)
		c.QuadraticTo(16, 22, 0, 52)
		c.QuadraticTo(-16, 22, -40, 0)
		c.QuadraticTo(-16, -22, 0, -52)
		c.Fill()
	case poker.Spades:
		stem()
		c.Translate(0, -9)
		c.Rotate(math.Pi)
		c.Scale(0.93, 0.86)
		heart()
	case poker.Clubs:
		stem()
		for _, lobe := range [][3]float64{{0, -27, 23}, {-26, 11, 23}, {26, 11, 23}, {0, 1, 11}} {
			c.DrawCircle(lobe[0], lobe[1], lobe[2])
			c.Fill()
		}
	}
}
