package picture

import (
	"image"
	"math"
	"sync"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/engine/poker"
)

const (
	cardWidth, cardHeight, cardCorner = 106, 152, 9
	cardMiddle                        = 97.5 // of the panel that holds the pips
)

// cardSprites has each card's face, drawn on first use: plain, and marked as wild.
var cardSprites = sync.OnceValue(func() *[poker.Joker + 1][2]func() *image.RGBA {
	var sprites [poker.Joker + 1][2]func() *image.RGBA
	for card := range poker.Joker + 1 {
		for i, wild := range []bool{false, true} {
			sprites[card][i] = sync.OnceValue(func() *image.RGBA { return drawCard(card, wild) })
		}
	}
	return &sprites
})

func cardSprite(card poker.Card, wild bool) *image.RGBA {
	if wild {
		return cardSprites()[card][1]()
	}
	return cardSprites()[card][0]()
}

// drawCard gives the top of the card to a rank and suit that read in a
// thumbnail, and the rest to pips or a portrait.
func drawCard(card poker.Card, wild bool) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, cardWidth, cardHeight))
	dc := gg.NewContextForRGBA(img)
	dc.DrawRoundedRectangle(0, 0, cardWidth, cardHeight, cardCorner)
	dc.SetColor(ivory)
	dc.Fill()

	colour := ink
	if card.Suit() == poker.Hearts || card.Suit() == poker.Diamonds {
		colour = red
	}
	dc.DrawRectangle(7, 50, cardWidth-14, 95)
	dc.SetColor(paper)
	dc.FillPreserve()
	dc.SetColor(brass)
	dc.SetLineWidth(2)
	dc.Stroke()

	dc.SetColor(colour)
	if card == poker.Joker {
		dc.SetFontFace(bold.at(26))
		dc.DrawStringAnchored("JOKER", cardWidth/2, 35, 0.5, 0)
	} else {
		dc.SetFontFace(bold.at(42))
		dc.DrawString(card.Rank().String(), 8, 39)
		drawSuit(dc, card.Suit(), cardWidth-24, 24, 32)
	}

	switch rank := card.Rank(); {
	case rank == poker.Ace:
		drawSuit(dc, card.Suit(), cardWidth/2, cardMiddle, 68)
	case rank >= poker.Jack:
		drawPortrait(dc, rank, colour)
	default:
		drawCardPips(dc, card)
	}

	if wild {
		top := cardMiddle - 13 // between a deuce's pips
		if card == poker.Joker {
			top = 120
		}
		dc.SetColor(blue)
		dc.DrawRectangle(0, top, cardWidth, 26)
		dc.Fill()
		dc.SetColor(ivory)
		dc.SetFontFace(bold.at(23))
		dc.DrawStringAnchored("WILD", cardWidth/2, top+21.5, 0.5, 0)
	}
	return img
}

// drawCardPips lays out a number card's pips in the traditional pattern.
func drawCardPips(dc *gg.Context, card poker.Card) {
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
		drawSuit(dc, card.Suit(), cardWidth/2-27, cardMiddle+y*reach, size)
		drawSuit(dc, card.Suit(), cardWidth/2+27, cardMiddle+y*reach, size)
	}
	for _, y := range layout.middle {
		drawSuit(dc, card.Suit(), cardWidth/2, cardMiddle+y*reach, size)
	}
}

// drawSuit fills a suit of the given height, centred on a point, in the current colour.
func drawSuit(dc *gg.Context, suit poker.Suit, x, y, size float64) {
	dc.Push()
	defer dc.Pop()
	dc.Translate(x, y)
	dc.Scale(size/100, size/100)
	heart := func() {
		dc.MoveTo(0, 50)
		dc.CubicTo(-14, 24, -47, 4, -47, -22)
		dc.CubicTo(-47, -54, -8, -57, 0, -25)
		dc.CubicTo(8, -57, 47, -54, 47, -22)
		dc.CubicTo(47, 4, 14, 24, 0, 50)
		dc.Fill()
	}
	stem := func() {
		dc.MoveTo(-3, 0)
		dc.QuadraticTo(-3, 40, -19, 50)
		dc.LineTo(19, 50)
		dc.QuadraticTo(3, 40, 3, 0)
		dc.Fill()
	}
	switch suit {
	case poker.Hearts:
		heart()
	case poker.Diamonds:
		dc.MoveTo(0, -52)
		dc.QuadraticTo(16, -22, 40, 0)
		dc.QuadraticTo(16, 22, 0, 52)
		dc.QuadraticTo(-16, 22, -40, 0)
		dc.QuadraticTo(-16, -22, 0, -52)
		dc.Fill()
	case poker.Spades:
		stem()
		dc.Translate(0, -9)
		dc.Rotate(math.Pi)
		dc.Scale(0.93, 0.86)
		heart()
	case poker.Clubs:
		stem()
		for _, lobe := range [][3]float64{{0, -27, 23}, {-26, 11, 23}, {26, 11, 23}, {0, 1, 11}} {
			dc.DrawCircle(lobe[0], lobe[1], lobe[2])
			dc.Fill()
		}
	}
}
