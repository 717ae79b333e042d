package canvas

import (
	"image"
	"image/color"
	"slices"
	"sync"
)

// An Indexed is a picture drawn straight in the house palette, with a quarter of a
// canvas's memory and nothing to convert. It takes blocks of colour, sprites and
// lettering, which is all that the pictures sent with every bet need.
type Indexed struct {
	*image.Paletted
	*letteringLog
}

var spareIndexed = sync.Pool{New: func() any { return new(image.Paletted) }}

// NewIndexed returns a picture of one colour. Recycle it once it is written.
func NewIndexed(width, height int, ground color.RGBA) Indexed {
	f := Indexed{spareIndexed.Get().(*image.Paletted), new(letteringLog)}
	*f.Paletted = image.Paletted{
		Pix: slices.Grow(f.Pix[:0], width*height)[:width*height], Stride: width,
		Rect: image.Rect(0, 0, width, height), Palette: housePalette().colours,
	}
	f.Flood(f.Rect, ground)
	return f
}

// Recycle gives the memory to a later picture. This one must not be used afterwards.
func (f Indexed) Recycle() { spareIndexed.Put(f.Paletted) }

// ToIndexed copies an opaque canvas, rounding its colours to the house palette.
func (c Canvas) ToIndexed() Indexed {
	house := housePalette()
	f := Indexed{image.NewPaletted(c.RGBA.Rect, house.colours), &letteringLog{c.smallest}}
	indexPixels(f.Pix, c.RGBA.Pix, house.index)
	return f
}

// row returns the pixels at a height between the sides of an area.
func (f Indexed) row(area image.Rectangle, y int) []byte {
	return f.Pix[f.PixOffset(area.Min.X, y):][:area.Dx()]
}

// Flood colours whole pixels.
func (f Indexed) Flood(area image.Rectangle, colour color.RGBA) {
	FloodPixels(f.Pix, f.Stride, area.Intersect(f.Rect), housePalette().index(colour))
}

// Stamp copies a sprite, with its top left corner at x, y.
func (f Indexed) Stamp(sprite Indexed, x, y int) {
	f.NoteLettering(sprite.smallest)
	by := image.Pt(x, y)
	area := sprite.Rect.Add(by).Intersect(f.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		copy(f.row(area, row), sprite.row(area.Sub(by), row-y))
	}
}

// print is [PrintStencil] for an Indexed.
func (f Indexed) print(stencil *image.Alpha, offset image.Point, c color.RGBA) {
	house, area := housePalette(), stencil.Rect.Add(offset).Intersect(f.Rect)
	solid := house.index(c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := f.row(area, y)
		for x, cover := range stencil.Pix[stencil.PixOffset(area.Min.X-offset.X, y-offset.Y):][:len(row)] {
			if cover == 0xff {
				row[x] = solid
			} else if cover != 0 {
				under, share := house.values[row[x]], uint32(cover)
				row[x] = house.index(color.RGBA{R: blend(under.R, c.R, share), G: blend(under.G, c.G, share), B: blend(under.B, c.B, share)})
			}
		}
	}
}

// PNG writes the picture.
func (f Indexed) PNG() ([]byte, error) {
	return f.withLettering(encodePNG(f.Rect.Size(), f.Palette, func(line []byte, y int) { copy(line, f.row(f.Rect, y)) }))
}
