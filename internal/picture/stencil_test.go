package picture

import (
	"image"
	"image/draw"
	"testing"
)

func TestPrintStencilAgreesWithDrawMask(t *testing.T) {
	t.Parallel()
	stencil := lettering{posterCapitals, "Quick, Ángel", 40, 300, ink, true}.stencil(100, 40)
	for _, offset := range []image.Point{{}, {-30, 7}, {90, -25}, {999, 0}} {
		fast, plain := newCanvas(200, 60, felt), newCanvas(200, 60, felt)
		printStencil(fast.img, stencil, offset, brass)
		draw.DrawMask(plain.img, stencil.Rect.Add(offset), image.NewUniform(brass), image.Point{}, stencil, stencil.Rect.Min, draw.Over)
		for i, got := range fast.img.Pix {
			if want := plain.img.Pix[i]; max(got, want)-min(got, want) > 1 {
				t.Fatalf("at offset %v, byte %d is %d, not %d", offset, i, got, want)
			}
		}
	}
}
