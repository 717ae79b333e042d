package sevens

import (
	"fmt"
	"image"
	"strings"

	"github.com/saloon/saloon/internal/canvas"
)

// The size of one digit of the LED display.
const ledWidth, ledHeight = 44, 68

// ledSegments names the lit segments of each digit: a is the top, b to f run clockwise, and g is the middle.
var ledSegments = map[rune]string{
	'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg",
	'5': "acdfg", '6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg",
}

var ledSprite = canvas.Memoize(func(digit rune) canvas.Indexed {
	const left, right, top, middle, bottom, half, gap = 8, 36, 5, 34, 63, 4, 1.5
	ends := [7][4]float64{
		{left, top, right, top}, {right, top, right, middle}, {right, middle, right, bottom},
		{left, bottom, right, bottom}, {left, middle, left, bottom}, {left, top, left, middle}, {left, middle, right, middle},
	}
	c := canvas.NewCanvas(ledWidth, ledHeight, canvas.Ink)
	c.ShearAbout(-0.08, 0, ledWidth/2, middle)
	for i, e := range ends {
		// A segment is a bar with pointed ends: dx, dy runs along it and dy, dx across.
		dx, dy := min(e[2]-e[0], 1), min(e[3]-e[1], 1)
		x0, y0, x1, y1 := e[0]+gap*dx, e[1]+gap*dy, e[2]-gap*dx, e[3]-gap*dy
		c.MoveTo(x0, y0)
		c.LineTo(x0+half*(dx+dy), y0+half*(dy+dx))
		c.LineTo(x1+half*(dy-dx), y1+half*(dx-dy))
		c.LineTo(x1, y1)
		c.LineTo(x1-half*(dx+dy), y1-half*(dy+dx))
		c.LineTo(x0+half*(dx-dy), y0+half*(dy-dx))
		c.SetColor(canvas.LEDDark)
		if strings.ContainsRune(ledSegments[digit], rune('a'+i)) {
			c.SetColor(canvas.LEDLit)
		}
		c.Fill()
	}
	return c.ToIndexed()
})

// drawLED shows a number on a display of at least three digits, in a brass
// bezel whose top left corner is at x, y. It returns the bezel's right edge.
func drawLED(c canvas.Indexed, number, x, y int) int {
	const bezel, margin = 2, 4
	digits := fmt.Sprintf("%3d", number)
	frame := image.Rect(x, y, x+len(digits)*ledWidth+2*(bezel+margin), y+ledHeight+2*(bezel+margin))
	c.Flood(frame, canvas.Brass)
	c.Flood(frame.Inset(bezel), canvas.Ink)
	for i, digit := range digits {
		c.Stamp(ledSprite(digit), x+bezel+margin+i*ledWidth, y+bezel+margin)
	}
	return frame.Max.X
}
