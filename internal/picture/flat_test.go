package picture

import (
	"image"
	"image/draw"
	"testing"
)

func TestAFlatAgreesWithACanvas(t *testing.T) {
	t.Parallel()
	fast, slow := newFlat(300, 90, felt), newCanvas(300, 90, felt)
	for _, area := range []image.Rectangle{image.Rect(-5, -5, 60, 50), image.Rect(280, 70, 999, 999), image.Rect(400, 0, 500, 9), {}} {
		fast.flood(area, wood)
		draw.Draw(slow.img, area, image.NewUniform(wood), image.Point{}, draw.Src)
	}
	die := dieSprite(dieFace{pips: 5, size: 40})
	for _, at := range []image.Point{{-12, 60}, {100, 45}, {285, -10}, {400, 20}, {-99, 20}} {
		fast.stamp(die, at.X, at.Y)
		draw.Draw(slow.img, die.Rect.Add(at), die, image.Point{}, draw.Src)
	}
	for _, p := range []pen{fast.pen(bold, 30, ivory), slow.pen(bold, 30, ivory)} {
		p.write("W i n n e r   2 8   a n d   o f f", -8, 36, flushLeft)
	}
	samePixels(t, decoded(t)(fast.encode()), plain(plainFlat(slow.img)), 0)
}

func TestOneTopBeginsManyPictures(t *testing.T) {
	t.Parallel()
	above := newFlat(120, 30, wood)
	above.pen(bold, 30, brass).write("Top", 5, 34, flushLeft)
	top := above.asTop()
	for _, text := range []string{"one", "another", ""} {
		below := newFlat(120, 40, wood)
		below.pen(bold, 30, ivory).write(text, 5, 12, flushLeft)
		whole := newFlat(120, 70, ink)
		whole.stamp(above, 0, 0)
		whole.stamp(below, 0, 30)
		samePixels(t, decoded(t)(below.encodeBelow(top)), plain(whole), 0)
	}
}

func TestRecycledPicturesStartClean(t *testing.T) {
	t.Parallel()
	paint := func(c canvas) *image.RGBA {
		defer c.recycle()
		c.DrawLine(3, 3, 40, 25)
		c.SetColor(red)
		c.Stroke()
		return plain(c.img)
	}
	want := paint(newCanvas(47, 31, paper))
	for range 10 { // a pool may drop some
		c := newCanvas(47, 31, ink)
		c.Scale(2, 2)
		c.stroke(blue, 9, 2, 2)
		c.Push()
		c.DrawCircle(9, 9, 5)
		c.recycle()
		samePixels(t, paint(newCanvas(47, 31, paper)), want, 0)

		newFlat(90, 90, ink).recycle()
		samePixels(t, plain(newFlat(47, 31, paper)), newCanvas(47, 31, paper).img, 0)
	}
}
