package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestShapeAgreesWithFill(t *testing.T) {
	t.Parallel()
	corners := []gg.Point{{X: -20, Y: 5.5}, {X: 150.3, Y: -30}, {X: 260, Y: 70}, {X: 90, Y: 20.2}, {X: 30, Y: 90}}
	for _, colour := range []color.NRGBA{color.NRGBA(Brass), {R: 255, G: 242, B: 204, A: 18}} {
		fast, plain := NewCanvas(200, 60, Felt), NewCanvas(200, 60, Felt)
		for _, c := range []Canvas{fast, plain} {
			c.Flood(image.Rect(50, 0, 70, 60), Red)
			c.Rotate(0.1)
		}
		fast.Shape(corners, colour)
		for _, p := range corners {
			plain.LineTo(p.X, p.Y)
		}
		plain.SetColor(colour)
		plain.Fill()
		canvastest.SamePixels(t, fast.RGBA, plain.RGBA, 2)
	}
}

// Letters start on quarters of a pixel, so their edges may differ by that much.
func TestPenAgreesWithTheFontsDrawer(t *testing.T) {
	t.Parallel()
	const text = "Target 28 · WAVE é"
	fast, plain := NewCanvas(300, 40, Felt), NewCanvas(300, 40, Felt)
	end := fast.Pen(Bold, 27, Ivory).Write(text, 3, 30, FlushLeft)
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 27, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	d := font.Drawer{Dst: plain.RGBA, Src: image.NewUniform(Ivory), Face: face, Dot: fixed.P(3, 30)}
	d.DrawString(text)
	canvastest.SamePixels(t, fast.RGBA, plain.RGBA, 64)
	if end != d.Dot.X.Round() {
		t.Errorf("the line ends at %d, not %d", end, d.Dot.X.Round())
	}
}

func TestPrintStencilAgreesWithDrawMask(t *testing.T) {
	t.Parallel()
	stencil := Bold.Line("TÁ ig").Stencil(-20, 90, 90, 60)
	for _, offset := range []image.Point{{}, {-30, 7}, {90, -25}, {999, 0}} {
		fast, plain := NewCanvas(200, 60, Felt), NewCanvas(200, 60, Felt)
		PrintStencil(fast.RGBA, stencil, offset, Brass)
		draw.DrawMask(plain.RGBA, stencil.Rect.Add(offset), image.NewUniform(Brass), image.Point{}, stencil, stencil.Rect.Min, draw.Over)
		canvastest.SamePixels(t, fast.RGBA, plain.RGBA, 1)
	}
}
