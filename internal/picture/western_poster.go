package picture

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/saloon/saloon/engine/western"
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
		{rgb(0x8c1c1c), rgb(0xf59a31), rgb(0xffe9a8), rgb(0xa8431f), rgb(0xd9772b), rgb(0x24100c), rgb(0xffe9a8)},
		{rgb(0x14535e), rgb(0xf6d98a), rgb(0xfff8e0), rgb(0xb9623a), rgb(0xe0a458), rgb(0x201512), rgb(0xfff3cf)},
		{rgb(0x3b1d4f), rgb(0xf2764b), rgb(0xffd98a), rgb(0x7d2f4d), rgb(0xc4563f), rgb(0x1b0d1e), rgb(0xffd24d)},
		{rgb(0xb8391a), rgb(0xf7cf4a), rgb(0xfffbe6), rgb(0xc9701f), rgb(0xe8a838), rgb(0x2a160b), rgb(0xfffbe6)},
		{rgb(0x1f3f73), rgb(0xf3b58a), rgb(0xfff1d6), rgb(0x96506a), rgb(0xd98a62), rgb(0x17121f), rgb(0xffcf4a)},
	}
	nightInks = posterInks{rgb(0x0b1230), rgb(0x3f6ea3), rgb(0xf4f1d8), rgb(0x22386b), rgb(0x4a6c9c), rgb(0x070a18), rgb(0xffd45e)}
)

// A poster is a one-sheet being painted.
type poster struct {
	canvas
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

// PosterScene says in words what a film's poster shows.
func PosterScene(film *western.Film) string { return posterScenes[film.Backdrop].words }

// Poster draws a film's poster, as a PNG. The arc chooses the scenery, and the
// seed the inks and the lie of the land.
func Poster(film *western.Film) ([]byte, error) {
	p := &poster{canvas: newCanvas(posterWidth, posterHeight, paper), rng: rand.New(rand.NewPCG(film.Seed, 0))}
	defer p.recycle()
	if p.inks = dayInks[film.Seed%uint64(len(dayInks))]; film.Backdrop == "night" {
		p.inks = nightInks
	}
	p.sky(film.Backdrop == "night")
	posterScenes[film.Backdrop].paint(p)
	p.border()
	p.billing(film)
	return encode(p.img)
}

func (p *poster) between(low, high float64) float64 { return low + (high-low)*p.rng.Float64() }

// border trims the painting with the paper around it.
func (p *poster) border() {
	p.flood(image.Rect(0, 0, posterWidth, paintingTop), paper)
	p.flood(image.Rect(0, paintingFoot, posterWidth, posterHeight), paper)
	p.flood(image.Rect(0, 0, posterMargin, posterHeight), paper)
	p.flood(image.Rect(posterWidth-posterMargin, 0, posterWidth, posterHeight), paper)
	p.DrawRectangle(posterMargin, paintingTop, posterWidth-2*posterMargin, paintingFoot-paintingTop)
	p.stroke(p.inks.near, 4)
}
