package picture

import (
	"fmt"
	"image"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/sevens"
)

// newGraph returns a titled sheet with one chart, in type large enough for a phone.
func newGraph(title, subtitle, xName string, xMax float64, y axis) chart {
	const width, height, margin = 720, 440, 28
	s := newSheet(width, height, 22)
	s.pen(bold, 32, ink).writeWithin(width-2*margin, title, margin, 46, flushLeft)
	s.small.writeWithin(width-2*margin, subtitle, margin, 78, flushLeft)
	return s.chart(image.Rect(margin+9, 108, width-margin, height-12), countAxis(xMax, 6), y, xName)
}

// chanceAxis runs from no chance to a round one that takes in high.
func chanceAxis(high float64) axis {
	a := roundAxis(0, high)
	a.percent = true
	return a
}

// Histogram draws a sample's scores by tens, with the exact chance of each class as a dot.
func Histogram(sample sevens.Sample) ([]byte, error) {
	const width, classes = 10, 21 // the last class takes every higher score
	var shares, exact [classes]float64
	games := sample.Games()
	for score, n := range sample {
		shares[min(score/width, classes-1)] += float64(n) / float64(games)
	}
	for i := range classes {
		if exact[i] = sevens.WinChance(i * width); i < classes-1 {
			exact[i] -= sevens.WinChance((i + 1) * width)
		}
	}

	g := newGraph(fmt.Sprintf("Mean score %.3f", sample.Mean()),
		fmt.Sprintf("Bars: games played (%s). Dots: exact chances.", humanize.Comma(games)),
		"score, by tens; the last bar is 200 and up", width*classes, chanceAxis(max(slices.Max(shares[:]), exact[0])))
	defer g.recycle()
	for i := range classes {
		from := float64(i * width)
		g.bar(from, from+width, shares[i], blue)
		chance := point{x: from + width/2, y: exact[i]}
		g.dot(chance, 7, ivory)
		g.dot(chance, 5, orange)
	}
	return encodeFlat(g.img)
}

// Odds draws the win chance of every target up to 150 or so, and marks one.
func Odds(target int) ([]byte, error) {
	var chances []point
	for t := 1; t <= min(max(150, target*5/4), sevens.MaxTarget); t++ {
		chances = append(chances, point{x: float64(t), y: sevens.WinChance(t)})
	}
	mark := point{x: float64(target), y: sevens.WinChance(target)}
	g := newGraph(fmt.Sprintf("Target %d wins %.4g%%", target, 100*mark.y),
		fmt.Sprintf("The fairest target is %d. The mean score is %g.", sevens.FairestTarget(), sevens.Mean()),
		"target", float64(len(chances)), chanceAxis(1))
	defer g.recycle()
	g.line(chances, blue, 4)
	at := g.pixel(mark.x, mark.y)
	g.flood(image.Rect(at.X-1, at.Y, at.X+1, g.area.Max.Y), orange)
	g.flood(image.Rect(g.area.Min.X, at.Y-1, at.X, at.Y+1), orange)
	g.dot(mark, 9, orange)
	return encodeFlat(g.img)
}

// Bankroll draws a balance after each of its changes. There must be at least two.
func Bankroll(balances []int64, subtitle string) ([]byte, error) {
	points := make([]point, len(balances))
	for i, b := range balances {
		points[i] = point{x: float64(i), y: float64(b)}
	}
	last := len(balances) - 1
	g := newGraph("Bankroll: "+humanize.Comma(balances[last]), subtitle, "bets and other changes", float64(last), balanceAxis(balances))
	defer g.recycle()
	g.line(points, blue, 4)
	g.dot(points[last], 8, orange)
	return encodeFlat(g.img)
}

// balanceAxis spans at least a tenth of its top, so that its short labels differ.
func balanceAxis(balances []int64) axis {
	top := max(float64(slices.Max(balances)), 5)
	return roundAxis(max(min(float64(slices.Min(balances)), top*0.9, top-5), 0), top)
}
