package rush

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"strconv"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

// drawRushFilm draws a finished rush as a time-lapse. It opens on the result,
// which is all that a reader sees who has animations turned off.
func drawRushFilm(r island.Rush, names []string) ([]byte, error) {
	const resultDelay, seedDelay, growthDelay = 300, 70, 9 // hundredths of a second
	end := r.Grow(nil)
	bare, c := newRushCanvas(end), canvas.NewCanvas(canvas.Width, canvas.MaxHeight, scenery.Deep)
	defer bare.Recycle()
	defer c.Recycle()
	palette := newFramePalette(len(names))
	film := &gif.GIF{Config: image.Config{ColorModel: palette.colours, Width: canvas.Width, Height: canvas.MaxHeight}}
	add := func(f *island.Field, seasons []island.Season, heading string, delay int) {
		copy(c.RGBA.Pix, bare.RGBA.Pix)
		drawPlants(c, f)
		for _, season := range seasons {
			drawSeeds(c, season)
		}
		drawShares(c, heading, f.Plants, names, true)
		film.Image, film.Delay = append(film.Image, palette.frame(c.RGBA)), append(film.Delay, delay)
	}

	marked := end.Seasons
	if len(names) > roomyTable { // all their seeds would hide the island
		marked = marked[len(marked)-1:]
	}
	add(end, marked, "Final shares", resultDelay)
	planting, step := -1, 0
	r.Grow(func(f *island.Field) {
		delay := growthDelay
		if step++; len(f.Seasons) > planting {
			planting, step, delay = len(f.Seasons), 0, seedDelay
		}
		if step < 8 || step%2 == 1 { // competing is slower to watch than spreading
			add(f, end.Seasons[planting:planting+1], "Planting "+strconv.Itoa(planting+1), delay)
		}
	})
	var file bytes.Buffer
	err := gif.EncodeAll(&file, film)
	return file.Bytes(), err
}

// A framePalette turns the pictures of a rush into frames. It remembers the nearest colour to each that it meets.
type framePalette struct {
	colours color.Palette
	nearest map[[4]byte]uint8
}

func newFramePalette(seats int) framePalette {
	solids := []color.RGBA{scenery.Deep, scenery.Shelf, scenery.Shallow, scenery.Night, scenery.Sand, bareEarth[0], canvas.Ink, canvas.Ivory, canvas.Brass}
	for seat := range seats {
		colour := canvas.PlayerColour(seat)
		solids = append(solids, colour, canvas.Mix(colour, scenery.Night, shareBarShade), canvas.Mix(colour, canvas.Ink, 0.3), canvas.Mix(colour, canvas.Ink, 0.8))
	}
	return framePalette{scenery.NewPalette(solids, [][2]color.RGBA{{scenery.Night, canvas.Ivory}, {scenery.Night, canvas.Brass}}), map[[4]byte]uint8{}}
}

func (p framePalette) frame(img *image.RGBA) *image.Paletted {
	frame := image.NewPaletted(img.Rect, p.colours)
	var last [4]byte
	var index uint8
	for i := range frame.Pix {
		if pixel := [4]byte(img.Pix[4*i:]); pixel != last {
			var known bool
			if index, known = p.nearest[pixel]; !known {
				index = uint8(p.colours.Index(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}))
				p.nearest[pixel] = index
			}
			last = pixel
		}
		frame.Pix[i] = index
	}
	return frame
}
