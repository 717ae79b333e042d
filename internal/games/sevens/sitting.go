package sevens

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (s slash) sevensStartCommand() bot.Command {
	return bot.Command{
		Name: "start", Description: "Begin a sitting with a target and some money", Handle: s.startSitting,
		Options: []bot.Option{
			targetOption("target", "The score to reach (default: your saved target)", false),
			chat.AmountOption("money", "How many chips you have (default: your saved bankroll)", false),
		},
		Actions: map[string]bot.Handler{"restake": s.restake},
	}
}

func (s slash) sevensTargetCommand() bot.Command {
	return bot.Command{
		Name: "target", Description: "Change the score that you bet on reaching", Handle: s.setTarget,
		Options: []bot.Option{targetOption("score", "A score at or above this wins", true)},
	}
}

func (s slash) startSitting(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var money *casino.Amount
	if r.Has("money") {
		amount, err := chat.ParseAmount(r.String("money"))
		if err != nil {
			return bot.Reply{}, err
		}
		money = &amount
	}
	seat, err := s.Casino.StartSitting(ctx, chat.CallerOf(r), int(r.Int("target")), money)
	if err != nil {
		return bot.Reply{}, err
	}
	return seatReply("A new sitting", r, seat), nil
}

func (s slash) restake(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var seat casino.Seat
	err := s.Casino.Change(ctx, chat.CallerOf(r), chat.RoundArg(r), func(tx *casino.Tx) (err error) {
		if err = match.In(s.Kit).CheckOwn(tx); err == nil {
			seat, err = tx.Restake()
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return seatReply("A new sitting", r, seat), nil
}

func (s slash) setTarget(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	seat, err := s.Casino.SetTerms(ctx, chat.CallerOf(r), int(r.Int("score")))
	if err != nil {
		return bot.Reply{}, err
	}
	return seatReply("A new target", r, seat), nil
}

func seatReply(title string, r *bot.Request, seat casino.Seat) bot.Reply {
	target, terms := targetOf(seat.Terms), "A win pays even money."
	if seat.House.League {
		terms = fmt.Sprintf("A win pays true odds: a bet of 100 returns %s.", chat.Chips(prize(true, 100, target)))
	}
	reply := chat.Card(title, chat.Paragraphs(
		chat.Lines(
			fmt.Sprintf("%s has **%s** and a target of **%d**.", chat.NameOf(r.User.Name), chat.Chips(seat.Bankroll), target),
			"Win chance "+chat.Percent(sevens.WinChance(target))+". "+terms),
		"Bet below or with `/sevens bet`. A bet of 0 ends the sitting."))
	reply.Embeds[0].Footer = chat.SealFooter(seat.NextSeal)
	return chat.Offering(reply, betButton())
}

func (s slash) cashOut(ctx context.Context, r *bot.Request, after casino.RoundID) (bot.Reply, error) {
	var sitting casino.Sitting
	err := s.Casino.Change(ctx, chat.CallerOf(r), after, func(tx *casino.Tx) (err error) {
		if err = match.In(s.Kit).CheckLatest(tx, after, bet); err == nil {
			sitting, err = tx.CashOut()
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	const resume = "The chips and the target are saved. `/sevens bet` picks up from here, and `/sevens start` begins afresh."
	reply := bot.Reply{Text: s.SittingText(r.User.Name, sitting)}
	if sitting.WayBack.Way != "" {
		return reply, nil
	}
	reply.Text = chat.Lines(reply.Text, "-# "+resume)
	return chat.Offering(reply, s.BetButtonsFor(ctx, r)...), nil
}
