package canvas

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// A glyph is one shape of a font, in ems from its origin, with y running down.
type glyph struct {
	outline                  []font.Segment
	left, top, right, bottom float64
	// missing marks the box that stands for a character that the font lacks, or has only as a bitmap.
	missing bool
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

// glyphs must be called under typesetter's lock.
var glyphs = memoizeRecent(2048, func(key glyphKey) *glyph {
	data, found := key.face.GlyphDataOutline(key.id)
	g := &glyph{outline: slices.Clone(data.Segments), missing: key.id == 0 || !found}
	em := float32(key.face.Upem())
	for i := range g.outline {
		points := g.outline[i].ArgsSlice()
		for j, p := range points {
			points[j] = font.SegmentPoint{X: p.X / em, Y: -p.Y / em}
			x, y := float64(points[j].X), float64(points[j].Y)
			g.left, g.top, g.right, g.bottom = min(g.left, x), min(g.top, y), max(g.right, x), max(g.bottom, y)
		}
	}
	return g
})

// A letterKey is a glyph at one size, starting some quarters into a pixel.
type letterKey struct {
	glyph          *glyph
	size, quarters int
}

// letterStencils returns a glyph's stencil around the origin.
var letterStencils = memoizeRecent(4096, func(key letterKey) *image.Alpha {
	alone, size := Line{glyphs: []placedGlyph{{glyph: key.glyph}}}, float64(key.size)
	return alone.Stencil(float64(key.quarters)/4, size, size, 0)
})

var rasterizers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

// Stencil cuts the line out, starting at x, with an em of so many pixels across and down.
// It is for type that a [Pen] cannot write: squeezed, or overprinted on several baselines.
func (l *Line) Stencil(x, across, down float64, baselines ...float64) *image.Alpha {
	var area image.Rectangle
	for _, y := range baselines {
		for _, g := range l.glyphs {
			area = area.Union(image.Rect(
				int(math.Floor(x+(g.x+g.left)*across)), int(math.Floor(y+(g.y+g.top)*down)),
				int(math.Ceil(x+(g.x+g.right)*across)), int(math.Ceil(y+(g.y+g.bottom)*down))))
		}
	}
	r := rasterizers.Get().(*vector.Rasterizer)
	defer rasterizers.Put(r)
	r.Reset(area.Dx(), area.Dy())
	for _, y := range baselines {
		for _, g := range l.glyphs {
			g.trace(r, float32(x+g.x*across)-float32(area.Min.X), float32(y+g.y*down)-float32(area.Min.Y), float32(across), float32(down))
		}
	}
	stencil := image.NewAlpha(r.Bounds()) // the rasterizer is far quicker at the origin
	r.DrawOp = draw.Src
	r.Draw(stencil, stencil.Rect, image.Opaque, image.Point{})
	stencil.Rect = area
	return stencil
}

func (g *glyph) trace(r *vector.Rasterizer, x, y, across, down float32) {
	for _, s := range g.outline {
		var xs, ys [3]float32
		for i, p := range s.Args {
			xs[i], ys[i] = x+p.X*across, y+p.Y*down
		}
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(xs[0], ys[0])
		case opentype.SegmentOpLineTo:
			r.LineTo(xs[0], ys[0])
		case opentype.SegmentOpQuadTo:
			r.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case opentype.SegmentOpCubeTo:
			r.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
	r.ClosePath()
}
