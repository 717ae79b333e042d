package picture

import (
	"image"
	"image/color"
	"slices"
)

// encode writes an opaque picture as a full-colour PNG.
func encode(img *image.RGBA) ([]byte, error) {
	return writePNG(img, nil, func(out, pixels []byte) {
		for i := range len(out) / 3 {
			*(*[3]byte)(out[3*i:]) = [3]byte(pixels[4*i:])
		}
	})
}

// encodeFlat writes a picture drawn in the house colours as a paletted PNG.
// That is several times quicker and smaller than encode, which matters for
// the pictures sent with every bet. Other colours snap to the nearest.
func encodeFlat(img *image.RGBA) ([]byte, error) {
	house := housePalette()
	return writePNG(img, house.colours, func(out, pixels []byte) {
		for i := range out {
			p := pixels[4*i : 4*i+3]
			out[i] = house.nearest[cell(p[0], p[1], p[2])]
		}
	})
}

// encodeCommonest writes a paletted PNG of the colours to keep and the commonest
// others. Only smoothed edges lose a shade, and the file is far smaller than encode's.
func encodeCommonest(img *image.RGBA, keep []color.RGBA) ([]byte, error) {
	uses := map[color.RGBA]int{}
	var seen []color.RGBA
	pixelRuns(img.Pix, func(c color.RGBA, from, to int) {
		if uses[c] == 0 {
			seen = append(seen, c)
		}
		uses[c] += to - from
	})
	for _, c := range keep {
		uses[c] += len(img.Pix)
	}
	slices.SortStableFunc(seen, func(a, b color.RGBA) int { return uses[b] - uses[a] })

	var colours color.Palette
	nearest := map[color.RGBA]uint8{}
	for _, c := range seen {
		if len(colours) < 256 {
			colours = append(colours, c)
		}
		nearest[c] = uint8(colours.Index(c))
	}
	return writePNG(img, colours, func(out, pixels []byte) {
		pixelRuns(pixels[:4*len(out)], func(c color.RGBA, from, to int) {
			for index := nearest[c]; from < to; from++ {
				out[from] = index
			}
		})
	})
}

// pixelRuns visits each stretch of equal RGBA pixels.
func pixelRuns(pix []byte, visit func(c color.RGBA, from, to int)) {
	for from, to := 0, 4; from < len(pix); from, to = to, to+4 {
		for to < len(pix) && [4]byte(pix[to:]) == [4]byte(pix[from:]) {
			to += 4
		}
		visit(color.RGBA{R: pix[from], G: pix[from+1], B: pix[from+2], A: pix[from+3]}, from/4, to/4)
	}
}
