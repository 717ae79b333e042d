package canvas

import (
	"image"
	"image/color"
	"sync"

	"git.sr.ht/~sbinet/gg"
)

// A Canvas is a picture being drawn.
type Canvas struct {
	*gg.Context
	*buffers
	*letteringLog
}

// buffers is the memory of a canvas: its pixels, and as much again
// that its rasterizer has grown. The next canvas of its size reuses it.
type buffers struct {
	RGBA  *image.RGBA
	blank gg.Context
}

// spareBuffers has a pool for each size, of which there are few.
var spareBuffers = Memoize(func(size image.Point) *sync.Pool {
	return &sync.Pool{New: func() any {
		img := image.NewRGBA(image.Rectangle{Max: size})
		return &buffers{img, *gg.NewContextForRGBA(img)}
	}}
})

// NewCanvas returns a picture of one colour. Recycle it once it is written.
func NewCanvas(width, height int, ground color.RGBA) Canvas {
	spare := spareBuffers(image.Pt(width, height)).Get().(*buffers)
	state := spare.blank
	c := Canvas{&state, spare, new(letteringLog)}
	c.Flood(c.RGBA.Rect, ground)
	return c
}

// Recycle gives the memory to a later canvas. This one must not be used afterwards.
func (c Canvas) Recycle() { spareBuffers(c.RGBA.Rect.Size()).Put(c.buffers) }

// Flood colours whole pixels, which is far quicker than filling a path.
func (c Canvas) Flood(r image.Rectangle, colour color.RGBA) {
	FloodPixels(c.RGBA.Pix, c.RGBA.Stride, r.Intersect(c.RGBA.Rect), colour.R, colour.G, colour.B, colour.A)
}

// FillWith colours the inside of the current path, and clears the path.
func (c Canvas) FillWith(colour color.RGBA) {
	c.SetColor(colour)
	c.Fill()
}

// StrokeWith draws along the current path, and clears the path.
func (c Canvas) StrokeWith(colour color.RGBA, width float64, dashes ...float64) {
	c.SetColor(colour)
	c.SetLineWidth(width)
	c.SetDash(dashes...)
	c.Stroke()
}

// Shape fills a polygon, under the current transform, with a colour that may be translucent.
func (c Canvas) Shape(corners []gg.Point, colour color.NRGBA) {
	for _, p := range corners {
		c.LineTo(p.X, p.Y)
	}
	c.SetColor(colour)
	c.Fill()
}

// Disc fills a circle.
func (c Canvas) Disc(x, y, radius float64, colour color.RGBA) {
	c.DrawCircle(x, y, radius)
	c.FillWith(colour)
}
