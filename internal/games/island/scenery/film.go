package scenery

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"

	"github.com/saloon/saloon/internal/canvas"
)

// A Film is a time-lapse of a game, shot frame by frame from one canvas. A frame holds only
// the pixels that have changed, since encoding is most of a film's cost.
type Film struct {
	gif     gif.GIF
	colours color.Palette
	// nearest remembers the palette's index for each pixel that has been met.
	nearest map[uint32]uint8
	// shown is the picture so far.
	shown []byte
}

// NewFilm returns a film that can show the scenery, lettering on a panel, and up to 200 other colours exactly.
func NewFilm(others ...color.RGBA) *Film {
	solids := append([]color.RGBA{Deep, Shelf, Shallow, Night, Sand, canvas.Ink, canvas.Ivory, canvas.Brass}, others...)
	edges := [][2]color.RGBA{{Night, canvas.Ivory}, {Night, canvas.Brass}, {canvas.Ink, canvas.Ivory}}
	f := &Film{colours: NewPalette(solids, edges), nearest: map[uint32]uint8{}, shown: make([]byte, 4*canvas.Width*canvas.MaxHeight)}
	f.gif.Config = image.Config{ColorModel: append(f.colours, color.Transparent), Width: canvas.Width, Height: canvas.MaxHeight}
	return f
}

// Shoot adds a canvas of the full size as the next frame, to be shown for some hundredths of a second.
func (f *Film) Shoot(c canvas.Canvas, delay int) {
	area := f.changed(c.RGBA)
	if area.Empty() {
		f.gif.Delay[len(f.gif.Delay)-1] += delay
		return
	}
	frame, unchanged := image.NewPaletted(area, f.gif.Config.ColorModel.(color.Palette)), uint8(len(f.colours))
	var last uint32
	var index uint8
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := c.RGBA.PixOffset(area.Min.X, y)
		now, before, row := c.RGBA.Pix[at:][:4*area.Dx()], f.shown[at:][:4*area.Dx()], frame.Pix[frame.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range row {
			pixel := binary.LittleEndian.Uint32(now[4*x:])
			if pixel == binary.LittleEndian.Uint32(before[4*x:]) {
				row[x] = unchanged
				continue
			}
			if pixel != last {
				last, index = pixel, f.index(pixel)
			}
			row[x] = index
		}
		copy(before, now)
	}
	f.gif.Image, f.gif.Delay, f.gif.Disposal = append(f.gif.Image, frame), append(f.gif.Delay, delay), append(f.gif.Disposal, gif.DisposalNone)
}

// changed returns an area that holds every pixel which differs from the picture so far.
func (f *Film) changed(img *image.RGBA) (area image.Rectangle) {
	const strip = 20 // pixels that are compared at once, of which the width is a multiple
	for y := range canvas.MaxHeight {
		for x := 0; x < canvas.Width; x += strip {
			at := img.PixOffset(x, y)
			if !bytes.Equal(img.Pix[at:][:4*strip], f.shown[at:][:4*strip]) {
				area = area.Union(image.Rect(x, y, x+strip, y+1))
			}
		}
	}
	return area
}

func (f *Film) index(pixel uint32) uint8 {
	index, known := f.nearest[pixel]
	if !known {
		index = uint8(f.colours.Index(color.RGBA{R: uint8(pixel), G: uint8(pixel >> 8), B: uint8(pixel >> 16), A: 0xff}))
		f.nearest[pixel] = index
	}
	return index
}

// GIF writes the film.
func (f *Film) GIF() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &f.gif)
	return file.Bytes(), err
}
