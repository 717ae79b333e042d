package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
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
	face     font.Face
	colour   color.RGBA
	log      *letteringLog
}

// NewPen returns a pen for any picture, such as a frame of a GIF. Its lettering is not recorded.
func NewPen(dst draw.Image, t Typeface, size int, colour color.RGBA) Pen {
	return Pen{dst, t, size, t.at(size), colour, new(letteringLog)}
}

// Pen returns a pen for this picture, of a size in pixels.
func (c Canvas) Pen(t Typeface, size int, colour color.RGBA) Pen {
	return Pen{c.RGBA, t, size, t.at(size), colour, c.letteringLog}
}

// Pen returns a pen for this picture, of a size in pixels.
func (f Indexed) Pen(t Typeface, size int, colour color.RGBA) Pen {
	return Pen{f, t, size, t.at(size), colour, f.letteringLog}
}

// In returns the same pen with another ink.
func (p Pen) In(colour color.RGBA) Pen {
	p.colour = colour
	return p
}

// Width measures a line in pixels.
func (p Pen) Width(text string) int { return font.MeasureString(p.face, text).Ceil() }

// Write sets a line with its baseline at y, and returns the x at which it ends.
func (p Pen) Write(text string, x, y int, align alignment) int {
	if text != "" {
		p.log.NoteLettering(p.size)
	}
	if align != FlushLeft {
		x -= int(float64(align) * float64(p.Width(text)))
	}
	dot, previous := fixed.I(x), rune(0)
	for i, char := range text {
		if i > 0 {
			dot += p.face.Kern(previous, char)
		}
		stencil, at := letterStencil(p.face, letterKey{p.typeface(), p.size, char, dot & 63 / 16}), image.Pt(dot.Floor(), y)
		switch dst := p.dst.(type) {
		case Indexed:
			dst.print(stencil, at, p.colour)
		case *image.RGBA:
			PrintStencil(dst, stencil, at, p.colour)
		default:
			draw.DrawMask(p.dst, stencil.Rect.Add(at), image.NewUniform(p.colour), image.Point{}, stencil, stencil.Rect.Min, draw.Over)
		}
		advance, _ := p.face.GlyphAdvance(char)
		dot, previous = dot+advance, char
	}
	return dot.Round()
}

// WriteWithin is Write, in smaller type if the line would exceed a width.
func (p Pen) WriteWithin(width int, text string, x, y int, align alignment) {
	if natural := p.Width(text); natural > width {
		p.size = max(p.size*width/natural, 1)
		p.face = p.typeface.at(p.size)
	}
	p.Write(text, x, y, align)
}

// WriteFitted is WriteWithin, but stops shrinking at [MinType] and then shortens the text.
func (p Pen) WriteFitted(width int, text string, x, y int, align alignment) {
	if natural := p.Width(text); natural > width {
		p.size = max(p.size*width/natural, min(p.size, MinType))
		p.face = p.typeface.at(p.size)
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

// Legible drops from a user's text what the pen cannot write, and shortens the rest to a width.
func (p Pen) Legible(text string, width int) string {
	text = strings.Join(strings.Fields(p.typeface.Printable(text)), " ")
	for runes := []rune(text); p.Width(text) > width && len(runes) > 0; text = strings.TrimSpace(string(runes)) + "…" {
		runes = runes[:len(runes)-1]
	}
	return text
}
