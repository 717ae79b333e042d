package sevens

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

type sevensCmd struct {
	Play     sevensPlayCmd     `cmd:"" help:"Play one game."`
	Odds     sevensOddsCmd     `cmd:"" help:"Print the exact chance of reaching a target."`
	Simulate sevensSimulateCmd `cmd:"" help:"Play many games and print the mean score."`
}

type sevensPlayCmd struct {
	Dice []int `placeholder:"2,1,3,2,6,1" help:"Play these faces, two to a roll, ending in a seven."`
	terminal.SeedFlag
	terminal.ImageFlag
}

func (c sevensPlayCmd) Run(t *terminal.Terminal) (err error) {
	game := sevens.Play(rand.New(rand.NewPCG(c.SeedOrFresh(), 0)))
	if c.Dice != nil {
		game, err = sevens.Replay(c.Dice)
		if err != nil {
			return fmt.Errorf("--dice: %w", err)
		}
	}
	if err := c.SaveImage(func() ([]byte, error) { return drawFinishedDice(game) }); err != nil {
		return err
	}
	return terminal.Report(t, struct {
		Rolls sevens.Game `json:"rolls"`
		Score int         `json:"score"`
	}{game, game.Score()}, strings.Join(game.Lines(), "\n"))
}

type sevensOddsCmd struct {
	Target *int `placeholder:"N" help:"The score to reach, from 1 to 500 (default: the fairest)."`
	terminal.ImageFlag
}

func (c sevensOddsCmd) Run(t *terminal.Terminal) error {
	fairest := sevens.FairestTarget()
	target := fairest
	if c.Target != nil {
		target = *c.Target
	}
	if target < 1 || target > sevens.MaxTarget {
		return fmt.Errorf("--target must be from 1 to %d, not %d", sevens.MaxTarget, target)
	}
	if err := c.SaveImage(func() ([]byte, error) { return drawOdds(target) }); err != nil {
		return err
	}
	chance := sevens.WinChance(target)
	return terminal.Report(t, struct {
		Target        int     `json:"target"`
		WinChance     float64 `json:"win_chance"`
		Exact         string  `json:"win_chance_exact"`
		Mean          float64 `json:"mean"`
		Variance      float64 `json:"variance"`
		FairestTarget int     `json:"fairest_target"`
		MeanBanked    float64 `json:"mean_banked"`
	}{target, chance, sevens.ExactWinChance(target).String(), sevens.Mean(), sevens.Variance(), fairest, sevens.MeanBanked(target)},
		chat.Unbolded(chat.Lines(reachText(target, fmt.Sprintf("%.6g%%", 100*chance)), fairestText(), bankingText(target))))
}

// maxTerminalGames takes a few minutes.
const maxTerminalGames = 10_000_000_000

type sevensSimulateCmd struct {
	Games int64 `default:"1000000" placeholder:"N" help:"How many games to play (default: 1,000,000)."`
	terminal.SeedFlag
	terminal.ImageFlag
}

func (c sevensSimulateCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	if c.Games < 1 || c.Games > maxTerminalGames {
		return fmt.Errorf("--games must be from 1 to %s, not %s", humanize.Comma(maxTerminalGames), humanize.Comma(c.Games))
	}
	seed := c.SeedOrFresh()
	progress, done := t.ProgressBar("Playing")
	sample, err := sevens.Simulate(ctx, c.Games, seed, func(played int64) { progress(float64(played) / float64(c.Games)) })
	done()
	if err != nil {
		return err
	}
	if err := c.SaveImage(func() ([]byte, error) { return drawHistogram(sample) }); err != nil {
		return err
	}
	return terminal.Report(t, struct {
		Games     int64   `json:"games"`
		Mean      float64 `json:"mean"`
		Error     float64 `json:"se"`
		ExactMean float64 `json:"exact_mean"`
		Best      int     `json:"best"`
		Seed      uint64  `json:"seed"`
	}{sample.Games(), sample.Mean(), sample.StandardError(), sevens.Mean(), sample.Best(), seed},
		chat.Unbolded(chat.Lines(sampleMeanText(sample), exactMeanText(sample), extremesText(sample), sampleFootnote(seed))))
}
