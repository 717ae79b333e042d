package picture

import (
	"image"
	"image/color"
	"sync"

	"git.sr.ht/~sbinet/gg"
	"github.com/golang/freetype/raster"
)

// A canvas is a picture being drawn.
type canvas struct {
	*gg.Context
	*cloth
}

// A cloth is the memory of a canvas: megabytes of pixels, and as much again
// that its rasterizers have grown. The next canvas of its size reuses it.
type cloth struct {
	img    *image.RGBA
	shapes *raster.Rasterizer
	blank  gg.Context
}

// spareCloths has a pool for each size, of which there are few.
var spareCloths = madeOnce(func(size image.Point) *sync.Pool {
	return &sync.Pool{New: func() any {
		img, shapes := image.NewRGBA(image.Rectangle{Max: size}), raster.NewRasterizer(size.X, size.Y)
		shapes.UseNonZeroWinding = true
		return &cloth{img, shapes, *gg.NewContextForRGBA(img)}
	}}
})

func newCanvas(width, height int, ground color.RGBA) canvas {
	spare := spareCloths(image.Pt(width, height)).Get().(*cloth)
	state := spare.blank
	c := canvas{&state, spare}
	c.flood(c.img.Rect, ground)
	return c
}

// recycle gives the memory to a later canvas. This one must not be used afterwards.
func (c canvas) recycle() { spareCloths(c.img.Rect.Size()).Put(c.cloth) }

// flood colours whole pixels, which is far quicker than filling a path.
func (c canvas) flood(r image.Rectangle, colour color.RGBA) {
	floodPixels(c.img.Pix, c.img.Stride, r.Intersect(c.img.Rect), colour.R, colour.G, colour.B, colour.A)
}

// fill colours the inside of the current path, and clears the path.
func (c canvas) fill(colour color.RGBA) {
	c.SetColor(colour)
	c.Fill()
}

// stroke draws along the current path, and clears the path.
func (c canvas) stroke(colour color.RGBA, width float64, dashes ...float64) {
	c.SetColor(colour)
	c.SetLineWidth(width)
	c.SetDash(dashes...)
	c.Stroke()
}
