package western

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/canvas"
)

// billing prints all the words: the stars above, the title in the sky and the credits below.
func (p *poster) billing(film *western.Film) {
	const centre, measure = posterWidth / 2, posterWidth - 2*posterMargin - 16
	title := film.Title
	var stars, others []string
	for _, c := range film.Cast {
		name := posterCapitals.Printable(c.Name)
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
	p.letter(lettering{posterCapitals, "A SALOON PICTURE  •  " + boasts[p.rng.IntN(len(boasts))], 15, measure, canvas.Wood, false}, centre, 882)
}

// title sets up to three lines of wood type across the sky, each as large as will fit.
func (p *poster) title(text string) {
	const top, depth, measure = paintingTop + 26, 270, posterWidth - 2*posterMargin - 56
	lines := balancedLines(posterCapitals.Printable(text), min(3, 1+len([]rune(text))/11))
	y := float64(top)
	for _, line := range lines {
		size := min(150, depth/float64(len(lines))*1.2, measure/widthInEms(posterCapitals, line)/0.62)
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

func (p *poster) star(x, y, radius float64, c color.RGBA) {
	for i := range 10 {
		r, angle := radius*(1-0.58*float64(i%2)), float64(i)*math.Pi/5
		p.LineTo(x+r*math.Sin(angle), y-r*math.Cos(angle))
	}
	p.FillWith(c)
}
