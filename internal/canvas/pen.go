package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// An alignment says how much of a line of text lies to the left of its x.
type alignment float64

// The alignments.
const (
	FlushLeft  alignment = 0
	Centred    alignment = 0.5
	FlushRight alignment = 1
)

// A Pen writes on one picture in one typeface, size and colour.
type Pen struct {
	dst      draw.Image
	typeface Typeface
	size     int // in pixels
	colour   color.RGBA
	log      *letteringLog
}

// NewPen returns a pen for any picture, such as a frame of a GIF. Its lettering is not recorded.
func NewPen(dst draw.Image, t Typeface, size int, colour color.RGBA) Pen {
	return Pen{dst, t, size, colour, new(letteringLog)}
}

// Pen returns a pen for this picture, of a size in pixels.
func (c Canvas) Pen(t Typeface, size int, colour color.RGBA) Pen {
	return Pen{c.RGBA, t, size, colour, c.letteringLog}
}

// Pen returns a pen for this picture, of a size in pixels.
func (f Indexed) Pen(t Typeface, size int, colour color.RGBA) Pen {
	return Pen{f, t, size, colour, f.letteringLog}
}

// In returns the same pen with another ink.
func (p Pen) In(colour color.RGBA) Pen {
	p.colour = colour
	return p
}

// Width measures a line in pixels.
func (p Pen) Width(text string) int { return p.width(p.typeface.Line(text)) }

func (p Pen) width(line *Line) int { return int(math.Ceil(line.Width * float64(p.size))) }

// Write sets a line with its baseline at y, and returns the x at which it ends.
func (p Pen) Write(text string, x, y int, align alignment) int {
	if text == "" {
		return x
	}
	p.log.NoteLettering(p.size)
	line, em := p.typeface.Line(text), float64(p.size)
	x -= int(float64(align) * float64(p.width(line)))
	for _, g := range line.glyphs {
		quarters := int(math.Round(4 * g.x * em))
		stencil := letterStencils(letterKey{g.glyph, p.size, quarters & 3})
		p.print(stencil, image.Pt(x+quarters>>2, y+int(math.Round(g.y*em))))
	}
	return x + int(math.Round(line.Width*em))
}

func (p Pen) print(stencil *image.Alpha, at image.Point) {
	if dst, ok := p.dst.(Indexed); ok {
		dst.print(stencil, at, p.colour)
		return
	}
	PrintStencil(p.dst, stencil, at, p.colour)
}

// PrintStencil lays a colour on a picture through a stencil that is moved by an offset.
func PrintStencil(dst draw.Image, stencil *image.Alpha, offset image.Point, colour color.RGBA) {
	draw.DrawMask(dst, stencil.Rect.Add(offset), image.NewUniform(colour), image.Point{}, stencil, stencil.Rect.Min, draw.Over)
}

// WriteFitted is Write, in smaller type if the line would exceed a width. It stops shrinking at [MinType], and then shortens the text.
func (p Pen) WriteFitted(width int, text string, x, y int, align alignment) {
	if natural := p.Width(text); natural > width {
		p.size = max(p.size*width/natural, min(p.size, MinType))
		text = p.Legible(text, width)
	}
	p.Write(text, x, y, align)
}

// WriteLines sets the first baseline at y, and each of the others a pitch lower.
func (p Pen) WriteLines(lines []string, x, y, pitch int, align alignment) {
	for i, line := range lines {
		p.Write(line, x, y+i*pitch, align)
	}
}

// Legible is [Typeface.Shorten] for a width in pixels.
func (p Pen) Legible(text string, width int) string {
	return p.typeface.Shorten(text, float64(width)/float64(p.size))
}
