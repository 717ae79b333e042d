package picture

import (
	"image"
	"image/color"
	"slices"
	"sync"
)

// A flat is a picture drawn straight in the house palette, with a quarter of a
// canvas's memory and nothing to convert. It takes blocks of colour, sprites and
// lettering, which is all that the pictures sent with every bet need.
type flat struct{ *image.Paletted }

var spareFlats = sync.Pool{New: func() any { return new(image.Paletted) }}

func newFlat(width, height int, ground color.RGBA) flat {
	f := flat{spareFlats.Get().(*image.Paletted)}
	*f.Paletted = image.Paletted{
		Pix: slices.Grow(f.Pix[:0], width*height)[:width*height], Stride: width,
		Rect: image.Rect(0, 0, width, height), Palette: housePalette().colours,
	}
	f.flood(f.Rect, ground)
	return f
}

// recycle gives the memory to a later flat. This one must not be used afterwards.
func (f flat) recycle() { spareFlats.Put(f.Paletted) }

// flatten copies an opaque canvas, snapping its colours to the house palette.
func (c canvas) flatten() flat {
	house := housePalette()
	f := flat{image.NewPaletted(c.img.Rect, house.colours)}
	indexPixels(f.Pix, c.img.Pix, house.index)
	return f
}

// row returns the pixels at a height between the sides of an area.
func (f flat) row(area image.Rectangle, y int) []byte {
	return f.Pix[f.PixOffset(area.Min.X, y):][:area.Dx()]
}

func (f flat) flood(area image.Rectangle, colour color.RGBA) {
	floodPixels(f.Pix, f.Stride, area.Intersect(f.Rect), housePalette().index(colour))
}

// stamp copies a sprite, with its top left corner at x, y.
func (f flat) stamp(sprite flat, x, y int) {
	by := image.Pt(x, y)
	area := sprite.Rect.Add(by).Intersect(f.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		copy(f.row(area, row), sprite.row(area.Sub(by), row-y))
	}
}

// print is [printStencil] for a flat.
func (f flat) print(stencil *image.Alpha, offset image.Point, c color.RGBA) {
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

func (f flat) fillLine(line []byte, y int) { copy(line, f.row(f.Rect, y)) }

func (f flat) encode() ([]byte, error) { return f.encodeBelow(newPNG(f.Rect.Dx(), f.Palette)) }

// asTop compresses the flat, to be the top of many pictures.
func (f flat) asTop() pngTop { return newPNG(f.Rect.Dx(), f.Palette).extended(f.Rect.Dy(), f.fillLine) }

// encodeBelow writes the flat beneath the top of another, of the same width.
func (f flat) encodeBelow(top pngTop) ([]byte, error) { return top.finish(f.Rect.Dy(), f.fillLine) }
