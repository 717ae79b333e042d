package commands

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

func (s *Saloon) historyCommand() bot.Command {
	return bot.Command{
		Name: "history", Description: "Your latest bets and every other change to your chips", Private: true,
		Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) { return s.history(ctx, r, 0) },
		Actions: map[string]bot.Handler{
			"history": func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
				return s.history(ctx, r, chat.NumberArg(r, 0))
			},
		},
	}
}

func (s *Saloon) history(ctx context.Context, r *bot.Request, cursor int64) (bot.Reply, error) {
	h, err := s.casino.History(ctx, chat.PlayerOf(r), cursor)
	if err != nil {
		return bot.Reply{}, err
	}
	var entries []string
	for _, e := range h.Open {
		entries = append(entries, fmt.Sprintf("**Open** · %s: %s\n-# %s staked · round %d", e.Title, e.Detail, chat.Chips(-e.Net), e.Round))
	}
	for _, e := range h.Events {
		entries = append(entries, eventText(e))
	}
	if len(entries) == 0 {
		return chat.Aside("Nothing here yet. `/sevens bet` or `/poker deal` makes a start."), nil
	}
	reply := chat.Updating(chat.Card("History", chat.Lines(entries...)))
	reply.Private, reply.Embeds[0].Footer = true, "/verify deals any of these rounds again from its secret"
	var buttons []bot.Button
	if cursor != 0 {
		buttons = append(buttons, bot.Button{Label: "Latest", Action: bot.Do("history", "0")})
	}
	if h.Older != 0 {
		buttons = append(buttons, bot.Button{Label: "Older", Action: bot.Do("history", chat.Arg(h.Older))})
	}
	if len(buttons) > 0 {
		reply.Buttons = [][]bot.Button{buttons}
	}
	return reply, nil
}

func eventText(e casino.Event) string {
	what := e.Title
	if e.Gift {
		what += " " + chat.NameOf(e.Other)
	} else if e.Detail != "" {
		what += ": " + e.Detail
	}
	small := chat.Relative(e.At) + " · bankroll " + humanize.Comma(e.Bankroll)
	if e.Season != 0 {
		small += fmt.Sprintf(" · season %d", e.Season)
	}
	if e.Round != 0 {
		small += fmt.Sprintf(" · round %d", e.Round)
	}
	return fmt.Sprintf("**%s** · %s\n-# %s", chat.Signed(e.Net), what, small)
}
