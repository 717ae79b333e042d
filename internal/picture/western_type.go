package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

var (
	posterCapitals = embedded(liberationserifbold.TTF)
	posterItalics  = embedded(liberationserifbolditalic.TTF)
)

// posterEm is the size at which outlines are read.
const posterEm fixed.Int26_6 = 1024 << 6

func ems(v fixed.Int26_6) float64 { return float64(v) / float64(posterEm) }

// glyph returns a character's glyph and its width in ems. The glyph is 0 if the type lacks it.
func (t typeface) glyph(buffer *sfnt.Buffer, r rune) (sfnt.GlyphIndex, float64) {
	index, err := t().GlyphIndex(buffer, r)
	if err != nil || index == 0 {
		return 0, 0
	}
	advance, err := t().GlyphAdvance(buffer, index, posterEm, font.HintingNone)
	if err != nil {
		return 0, 0
	}
	return index, ems(advance)
}

func (t typeface) widthInEms(text string) (width float64) {
	var buffer sfnt.Buffer
	for _, r := range text {
		_, advance := t.glyph(&buffer, r)
		width += advance
	}
	return width
}

// A lettering is one centred line, squeezed and then shrunk to fit its measure.
// A pen cannot squeeze, so it is cut from the typeface's outlines.
type lettering struct {
	face          typeface
	text          string
	size, measure float64
	colour        color.RGBA
	// woodType overprints the line a little higher each time, which turns
	// fine serifs into the slabs of a circus bill.
	woodType bool
}

func (p *poster) letter(l lettering, centre, baseline float64) {
	p.print(l.stencil(centre, baseline), l.colour, image.Point{})
}

func (p *poster) print(stencil *image.Alpha, c color.RGBA, offset image.Point) {
	printStencil(p.img, stencil, offset, c)
}

var stencilKnives = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

// stencil cuts the line once, so that a title and its shadows cost one cutting.
func (l lettering) stencil(centre, baseline float64) *image.Alpha {
	width := l.face.widthInEms(l.text)
	across := min(l.size, l.measure/width)
	down := min(l.size, across/0.55)
	passes := 1
	if l.woodType {
		passes, across = 4, min(across, 0.85*down)
	}
	x := centre - width*across/2
	area := image.Rect(int(x-down/4), int(baseline-1.2*down), int(x+width*across+down/4)+1, int(baseline+0.4*down)+1)
	x, baseline = x-float64(area.Min.X), baseline-float64(area.Min.Y)
	knife := stencilKnives.Get().(*vector.Rasterizer)
	defer stencilKnives.Put(knife)
	knife.Reset(area.Dx(), area.Dy())
	var buffer sfnt.Buffer
	for _, r := range l.text {
		index, advance := l.face.glyph(&buffer, r)
		outline, err := l.face().LoadGlyph(&buffer, index, posterEm, nil)
		if index == 0 || err != nil {
			continue
		}
		for pass := range passes {
			traceGlyph(knife, outline, x, baseline-float64(pass)*down*0.02, across, down)
		}
		x += advance * across
	}
	stencil := image.NewAlpha(knife.Bounds()) // the knife is far quicker at the origin
	knife.DrawOp = draw.Src
	knife.Draw(stencil, stencil.Rect, image.Opaque, image.Point{})
	stencil.Rect = area
	return stencil
}

func traceGlyph(knife *vector.Rasterizer, outline sfnt.Segments, x, y, across, down float64) {
	for _, s := range outline {
		var xs, ys [3]float32
		for i, point := range s.Args {
			xs[i], ys[i] = float32(x+ems(point.X)*across), float32(y+ems(point.Y)*down)
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			knife.MoveTo(xs[0], ys[0])
		case sfnt.SegmentOpLineTo:
			knife.LineTo(xs[0], ys[0])
		case sfnt.SegmentOpQuadTo:
			knife.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case sfnt.SegmentOpCubeTo:
			knife.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
}
