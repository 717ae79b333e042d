package canvas

import (
	"math"
	"testing"

	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestAPictureRecordsItsSmallestLetteringAsShown(t *testing.T) {
	t.Parallel()
	lettered := func(width, height, size int) Canvas {
		c := NewCanvas(width, height, Paper)
		c.Pen(Bold, 40, Ink).Write("Title", 0, 40, FlushLeft)
		c.Pen(Bold, size, Ink).Write("text", 0, 80, FlushLeft)
		c.Pen(Bold, 2, Ink).Write("", 0, 80, FlushLeft)
		return c
	}
	for name, c := range map[string]struct {
		draw func() ([]byte, error)
		want float64
	}{
		"house size":          {lettered(Width, MaxHeight, MinType).HousePNG, 10},
		"wide":                {lettered(800, 100, 18).PNG, 9},
		"tall":                {func() ([]byte, error) { return lettered(100, 900, 24).CommonestPNG(nil) }, 8},
		"small, so not grown": {lettered(100, 100, 9).PNG, 9},
		"unlettered":          {NewCanvas(9, 9, Paper).PNG, math.Inf(1)},
		"shrunk to fit": {func() ([]byte, error) {
			c := NewIndexed(100, 100, Felt)
			p := c.Pen(Bold, 36, Ivory)
			p.WriteFitted(p.Width("Winner")/2+1, "Winner", 0, 50, FlushLeft)
			return c.PNG()
		}, 18},
		"on a sprite": {func() ([]byte, error) {
			c := NewIndexed(100, 100, Felt)
			c.Stamp(lettered(50, 50, 7).ToIndexed(), 0, 0)
			return c.PNG()
		}, 7},
		"on recycled memory": {func() ([]byte, error) {
			lettered(51, 51, 3).Recycle()
			return lettered(51, 51, 20).PNG()
		}, 20},
	} {
		file, err := c.draw()
		canvastest.Decoded(t)(file, err)
		if got, err := canvastest.SmallestLettering(file); got != c.want || err != nil {
			t.Errorf("%s: %v pixels, want %v (%v)", name, got, c.want, err)
		}
	}
}
