package saloon

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

func (s *Saloon) dailyCommand() bot.Command {
	return bot.Command{Name: "daily", Description: "Collect today's free chips", Handle: s.daily}
}

func (s *Saloon) daily(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	claim, err := s.casino.Daily(ctx, chat.CallerOf(r))
	if err != nil {
		return bot.Reply{}, err
	}
	streak := ""
	if claim.Streak > 1 {
		streak = fmt.Sprintf("That's %d days running.", claim.Streak)
	}
	reply := bot.Reply{Text: chat.Lines(
		fmt.Sprintf("%s collects **%s**, on the house.", chat.NameOf(r.User.Name), chat.Chips(claim.Chips)), streak,
		"Bankroll: **"+chat.Chips(claim.Position.Bankroll)+"**",
		fmt.Sprintf("-# The next day starts %s, with %s for keeping the streak.", chat.Relative(claim.Next), chat.Chips(claim.NextChips)))}
	return chat.Offering(reply, s.kit.BetButtons(claim.Position)...), nil
}
