package picture

import (
	"image"
	"image/color"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// Where a line of text stands against its x.
const (
	flushLeft  = 0.0
	centred    = 0.5
	flushRight = 1.0
)

// A quill writes on a picture in one face and colour.
type quill struct{ font.Drawer }

func newQuill(img *image.RGBA, t typeface, size float64, c color.RGBA) *quill {
	return &quill{font.Drawer{Dst: img, Src: image.NewUniform(c), Face: t.at(size)}}
}

// write sets a line with its baseline at y.
func (q *quill) write(text string, x, y int, align float64) {
	q.Dot = fixed.P(x-int(float64(q.width(text))*align), y)
	q.DrawString(text)
}

func (q *quill) width(text string) int { return q.MeasureString(text).Ceil() }

// legible drops from a user's text what the face cannot draw, and shortens the rest to a width.
func (q *quill) legible(text string, width int) string {
	runes := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if _, ok := q.Face.GlyphAdvance(r); !ok {
			return -1
		}
		return r
	}, text)))
	for text = string(runes); q.width(text) > width && len(runes) > 0; text = string(runes) + "…" {
		runes = runes[:len(runes)-1]
	}
	return text
}
