package picture

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

func samePixels(t *testing.T, fast, plain *image.RGBA, tolerance uint8) {
	t.Helper()
	if fast.Rect != plain.Rect {
		t.Fatalf("it is %v, not %v", fast.Rect, plain.Rect)
	}
	for i, got := range fast.Pix {
		if want := plain.Pix[i]; max(got, want)-min(got, want) > tolerance {
			t.Fatalf("byte %d is %d, not %d", i, got, want)
		}
	}
}

func TestShapeAgreesWithFill(t *testing.T) {
	t.Parallel()
	corners := []gg.Point{{X: -20, Y: 5.5}, {X: 150.3, Y: -30}, {X: 260, Y: 70}, {X: 90, Y: 20.2}, {X: 30, Y: 90}}
	for _, colour := range []color.NRGBA{color.NRGBA(brass), {R: 255, G: 242, B: 204, A: 18}} {
		fast, plain := newCanvas(200, 60, felt), newCanvas(200, 60, felt)
		for _, c := range []canvas{fast, plain} {
			c.flood(image.Rect(50, 0, 70, 60), red)
			c.Rotate(0.1)
		}
		fast.shape(corners, colour)
		for _, p := range corners {
			plain.LineTo(p.X, p.Y)
		}
		plain.SetColor(colour)
		plain.Fill()
		samePixels(t, fast.img, plain.img, 2)
	}
}

// Letters start on quarters of a pixel, so their edges may differ by that much.
func TestPenAgreesWithTheFontsDrawer(t *testing.T) {
	t.Parallel()
	const text = "Target 28 · WAVE é"
	fast, plain := newCanvas(300, 40, felt), newCanvas(300, 40, felt)
	end := fast.pen(bold, 27, ivory).write(text, 3, 30, flushLeft)
	d := font.Drawer{Dst: plain.img, Src: image.NewUniform(ivory), Face: bold.at(27), Dot: fixed.P(3, 30)}
	d.DrawString(text)
	if samePixels(t, fast.img, plain.img, 64); end != d.Dot.X.Round() {
		t.Errorf("the line ends at %d, not %d", end, d.Dot.X.Round())
	}
}

func TestPrintStencilAgreesWithDrawMask(t *testing.T) {
	t.Parallel()
	stencil := lettering{posterCapitals, "Quick, Ángel", 40, 300, ink, true}.stencil(100, 40)
	for _, offset := range []image.Point{{}, {-30, 7}, {90, -25}, {999, 0}} {
		fast, plain := newCanvas(200, 60, felt), newCanvas(200, 60, felt)
		printStencil(fast.img, stencil, offset, brass)
		draw.DrawMask(plain.img, stencil.Rect.Add(offset), image.NewUniform(brass), image.Point{}, stencil, stencil.Rect.Min, draw.Over)
		samePixels(t, fast.img, plain.img, 1)
	}
}
