package picture

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"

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
	inks posterInks
	rng  *rand.Rand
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
	p.words(film)
	return encode(p.img)
}

func (p *poster) between(low, high float64) float64 { return low + (high-low)*p.rng.Float64() }

// box fills whole pixels, and leaves its colour on the brush.
func (p *poster) box(c color.RGBA, x, y, w, h float64) {
	p.SetColor(c)
	p.flood(image.Rect(int(x), int(y), int(x+w), int(y+h)), c)
}

// sky is printed in bands, as a screen print would be, with rays by day and stars by night.
func (p *poster) sky(night bool) {
	const bands = 14
	height := float64(posterHorizon-paintingTop) / bands
	for i := range bands {
		t := float64(i) / (bands - 1)
		p.box(mix(p.inks.zenith, p.inks.glow, t*t), 0, math.Floor(paintingTop+float64(i)*height), posterWidth, height+2)
	}
	x, y := p.between(250, 350), p.between(510, 550)
	if night {
		p.SetColor(p.inks.sun)
		for range 70 {
			p.DrawCircle(p.between(0, posterWidth), p.between(paintingTop, 520), p.between(0.6, 1.7))
		}
	} else {
		p.SetRGBA(1, 0.95, 0.8, 0.07)
		rays := 9 + p.rng.IntN(7)
		for i := range rays {
			from := math.Pi * (1 + (float64(i)+0.25)/float64(rays))
			p.MoveTo(x, y)
			p.DrawArc(x, y, posterHeight, from, from+math.Pi/2/float64(rays))
			p.ClosePath()
		}
	}
	p.Fill()
	p.SetColor(p.inks.sun)
	p.DrawCircle(x, y, p.between(105, 135))
	p.Fill()
}

// border trims the painting with the paper around it.
func (p *poster) border() {
	p.box(paper, 0, 0, posterWidth, paintingTop)
	p.box(paper, 0, paintingFoot, posterWidth, posterHeight-paintingFoot)
	p.box(paper, 0, 0, posterMargin, posterHeight)
	p.box(paper, posterWidth-posterMargin, 0, posterMargin, posterHeight)
	p.SetColor(p.inks.near)
	p.SetLineWidth(4)
	p.DrawRectangle(posterMargin, paintingTop, posterWidth-2*posterMargin, paintingFoot-paintingTop)
	p.Stroke()
}

func (p *poster) words(film *western.Film) {
	const centre, measure = posterWidth / 2, posterWidth - 2*posterMargin - 16
	title := film.Title
	var stars, others []string
	for _, c := range film.Cast {
		name := posterCapitals.printable(c.Name)
		if name == "" { // in a script that the type lacks
			name = "A Stranger"
			title = strings.ReplaceAll(title, c.Name, name)
		}
		switch {
		case c.Part == western.Hero || c.Part == western.Villain:
			stars = append(stars, strings.ToUpper(name))
		case c.Part != "":
			others = append(others, strings.ToUpper(name))
		}
	}
	for i, name := range stars {
		p.letter(lettering{posterCapitals, name, 38, measure/2 - 24, p.inks.near, true}, centre+(float64(i)-0.5)*(measure/2+24), 60)
	}
	p.star(centre, 47, 13, p.inks.zenith)
	p.title(strings.ToUpper(title))

	p.letter(lettering{posterItalics, film.Tagline, 27, measure, p.inks.zenith, false}, centre, 800)
	half := (len(others) + 1) / 2
	if len(others) <= 3 {
		half = len(others)
	}
	y := 832.0
	for _, row := range [][]string{others[:half], others[half:]} {
		if len(row) > 0 {
			p.letter(lettering{posterCapitals, strings.Join(row, "  •  "), 20, measure, p.inks.near, false}, centre, y)
			y += 24
		}
	}
	boasts := []string{"IN GLORIOUS DUST-O-VISION", "FILMED ENTIRELY OUTDOORS, EXCEPT INDOORS", "WITH A CAST OF SEVERAL", "IN COLOR, MOSTLY BROWN", "NO HORSE WAS CONSULTED", "NOW WITH SOUND"}
	p.letter(lettering{posterCapitals, "A SALOON PICTURE  •  " + boasts[p.rng.IntN(len(boasts))], 13, measure, wood, false}, centre, 882)
}

// title sets up to three lines of wood type across the sky, each as large as will fit.
func (p *poster) title(text string) {
	const top, depth, measure = paintingTop + 26, 270, posterWidth - 2*posterMargin - 56
	lines := balancedLines(posterCapitals.printable(text), min(3, 1+len([]rune(text))/11))
	y := float64(top)
	for _, line := range lines {
		size := min(150, depth/float64(len(lines))*1.2, measure/posterCapitals.width(line)/0.62)
		y += size * 0.72
		stencil := lettering{posterCapitals, line, size, measure, p.inks.title, true}.stencil(posterWidth/2, y)
		for _, shadow := range []image.Point{{4, 6}, {3, 4}, {1, 2}} {
			p.print(stencil, p.inks.near, shadow)
		}
		p.print(stencil, p.inks.title, image.Point{})
		y += 18
	}
}

// balancedLines breaks text into at most n lines so that the longest is shortest.
func balancedLines(text string, n int) []string {
	for limit := 1; ; limit++ {
		var lines []string
		for word := range strings.FieldsSeq(text) {
			if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= limit {
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
		if len(lines) <= n {
			return lines
		}
	}
}

func (p *poster) star(x, y, radius float64, c color.Color) {
	for i := range 10 {
		r, angle := radius*(1-0.58*float64(i%2)), float64(i)*math.Pi/5
		p.LineTo(x+r*math.Sin(angle), y-r*math.Cos(angle))
	}
	p.SetColor(c)
	p.Fill()
}
