package canvas

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// The commonest shades are exact. A rarer one takes a place in the palette only
// if its squared distance from all that are there is more than close enough.
const exactShades, closeEnough = 64, 160

// encodeCommonest writes a paletted PNG of the colours to keep and the commonest
// others. Only smoothed edges lose a shade, and the file is far smaller than in full colour.
func encodeCommonest(img *image.RGBA, keep []color.RGBA) ([]byte, error) {
	shades := countShades(img)
	for _, c := range keep {
		if s := shades[packed(c)]; s != nil {
			s.uses += len(img.Pix)
		}
	}
	ranked := slices.SortedFunc(maps.Values(shades), func(a, b *shade) int {
		return cmp.Or(b.uses-a.uses, cmp.Compare(packed(a.colour), packed(b.colour)))
	})
	var chosen []color.RGBA
	var colours color.Palette
	for i, s := range ranked {
		index, distance := nearest(chosen, s.colour)
		if i < exactShades || distance > closeEnough && len(chosen) < 256 {
			index, chosen, colours = uint8(len(chosen)), append(chosen, s.colour), append(colours, s.colour)
		}
		s.index = index
	}
	return encodeIndexed(img, colours, func(c color.RGBA) uint8 { return shades[packed(c)].index })
}

// A shade is one colour of a picture.
type shade struct {
	colour color.RGBA
	uses   int
	index  uint8
}

// countShades looks only where a row differs from the one above, so an area of one colour counts for its edges.
func countShades(img *image.RGBA) map[uint32]*shade {
	shades := map[uint32]*shade{}
	for y := range img.Rect.Dy() {
		changes(img, y, func(_ int, pixels []byte) {
			pixelRuns(pixels, func(c color.RGBA, length int) {
				if s := shades[packed(c)]; s != nil {
					s.uses += length
				} else {
					shades[packed(c)] = &shade{colour: c, uses: length}
				}
			})
		})
	}
	return shades
}

// packed is an opaque colour as a number, which a map finds much sooner.
func packed(c color.RGBA) uint32 { return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 }

// pixelRuns visits each stretch of equal opaque pixels.
func pixelRuns(pix []byte, visit func(c color.RGBA, length int)) {
	for from, to := 0, 4; from < len(pix); from, to = to, to+4 {
		for to < len(pix) && four(pix, to) == four(pix, from) {
			to += 4
		}
		visit(color.RGBA{R: pix[from], G: pix[from+1], B: pix[from+2], A: 0xff}, (to-from)/4)
	}
}

// nearest is [color.Palette.Index] for opaque colours, with the squared distance.
func nearest(colours []color.RGBA, to color.RGBA) (index uint8, least int) {
	best, least := 0, math.MaxInt
	for i, c := range colours {
		r, g, b := int(c.R)-int(to.R), int(c.G)-int(to.G), int(c.B)-int(to.B)
		if distance := r*r + g*g + b*b; distance < least {
			best, least = i, distance
		}
	}
	return uint8(best), least
}
