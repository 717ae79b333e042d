package sevens

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
)

// drawHistogram draws a sample's scores by tens, with the exact chance of each class as a dot.
func drawHistogram(sample sevens.Sample) ([]byte, error) {
	const width, classes = 10, 21 // the last class takes every higher score
	var shares, exact [classes]float64
	games := sample.Games()
	for score, n := range sample {
		shares[min(score/width, classes-1)] += float64(n) / float64(games)
	}
	for i := range classes {
		exact[i] = sevens.WinChance(i * width)
		if i < classes-1 {
			exact[i] -= sevens.WinChance((i + 1) * width)
		}
	}

	g := canvas.NewGraph(fmt.Sprintf("Mean score %.3f", sample.Mean()),
		fmt.Sprintf("Bars: games played (%s). Dots: exact chances.", humanize.Comma(games)),
		"score, by tens; the last bar is 200 and up", width*classes, canvas.ChanceAxis(max(slices.Max(shares[:]), exact[0])))
	defer g.Recycle()
	for i := range classes {
		from := float64(i * width)
		g.Bar(from, from+width, shares[i], canvas.Blue)
		chance := canvas.Point{X: from + width/2, Y: exact[i]}
		g.Dot(chance, 6, canvas.Ivory)
		g.Dot(chance, 4.5, canvas.Orange)
	}
	return g.HousePNG()
}

// drawOdds draws the win chance of every target up to 150 or so, and marks one.
func drawOdds(target int) ([]byte, error) {
	var chances []canvas.Point
	for t := 1; t <= min(max(150, target*5/4), sevens.MaxTarget); t++ {
		chances = append(chances, canvas.Point{X: float64(t), Y: sevens.WinChance(t)})
	}
	mark := canvas.Point{X: float64(target), Y: sevens.WinChance(target)}
	return canvas.LineChart{
		Title:    fmt.Sprintf("Target %d wins %.4g%%", target, 100*mark.Y),
		Subtitle: fmt.Sprintf("The fairest target is %d. The mean score is %g.", sevens.FairestTarget(), sevens.Mean()),
		XName:    "target", Points: chances, Y: canvas.ChanceAxis(1), Mark: mark, Guides: true,
	}.PNG()
}
