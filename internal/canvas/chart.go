package canvas

import (
	"image"
	"image/color"
)

// A Sheet is paper for charts, with the two pens that label them.
type Sheet struct {
	Canvas
	Small, Strong Pen
}

// NewSheet returns blank paper, whose pens write at a size in pixels.
func NewSheet(width, height, typeSize int) Sheet {
	c := NewCanvas(width, height, Paper)
	return Sheet{c, c.Pen(Regular, typeSize, Pencil), c.Pen(Bold, typeSize, Ink)}
}

// A Chart is a pair of axes on a sheet.
type Chart struct {
	Sheet
	Area image.Rectangle
	X, Y Axis
}

// Chart draws empty axes that fill a box together with their labels.
func (s Sheet) Chart(box image.Rectangle, x, y Axis, xName string) Chart {
	em := s.Small.size
	gutter := (5*em + 1) / 2
	area := image.Rect(box.Min.X+gutter, box.Min.Y, box.Max.X, box.Max.Y-gutter)
	c := Chart{s, area, x, y}
	s.Flood(area, Ivory)
	for _, v := range y.Ticks {
		at := c.Pixel(x.Low, v).Y
		s.Flood(image.Rect(area.Min.X, at-1, area.Max.X, at+1), Faint)
		s.Small.Write(y.label(v), area.Min.X-8, at+em/3, FlushRight)
	}
	for _, v := range x.Ticks {
		at, label := c.Pixel(v, y.Low).X, x.label(v)
		s.Flood(image.Rect(at-1, area.Min.Y, at+1, area.Max.Y), Faint)
		s.Small.Write(label, min(at, area.Max.X+20-s.Small.Width(label)/2), area.Max.Y+em+3, Centred)
	}
	s.Flood(image.Rect(area.Min.X, area.Max.Y, area.Max.X, area.Max.Y+2), Pencil)
	s.Small.Write(xName, (area.Min.X+area.Max.X)/2, box.Max.Y-6, Centred)
	return c
}

// Place returns where a pair of values lies on the sheet.
func (c Chart) Place(x, y float64) (px, py float64) {
	return float64(c.Area.Min.X) + c.X.fraction(x)*float64(c.Area.Dx()), float64(c.Area.Max.Y) - c.Y.fraction(y)*float64(c.Area.Dy())
}

// Pixel is Place in whole pixels.
func (c Chart) Pixel(x, y float64) image.Point {
	px, py := c.Place(x, y)
	return image.Pt(int(px), int(py))
}

// A Point is a value at some x, with its standard error if it was measured.
type Point struct{ X, Y, SE float64 }

// Line joins points in order.
func (c Chart) Line(points []Point, colour color.RGBA, width float64) {
	for _, p := range points {
		c.LineTo(c.Place(p.X, p.Y))
	}
	c.StrokeWith(colour, width)
}

// Dot marks one point.
func (c Chart) Dot(p Point, radius float64, colour color.RGBA) {
	x, y := c.Place(p.X, p.Y)
	c.Disc(x, y, radius, colour)
}

// Bar stands between two values of x. Any height above zero can be seen.
func (c Chart) Bar(from, to, height float64, colour color.RGBA) {
	if top := c.Pixel(from, height); height > 0 {
		c.Flood(image.Rect(top.X+2, min(top.Y, c.Area.Max.Y-2), c.Pixel(to, 0).X-1, c.Area.Max.Y), colour)
	}
}

// ErrorBar reaches two standard errors each way.
func (c Chart) ErrorBar(p Point, colour color.RGBA) {
	x, top := c.Place(p.X, p.Y+2*p.SE)
	_, bottom := c.Place(p.X, p.Y-2*p.SE)
	if bottom-top < 3 {
		return
	}
	c.DrawLine(x, top, x, bottom)
	c.DrawLine(x-6, top, x+6, top)
	c.DrawLine(x-6, bottom, x+6, bottom)
	c.StrokeWith(colour, 2.5)
}
