package western

import (
	"image"
	"image/color"
	"math"
	"strings"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/canvas"
)

// billing prints the words around the painting: the stars above, the title in the sky and the rest of the cast below.
func (p *poster) billing(film *western.Film, names usernames) {
	const centre, measure = posterWidth / 2, posterWidth - 2*posterMargin - 8
	var stars, others []string
	for _, c := range film.Cast {
		switch {
		case c.Part == western.Hero || c.Part == western.Villain:
			stars = append(stars, names.billed(c.Name))
		case c.Part != "" && (c.Player || len(others) < 3):
			others = append(others, names.billed(c.Name))
		}
	}
	for i, name := range stars {
		star := lettering{canvas.Serif, name, 44, measure/2 - 24, p.inks.near, true}
		p.letter(star.clipped(), centre+(float64(i)-0.5)*(measure/2+24), 52)
	}
	p.burst(centre, 37, 15, 5, 0.42, p.inks.zenith)
	p.title(strings.ToUpper(film.Title))

	rows, y := [][]string{others}, float64(paintingFoot+46)
	if half := (len(others) + 1) / 2; len(others) > 3 {
		rows, y = [][]string{others[:half], others[half:]}, y-14
	}
	for _, row := range rows {
		width := measure / float64(len(row))
		for i, name := range row {
			p.letter(lettering{canvas.Serif, name, 30, width - 16, p.inks.near, false}.clipped(), centre-measure/2+width*(float64(i)+0.5), y)
		}
		y += 32
	}
	sizes := []string{"one", "two", "three", "four", "five", "six", "seven", "eight"}
	boast := "With a cast of " + sizes[castSize(film)-1] + ", and one " + film.Thing + "!"
	p.letter(lettering{canvas.SerifItalic, boast, 29, measure, p.inks.zenith, false}, centre, max(y, posterHeight-22))
}

// usernames are those of a film's players, by their names in it.
type usernames map[string]string

// billed is a name in the poster's capitals, or the username for one that cannot be drawn.
func (u usernames) billed(name string) string { return canvas.Capitals(canvas.Name(name, u[name])) }

// poster returns the drawing of a film's poster for a chat.
func (u usernames) poster(film *western.Film) func() ([]byte, error) {
	return func() ([]byte, error) { return drawPoster(film, u, chatZoom) }
}

// title sets up to three lines of wood type across the sky, each as large as will fit.
func (p *poster) title(text string) {
	const top, depth, measure = paintingTop + 22, 190, posterWidth - 2*posterMargin - 48
	lines := balancedLines(text, min(3, 1+len([]rune(text))/13))
	y := float64(top)
	for _, line := range lines {
		size := min(120, depth/float64(len(lines))*1.15, measure/canvas.Serif.Line(line).Width/0.62)
		y += size * 0.72
		stencil := p.stencil(lettering{canvas.Serif, line, size, measure, p.inks.title, true}, posterWidth/2, y)
		p.print(stencil, p.inks.near, image.Pt(p.pixels(3), p.pixels(4)))
		p.print(stencil, p.inks.title, image.Point{})
		y += 16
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

// burst fills a star whose notches reach a share of the way to its points.
func (p *poster) burst(x, y, radius float64, points int, notch float64, c color.RGBA) {
	corners := make([]gg.Point, 2*points)
	for i := range corners {
		r, angle := radius*(1-(1-notch)*float64(i%2)), float64(i)*math.Pi/float64(points)
		corners[i] = gg.Point{X: x + r*math.Sin(angle), Y: y - r*math.Cos(angle)}
	}
	p.Shape(corners, color.NRGBA(c))
}
