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
	d := font.Drawer{Dst: p.dst, Src: image.NewUniform(p.colour), Face: p.face, Dot: fixed.P(x, y)}
	d.DrawString(text)
	return d.Dot.X.Round()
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
