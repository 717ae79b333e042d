package western

import (
	"image"
	"image/color"

	"github.com/saloon/saloon/internal/canvas"
)

// A lettering is one centred line, squeezed and then shrunk to fit its measure.
type lettering struct {
	face          canvas.Typeface
	text          string
	size, measure float64
	colour        color.RGBA
	// woodType overprints the line a little higher, which turns fine serifs into the slabs of a circus bill.
	woodType bool
}

// clipped returns the line, cut short if it would have to be squeezed past reading.
func (l lettering) clipped() lettering {
	const narrowest = 0.6
	l.text = l.face.Shorten(l.text, l.measure/(l.size*narrowest))
	return l
}

func (p *poster) letter(l lettering, centre, baseline float64) {
	p.print(p.stencil(l, centre, baseline), l.colour, image.Point{})
}

func (p *poster) print(stencil *image.Alpha, c color.RGBA, offset image.Point) {
	canvas.PrintStencil(p.RGBA, stencil, offset, c)
}

// stencil cuts the line once, so that a title and its shadows cost one cutting.
func (p *poster) stencil(l lettering, centre, baseline float64) *image.Alpha {
	const rise = 0.03 // of the overprinting, in ems
	l.size, l.measure, centre, baseline = l.size*p.zoom, l.measure*p.zoom, centre*p.zoom, baseline*p.zoom
	line := l.face.Line(l.text)
	across := min(l.size, l.measure/line.Width)
	down := min(l.size, across/0.55)
	p.NoteLettering(int(down))
	baselines := []float64{baseline}
	if l.woodType {
		baselines, across = append(baselines, baseline-down*rise), min(across, 0.85*down)
	}
	return line.Stencil(centre-line.Width*across/2, across, down, baselines...)
}
