package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"git.sr.ht/~sbinet/gg"
)

// A canvas is a picture being drawn.
type canvas struct {
	*gg.Context
	img *image.RGBA
}

// sparePictures saves a megabyte of garbage for each bet.
var sparePictures sync.Pool

// spareSize holds a poster, or any smaller picture.
const spareSize = 2200 << 10

func newCanvas(width, height int, ground color.RGBA) canvas {
	img := &image.RGBA{Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	if size := 4 * width * height; size < spareSize/4 || size > spareSize {
		img.Pix = make([]byte, size)
	} else if spare, ok := sparePictures.Get().(*image.RGBA); ok {
		img.Pix = spare.Pix[:size]
	} else {
		img.Pix = make([]byte, size, spareSize)
	}
	c := canvas{gg.NewContextForRGBA(img), img}
	c.flood(img.Rect, ground)
	return c
}

// recycle gives the memory to a later canvas. This one must not be used afterwards.
func (c canvas) recycle() {
	if cap(c.img.Pix) == spareSize {
		sparePictures.Put(c.img)
	}
}

// flood colours whole pixels, which is far quicker than filling a path.
func (c canvas) flood(r image.Rectangle, colour color.RGBA) {
	draw.Draw(c.img, r, image.NewUniform(colour), image.Point{}, draw.Src)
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
