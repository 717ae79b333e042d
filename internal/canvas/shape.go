package canvas

import (
	"image/color"
	"math"

	"git.sr.ht/~sbinet/gg"
	"github.com/golang/freetype/raster"
)

// Shape fills a polygon, under the current transform, with a colour that may be
// translucent. It is for large areas: gg blends every pixel, even of a solid one.
func (c Canvas) Shape(corners []gg.Point, colour color.NRGBA) {
	r := c.shapes
	r.Clear()
	for i := range len(corners) + 1 {
		p := corners[i%len(corners)]
		p.X, p.Y = c.TransformPoint(p.X, p.Y)
		if i == 0 {
			r.Start(p.Fixed())
		} else {
			r.Add1(p.Fixed())
		}
	}
	r.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) {
		for _, s := range spans { // which the rasterizer keeps within its bounds
			paintSpan(c.RGBA.Pix[s.Y*c.RGBA.Stride:][4*s.X0:4*s.X1], colour, s.Alpha*uint32(colour.A)/0xffff)
		}
	}))
}

// Disc is Shape for a circle.
func (c Canvas) Disc(x, y, radius float64, colour color.RGBA) {
	corners := make([]gg.Point, 120)
	for i := range corners {
		dy, dx := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = gg.Point{X: x + radius*dx, Y: y + radius*dy}
	}
	c.Shape(corners, color.NRGBA(colour))
}

// paintSpan lays a share, out of 255, of a colour over opaque pixels.
func paintSpan(pixels []byte, colour color.NRGBA, share uint32) {
	for len(pixels) > 0 {
		run := len(pixels)
		if share < 0xff && run > 4 {
			run = 4 + commonPrefix(pixels[4:], pixels)&^3
		}
		p := (*[4]byte)(pixels)
		*p = [4]byte{blend(p[0], colour.R, share), blend(p[1], colour.G, share), blend(p[2], colour.B, share), 0xff}
		spread(pixels[:run], 4)
		pixels = pixels[run:]
	}
}
