package picture

import (
	"image"
	"image/draw"
	"sync"
)

// drawnOnce remembers for good what is drawn for each key, so keys must be few.
func drawnOnce[Key comparable, Sprite any](paint func(Key) Sprite) func(Key) Sprite {
	var drawn sync.Map
	return func(key Key) Sprite {
		sprite, ok := drawn.Load(key)
		if !ok {
			sprite, _ = drawn.LoadOrStore(key, paint(key))
		}
		return sprite.(Sprite)
	}
}

// stamp copies an opaque sprite, with its top left corner at x, y.
func (c canvas) stamp(sprite *image.RGBA, x, y int) {
	draw.Draw(c.img, sprite.Rect.Add(image.Pt(x, y)), sprite, image.Point{}, draw.Src)
}

// stampRounded is stamp for a sprite with clear corners of a radius.
// Blending is slow, so it blends only those.
func (c canvas) stampRounded(sprite *image.RGBA, x, y, radius int) {
	at, w, h := image.Pt(x, y), sprite.Rect.Dx(), sprite.Rect.Dy()
	for _, r := range []image.Rectangle{image.Rect(0, radius, w, h-radius), image.Rect(radius, 0, w-radius, h)} {
		draw.Draw(c.img, r.Add(at), sprite, r.Min, draw.Src)
	}
	for _, p := range []image.Point{{0, 0}, {w - radius, 0}, {0, h - radius}, {w - radius, h - radius}} {
		draw.Draw(c.img, image.Rect(0, 0, radius, radius).Add(at.Add(p)), sprite, p, draw.Over)
	}
}
