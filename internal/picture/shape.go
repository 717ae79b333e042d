package picture

import (
	"image"
	"image/color"

	"git.sr.ht/~sbinet/gg"
	"github.com/golang/freetype/raster"
)

// shape fills a polygon, under the current transform, with a colour that may be
// translucent. It is for large areas: gg blends every pixel, even of a solid one.
func (c canvas) shape(corners []gg.Point, colour color.NRGBA) {
	r := c.shapes
	r.Clear()
	for i := range len(corners) + 1 {
		p := corners[i%len(corners)]
		if p.X, p.Y = c.TransformPoint(p.X, p.Y); i == 0 {
			r.Start(p.Fixed())
		} else {
			r.Add1(p.Fixed())
		}
	}
	r.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) {
		for _, s := range spans {
			if area := image.Rect(s.X0, s.Y, s.X1, s.Y+1).Intersect(c.img.Rect); !area.Empty() {
				paintSpan(c.img.Pix[c.img.PixOffset(area.Min.X, s.Y):][:4*area.Dx()], colour, s.Alpha*uint32(colour.A)/0xffff)
			}
		}
	}))
}

// paintSpan lays a share, out of 255, of a colour over opaque pixels.
func paintSpan(pixels []byte, colour color.NRGBA, share uint32) {
	over := [4]byte{colour.R, colour.G, colour.B, 0xff}
	if share == 0xff {
		fillWith(pixels, over[:]...)
		return
	}
	for len(pixels) > 0 {
		run := 4 + commonPrefix(pixels[4:], pixels)&^3
		fillWith(pixels[:run], blend(pixels[0], over[0], share), blend(pixels[1], over[1], share), blend(pixels[2], over[2], share), 0xff)
		pixels = pixels[run:]
	}
}

// floodPixels repeats a pixel over an area within a picture that begins at 0, 0.
func floodPixels(pix []byte, stride int, area image.Rectangle, pixel ...byte) {
	if area.Empty() {
		return
	}
	left := area.Min.X * len(pixel)
	first := pix[area.Min.Y*stride+left:][:area.Dx()*len(pixel)]
	fillWith(first, pixel...)
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(pix[y*stride+left:], first)
	}
}

// fillWith repeats a pixel along a row.
func fillWith(row []byte, pixel ...byte) {
	for done := copy(row, pixel); done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// blend mixes a share, out of 255, of one channel into another.
func blend(under, over uint8, share uint32) uint8 {
	return uint8((uint32(under)*(0xff-share) + uint32(over)*share + 0x7f) / 0xff)
}
