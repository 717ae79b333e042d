package picture

import (
	"image"
	"image/color"
)

// A sheet is paper for charts, with the two pens that label them.
type sheet struct {
	canvas
	small, strong pen
}

func newSheet(width, height, typeSize int) sheet {
	c := newCanvas(width, height, paper)
	return sheet{c, c.pen(regular, typeSize, pencil), c.pen(bold, typeSize, ink)}
}

// A chart is a pair of axes on a sheet.
type chart struct {
	sheet
	area image.Rectangle
	x, y axis
}

// chart draws empty axes that fill a box together with their labels.
func (s sheet) chart(box image.Rectangle, x, y axis, xName string) chart {
	em := s.small.size
	gutter := (5*em + 1) / 2
	area := image.Rect(box.Min.X+gutter, box.Min.Y, box.Max.X, box.Max.Y-gutter)
	c := chart{s, area, x, y}
	s.flood(area, ivory)
	for _, v := range y.ticks {
		at := c.pixel(x.low, v).Y
		s.flood(image.Rect(area.Min.X, at-1, area.Max.X, at+1), faint)
		s.small.write(y.label(v), area.Min.X-8, at+em/3, flushRight)
	}
	for _, v := range x.ticks {
		at, label := c.pixel(v, y.low).X, x.label(v)
		s.flood(image.Rect(at-1, area.Min.Y, at+1, area.Max.Y), faint)
		s.small.write(label, min(at, area.Max.X+20-s.small.width(label)/2), area.Max.Y+em+3, centred)
	}
	s.flood(image.Rect(area.Min.X, area.Max.Y, area.Max.X, area.Max.Y+2), pencil)
	s.small.write(xName, (area.Min.X+area.Max.X)/2, box.Max.Y-6, centred)
	return c
}

// place returns where a pair of values lies on the sheet.
func (c chart) place(x, y float64) (px, py float64) {
	return float64(c.area.Min.X) + c.x.fraction(x)*float64(c.area.Dx()), float64(c.area.Max.Y) - c.y.fraction(y)*float64(c.area.Dy())
}

// pixel is place in whole pixels.
func (c chart) pixel(x, y float64) image.Point {
	px, py := c.place(x, y)
	return image.Pt(int(px), int(py))
}

// A point is a value at some x, with its standard error if it was measured.
type point struct{ x, y, se float64 }

func (c chart) line(points []point, colour color.RGBA, width float64) {
	for _, p := range points {
		c.LineTo(c.place(p.x, p.y))
	}
	c.stroke(colour, width)
}

func (c chart) dot(p point, radius float64, colour color.RGBA) {
	x, y := c.place(p.x, p.y)
	c.DrawCircle(x, y, radius)
	c.fill(colour)
}

// bar stands between two values of x. Any height above zero can be seen.
func (c chart) bar(from, to, height float64, colour color.RGBA) {
	if top := c.pixel(from, height); height > 0 {
		c.flood(image.Rect(top.X+2, min(top.Y, c.area.Max.Y-2), c.pixel(to, 0).X-1, c.area.Max.Y), colour)
	}
}

// errorBar reaches two standard errors each way.
func (c chart) errorBar(p point, colour color.RGBA) {
	x, top := c.place(p.x, p.y+2*p.se)
	_, bottom := c.place(p.x, p.y-2*p.se)
	if bottom-top < 3 {
		return
	}
	c.DrawLine(x, top, x, bottom)
	c.DrawLine(x-6, top, x+6, top)
	c.DrawLine(x-6, bottom, x+6, bottom)
	c.stroke(colour, 2.5)
}
