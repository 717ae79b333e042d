package picture

import (
	"fmt"
	"image"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/sevens"
)

func percentLabel(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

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
		"score, by tens; the last bar is 200 and up", width*classes, 0, max(slices.Max(shares[:]), exact[0]), percentLabel)
	for i := range classes {
		from := float64(i * width)
		g.flood(image.Rect(int(g.x(from))+2, int(g.y(shares[i])), int(g.x(from+width))-1, graphBottom), blue)
		g.dot(from+width/2, exact[i], 7, paper)
		g.dot(from+width/2, exact[i], 5, orange)
	}
	return g.encode()
}

// Odds draws the win chance of every target up to 150 or so, and marks one.
func Odds(target int) ([]byte, error) {
	var chances []float64
	for t := 1; t <= min(max(150, target*5/4), sevens.MaxTarget); t++ {
		chances = append(chances, sevens.WinChance(t))
	}
	chance := sevens.WinChance(target)
	g := newGraph(fmt.Sprintf("Target %d wins %.4g%%", target, 100*chance),
		fmt.Sprintf("The fairest target is %d. The mean score is %g.", sevens.FairestTarget(), sevens.Mean()),
		"target", float64(len(chances)), 0, 1, percentLabel)
	g.curve(1, chances, blue)
	x, y := int(g.x(float64(target))), int(g.y(chance))
	g.flood(image.Rect(x-1, y, x+1, graphBottom), orange)
	g.flood(image.Rect(graphLeft, y-1, x, y+1), orange)
	g.dot(float64(target), chance, 9, orange)
	return g.encode()
}

// Bankroll draws a balance after each of its changes. There must be at least two.
func Bankroll(balances []int64, subtitle string) ([]byte, error) {
	values := make([]float64, len(balances))
	for i, b := range balances {
		values[i] = float64(b)
	}
	// The axis spans at least a tenth of its top, so that its short labels differ.
	top := max(slices.Max(values), 5)
	bottom := max(min(slices.Min(values), top*0.9, top-5), 0)
	last := len(values) - 1
	g := newGraph("Bankroll: "+humanize.Comma(balances[last]), subtitle, "bets and other changes", float64(last), bottom, top, Short)
	g.curve(0, values, blue)
	g.dot(float64(last), values[last], 8, orange)
	return g.encode()
}
