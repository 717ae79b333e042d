package commands

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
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
	for _, round := range h.Open {
		part, err := match.In(s.kit).Summarise(round, h.Member)
		if err != nil {
			return bot.Reply{}, err
		}
		entries = append(entries, fmt.Sprintf("**Open** · %s: %s\n-# %s staked · round %d", part.Title, part.Detail, chat.Chips(part.Stake), round.ID))
	}
	for _, e := range h.Entries {
		text, err := s.entryText(h, e)
		if err != nil {
			return bot.Reply{}, err
		}
		entries = append(entries, text)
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

var entryTitles = map[casino.Kind]string{
	casino.OpeningEntry: "Starting stake", casino.StartEntry: "New sitting", casino.DailyEntry: "Daily chips",
	casino.GrantEntry: "Grant from the house", casino.RefundEntry: "Stake returned",
}

func (s *Saloon) entryText(h casino.History, e casino.Entry) (string, error) {
	what, net := entryTitles[e.Kind], e.Amount
	switch {
	case e.Kind == casino.GiftEntry && e.Amount < 0:
		what = "Gift to " + chat.NameOf(e.OtherName)
	case e.Kind == casino.GiftEntry:
		what = "Gift from " + chat.NameOf(e.OtherName)
	case e.Kind == casino.PayoutEntry:
		part, err := match.In(s.kit).Summarise(h.Rounds[e.Round], h.Member)
		if err != nil {
			return "", err
		}
		what, net = part.Title+": "+part.Detail, part.Payout-part.Stake
	}
	small := chat.Relative(e.At.Time()) + " · bankroll " + humanize.Comma(e.Balance)
	if e.Season != 0 {
		small += fmt.Sprintf(" · season %d", e.Season)
	}
	if e.Round != 0 {
		small += fmt.Sprintf(" · round %d", e.Round)
	}
	return fmt.Sprintf("**%s** · %s\n-# %s", chat.Signed(net), what, small), nil
}
