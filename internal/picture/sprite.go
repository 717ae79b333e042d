package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"git.sr.ht/~sbinet/gg"
)

// A spriteSheet draws each small picture once, and copies it from then on.
type spriteSheet[Key comparable] struct {
	draw  func(Key) *image.RGBA
	drawn sync.Map
}

func (s *spriteSheet[Key]) stamp(img *image.RGBA, key Key, x, y int) {
	cached, ok := s.drawn.Load(key)
	if !ok {
		cached, _ = s.drawn.LoadOrStore(key, s.draw(key))
	}
	sprite := cached.(*image.RGBA)
	draw.Draw(img, sprite.Bounds().Add(image.Pt(x, y)), sprite, image.Point{}, draw.Src)
}

// blank returns a picture of one colour.
func blank(width, height int, c color.RGBA) *image.RGBA {
	img := &image.RGBA{Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	if size := 4 * width * height; size < spareSize/4 || size > spareSize {
		img.Pix = make([]byte, size)
	} else if spare, ok := sparePictures.Get().(*image.RGBA); ok {
		img.Pix = spare.Pix[:size]
	} else {
		img.Pix = make([]byte, size, spareSize)
	}
	flood(img, img.Bounds(), c)
	return img
}

// sparePictures saves a megabyte of garbage for each bet.
var sparePictures sync.Pool

// spareSize holds a poster, or any smaller picture.
const spareSize = 2200 << 10

// recycle lets blank use a picture's memory again. The picture must not be used afterwards.
func recycle(img *image.RGBA) {
	if cap(img.Pix) == spareSize {
		sparePictures.Put(img)
	}
}

// sketch returns a picture of one colour with shapes drawn on it.
func sketch(width, height int, c color.RGBA, shapes func(*gg.Context)) *image.RGBA {
	img := blank(width, height, c)
	shapes(gg.NewContextForRGBA(img))
	return img
}

func flood(img *image.RGBA, r image.Rectangle, c color.RGBA) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}
