package western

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

	"github.com/saloon/saloon/internal/canvas"
)

var (
	posterCapitals = canvas.EmbeddedFont(liberationserifbold.TTF)
	posterItalics  = canvas.EmbeddedFont(liberationserifbolditalic.TTF)
)

// posterEm is the size at which outlines are read.
const posterEm fixed.Int26_6 = 1024 << 6

func ems(v fixed.Int26_6) float64 { return float64(v) / float64(posterEm) }

// A glyph is one character's shape. Its width and its reach above and below the baseline are in ems.
type glyph struct {
	outline                sfnt.Segments
	width, ascent, descent float64
}

type glyphKey struct {
	font  *sfnt.Font
	index sfnt.GlyphIndex
}

// glyphs reads each of the few thousand outlines at most once. One that the type lacks is empty.
var glyphs = canvas.Memoize(func(k glyphKey) *glyph {
	outline, err := k.font.LoadGlyph(nil, k.index, posterEm, nil)
	advance, noAdvance := k.font.GlyphAdvance(nil, k.index, posterEm, font.HintingNone)
	if k.index == 0 || err != nil || noAdvance != nil {
		return &glyph{}
	}
	bounds := outline.Bounds()
	return &glyph{outline, ems(advance), -ems(bounds.Min.Y), ems(bounds.Max.Y)}
})

// compose returns the glyphs of a line, and its measures as if it were one.
func compose(t canvas.Typeface, text string) (line []*glyph, whole glyph) {
	var buffer sfnt.Buffer
	for _, r := range text {
		index, _ := t().GlyphIndex(&buffer, r) // 0 if it fails
		g := glyphs(glyphKey{t(), index})
		line = append(line, g)
		whole = glyph{width: whole.width + g.width, ascent: max(whole.ascent, g.ascent), descent: max(whole.descent, g.descent)}
	}
	return line, whole
}

func widthInEms(t canvas.Typeface, text string) float64 {
	_, whole := compose(t, text)
	return whole.width
}

// A lettering is one centred line, squeezed and then shrunk to fit its measure.
// A pen cannot squeeze, so it is cut from the typeface's outlines.
type lettering struct {
	face          canvas.Typeface
	text          string
	size, measure float64
	colour        color.RGBA
	// woodType overprints the line a little higher each time, which turns
	// fine serifs into the slabs of a circus bill.
	woodType bool
}

// clipped returns the line, cut short if it would have to be squeezed past reading.
func (l lettering) clipped() lettering {
	const narrowest = 0.6
	for text := []rune(l.text); widthInEms(l.face, l.text)*l.size*narrowest > l.measure; text = text[:len(text)-1] {
		l.text = string(text[:len(text)-1]) + "…"
	}
	return l
}

func (p *poster) letter(l lettering, centre, baseline float64) {
	p.print(p.stencil(l, centre, baseline), l.colour, image.Point{})
}

func (p *poster) print(stencil *image.Alpha, c color.RGBA, offset image.Point) {
	canvas.PrintStencil(p.RGBA, stencil, offset, c)
}

var rasterizers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

// stencil cuts the line once, so that a title and its shadows cost one cutting.
func (p *poster) stencil(l lettering, centre, baseline float64) *image.Alpha {
	const rise = 0.03 // of each overprinting, in ems
	l.size, l.measure, centre, baseline = l.size*p.zoom, l.measure*p.zoom, centre*p.zoom, baseline*p.zoom
	line, whole := compose(l.face, l.text)
	width := whole.width
	across := min(l.size, l.measure/width)
	down := min(l.size, across/0.55)
	p.NoteLettering(int(down))
	passes := 1
	if l.woodType {
		passes, across = 2, min(across, 0.85*down)
	}
	x := centre - width*across/2
	top, foot := baseline-(whole.ascent+rise*float64(passes))*down, baseline+whole.descent*down
	area := image.Rect(int(x-down/4), int(top)-1, int(x+width*across+down/4)+1, int(foot)+1)
	x, baseline = x-float64(area.Min.X), baseline-float64(area.Min.Y)
	rasterizer := rasterizers.Get().(*vector.Rasterizer)
	defer rasterizers.Put(rasterizer)
	rasterizer.Reset(area.Dx(), area.Dy())
	for _, g := range line {
		for pass := range passes {
			traceGlyph(rasterizer, g.outline, x, baseline-float64(pass)*down*rise, across, down)
		}
		x += g.width * across
	}
	stencil := image.NewAlpha(rasterizer.Bounds()) // the rasterizer is far quicker at the origin
	rasterizer.DrawOp = draw.Src
	rasterizer.Draw(stencil, stencil.Rect, image.Opaque, image.Point{})
	stencil.Rect = area
	return stencil
}

func traceGlyph(rasterizer *vector.Rasterizer, outline sfnt.Segments, x, y, across, down float64) {
	for _, s := range outline {
		var xs, ys [3]float32
		for i, point := range s.Args {
			xs[i], ys[i] = float32(x+ems(point.X)*across), float32(y+ems(point.Y)*down)
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			rasterizer.MoveTo(xs[0], ys[0])
		case sfnt.SegmentOpLineTo:
			rasterizer.LineTo(xs[0], ys[0])
		case sfnt.SegmentOpQuadTo:
			rasterizer.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case sfnt.SegmentOpCubeTo:
			rasterizer.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
}
