package table

import (
	"cmp"
	"fmt"
	"image"
	"sync"

	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// The seats are in two rows, clockwise from the top left, with the pot between them. Two sit side by side.
const (
	headHeight, potHeight   = 42, 46
	placeHeight, placeGap   = 112, 6
	placeFrame, placeInset  = 3, 9
	widestPlace, cardPitch  = 250, cards.SmallWidth + 2
	dealerSize, chipsHeight = 24, 30
)

func (sc scene) png() ([]byte, error) {
	rows := min(len(sc.places)-1, 2)
	c := canvas.NewTable(headHeight, rows*(placeHeight+placeGap)+potHeight)
	defer c.Recycle()
	c.Pen(canvas.Bold, 26, canvas.Brass).WriteFitted(canvas.Width-2*canvas.Margin, sc.title, canvas.Width/2, headHeight-12, canvas.Centred)

	middle := headHeight + placeGap + placeHeight + potHeight/2
	pen, chips := c.Pen(canvas.Bold, 28, canvas.Ivory), chipsSprite()
	left := (canvas.Width - pen.Width(sc.pot) - chips.Rect.Dx() - 10) / 2
	c.Stamp(chips, left, middle-chipsHeight/2)
	pen.Write(sc.pot, left+chips.Rect.Dx()+10, middle+10, canvas.FlushLeft)

	for seat, at := range sc.places {
		at.name = cmp.Or(at.name, fmt.Sprint("Seat ", seat+1))
		drawPlace(c, at, placeOf(seat, len(sc.places)))
	}
	return c.PNG()
}

func placeOf(seat, seats int) image.Rectangle {
	above := max((seats+1)/2, 2)
	column, columns, top := seat, above, headHeight+placeGap
	if seat >= above {
		column, columns, top = seats-1-seat, seats-above, top+placeHeight+potHeight
	}
	const felt = canvas.Width - 2*canvas.Rail
	width := min(felt/above-placeGap, widestPlace)
	left := canvas.Rail + (2*column+1)*felt/(2*columns) - width/2
	return image.Rect(left, top, left+width, top+placeHeight)
}

func drawPlace(c canvas.Indexed, at place, box image.Rectangle) {
	ink, ground := canvas.Ivory, box
	if at.lit {
		ink, ground = canvas.Brass, box.Inset(placeFrame)
		c.Flood(box, canvas.Brass)
	}
	c.Flood(ground, canvas.FeltDark)

	pen, inner, middle := c.Pen(canvas.Bold, 21, ink), box.Inset(placeInset), (box.Min.X+box.Max.X)/2
	pen.Write(at.stack, inner.Max.X, box.Min.Y+25, canvas.FlushRight)
	pen.WriteFitted(inner.Dx()-pen.Width(at.stack)-8, at.name, inner.Min.X, box.Min.Y+25, canvas.FlushLeft)

	x, y := middle-5*cardPitch/2+1, box.Min.Y+32
	for i, card := range at.faceUp {
		c.Stamp(cards.SmallFace(card), x+i*cardPitch, y)
	}
	for i := range at.faceDown {
		c.Stamp(cards.SmallBack(i >= at.faceDown-at.newCards), x+i*cardPitch, y)
	}

	if at.dealer {
		c.Stamp(dealerSprite(), box.Min.X+placeFrame+1, box.Max.Y-placeFrame-dealerSize-1)
		inner.Min.X += dealerSize
	}
	c.Pen(canvas.Regular, 20, ink).WriteFitted(inner.Dx(), at.note, (inner.Min.X+inner.Max.X)/2, box.Max.Y-9, canvas.Centred)
}

var dealerSprite = sync.OnceValue(func() canvas.Indexed {
	c := canvas.NewCanvas(dealerSize, dealerSize, canvas.FeltDark)
	defer c.Recycle()
	c.Disc(dealerSize/2, dealerSize/2, dealerSize/2-1, canvas.Ivory)
	c.Pen(canvas.Bold, 17, canvas.Ink).Write("D", dealerSize/2+1, dealerSize/2+6, canvas.Centred)
	return c.ToIndexed()
})

// chipsSprite is two piles of chips, seen from the side.
var chipsSprite = sync.OnceValue(func() canvas.Indexed {
	const width, thickness = 26, 6
	c := canvas.NewCanvas(2*width+3, chipsHeight, canvas.Felt)
	defer c.Recycle()
	for pile, count := range []int{5, 3} {
		colour := canvas.Red
		if pile > 0 {
			colour = canvas.Blue
		}
		for i := range count {
			x, y := pile*(width+3), chipsHeight-(i+1)*thickness+1
			c.Flood(image.Rect(x, y, x+width, y+thickness-1), colour)
			for stripe := x + 2 + 3*(i%2); stripe+3 < x+width; stripe += 8 {
				c.Flood(image.Rect(stripe, y, stripe+3, y+thickness-1), canvas.Ivory)
			}
		}
	}
	return c.ToIndexed()
})
