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
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	flood(img, img.Bounds(), c)
	return img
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
