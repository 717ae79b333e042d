package sevens

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
)

// Simulations up to quickGames take a few milliseconds, and skip the queue.
const quickGames, maxGames = 200_000, 100_000_000

func (s slash) sevensOddsCommand() bot.Command {
	return bot.Command{
		Name: "odds", Description: "Exact chances, and the fairest target", Handle: s.odds,
		Options: []bot.Option{targetOption("target", "The target to look up (default: your own)", false)},
	}
}

func (s slash) sevensSimulateCommand() bot.Command {
	return bot.Command{
		Name: "simulate", Description: "Play many games and see the mean score", Handle: s.simulate,
		Options: []bot.Option{{Name: "games", Description: "How many games to play", Kind: bot.IntOption, Required: true, Min: 1, Max: maxGames}},
	}
}

func (s slash) odds(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	seat, err := s.Casino.Seat(ctx, chat.PlayerOf(r))
	if err != nil {
		return bot.Reply{}, err
	}
	target := targetOf(seat.Terms)
	if r.Has("target") {
		target = int(r.Int("target"))
	}
	chance, fairest, mean := sevens.WinChance(target), sevens.FairestTarget(), int(sevens.Mean())
	worth := fmt.Sprintf("At even money, a bet of 100 chips averages %s.", chat.SignedTenths(100*(2*chance-1)))
	if seat.House.League {
		worth = fmt.Sprintf("At true odds, a winning bet of 100 chips returns %s.", chat.Chips(prize(true, 100, target)))
	}
	reply := chat.Headed(fmt.Sprintf("A game reaches **%d** with chance **%s**. %s", target, chat.Percent(chance), worth), chat.Paragraphs(
		fmt.Sprintf("The fairest target is **%d**, though the mean score is **%d**. They differ because a few long games pull the mean up: "+
			"one game in six scores nothing, one in %.0f scores 100 or more, and only %s reach the mean.",
			fairest, mean, 1/sevens.WinChance(100), chat.Percent(sevens.WinChance(mean))),
		bankingText(target),
		chat.Lines(oddsTable(target, fairest, mean), "Pick yours with `/sevens target`.")))
	alt := fmt.Sprintf("Win chance falling as the target rises, with target %d marked at %s.", target, chat.Percent(chance))
	return s.Illustrate(reply, "odds.png", alt, func() ([]byte, error) { return drawOdds(target) }), nil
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

func oddsTable(target, fairest, mean int) string {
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
	title := chat.Counted(games, "game") + " of Sevens Out"
	run := func(ctx context.Context, _ int, progress func(float64)) (bot.Reply, error) {
		seed := rand.Uint64N(1e9)
		sample, err := sevens.Simulate(ctx, games, seed, func(played int64) { progress(float64(played) / float64(games)) })
		if err != nil {
			return bot.Reply{}, err
		}
		return s.sampleReply(title, sample, seed), nil
	}
	if games <= quickGames {
		return run(ctx, 1, func(float64) {})
	}
	return s.StartJob(r, chat.Job{Title: title, Run: run})
}

func (s slash) sampleReply(title string, sample sevens.Sample, seed uint64) bot.Reply {
	mean, stdErr := sample.Mean(), sample.StandardError()
	distance := ""
	if sample.Games() >= 100 { // with fewer, scores are too skewed for the rule to hold
		distance = fmt.Sprintf("This run is %.1f standard errors from it; about 19 runs in 20 come within 2.", math.Abs(mean-sevens.Mean())/stdErr)
	}
	reply := chat.Headed(fmt.Sprintf("Mean score **%.4f** ± %.4f over %s.", mean, stdErr, title), chat.Paragraphs(
		fmt.Sprintf("The exact mean is **%g**. %s", sevens.Mean(), distance),
		fmt.Sprintf("The best game scored %s, and %s scored nothing. `/sevens odds` has the exact chances.",
			humanize.Comma(int64(sample.Best())), chat.Percent(float64(sample[0])/float64(sample.Games())))))
	reply.Embeds[0].Footer = fmt.Sprintf("± is one standard error · seed %d", seed)
	alt := fmt.Sprintf("A histogram of the scores beside their exact chances. The mean is %.2f.", mean)
	return s.Illustrate(reply, "scores.png", alt, func() ([]byte, error) { return drawHistogram(sample) })
}
