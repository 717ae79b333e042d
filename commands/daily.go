package commands

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

func (s *Saloon) dailyCommand() bot.Command {
	return bot.Command{Name: "daily", Description: "Collect today's free chips", Handle: s.daily}
}

func (s *Saloon) daily(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	claim, err := s.casino.Daily(ctx, callerOf(r))
	if err != nil {
		return bot.Reply{}, err
	}
	streak := ""
	if claim.Streak > 1 {
		streak = fmt.Sprintf("That's %d days running.", claim.Streak)
	}
	reply := card("On the house", paragraphs(
		lines(fmt.Sprintf("%s collects **%s**.", nameOf(r.User.Name), casino.Chips(claim.Chips)), streak,
			"Bankroll: **"+casino.Chips(claim.Bankroll)+"**"),
		fmt.Sprintf("The next day starts %s, with %s for keeping the streak.", relative(claim.Next), casino.Chips(claim.NextChips))))
	return offering(reply, betButton(), pokerButton("Bet on poker", "")), nil
}
