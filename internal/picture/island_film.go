package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/lab"
)

// An IslandFilm gathers the frames of a run into a time-lapse. With both
// starts it shows two islands growing into the same one. Unlike the functions
// of this package, it is for one goroutine at a time.
type IslandFilm struct {
	starts   []island.Start
	lands    []image.Rectangle // one for each start
	backdrop *image.Paletted
	frames   []*image.Paletted
	colours  map[uint32]uint8 // of the species in the last frame, by number
}

// The film's palette begins with speciesColours, and goes on with these.
const (
	filmFounder = uint8(len(speciesColours) + iota)
	filmBorder
)

// NewIslandFilm returns a film whose Add is to be the experiment's Watch.
func NewIslandFilm(e island.Experiment) *IslandFilm {
	const pixels, gap, top = 384, 72, 150
	f := &IslandFilm{starts: []island.Start{e.Start}}
	if e.Start == island.Both {
		f.starts = []island.Start{island.Single, island.Distinct}
	}
	width := max(640, len(f.starts)*(pixels+gap)+16)
	const strip, small = top + pixels + 90, 24
	lines := regular.wrap(small, lab.RunParameters(e), width-40)
	c := newCanvas(width, strip+18+30*len(lines), seaDeep)
	defer c.recycle()
	c.flood(image.Rect(0, strip, width, c.Height()), wood)
	c.pen(regular, small, ivory).writeLines(lines, width/2, strip+32, 30, centred)
	for i, start := range f.starts {
		land := image.Rect(0, 0, pixels, pixels).Add(image.Pt((width+gap-len(f.starts)*(pixels+gap))/2+i*(pixels+gap), top))
		c.coast(land, 10, e.Seed+uint64(i))
		name := map[island.Start]string{island.Single: "from one species", island.Distinct: "from all distinct"}[start]
		c.pen(bold, 30, brass).write(name, land.Min.X+pixels/2, top-44, centred)
		f.lands = append(f.lands, land)
	}
	f.backdrop = image.NewPaletted(c.img.Rect, filmPalette())
	draw.Draw(f.backdrop, c.img.Rect, c.img, image.Point{}, draw.Src)
	return f
}

func filmPalette() color.Palette {
	var p color.Palette
	for _, c := range slices.Concat(speciesColours[:], []color.RGBA{rgb(0xb9c4b0), ink, seaDeep, seaShelf, seaShallow, beachSand, ivory, brass, wood}) {
		p = append(p, c)
	}
	for _, edge := range [][2]color.RGBA{{seaDeep, ivory}, {seaDeep, brass}, {wood, ivory}, {seaShallow, ivory}} {
		for i := 1; i < 7; i++ {
			p = append(p, mix(edge[0], edge[1], float64(i)/7))
		}
	}
	return p
}

// Add draws the next frame.
func (f *IslandFilm) Add(frame island.Frame) {
	img := &image.Paletted{Pix: slices.Clone(f.backdrop.Pix), Stride: f.backdrop.Stride, Rect: f.backdrop.Rect, Palette: f.backdrop.Palette}
	pixels := f.lands[0].Dx()
	m := sampleSpecies(len(frame.Rows), pixels, func(y int) []uint32 { return frame.Rows[y] })
	colours := m.colourSpecies(f.colours)
	f.colours = make(map[uint32]uint8, len(colours))
	for s, c := range colours {
		f.colours[m.numbers[s]] = c
	}

	caption := newPen(img, bold, 32, ivory)
	for i, start := range f.starts {
		view, palette, species := m, colours, frame.Distinct
		if start == island.Single || len(f.starts) > 1 && frame.Single == frame.Distinct {
			view, palette, species = m.joined(frame.Founder), append(slices.Clone(colours), filmFounder), frame.Single
		}
		land := f.lands[i]
		view.paint(pixels, func(block image.Rectangle, s int32) {
			colour := filmBorder
			if s >= 0 {
				colour = palette[s]
			}
			floodPixels(img.Pix, img.Stride, block.Add(land.Min), colour)
		})
		caption.write(humanize.Comma(int64(species))+" species", land.Min.X+pixels/2, land.Max.Y+70, centred)
	}
	title := "Step " + humanize.Comma(frame.Step)
	if len(f.starts) > 1 && frame.Single == frame.Distinct {
		title += ": the same island"
	}
	newPen(img, bold, 44, ivory).write(title, img.Rect.Dx()/2, 58, centred)
	f.frames = append(f.frames, img)
}

// GIF encodes the film within a number of bytes, dropping frames evenly if it
// must. The first and the last always stay.
func (f *IslandFilm) GIF(ctx context.Context, limit int) ([]byte, error) {
	const length = 900 // hundredths of a second, without the pauses at the ends
	for n := len(f.frames); ; {
		film := &gif.GIF{Config: image.Config{ColorModel: f.backdrop.Palette, Width: f.backdrop.Rect.Dx(), Height: f.backdrop.Rect.Dy()}}
		for i := range n {
			film.Image = append(film.Image, f.frames[i*(len(f.frames)-1)/max(n-1, 1)])
			film.Delay = append(film.Delay, min(length/n, 50))
		}
		film.Delay[0], film.Delay[n-1] = 100, 300
		var buf bytes.Buffer
		if err := gif.EncodeAll(cancellable{ctx, &buf}, film); err != nil || buf.Len() <= limit {
			return buf.Bytes(), err
		}
		if n <= 2 {
			return nil, fmt.Errorf("the shortest time-lapse takes %d bytes, and only %d are allowed", buf.Len(), limit)
		}
		n = max(2, min(n-1, int(0.95*float64(n)*float64(limit)/float64(buf.Len()))))
	}
}

// A cancellable writer fails once its context has ended, which stops an encoder.
type cancellable struct {
	ctx context.Context
	to  io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.to.Write(data)
}
