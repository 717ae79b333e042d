package western

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/canvas"
)

// A poster is laid out on a grid: the stars above, a painting with the title in its sky, and the cast below.
const (
	posterWidth, posterHeight = 600, 750
	posterMargin              = 16
	paintingTop, paintingFoot = 66, 642
	posterHorizon             = 490

	// The zooms, in pixels to a unit of the grid, of a poster in a chat and in a file.
	chatZoom = float64(canvas.MaxHeight) / posterHeight
	fileZoom = 2 * chatZoom
)

// posterInks are the colours of one printing, from the top of the sky to the nearest silhouette.
type posterInks struct{ zenith, glow, sun, far, ground, near, title color.RGBA }

var (
	dayInks = []posterInks{
		{canvas.RGB(0x8c1c1c), canvas.RGB(0xf59a31), canvas.RGB(0xffe9a8), canvas.RGB(0xa8431f), canvas.RGB(0xd9772b), canvas.RGB(0x24100c), canvas.RGB(0xffe9a8)},
		{canvas.RGB(0x14535e), canvas.RGB(0xf6d98a), canvas.RGB(0xfff8e0), canvas.RGB(0xb9623a), canvas.RGB(0xe0a458), canvas.RGB(0x201512), canvas.RGB(0xfff3cf)},
		{canvas.RGB(0x3b1d4f), canvas.RGB(0xf2764b), canvas.RGB(0xffd98a), canvas.RGB(0x7d2f4d), canvas.RGB(0xc4563f), canvas.RGB(0x1b0d1e), canvas.RGB(0xffd24d)},
		{canvas.RGB(0xb8391a), canvas.RGB(0xf7cf4a), canvas.RGB(0xfffbe6), canvas.RGB(0xc9701f), canvas.RGB(0xe8a838), canvas.RGB(0x2a160b), canvas.RGB(0xfffbe6)},
		{canvas.RGB(0x1f3f73), canvas.RGB(0xf3b58a), canvas.RGB(0xfff1d6), canvas.RGB(0x96506a), canvas.RGB(0xd98a62), canvas.RGB(0x17121f), canvas.RGB(0xffcf4a)},
	}
	nightInks = posterInks{canvas.RGB(0x0b1230), canvas.RGB(0x3f6ea3), canvas.RGB(0xf4f1d8), canvas.RGB(0x22386b), canvas.RGB(0x4a6c9c), canvas.RGB(0x070a18), canvas.RGB(0xffd45e)}
)

// A poster is a picture being painted.
type poster struct {
	canvas.Canvas
	zoom  float64
	inks  posterInks
	rng   *rand.Rand
	brush color.RGBA
}

// setBrush sets the colour of the figures that follow.
func (p *poster) setBrush(c color.RGBA) {
	p.brush = c
	p.SetColor(c)
}

// A painting is one part of a poster, and the words for those who cannot see it.
type painting struct {
	paint func(*poster)
	words string
}

// backdrops are the places, by a film's backdrop.
var backdrops = map[string]painting{
	"street":   {(*poster).streetScenery, "in a street at sundown"},
	"night":    {(*poster).streetScenery, "in a street by moonlight"},
	"canyon":   {(*poster).canyonScenery, "at the edge of a canyon"},
	"desert":   {(*poster).desertScenery, "in the desert"},
	"cattle":   {(*poster).cattleScenery, "among longhorns"},
	"railroad": {(*poster).railroadScenery, "beside a steam train"},
}

// posterWords says what a film's poster shows.
func posterWords(film *western.Film) string {
	return fmt.Sprintf("Poster for %s: a cast of %d %s, with the %s in a crate. The villain %s.",
		film.Title, castSize(film), backdrops[film.Backdrop].words, film.Thing, endings[film.Ending].words)
}

// drawPoster draws a film's poster as a PNG: where its climax is, who is in
// it, what was at stake and how it ends. The seed chooses the inks and the lie of the land.
func drawPoster(film *western.Film, names usernames, zoom float64) ([]byte, error) {
	p := &poster{zoom: zoom, rng: rand.New(rand.NewPCG(film.Seed, 0))}
	p.Canvas = canvas.NewCanvas(p.pixels(posterWidth), p.pixels(posterHeight), canvas.Paper)
	defer p.Recycle()
	p.Scale(zoom, zoom)
	p.inks = dayInks[film.Seed%uint64(len(dayInks))]
	if film.Backdrop == "night" {
		p.inks = nightInks
	}
	p.sky(film.Backdrop == "night")
	p.land()
	backdrops[film.Backdrop].paint(p)
	p.foreground(film)
	p.border()
	p.billing(film, names)
	return p.PNG()
}

func (p *poster) pixels(units float64) int { return int(math.Round(units * p.zoom)) }

// block colours a rectangle of the grid.
func (p *poster) block(left, top, right, foot float64, c color.RGBA) {
	p.Flood(image.Rect(p.pixels(left), p.pixels(top), p.pixels(right), p.pixels(foot)), c)
}

func (p *poster) between(low, high float64) float64 { return low + (high-low)*p.rng.Float64() }

// border trims the painting with a line, and the paper around it.
func (p *poster) border() {
	for _, edge := range []struct {
		inset  float64
		colour color.RGBA
	}{{4, p.inks.near}, {0, canvas.Paper}} {
		p.block(0, 0, posterWidth, paintingTop+edge.inset, edge.colour)
		p.block(0, paintingFoot-edge.inset, posterWidth, posterHeight, edge.colour)
		p.block(0, 0, posterMargin+edge.inset, posterHeight, edge.colour)
		p.block(posterWidth-posterMargin-edge.inset, 0, posterWidth, posterHeight, edge.colour)
	}
}
