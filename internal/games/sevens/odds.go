package sevens

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
)

// Simulations up to quickGames take a few milliseconds, and skip the queue.
const quickGames, maxGames = 200_000, 100_000_000

func (s slash) odds(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	position, err := s.Casino.Position(ctx, chat.PlayerOf(r))
	if err != nil {
		return bot.Reply{}, err
	}
	target := targetOf(position.Target)
	if r.Has("target") {
		target = int(r.Int("target"))
	}
	chance := sevens.WinChance(target)
	worth := fmt.Sprintf("At even money, a bet of 100 chips averages %s.", chat.SignedTenths(100*(2*chance-1)))
	if position.House.League {
		worth = fmt.Sprintf("At true odds, a winning bet of 100 chips returns %s.", chat.Chips(prize(true, 100, target)))
	}
	reply := chat.Headed(reachText(target, chat.Percent(chance))+" "+worth, chat.Paragraphs(
		fairestText(), bankingText(target), chat.Lines(oddsTable(target), "Pick yours with `/sevens target`.")))
	alt := fmt.Sprintf("Win chance falling as the target rises, with target %d marked at %s.", target, chat.Percent(chance))
	return s.Illustrate(reply, "odds.png", alt, func() ([]byte, error) { return drawOdds(target) }), nil
}

func oddsTable(target int) string {
	fairest, mean := sevens.FairestTarget(), int(sevens.Mean())
	targets := []int{1, 10, 20, fairest - 1, fairest, mean, 100, 200, target}
	slices.Sort(targets)
	rows := []string{"Target  Win chance"}
	for _, t := range slices.Compact(targets) {
		row := fmt.Sprintf("%6d  %9.4f%%", t, 100*sevens.WinChance(t))
		if t == target {
			row += "  ◄"
		}
		rows = append(rows, row)
	}
	return chat.FixedWidth(rows)
}

func (s slash) simulate(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	games := r.Int("games")
	run := func(ctx context.Context, _ int, progress func(float64)) (bot.Reply, error) {
		seed := rand.Uint64N(1e9)
		sample, err := sevens.Simulate(ctx, games, seed, func(played int64) { progress(float64(played) / float64(games)) })
		if err != nil {
			return bot.Reply{}, err
		}
		return s.sampleReply(sample, seed), nil
	}
	if games <= quickGames {
		return run(ctx, 1, func(float64) {})
	}
	return s.StartJob(r, chat.Job{Title: sampleTitle(games), Run: run})
}

func (s slash) sampleReply(sample sevens.Sample, seed uint64) bot.Reply {
	reply := chat.Headed(sampleMeanText(sample), chat.Paragraphs(exactMeanText(sample), extremesText(sample)+" `/sevens odds` has the exact chances."))
	reply.Embeds[0].Footer = sampleFootnote(seed)
	alt := fmt.Sprintf("A histogram of the scores beside their exact chances. The mean is %.2f.", sample.Mean())
	return s.Illustrate(reply, "scores.png", alt, func() ([]byte, error) { return drawHistogram(sample) })
}
