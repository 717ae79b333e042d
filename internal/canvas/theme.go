// Package canvas is what every game's pictures share: colours, lettering,
// charts and PNG encoding. It knows no game.
//
// A picture is drawn on a [Canvas], or on an [Indexed] if it goes out with every
// bet. It is lettered with pens, and written by whichever encoder suits its colours.
package canvas

import (
	"image/color"
)

// The house colours. Games are played on felt in a wooden rail; charts are ink on paper.
var (
	Felt     = RGB(0x17553c)
	FeltDark = RGB(0x0f3d2b)
	Wood     = RGB(0x4a2c18)
	Ink      = RGB(0x1c1713)
	Ivory    = RGB(0xfbf6e9)
	Paper    = RGB(0xf4ead3)
	Brass    = RGB(0xf0b943)
	Red      = RGB(0xc42b2b)
	Blue     = RGB(0x0072b2)
	Orange   = RGB(0xd55e00)
	LEDLit   = RGB(0xff4a2b)
	LEDDark  = RGB(0x35201a)
	Faint    = Mix(Ivory, Ink, 0.12) // a chart's grid
	Pencil   = Mix(Paper, Ink, 0.75) // a chart's labels
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix returns the colour that lies the fraction t of the way from a to b.
func Mix(a, b color.RGBA, t float64) color.RGBA {
	between := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.RGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 0xff}
}
