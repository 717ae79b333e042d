package canvas

import (
	"image"
	"image/draw"
	"testing"

	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestAnIndexedAgreesWithACanvas(t *testing.T) {
	t.Parallel()
	fast, slow := NewIndexed(300, 90, Felt), NewCanvas(300, 90, Felt)
	for _, area := range []image.Rectangle{image.Rect(-5, -5, 60, 50), image.Rect(280, 70, 999, 999), image.Rect(400, 0, 500, 9), {}} {
		fast.Flood(area, Wood)
		draw.Draw(slow.RGBA, area, image.NewUniform(Wood), image.Point{}, draw.Src)
	}
	disc := NewCanvas(40, 43, Felt)
	disc.Disc(20, 20, 18, Ivory)
	sprite := disc.ToIndexed()
	for _, at := range []image.Point{{-12, 60}, {100, 45}, {285, -10}, {400, 20}, {-99, 20}} {
		fast.Stamp(sprite, at.X, at.Y)
		draw.Draw(slow.RGBA, sprite.Rect.Add(at), sprite, image.Point{}, draw.Src)
	}
	for _, p := range []Pen{fast.Pen(Bold, 30, Ivory), slow.Pen(Bold, 30, Ivory)} {
		p.Write("W i n n e r   2 8   a n d   o f f", -8, 36, FlushLeft)
	}
	canvastest.SamePixels(t, canvastest.Decoded(t)(fast.PNG()), canvastest.Plain(plainIndexed(slow.RGBA)), 0)
}

func TestRecycledPicturesStartClean(t *testing.T) {
	t.Parallel()
	paint := func(c Canvas) *image.RGBA {
		defer c.Recycle()
		c.DrawLine(3, 3, 40, 25)
		c.SetColor(Red)
		c.Stroke()
		return canvastest.Plain(c.RGBA)
	}
	want := paint(NewCanvas(47, 31, Paper))
	for range 10 { // a pool may drop some
		c := NewCanvas(47, 31, Ink)
		c.Scale(2, 2)
		c.StrokeWith(Blue, 9, 2, 2)
		c.Push()
		c.DrawCircle(9, 9, 5)
		c.Recycle()
		canvastest.SamePixels(t, paint(NewCanvas(47, 31, Paper)), want, 0)

		NewIndexed(90, 90, Ink).Recycle()
		canvastest.SamePixels(t, canvastest.Plain(NewIndexed(47, 31, Paper)), NewCanvas(47, 31, Paper).RGBA, 0)
	}
}
