package saloon

import (
	"fmt"
	"image"
	"math"

	"github.com/saloon/saloon/internal/canvas"
)

// The poster's columns: a portrait on the left, and on the right the lines about it.
const (
	portraitLeft, portraitTop, portraitWidth, portraitHeight = 40, 124, 190, 200
	columnCentre, columnWidth                                = 403, 310
)

func drawPoster(p poster) ([]byte, error) {
	const w, h = canvas.Width, canvas.MaxHeight
	c := canvas.NewCanvas(w, h, canvas.Wood)
	defer c.Recycle()
	c.Flood(image.Rect(10, 10, w-10, h-10), canvas.Paper)
	for _, nail := range [][2]float64{{24, 24}, {w - 24, 24}, {24, h - 24}, {w - 24, h - 24}} {
		c.Disc(nail[0], nail[1], 4, canvas.Pencil)
	}
	for i, letter := range "WANTED" {
		c.Pen(canvas.Serif, 100, canvas.Ink).Write(string(letter), []int{90, 178, 258, 336, 412, 490}[i]+11, 98, canvas.Centred)
	}
	c.Flood(image.Rect(40, 108, w-40, 113), canvas.Ink)
	drawPortrait(c, p.face)

	name := c.Pen(canvas.Serif, 42, canvas.Ink)
	name.WriteFitted(columnWidth, canvas.Capitals(canvas.Name(p.name, p.username)), columnCentre, 160, canvas.Centred)
	c.Pen(canvas.SerifItalic, 28, canvas.Ink).WriteFitted(columnWidth, "“"+p.alias+"”", columnCentre, 194, canvas.Centred)
	for i, line := range p.charges() {
		c.Pen(canvas.Serif, 21, canvas.Pencil).WriteFitted(columnWidth, line, columnCentre, 236+27*i, canvas.Centred)
	}

	c.Flood(image.Rect(40, 335, w-40, 338), canvas.Ink)
	reward := 406
	if p.rival != nil {
		reward = 392
		pen := c.Pen(canvas.Serif, 21, canvas.Ink)
		pen.WriteFitted(w-80, headToHead(pen.Legible(canvas.Name(p.rival.Name, p.rival.Username), 230), p.rival.Score), w/2, 424, canvas.Centred)
	}
	c.Pen(canvas.Serif, 56, canvas.Red).WriteFitted(w-80, dollars(p.bounty)+" REWARD", w/2, reward, canvas.Centred)
	return c.HousePNG()
}

// charges are the lines beside the portrait: titles, and then as many trophies as fit.
func (p poster) charges() (lines []string) {
	const room = 4
	lines = append(lines, p.titles...)
	for _, t := range p.trophies {
		lines = append(lines, t.Title)
	}
	switch {
	case len(lines) == 0:
		return []string{"For loitering,", "so far"}
	case len(lines) > room:
		return append(lines[:room-1], fmt.Sprintf("and %d more", len(lines)-room+1))
	}
	return lines
}

// drawPortrait draws an outlaw whose hat, mask and stare come from the bits of face.
func drawPortrait(c canvas.Canvas, face uint32) {
	pick := func(n uint32) float64 {
		choice := face % n
		face /= n
		return float64(choice)
	}
	frame := image.Rect(portraitLeft, portraitTop, portraitLeft+portraitWidth, portraitTop+portraitHeight)
	c.Flood(frame, canvas.Ink)
	c.Flood(frame.Inset(3), canvas.Mix(canvas.Paper, canvas.Brass, 0.5))
	c.Push()
	defer c.Pop()
	c.Translate(portraitLeft+portraitWidth/2, portraitTop+108)

	c.MoveTo(-84, 90) // the shoulders
	c.QuadraticTo(-76, 50, 0, 42)
	c.QuadraticTo(76, 50, 84, 90)
	c.FillWith(canvas.Ink)
	c.DrawEllipse(0, 0, 41, 50)
	c.FillWith(canvas.Paper)
	c.DrawEllipse(0, 0, 41, 50)
	c.StrokeWith(canvas.Ink, 3)

	glance, frown := 3*(pick(3)-1), 2+3*pick(3)
	for _, side := range []float64{-1, 1} {
		c.DrawCircle(side*16+glance, -3, 4)
		c.FillWith(canvas.Ink)
		c.DrawLine(side*6, -8, side*28, -8-frown)
		c.StrokeWith(canvas.Ink, 4)
	}

	c.MoveTo(-44, 6) // the mask
	c.QuadraticTo(0, 14, 44, 6)
	c.QuadraticTo(42, 50, 0, 80)
	c.QuadraticTo(-42, 50, -44, 6)
	cloth := canvas.Red
	if pick(2) == 1 {
		cloth = canvas.Blue
	}
	c.FillWith(cloth)
	for _, dot := range [][2]float64{{-26, 22}, {0, 24}, {26, 22}, {-14, 42}, {14, 42}, {0, 60}} {
		c.DrawCircle(dot[0], dot[1], 3)
	}
	c.FillWith(canvas.Paper)

	c.Rotate((pick(3) - 1) * math.Pi / 36)
	crown, dent, brim, curl := 76+8*pick(3), 14*(pick(3)-1), 70+7*pick(3), 12*pick(3)
	c.MoveTo(-42, -34)
	c.LineTo(-32, -crown)
	c.QuadraticTo(0, -crown+dent, 32, -crown)
	c.LineTo(42, -34)
	c.FillWith(canvas.Ink)
	c.MoveTo(-brim, -32-curl)
	c.QuadraticTo(0, -50+curl, brim, -32-curl)
	c.CubicTo(brim-14, -16, 14-brim, -16, -brim, -32-curl)
	c.FillWith(canvas.Ink)
	c.DrawLine(-38, -48, 38, -48)
	c.StrokeWith(canvas.Brass, 5)
}
