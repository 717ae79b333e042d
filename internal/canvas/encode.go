package canvas

import (
	"bytes"
	"image"
	"image/color"
)

// PNG writes the picture in full colour.
func (c Canvas) PNG() ([]byte, error) { return c.withLettering(encodeColour(c.RGBA)) }

// HousePNG writes a picture drawn in the house colours, to the nearest of which
// any other is rounded. It is quicker and smaller than [Canvas.PNG].
func (c Canvas) HousePNG() ([]byte, error) { return c.withLettering(encodeHouse(c.RGBA)) }

// CommonestPNG writes a picture with a palette of the colours to keep and the commonest others.
func (c Canvas) CommonestPNG(keep []color.RGBA) ([]byte, error) {
	return c.withLettering(encodeCommonest(c.RGBA, keep))
}

// encodeColour writes an opaque picture as a full-colour PNG.
func encodeColour(img *image.RGBA) ([]byte, error) {
	return encodePNG(img.Rect.Size(), nil, func(line []byte, y int) {
		changes(img, y, func(x int, pixels []byte) { dropAlpha(line[3*x:], pixels) })
	})
}

// encodeHouse writes an opaque picture with each pixel rounded to the house palette.
func encodeHouse(img *image.RGBA) ([]byte, error) {
	house := housePalette()
	return encodeIndexed(img, house.colours, house.index)
}

func encodeIndexed(img *image.RGBA, colours color.Palette, index func(color.RGBA) uint8) ([]byte, error) {
	return encodePNG(img.Rect.Size(), colours, func(line []byte, y int) {
		changes(img, y, func(x int, pixels []byte) { indexPixels(line[x:], pixels, index) })
	})
}

// changes visits the stretches of a row that differ from the row above, and all of the first row.
func changes(img *image.RGBA, y int, visit func(x int, pixels []byte)) {
	const stretch = 4 * 8
	row := img.Pix[y*img.Stride:][:4*img.Rect.Dx()]
	if y == 0 {
		visit(0, row)
		return
	}
	above := img.Pix[(y-1)*img.Stride:][:len(row)]
	if bytes.Equal(row, above) {
		return
	}
	for from := 0; ; {
		from += commonPrefix(row[from:], above[from:]) &^ 3
		if from == len(row) {
			return
		}
		to := min(from+stretch, len(row))
		visit(from/4, row[from:to])
		from = to
	}
}

func dropAlpha(out, pixels []byte) {
	for i := range len(pixels) / 4 {
		*(*[3]byte)(out[3*i:]) = [3]byte(pixels[4*i:])
	}
}

// indexPixels looks up opaque RGBA pixels, once for each run of equal ones.
func indexPixels(out, pixels []byte, index func(color.RGBA) uint8) {
	var last uint32
	var found uint8
	for i := range len(pixels) / 4 {
		if p := four(pixels, 4*i); p != last || i == 0 {
			last, found = p, index(color.RGBA{R: uint8(p), G: uint8(p >> 8), B: uint8(p >> 16), A: 0xff})
		}
		out[i] = found
	}
}
