package sevens

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
)

// The sentences here are those of both the chat and the terminal.

// reachText gives a target's chance, written to as many figures as the reader has room for.
func reachText(target int, chance string) string {
	return fmt.Sprintf("A game reaches **%d** with chance **%s**.", target, chance)
}

// fairestText explains why the fairest target is not the mean.
func fairestText() string {
	mean := int(sevens.Mean())
	return fmt.Sprintf("The fairest target is **%d**, though the mean score is **%d**. They differ because a few long games pull the mean up: "+
		"one game in six scores nothing, one in %.0f scores 100 or more, and only %s reach the mean.",
		sevens.FairestTarget(), mean, 1/sevens.WinChance(100), chat.Percent(sevens.WinChance(mean)))
}

// bankingText says what the target is worth as a score to bank at.
func bankingText(target int) string {
	best := int(sevens.Mean())
	text := fmt.Sprintf("In a standoff, banking on reaching %d averages %.2f a leg before doubling.", target, sevens.MeanBanked(target))
	if sevens.MeanBanked(target) == sevens.MeanBanked(best) {
		return text + " No score does better."
	}
	return fmt.Sprintf("%s Banking at %d does best, with %.2f.", text, best, sevens.MeanBanked(best))
}

func sampleTitle(games int64) string { return chat.Counted(games, "game") + " of Sevens Out" }

func sampleMeanText(sample sevens.Sample) string {
	return fmt.Sprintf("Mean score **%.4f** ± %.4f over %s.", sample.Mean(), sample.StandardError(), sampleTitle(sample.Games()))
}

// exactMeanText sets a simulation beside the exact mean.
func exactMeanText(sample sevens.Sample) string {
	text := fmt.Sprintf("The exact mean is **%g**.", sevens.Mean())
	if sample.Games() < 100 { // with so few, scores are too skewed for the rule to hold
		return text
	}
	return fmt.Sprintf("%s This run is %.1f standard errors from it; about 19 runs in 20 come within 2.",
		text, math.Abs(sample.Mean()-sevens.Mean())/sample.StandardError())
}

func extremesText(sample sevens.Sample) string {
	return fmt.Sprintf("The best game scored %s, and %s scored nothing.",
		humanize.Comma(int64(sample.Best())), chat.Percent(float64(sample[0])/float64(sample.Games())))
}

func sampleFootnote(seed uint64) string {
	return fmt.Sprintf("± is one standard error · seed %d", seed)
}
