package picture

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

const (
	flushLeft  alignment = 0
	centred    alignment = 0.5
	flushRight alignment = 1
)

// A pen writes on one picture in one typeface, size and colour.
type pen struct {
	dst      draw.Image
	typeface typeface
	size     int // in pixels
	face     font.Face
	colour   color.RGBA
}

func newPen(dst draw.Image, t typeface, size int, colour color.RGBA) pen {
	return pen{dst, t, size, t.at(size), colour}
}

func (c canvas) pen(t typeface, size int, colour color.RGBA) pen {
	return newPen(c.img, t, size, colour)
}

func (f flat) pen(t typeface, size int, colour color.RGBA) pen { return newPen(f, t, size, colour) }

// in returns the same pen with another ink.
func (p pen) in(colour color.RGBA) pen {
	p.colour = colour
	return p
}

func (p pen) width(text string) int { return font.MeasureString(p.face, text).Ceil() }

// write sets a line with its baseline at y, and returns the x at which it ends.
func (p pen) write(text string, x, y int, align alignment) int {
	if align != flushLeft {
		x -= int(float64(align) * float64(p.width(text)))
	}
	dot, previous := fixed.I(x), rune(0)
	for i, char := range text {
		if i > 0 {
			dot += p.face.Kern(previous, char)
		}
		stencil, at := letterStencil(p.face, letterCut{p.typeface(), p.size, char, dot & 63 / 16}), image.Pt(dot.Floor(), y)
		switch dst := p.dst.(type) {
		case flat:
			dst.print(stencil, at, p.colour)
		case *image.RGBA:
			printStencil(dst, stencil, at, p.colour)
		default:
			draw.DrawMask(p.dst, stencil.Rect.Add(at), image.NewUniform(p.colour), image.Point{}, stencil, stencil.Rect.Min, draw.Over)
		}
		advance, _ := p.face.GlyphAdvance(char)
		dot, previous = dot+advance, char
	}
	return dot.Round()
}

// writeWithin is write, in smaller type if the line would exceed a width.
func (p pen) writeWithin(width int, text string, x, y int, align alignment) {
	if natural := p.width(text); natural > width {
		p = newPen(p.dst, p.typeface, p.size*width/natural, p.colour)
	}
	p.write(text, x, y, align)
}

// writeLines sets the first baseline at y, and each of the others a pitch lower.
func (p pen) writeLines(lines []string, x, y, pitch int, align alignment) {
	for i, line := range lines {
		p.write(line, x, y+i*pitch, align)
	}
}

// legible drops from a user's text what the pen cannot write, and shortens the rest to a width.
func (p pen) legible(text string, width int) string {
	text = strings.Join(strings.Fields(p.typeface.printable(text)), " ")
	for runes := []rune(text); p.width(text) > width && len(runes) > 0; text = strings.TrimSpace(string(runes)) + "…" {
		runes = runes[:len(runes)-1]
	}
	return text
}
