package island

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
	"github.com/saloon/saloon/internal/canvas"
)

// An timeLapse gathers the frames of a run into a time-lapse. With both
// starts it shows two islands growing into the same one. Unlike the functions
// of this package, it is for one goroutine at a time.
type timeLapse struct {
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

// newTimeLapse returns a film whose Add is to be the experiment's Watch.
func newTimeLapse(e island.Experiment) *timeLapse {
	const pixels, gap, top = 384, 72, 150
	f := &timeLapse{starts: []island.Start{e.Start}}
	if e.Start == island.Both {
		f.starts = []island.Start{island.Single, island.Distinct}
	}
	width := max(640, len(f.starts)*(pixels+gap)+16)
	const strip, small = top + pixels + 90, 24
	lines := canvas.Regular.Wrap(small, runParameters(e), width-40)
	c := canvas.NewCanvas(width, strip+18+30*len(lines), seaDeep)
	defer c.Recycle()
	c.Flood(image.Rect(0, strip, width, c.Height()), canvas.Wood)
	c.Pen(canvas.Regular, small, canvas.Ivory).WriteLines(lines, width/2, strip+32, 30, canvas.Centred)
	for i, start := range f.starts {
		land := image.Rect(0, 0, pixels, pixels).Add(image.Pt((width+gap-len(f.starts)*(pixels+gap))/2+i*(pixels+gap), top))
		drawCoast(c, land, 10, e.Seed+uint64(i))
		name := map[island.Start]string{island.Single: "from one species", island.Distinct: "from all distinct"}[start]
		c.Pen(canvas.Bold, 30, canvas.Brass).Write(name, land.Min.X+pixels/2, top-44, canvas.Centred)
		f.lands = append(f.lands, land)
	}
	f.backdrop = image.NewPaletted(c.RGBA.Rect, filmPalette())
	draw.Draw(f.backdrop, c.RGBA.Rect, c.RGBA, image.Point{}, draw.Src)
	return f
}

func filmPalette() color.Palette {
	var p color.Palette
	for _, c := range slices.Concat(speciesColours[:], []color.RGBA{canvas.RGB(0xb9c4b0), canvas.Ink, seaDeep, seaShelf, seaShallow, beachSand, canvas.Ivory, canvas.Brass, canvas.Wood}) {
		p = append(p, c)
	}
	for _, edge := range [][2]color.RGBA{{seaDeep, canvas.Ivory}, {seaDeep, canvas.Brass}, {canvas.Wood, canvas.Ivory}, {seaShallow, canvas.Ivory}} {
		for i := 1; i < 7; i++ {
			p = append(p, canvas.Mix(edge[0], edge[1], float64(i)/7))
		}
	}
	return p
}

// Add draws the next frame.
func (f *timeLapse) Add(frame island.Frame) {
	img := &image.Paletted{Pix: slices.Clone(f.backdrop.Pix), Stride: f.backdrop.Stride, Rect: f.backdrop.Rect, Palette: f.backdrop.Palette}
	pixels := f.lands[0].Dx()
	m := sampleSpecies(len(frame.Rows), pixels, func(y int) []uint32 { return frame.Rows[y] })
	colours := m.colourSpecies(f.colours)
	f.colours = make(map[uint32]uint8, len(colours))
	for s, c := range colours {
		f.colours[m.numbers[s]] = c
	}

	caption := canvas.NewPen(img, canvas.Bold, 32, canvas.Ivory)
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
			canvas.FloodPixels(img.Pix, img.Stride, block.Add(land.Min), colour)
		})
		caption.Write(humanize.Comma(int64(species))+" species", land.Min.X+pixels/2, land.Max.Y+70, canvas.Centred)
	}
	title := "Step " + humanize.Comma(frame.Step)
	if len(f.starts) > 1 && frame.Single == frame.Distinct {
		title += ": the same island"
	}
	canvas.NewPen(img, canvas.Bold, 44, canvas.Ivory).Write(title, img.Rect.Dx()/2, 58, canvas.Centred)
	f.frames = append(f.frames, img)
}

// GIF encodes the film within a number of bytes, dropping frames evenly if it
// must. The first and the last always stay.
func (f *timeLapse) GIF(ctx context.Context, limit int) ([]byte, error) {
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
