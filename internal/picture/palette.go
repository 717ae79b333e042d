package picture

import (
	"image/color"
	"slices"
	"sync"
)

// A palette holds the house colours and the blends that their smoothed edges make.
type palette struct {
	colours color.Palette
	values  []color.RGBA   // the same, quicker to read
	nearest [1 << 15]uint8 // by cell
}

// cell files a colour under the top five bits of each channel.
func cell(r, g, b uint8) int { return int(r>>3)<<10 | int(g>>3)<<5 | int(b>>3) }

func (p *palette) index(c color.RGBA) uint8 { return p.nearest[cell(c.R, c.G, c.B)] }

var housePalette = sync.OnceValue(func() *palette {
	solids := []color.RGBA{felt, feltDark, wood, ink, ivory, paper, brass, red, blue, orange, ledLit, ledDark, faint, pencil}
	edges := [][2]color.RGBA{
		{felt, ivory}, {felt, brass}, {felt, ink}, {felt, red}, {felt, wood}, {feltDark, ivory}, {feltDark, brass},
		{ivory, ink}, {ivory, red}, {ivory, blue}, {ivory, brass}, {ink, brass}, {ink, ledLit}, {red, brass},
		{wood, brass}, {wood, ivory}, {paper, ink}, {paper, blue}, {paper, orange}, {ivory, orange},
	}
	const steps = 12
	p := &palette{values: slices.Clone(solids)}
	for _, e := range edges {
		for i := 1; i < steps; i++ {
			p.values = append(p.values, mix(e[0], e[1], float64(i)/steps))
		}
	}
	for _, c := range p.values {
		p.colours = append(p.colours, c)
	}
	for i := range p.nearest {
		centre := color.RGBA{R: uint8(i>>10<<3 | 4), G: uint8(i>>5<<3 | 4), B: uint8(i<<3 | 4), A: 0xff}
		p.nearest[i] = nearest(p.values, centre)
	}
	for i, c := range solids {
		p.nearest[cell(c.R, c.G, c.B)] = uint8(i)
	}
	return p
})
