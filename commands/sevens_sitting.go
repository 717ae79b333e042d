package commands

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
)

func (s *Saloon) sevensStartCommand() bot.Command {
	return bot.Command{
		Name: "start", Description: "Begin a sitting with a target and some money", Handle: s.startSitting,
		Options: []bot.Option{
			targetOption("target", "The score to reach (default: your saved target)", false),
			amountOption("money", "How many chips you have (default: your saved bankroll)", false),
		},
		Actions: map[string]bot.Handler{"restake": s.restake},
	}
}

func (s *Saloon) sevensTargetCommand() bot.Command {
	return bot.Command{
		Name: "target", Description: "Change the score that you bet on reaching", Handle: s.setTarget,
		Options: []bot.Option{targetOption("score", "A score at or above this wins", true)},
	}
}

func (s *Saloon) startSitting(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var money *casino.Amount
	if r.Has("money") {
		amount, err := casino.ParseAmount(r.String("money"))
		if err != nil {
			return bot.Reply{}, err
		}
		money = &amount
	}
	seat, err := s.casino.StartSitting(ctx, callerOf(r), int(r.Int("target")), money)
	if err != nil {
		return bot.Reply{}, err
	}
	return seatReply("A new sitting", r, seat), nil
}

func (s *Saloon) restake(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	seat, err := s.casino.Restake(ctx, callerOf(r), roundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	return seatReply("A new sitting", r, seat), nil
}

func (s *Saloon) setTarget(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	seat, err := s.casino.SetTarget(ctx, callerOf(r), int(r.Int("score")))
	if err != nil {
		return bot.Reply{}, err
	}
	return seatReply("A new target", r, seat), nil
}

func seatReply(title string, r *bot.Request, seat casino.Seat) bot.Reply {
	terms := "A win pays even money."
	if seat.House.League {
		terms = fmt.Sprintf("A win pays true odds: a bet of 100 returns %s.", casino.Chips(casino.Prize(true, 100, seat.Target)))
	}
	reply := card(title, paragraphs(
		lines(
			fmt.Sprintf("%s has **%s** and a target of **%d**.", nameOf(r.User.Name), casino.Chips(seat.Bankroll), seat.Target),
			"Win chance "+percent(sevens.WinChance(seat.Target))+". "+terms),
		"Bet below or with `/sevens bet`. A bet of 0 ends the sitting."))
	reply.Embeds[0].Footer = sealFooter(seat.NextSeal)
	return offering(reply, betButton())
}

func (s *Saloon) cashOut(ctx context.Context, r *bot.Request, after casino.RoundID) (bot.Reply, error) {
	sitting, err := s.casino.CashOut(ctx, callerOf(r), after)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Reply{Embeds: []bot.Embed{sittingEmbed(r.User.Name, sitting)}}
	if sitting.WayBack != "" {
		return reply, nil
	}
	return offering(reply, betButton(), pokerButton("Bet on poker", "")), nil
}

// goneBroke ends the result of the round that took a player's last chips.
func goneBroke(reply bot.Reply, name string, round casino.RoundID, sitting casino.Sitting) bot.Reply {
	reply.Embeds = append(reply.Embeds, sittingEmbed(name, sitting))
	if !sitting.Restake {
		return reply
	}
	return offering(reply, bot.Button{Label: "Fresh stake", Action: bot.Do("restake", arg(round))})
}

// sittingEmbed sums up a sitting that has ended, and says how to go on.
func sittingEmbed(name string, sitting casino.Sitting) bot.Embed {
	summary := "No bets were placed."
	if sitting.Bets > 0 {
		summary = fmt.Sprintf("%s, %d won. Net **%s**.", counted(sitting.Bets, "bet"), sitting.Wins, signed(sitting.Net))
	}
	if sitting.Wins > 0 {
		summary += fmt.Sprintf("\nBiggest win %s; highest bankroll %s.", casino.Chips(sitting.BiggestWin), casino.Chips(sitting.Peak))
	}
	if sitting.WayBack != "" {
		return bot.Embed{Title: "The sitting is over", Colour: houseColour,
			Text: paragraphs(lines(nameOf(name)+" is broke.", summary), sitting.WayBack)}
	}
	return bot.Embed{Title: "The sitting is over", Colour: houseColour, Text: paragraphs(
		lines(fmt.Sprintf("%s leaves with **%s**.", nameOf(name), casino.Chips(sitting.Bankroll)), heldText(sitting.Held), summary),
		"The chips and the target are saved. `/sevens bet` picks up from here, and `/sevens start` begins afresh.")}
}
