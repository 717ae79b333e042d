package western

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/canvas"
)

// In the foreground stand the cast, then the crate, then the villain.
const (
	groundLine         = paintingFoot - 14
	crateLeft, crateTo = 268.0, 438.0
	villainX           = 512
)

// endings show what becomes of the villain, by a film's ending.
var endings = map[string]painting{
	"jailed":   {(*poster).jailed, "is behind bars"},
	"banished": {(*poster).banished, "trudges off with a bundle"},
	"fell":     {(*poster).fell, "is falling head first"},
	"mishap":   {(*poster).exploded, "has gone up, leaving a hat and boots"},
	"shot":     {(*poster).buried, "lies under a headstone"},
}

func countCast(film *western.Film, is func(western.Character) bool) int {
	return len(slices.DeleteFunc(slices.Clone(film.Cast), func(c western.Character) bool { return !is(c) }))
}

func players(film *western.Film) int {
	return countCast(film, func(c western.Character) bool { return c.Player })
}

// castSize is the number of players in a film or, with none, of its parts.
func castSize(film *western.Film) int {
	return cmp.Or(players(film), countCast(film, func(c western.Character) bool { return c.Part != "" }))
}

// foreground draws one figure for each of the cast, of whom the villain is the last.
func (p *poster) foreground(film *western.Film) {
	p.block(0, groundLine, posterWidth, paintingFoot, p.inks.near)
	p.setBrush(p.inks.near)
	standing := castSize(film) - 1
	if players(film) > 0 && !characterOf(film, western.Villain).Player {
		standing++
	}
	width := min(80, (crateLeft-posterMargin-12)/float64(max(standing, 1)))
	for i := range standing {
		p.cowboy(crateLeft-4-width*(float64(i)+0.5), groundLine+1, min(1.9, width/42)*p.between(0.93, 1.05))
	}
	endings[film.Ending].paint(p)
	p.crate(strings.ToUpper(film.Thing))
}

func (p *poster) crate(label string) {
	const top, rim = groundLine - 96, 7
	p.block(crateLeft, top, crateTo, groundLine, p.inks.near)
	p.block(crateLeft+rim, top+rim, crateTo-rim, groundLine-rim, canvas.Paper)
	lines := balancedLines(label, 1+len(label)/10)
	for i, line := range lines {
		baseline := top + 60 + 34*(float64(i)-float64(len(lines)-1)/2)
		p.letter(lettering{canvas.Serif, line, 34, crateTo - crateLeft - 26, p.inks.near, false}, (crateLeft+crateTo)/2, baseline)
	}
}

func (p *poster) jailed() {
	const left, right, top = villainX - 60, villainX + 60, groundLine - 190
	p.block(left, top, right, groundLine, p.inks.sun)
	p.cowboy(villainX, groundLine, 1.65)
	p.block(left-4, top-10, right+4, top+4, p.inks.near)
	for x := float64(left); x <= right; x += 24 {
		p.block(x-2.5, top, x+2.5, groundLine, p.inks.near)
	}
}

func (p *poster) banished() {
	p.Push()
	p.RotateAbout(0.16, villainX, groundLine)
	p.cowboy(villainX+4, groundLine+3, 1.5)
	p.limb(villainX, groundLine, 1, 1, 4, 36, -92, -58, -150)
	p.Disc(villainX-56, groundLine-126, 20, p.inks.near)
	p.Pop()
}

func (p *poster) fell() {
	p.polygon(villainX, paintingFoot, 1, 1, -66, 0, -66, -24, -40, -52, 0, -58, 42, -50, 72, -26, 72, 0)
	p.Push()
	p.RotateAbout(math.Pi+0.3, villainX, groundLine-140)
	p.cowboy(villainX, groundLine-70, 1.45)
	p.Pop()
	for _, x := range []float64{-14, 16, 46} {
		p.limb(villainX+x, groundLine-225+x/3, 1, 1, 3, 0, 0, 12, -40)
	}
}

func (p *poster) exploded() {
	p.burst(villainX, groundLine-105, 74, 11, 0.55, p.inks.near)
	p.burst(villainX, groundLine-105, 62, 11, 0.52, canvas.RGB(0xffd24d))
	p.burst(villainX, groundLine-105, 32, 7, 0.5, canvas.RGB(0xd23b1e))
	for _, side := range []float64{-1, 1} {
		p.polygon(villainX, groundLine+1, side, 1, 6, 0, 6, -34, 24, -34, 23, -13, 40, -7, 40, 0)
		p.polygon(villainX+8, groundLine-195, side*2, 2, -1, -11, 3, -13, 6, -12, 7.5, -4, 13, -4.5, 17.5, -8, 16.5, -3, 12, 0, -1, 1)
	}
}

func (p *poster) buried() {
	p.Disc(villainX, groundLine-90, 48, p.inks.near)
	p.block(villainX-48, groundLine-90, villainX+48, groundLine, p.inks.near)
	p.letter(lettering{canvas.Serif, "R.I.P.", 32, 80, p.inks.sun, false}, villainX, groundLine-66)
}
