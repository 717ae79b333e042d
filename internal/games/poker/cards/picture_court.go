package cards

import (
	"image/color"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas"
)

// A portrait is drawn in filled shapes with an ink outline, with x from the middle of the card.
type portrait struct{ canvas.Canvas }

func (p portrait) paint(fill color.RGBA) {
	p.SetColor(fill)
	p.FillPreserve()
	p.SetColor(canvas.Ink)
	p.Stroke()
}

func (p portrait) oval(fill color.RGBA, x, y, rx, ry float64) {
	p.DrawEllipse(x, y, rx, ry)
	p.paint(fill)
}

// polygon joins the points, given as x, y, x, y, with straight lines.
func (p portrait) polygon(fill color.RGBA, xy ...float64) {
	for i := 0; i < len(xy); i += 2 {
		p.LineTo(xy[i], xy[i+1])
	}
	p.ClosePath()
	p.paint(fill)
}

// curve starts at a point and goes on by pairs of a control point and an end.
func (p portrait) curve(fill color.RGBA, x, y float64, xy ...float64) {
	p.MoveTo(x, y)
	for i := 0; i < len(xy); i += 4 {
		p.QuadraticTo(xy[i], xy[i+1], xy[i+2], xy[i+3])
	}
	p.ClosePath()
	p.paint(fill)
}

// mirrored draws something on the right, then on the left.
func (p portrait) mirrored(draw func()) {
	for range 2 {
		draw()
		p.Scale(-1, 1)
	}
}

// drawPortrait draws a court card or the joker in the card's panel, which is 95 high.
func drawPortrait(c canvas.Canvas, rank poker.Rank, suitColour color.RGBA) {
	p := portrait{c}
	p.Push()
	defer p.Pop()
	p.Translate(cardWidth/2, 50)
	p.SetLineWidth(1.5)
	robe, trim, hair := canvas.Blue, canvas.Red, canvas.Wood
	if suitColour == canvas.Red {
		robe, trim, hair = canvas.Red, canvas.Blue, canvas.Orange
	}
	shoulders := func(fill color.RGBA) { p.curve(fill, -42, 95, -40, 68, 0, 66, 40, 68, 42, 95) }
	face := func() {
		p.oval(canvas.Ivory, 0, 46, 16, 20)
		p.mirrored(func() { p.oval(canvas.Ink, 6.5, 43, 1.2, 1.5) })
	}
	moustache := func(fill color.RGBA) {
		p.mirrored(func() { p.curve(fill, 0, 51, 7, 48, 11, 53, 15, 55, 19, 50, 17, 62, 0, 55) })
	}

	switch rank {
	case poker.King:
		shoulders(robe)
		p.mirrored(func() {
			p.polygon(canvas.Brass, 8, 66, 23, 69, 14, 95, 0, 95)
			p.oval(canvas.Ivory, 17, 46, 7, 15)
		})
		face()
		p.curve(canvas.Wood, -16, 46, -20, 72, 0, 84, 20, 72, 16, 46, 12, 56, 0, 56, -12, 56, -16, 46)
		moustache(canvas.Wood)
		p.polygon(canvas.Brass, -19, 34, -25, 11, -11, 22, 0, 7, 11, 22, 25, 11, 19, 34)
		p.mirrored(func() { p.oval(trim, 25, 10, 3, 3) })
		p.oval(trim, 0, 7, 3, 3)
		p.oval(robe, 0, 27, 3.5, 3.5)
	case poker.Queen:
		p.curve(hair, 0, 21, 26, 21, 24, 52, 36, 72, 22, 80, 0, 80, -22, 80, -36, 72, -24, 52, -26, 21, 0, 21)
		shoulders(robe)
		p.curve(canvas.Ivory, -7, 60, -7, 68, -17, 69, 0, 100, 17, 69, 7, 68, 7, 60)
		for i := -2.0; i <= 2; i++ {
			p.oval(canvas.Brass, 4.8*i, 77-1.3*i*i, 2.2, 2.2)
		}
		face()
		p.mirrored(func() { p.curve(hair, 0, 25, 6, 39, 18, 43, 21, 24, 0, 25) })
		p.SetLineWidth(0.5)
		p.curve(canvas.Red, -6, 55, -3, 51, 0, 54, 3, 51, 6, 55, 0, 63, -6, 55)
		p.SetLineWidth(1.5)
		p.polygon(canvas.Brass, -14, 27, -19, 13, -8, 19, 0, 8, 8, 19, 19, 13, 14, 27)
		p.oval(trim, 0, 8, 3, 3)
	case poker.Jack:
		shoulders(canvas.Ivory)
		p.mirrored(func() { p.curve(robe, 42, 95, 41, 70, 15, 67, 15, 85, 7, 95) })
		p.polygon(trim, -16, 62, 16, 62, 17, 69, 0, 87, -17, 69)
		face()
		moustache(canvas.Ink)
		p.curve(canvas.Wood, -18, 30, -19, 6, -9, 7, 0, 12, 9, 7, 19, 6, 18, 30)
		p.polygon(canvas.Brass, -18, 23, 18, 23, 18, 30, -18, 30)
		p.curve(canvas.Wood, -38, 19, -28, 30, 0, 29, 28, 30, 38, 19, 38, 38, 0, 37, -38, 38, -38, 19)
	default:
		shoulders(canvas.Red)
		p.polygon(canvas.Brass, -14, 60, -32, 74, -12, 72, 0, 84, 12, 72, 32, 74, 14, 60)
		face()
		p.curve(canvas.Red, -9, 52, 0, 56, 9, 52, 0, 68, -9, 52)
		p.curve(canvas.Blue, -9, 32, -12, 16, 0, 7, 12, 16, 9, 32)
		p.mirrored(func() {
			p.curve(canvas.Red, 0, 35, 12, 2, 36, 24, 22, 20, 17, 37)
			p.oval(canvas.Brass, 36, 27, 4, 4)
		})
		p.oval(canvas.Brass, 0, 7, 4, 4)
	}
}
