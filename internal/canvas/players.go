package canvas

import "image/color"

// playerColours begins with five hues that suit colour-blind readers. Each later
// one is a light colour that lies far, in Oklab, from those before it.
var playerColours = [...]color.RGBA{
	RGB(0x56b4e9), RGB(0xe69f00), RGB(0xcc79a7), RGB(0xf0e442), RGB(0x2bc49a),
	RGB(0xfcacfc), RGB(0x1cfcfc), RGB(0x7c8c1c), RGB(0x8c7cfc), RGB(0xec5c1c),
	RGB(0xb4dcfc), RGB(0x6cec7c), RGB(0x5c8c9c), RGB(0xfc9c9c), RGB(0xdc7cfc),
	RGB(0x9cbc1c), RGB(0xac9c7c), RGB(0x1c8cec), RGB(0xbcacdc), RGB(0xacfcbc),
	RGB(0x1cac3c), RGB(0xfc5c7c), RGB(0xfccc8c), RGB(0xbc7c1c), RGB(0xfcccdc),
}

// PlayerColour returns the colour of a seat, counted from 0. The first 25 differ,
// stand out on felt, and take lettering in [Ink]. Nobody can tell so many apart
// for certain, so put a name or a number beside each. The house palette has
// them for blocks, but not for smoothed edges.
func PlayerColour(seat int) color.RGBA { return playerColours[seat%len(playerColours)] }
