package analyser

import (
	"context"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

var riskOptions = []bot.Option{
	{Name: "bankroll", Description: "What you bring, such as 200", Required: true, Max: 40},
	{Name: "hands", Description: "How many deals you mean to play; about 600 fill an hour", Kind: bot.IntOption, Required: true, Min: 1, Max: 1_000_000_000},
	{Name: "bet", Description: "The whole bet on each hand or line, such as 5 or 1.25 (default: 1)", Max: 40},
	gameOption, paysOption,
	{Name: "cashback", Description: "The share of each bet that comes back, such as 0.5%", Max: 40},
	coinsOption,
	{Name: "lines", Description: "Hands drawn to each deal: 3, 5 or 10 for Triple, Five or Ten Play (default: 1)", Kind: bot.IntOption, Min: 1, Max: poker.MaxLines},
}

func (s slash) risk(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	t, err := readTrip(r.String("bankroll"), r.String("bet"), r.String("cashback"), int(r.Int("hands")), int(r.Int("lines")))
	if err != nil {
		return bot.Reply{}, cards.Refusal(err)
	}
	return s.followTrip(ctx, r, c, t, true)
}

func (s slash) shareRisk(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	t, err := readTrip(r.Arg(1), r.Arg(2), r.Arg(3)+"%", int(chat.NumberArg(r, 4)), int(chat.NumberArg(r, 5)))
	if err != nil {
		return bot.Reply{}, cards.Refusal(err)
	}
	return s.followTrip(ctx, r, c, t, false)
}

// followTrip works out a trip in the job pool. A long one shows its progress, and can be cancelled.
func (s slash) followTrip(ctx context.Context, r *bot.Request, c choice, t trip, private bool) (bot.Reply, error) {
	job := chat.Job{Title: "Risk on " + c.game.Title(), Private: private, Cost: poker.MaxTripTime}
	job.Run = func(ctx context.Context, _ int, progress func(float64)) (bot.Reply, error) {
		if _, err := c.game.CheckTrip(t.inBets(nil)); err != nil {
			return bot.Reply{}, cards.Refusal(err)
		}
		risk, err := c.game.Risk(ctx, t.inBets(progress))
		if err != nil {
			return bot.Reply{}, err
		}
		details := t.details(c.game, risk)
		reply := chat.Card(job.Title, chat.Paragraphs(details[1:]...))
		reply.Text = chat.Lines(t.outcome(risk)+" "+details[0], c.smallPrint())
		reply.Embeds[0].Footer = errorText
		if share := t.shareButton(c); private && fitsAButton(share.Action) {
			reply = chat.Offering(reply, share)
		}
		alt := "A fan chart of the bankroll over the trip. " + details[1]
		return s.Illustrate(reply, "risk.png", alt, func() ([]byte, error) { return drawRisk(t, risk) }), nil
	}
	if !cards.IsListed(c.game) || t.lines > 1 { // even the prediction takes an analysis
		return s.StartJob(r, job)
	}
	var err error
	job.Cost, err = c.game.CheckTrip(t.inBets(nil))
	switch {
	case err != nil:
		return bot.Reply{}, cards.Refusal(err)
	case job.Cost < time.Second/2:
		return s.RunJob(ctx, r, job)
	}
	return s.StartJob(r, job)
}

// shareButton carries the whole trip, which is too long only if its pays and amounts are all huge.
func (t trip) shareButton(c choice) bot.Button {
	bankroll, bet, cashback := t.texts()
	return cards.ShareButton("poker-share-risk", gameArg(c.game), bankroll, bet, strings.TrimSuffix(cashback, "%"), chat.Arg(t.hands), chat.Arg(t.lines))
}
