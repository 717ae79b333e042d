package lab

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

// A timeLapse gathers the frames of a run. With both starts it shows two
// islands growing into the same one. Its add is to be the experiment's Watch.
type timeLapse struct {
	experiment island.Experiment
	frames     []filmFrame
	last       filmFrame
}

// panelPixels is the width of an island in a time-lapse.
const panelPixels = 256

// A filmFrame is the island at one step, from the distinct start.
type filmFrame struct {
	island.Count
	species scenery.SpeciesMap
	founder []bool // by index in species
	native  uint32
}

// timeLapseBytes predicts the memory that a run's time-lapse takes.
func timeLapseBytes(e island.Experiment) int64 {
	const mostFrames, perPlant = 75, 9
	frames, side := int64(mostFrames), int64(min(e.Size, panelPixels))
	if e.Steps != island.ToEquilibrium {
		frames = min(frames, min(e.Steps, mostFrames)+3)
	}
	return frames * (side*side*perPlant + canvas.Width*canvas.MaxHeight)
}

// add keeps the newest frame as the run's map samples it, so that the last can
// be coloured alike. Earlier ones need no more plants than a panel has pixels.
func (f *timeLapse) add(frame island.Frame) {
	sample := func(pixels int) filmFrame {
		m := scenery.SampleSpecies(len(frame.Rows), pixels, func(y int) []uint32 { return frame.Rows[y] })
		founder := make([]bool, len(m.Numbers))
		for s, number := range m.Numbers {
			founder[s] = frame.Founder[number]
		}
		return filmFrame{frame.Count, m, founder, frame.Native}
	}
	f.frames = append(f.frames, sample(panelPixels))
	f.last = f.frames[len(f.frames)-1]
	if len(frame.Rows) > panelPixels {
		f.last = sample(mapPixels)
	}
}

// allFounders is the number of the one species that the founders are from the single start.
const allFounders = math.MaxUint32

// from returns the frame's map and count of species from one start.
func (f filmFrame) from(start island.Start) (scenery.SpeciesMap, int) {
	m := f.species
	if start == island.Distinct {
		return m, f.Distinct
	}
	row := make([]uint32, m.Side)
	return scenery.SampleSpecies(m.Side, m.Side, func(y int) []uint32 {
		for x, s := range m.Plants[y*m.Side:][:m.Side] {
			row[x] = m.Numbers[s]
			if f.founder[s] {
				row[x] = allFounders
			}
		}
		return row
	}), f.Single
}

// A filmPanel is where one start's island is shown.
type filmPanel struct {
	start island.Start
	land  image.Rectangle
}

func (f *timeLapse) panels() []filmPanel {
	square := func(x int) image.Rectangle { return image.Rect(0, 0, panelPixels, panelPixels).Add(image.Pt(x, 110)) }
	if f.experiment.Start == island.Both {
		return []filmPanel{{island.Single, square(24)}, {island.Distinct, square(320)}}
	}
	return []filmPanel{{f.experiment.Start, square(172)}}
}

// backdrop draws all that is the same in every frame.
func (f *timeLapse) backdrop() *image.Paletted {
	c := canvas.NewCanvas(canvas.Width, canvas.MaxHeight, scenery.Deep)
	defer c.Recycle()
	sign(c, runParameters(f.experiment))
	for i, p := range f.panels() {
		scenery.DrawCoast(c, p.land, 6, f.experiment.Seed+uint64(i))
		name := map[island.Start]string{island.Single: "from one species", island.Distinct: "from all distinct"}[p.start]
		c.Pen(canvas.Bold, 22, canvas.Brass).Write(name, p.land.Min.X+p.land.Dx()/2, p.land.Min.Y-28, canvas.Centred)
	}
	palette := scenery.NewPalette(slices.Concat(scenery.MapColours, []color.RGBA{canvas.Ink, scenery.Deep, scenery.Shelf, scenery.Shallow, scenery.Sand, canvas.Ivory, canvas.Brass, canvas.Wood}),
		[][2]color.RGBA{{scenery.Deep, canvas.Ivory}, {scenery.Deep, canvas.Brass}, {canvas.Wood, canvas.Ivory}, {scenery.Shallow, canvas.Ivory}})
	img := image.NewPaletted(c.RGBA.Rect, palette)
	draw.Draw(img, c.RGBA.Rect, c.RGBA, image.Point{}, draw.Src)
	return img
}

// draw draws the frames. It colours them from the last to the first, so that
// the film ends in the colours of the run's map, and a species keeps its colour.
func (f *timeLapse) draw(ctx context.Context) []*image.Paletted {
	backdrop, images := f.backdrop(), make([]*image.Paletted, len(f.frames))
	later := map[uint32]uint8{}
	f.frames[len(f.frames)-1] = f.last
	for i, frame := range slices.Backward(f.frames) {
		if ctx.Err() != nil {
			return nil
		}
		img, now := scenery.CloneFrame(backdrop), map[uint32]uint8{}
		same := f.experiment.Start == island.Both && frame.Single == frame.Distinct
		for _, p := range f.panels() {
			if same {
				p.start = island.Single
			}
			m, species := frame.from(p.start)
			maps.Copy(later, now) // the second panel follows the first
			colours := m.ColourSpecies(later)
			for s, number := range m.Numbers {
				if _, ok := now[number]; !ok {
					now[number] = colours[s]
				}
				colours[s] = scenery.ShadeFor(f.experiment, number < frame.native).Of(colours[s])
			}
			m.Paint(p.land, func(x, y int, s int32) {
				colour := uint8(len(scenery.MapColours)) // ink
				if s >= 0 {
					colour = colours[s]
				}
				img.SetColorIndex(x, y, colour)
			})
			canvas.NewPen(img, canvas.Bold, 24, canvas.Ivory).Write(humanize.Comma(int64(species))+" species", p.land.Min.X+p.land.Dx()/2, p.land.Max.Y+46, canvas.Centred)
		}
		title := "Step " + humanize.Comma(frame.Step)
		if same {
			title += ": the same island"
		}
		canvas.NewPen(img, canvas.Bold, 30, canvas.Ivory).Write(title, canvas.Width/2, 42, canvas.Centred)
		images[i], later = img, now
	}
	return images
}

// gif encodes the film within a number of bytes.
func (f *timeLapse) gif(ctx context.Context, limit int) ([]byte, error) {
	frames := f.draw(ctx)
	if frames == nil {
		return nil, ctx.Err()
	}
	return scenery.EncodeGIF(ctx, frames, limit)
}
