package canvas

import (
	"image"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/saloon/saloon/internal/canvas/canvastest"
)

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
