package picture

import (
	"image"
	"image/color"
	"sync"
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

// palette holds the house colours and the blends that their smoothed edges make.
type palette struct {
	colours color.Palette
	nearest [1 << 15]uint8 // by cell
}

// cell files a colour under the top five bits of each channel.
func cell(r, g, b uint8) int { return int(r>>3)<<10 | int(g>>3)<<5 | int(b>>3) }

var housePalette = sync.OnceValue(func() *palette {
	solids := []color.RGBA{felt, feltDark, wood, ink, ivory, paper, brass, red, blue, orange, ledLit, ledDark}
	edges := [][2]color.RGBA{
		{felt, ivory}, {felt, brass}, {felt, ink}, {felt, red}, {felt, wood}, {feltDark, ivory}, {feltDark, brass},
		{ivory, ink}, {ivory, red}, {ivory, blue}, {ivory, brass}, {ink, brass}, {ink, ledLit}, {red, brass},
		{wood, brass}, {wood, ivory}, {paper, ink}, {paper, blue}, {paper, orange},
	}
	const steps = 12
	p := &palette{}
	for _, c := range solids {
		p.colours = append(p.colours, c)
	}
	for _, e := range edges {
		for i := 1; i < steps; i++ {
			p.colours = append(p.colours, mix(e[0], e[1], float64(i)/steps))
		}
	}
	for i := range p.nearest {
		centre := color.RGBA{R: uint8(i>>10<<3 | 4), G: uint8(i>>5<<3 | 4), B: uint8(i<<3 | 4), A: 0xff}
		p.nearest[i] = uint8(p.colours.Index(centre))
	}
	for i, c := range solids {
		p.nearest[cell(c.R, c.G, c.B)] = uint8(i)
	}
	return p
})
