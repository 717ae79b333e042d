package canvas

import (
	"image/color"
	"slices"
	"sync"
	"sync/atomic"
)

// A palette holds the house colours, the blends that their smoothed edges make, and last the players'
// colours, which nothing else is rounded to.
type palette struct {
	colours color.Palette
	values  []color.RGBA // the same, quicker to read
	// nearest holds, by cell, one more than an index. Few cells are ever asked for, so each is 0 until then.
	nearest [1 << 15]atomic.Uint32
}

// cell files a colour under the top five bits of each channel.
func cell(c color.RGBA) int { return int(c.R>>3)<<10 | int(c.G>>3)<<5 | int(c.B>>3) }

func (p *palette) index(c color.RGBA) uint8 {
	known := p.nearest[cell(c)].Load()
	if known == 0 {
		index, _ := nearest(p.values[:len(p.values)-len(playerColours)], color.RGBA{R: c.R&^7 | 4, G: c.G&^7 | 4, B: c.B&^7 | 4})
		known = 1 + uint32(index)
		p.nearest[cell(c)].Store(known)
	}
	return uint8(known - 1)
}

var housePalette = sync.OnceValue(func() *palette {
	solids := []color.RGBA{Felt, FeltDark, Wood, Ink, Ivory, Paper, Brass, Red, Blue, Orange, LEDLit, LEDDark, Faint, Pencil}
	edges := [][2]color.RGBA{
		{Felt, Ivory}, {Felt, Brass}, {Felt, Ink}, {Felt, Red}, {Felt, Wood}, {FeltDark, Ivory}, {FeltDark, Brass},
		{Ivory, Ink}, {Ivory, Red}, {Ivory, Blue}, {Ivory, Brass}, {Ink, Brass}, {Ink, LEDLit}, {Red, Brass},
		{Wood, Brass}, {Wood, Ivory}, {Paper, Ink}, {Paper, Blue}, {Paper, Orange}, {Ivory, Orange},
		{Paper, Red}, {Paper, Brass},
	}
	const steps = 8
	p := &palette{values: slices.Clone(solids)}
	for _, e := range edges {
		for i := 1; i < steps; i++ {
			p.values = append(p.values, Mix(e[0], e[1], float64(i)/steps))
		}
	}
	for _, c := range playerColours {
		p.values = append(p.values, c)
		p.nearest[cell(c)].Store(uint32(len(p.values)))
	}
	for _, c := range p.values {
		p.colours = append(p.colours, c)
	}
	for i, c := range solids {
		p.nearest[cell(c)].Store(1 + uint32(i))
	}
	return p
})
