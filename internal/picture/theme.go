// Package picture draws what Saloon shows: dice, cards, posters, maps and
// charts. Each picture is returned as an encoded file, and every function is
// safe for concurrent use.
//
// A picture is drawn on a canvas, or on a flat if it goes out with every bet.
// It is lettered with pens, and written by whichever encoder suits its colours.
// Files that begin with a game's name hold that game's pictures, and the others
// hold what the games share.
package picture

import "image/color"

// The house colours. Games are played on felt in a wooden rail; charts are ink on paper.
var (
	felt     = rgb(0x17553c)
	feltDark = rgb(0x0f3d2b)
	wood     = rgb(0x4a2c18)
	ink      = rgb(0x1c1713)
	ivory    = rgb(0xfbf6e9)
	paper    = rgb(0xf4ead3)
	brass    = rgb(0xf0b943)
	red      = rgb(0xc42b2b)
	blue     = rgb(0x0072b2)
	orange   = rgb(0xd55e00)
	ledLit   = rgb(0xff4a2b)
	ledDark  = rgb(0x35201a)
	faint    = mix(ivory, ink, 0.12) // a chart's grid
	pencil   = mix(paper, ink, 0.75) // a chart's labels
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// mix returns the colour that lies the fraction t of the way from a to b.
func mix(a, b color.RGBA, t float64) color.RGBA {
	between := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.RGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 0xff}
}
