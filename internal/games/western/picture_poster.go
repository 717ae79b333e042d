package western

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/canvas"
)

// A one-sheet: billing above, a painting with the title in its sky, credits below.
const (
	posterWidth, posterHeight = 600, 900
	posterMargin              = 22
	paintingTop, paintingFoot = 84, 762
	posterHorizon             = 630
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

// A poster is a one-sheet being painted.
type poster struct {
	canvas.Canvas
	inks  posterInks
	rng   *rand.Rand
	brush color.RGBA
}

// dip sets the colour of the figures that follow.
func (p *poster) dip(c color.RGBA) {
	p.brush = c
	p.SetColor(c)
}

// posterScenes are the paintings, by a film's backdrop.
var posterScenes = map[string]struct {
	paint func(*poster)
	words string
}{
	"street":   {(*poster).streetScenery, "two gunfighters face each other down a street at sundown."},
	"night":    {(*poster).streetScenery, "two gunfighters face each other down a street by moonlight."},
	"canyon":   {(*poster).canyonScenery, "a rider looks across a canyon at a figure who teeters on the brink."},
	"desert":   {(*poster).desertScenery, "a lone rider crosses the desert against a huge sun."},
	"cattle":   {(*poster).cattleScenery, "a rider drives longhorns across the plain."},
	"railroad": {(*poster).railroadScenery, "a figure stands in the way of a steam locomotive."},
}

// posterScene says in words what a film's poster shows.
func posterScene(film *western.Film) string { return posterScenes[film.Backdrop].words }

// drawPoster draws a film's poster, as a PNG. The arc chooses the scenery, and the
// seed the inks and the lie of the land.
func drawPoster(film *western.Film) ([]byte, error) {
	p := &poster{Canvas: canvas.NewCanvas(posterWidth, posterHeight, canvas.Paper), rng: rand.New(rand.NewPCG(film.Seed, 0))}
	defer p.Recycle()
	if p.inks = dayInks[film.Seed%uint64(len(dayInks))]; film.Backdrop == "night" {
		p.inks = nightInks
	}
	p.sky(film.Backdrop == "night")
	posterScenes[film.Backdrop].paint(p)
	p.border()
	p.billing(film)
	return p.PNG()
}

func (p *poster) between(low, high float64) float64 { return low + (high-low)*p.rng.Float64() }

// border trims the painting with the paper around it.
func (p *poster) border() {
	p.Flood(image.Rect(0, 0, posterWidth, paintingTop), canvas.Paper)
	p.Flood(image.Rect(0, paintingFoot, posterWidth, posterHeight), canvas.Paper)
	p.Flood(image.Rect(0, 0, posterMargin, posterHeight), canvas.Paper)
	p.Flood(image.Rect(posterWidth-posterMargin, 0, posterWidth, posterHeight), canvas.Paper)
	p.DrawRectangle(posterMargin, paintingTop, posterWidth-2*posterMargin, paintingFoot-paintingTop)
	p.StrokeWith(p.inks.near, 4)
}
