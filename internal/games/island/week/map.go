package week

import (
	"image"
	"image/color"
	"slices"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

// Bare ground and wild plants are dull, so that the players' stand out.
var (
	bareEarth  = canvas.RGB(0x6b5b47)
	wildPlants = canvas.RGB(0x3f5a38)
)

// faded is the colour of a species that a crowded map does not name.
func faded(c color.RGBA) color.RGBA { return canvas.Mix(c, wildPlants, 0.6) }

// A viewport places plots on the map. Plots are counted from the island's middle, which stays still as it grows.
type viewport struct {
	middle image.Point
	// span is how many plots fit in the map's room.
	span int
}

// mapRoom is the pixels across that the land may take, which leaves sea for the regions' names.
const mapRoom = 384

// viewportOf fits all of a land and some more of its plots.
func viewportOf(l *island.Land, more []int32) viewport {
	var bounds image.Rectangle
	for _, at := range slices.Concat(append(l.Regions[:], more)...) {
		p := plotPoint(l, at)
		bounds = bounds.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
	}
	return viewport{bounds.Min.Add(bounds.Max).Div(2), max(bounds.Dx(), bounds.Dy())}
}

func plotPoint(l *island.Land, at int32) image.Point {
	return image.Pt(int(at)%l.Side-l.Side/2, int(at)/l.Side-l.Side/2)
}

// pixel returns the top left corner of a plot.
func (v viewport) pixel(p image.Point) image.Point {
	const left, top = (scenery.MapSide - 4 - 2*mapRoom) / 2, (scenery.MapSide - 2*mapRoom) / 2
	return p.Sub(v.middle).Add(image.Pt(v.span, v.span)).Mul(mapRoom).Div(v.span).Add(image.Pt(left, top))
}

// box returns the pixels of a plot.
func (v viewport) box(l *island.Land, at int32) image.Rectangle {
	p := plotPoint(l, at)
	return image.Rectangle{Min: v.pixel(p), Max: v.pixel(p.Add(image.Pt(1, 1)))}
}

func (v viewport) centre(l *island.Land, at int32) image.Point {
	box := v.box(l, at)
	return box.Min.Add(box.Max).Div(2)
}

// drawLand draws the sea, the plots in their species' colours, and the borders of the regions.
func (v viewport) drawLand(c canvas.Canvas, l *island.Land, colours []color.RGBA) {
	c.Flood(image.Rect(0, 0, scenery.MapSide-4, scenery.MapSide), scenery.Deep)
	var shore, borders []image.Rectangle
	side, plots := int32(l.Side), slices.Concat(l.Regions[:]...)
	for _, at := range plots {
		box := v.box(l, at)
		if min(l.Plots[at-1], l.Plots[at+1], l.Plots[at-side], l.Plots[at+side]) == island.Sea {
			shore = append(shore, box)
		}
		if l.Plots[at+1] != island.Sea && l.RegionAt[at+1] != l.RegionAt[at] {
			borders = append(borders, image.Rect(box.Max.X-1, box.Min.Y-1, box.Max.X+1, box.Max.Y+1))
		}
		if l.Plots[at+side] != island.Sea && l.RegionAt[at+side] != l.RegionAt[at] {
			borders = append(borders, image.Rect(box.Min.X-1, box.Max.Y-1, box.Max.X+1, box.Max.Y+1))
		}
	}
	scenery.DrawShore(c, shore)
	for _, at := range plots {
		switch plot := l.Plots[at]; plot {
		case island.Ground:
			c.Flood(v.box(l, at), bareEarth)
		case island.Wild:
			c.Flood(v.box(l, at), wildPlants)
		default:
			c.Flood(v.box(l, at), colours[plot])
		}
	}
	for _, border := range borders {
		c.Flood(border, canvas.Ink)
	}
}

// pickOut outlines a species' plants.
func (v viewport) pickOut(c canvas.Canvas, l *island.Land, species island.Species) {
	for _, ring := range []struct {
		out    int
		colour color.RGBA
	}{{4, canvas.Ivory}, {1, canvas.Ink}, {0, plantColour(species)}} {
		for at, plot := range l.Plots {
			if plot == species {
				c.Flood(v.box(l, int32(at)).Inset(-ring.out), ring.colour)
			}
		}
	}
}

// hatch draws slanting lines over some plots.
func (v viewport) hatch(c canvas.Canvas, l *island.Land, plots []int32, colour color.RGBA) {
	const pitch, thickness = 14, 3
	for _, at := range plots {
		box := v.box(l, at).Intersect(c.RGBA.Rect)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if (x+y)%pitch < thickness {
					c.RGBA.SetRGBA(x, y, colour)
				}
			}
		}
	}
}

// nearest returns the centre of the plot, among some, that lies nearest to a pixel.
func (v viewport) nearest(l *island.Land, plots []int32, to image.Point) image.Point {
	distance := func(at int32) int { return squared(v.centre(l, at).Sub(to)) }
	return v.centre(l, slices.MinFunc(plots, func(a, b int32) int { return distance(a) - distance(b) }))
}

func squared(p image.Point) int { return p.X*p.X + p.Y*p.Y }

// markerPlace returns where a species' plants lie thickest, clear of some other markers if it can.
func (v viewport) markerPlace(l *island.Land, species island.Species, others []image.Point) (best image.Point, found bool) {
	const reach, clearance = 3, 30
	most := 0
	for at, plot := range l.Plots {
		if plot != species {
			continue
		}
		p, around := v.centre(l, int32(at)), 0
		if mapRoom < 5*v.span { // a patch is too small to be seen under its marker
			p.Y -= 17
		}
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				if near := at + y*l.Side + x; near >= 0 && near < len(l.Plots) && l.Plots[near] == species {
					around++
				}
			}
		}
		for _, other := range others {
			if squared(p.Sub(other)) < clearance*clearance {
				around -= 100
			}
		}
		if !found || around > most {
			best, most, found = p, around, true
		}
	}
	return best, found
}
