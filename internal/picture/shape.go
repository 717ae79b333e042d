package picture

import (
	"image"
	"image/color"
	"sync"

	"git.sr.ht/~sbinet/gg"
	"github.com/golang/freetype/raster"
)

var rasterizers = sync.Pool{New: func() any { return &raster.Rasterizer{UseNonZeroWinding: true} }}

// shape fills a polygon, under the current transform, with a colour that may be
// translucent. It is for large areas: gg blends every pixel, even of a solid one.
func (c canvas) shape(corners []gg.Point, colour color.NRGBA) {
	r := rasterizers.Get().(*raster.Rasterizer)
	defer rasterizers.Put(r)
	r.SetBounds(c.img.Rect.Dx(), c.img.Rect.Dy())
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
		for done := copy(pixels, over[:]); done < len(pixels); done *= 2 {
			copy(pixels[done:], pixels[:done])
		}
		return
	}
	var under, result [4]byte
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		if [4]byte(pixels) != under {
			under = [4]byte(pixels)
			result = [4]byte{blend(under[0], over[0], share), blend(under[1], over[1], share), blend(under[2], over[2], share), 0xff}
		}
		*(*[4]byte)(pixels) = result
	}
}

// blend mixes a share, out of 255, of one channel into another.
func blend(under, over uint8, share uint32) uint8 {
	return uint8((uint32(under)*(0xff-share) + uint32(over)*share + 0x7f) / 0xff)
}
