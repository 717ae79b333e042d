package saloon

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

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
	if len(h.Rows) == 0 {
		return chat.Private("Nothing here yet. `/sevens bet` or `/poker deal` makes a start."), nil
	}
	rows := make([]string, len(h.Rows))
	for i := range h.Rows {
		rows[i], err = s.rowText(h, i)
		if err != nil {
			return bot.Reply{}, err
		}
	}
	footnote := ""
	if len(h.Rounds) > 0 {
		footnote = "-# `/verify` deals any of these rounds again from its secret."
	}
	reply := chat.Updating(chat.Private(chat.Paragraphs(
		chat.Lines(fmt.Sprintf("You have **%s** in your %s.", chat.Chips(h.Account.Balance), bankrollName(h.Account.Season)), openText(h), rankText(h)),
		chat.Lines(rows...), footnote)))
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

func bankrollName(season int) string {
	if season == 0 {
		return "classic bankroll"
	}
	return fmt.Sprintf("season %d bankroll", season)
}

// rankText says why a player's bets do not all count toward the season, if that is so.
func rankText(h casino.History) string {
	switch a := h.Account; {
	case a.Unranked:
		return "-# You came back after being forgotten, so you are unranked until next season."
	case h.House.RanksOwnChips() && a.Own < a.Balance:
		return "-# Bets are ranked as far as your own " + chat.Chips(a.Own) + " cover them. The rest came from gifts, grants or pots."
	}
	return ""
}

// openText points to the open stakes, whose rows may be pages back.
func openText(h casino.History) string {
	const most = 3
	var stakes []string
	for _, round := range h.Open[:min(len(h.Open), most)] {
		stakes = append(stakes, fmt.Sprintf("%s on round %d", chat.Chips(round.Stakes[round.StakeOf(h.Member)].Amount), round.ID))
	}
	if more := len(h.Open) - most; more > 0 {
		stakes = append(stakes, chat.Counted(more, "more stake"))
	}
	if len(stakes) == 0 {
		return ""
	}
	return "Still in play: " + english.WordSeries(stakes, "and") + "."
}

var entryTitles = map[casino.Kind]string{
	casino.OpeningEntry: "Starting stake", casino.StartEntry: "New sitting", casino.DailyEntry: "Daily chips",
	casino.UndoEntry: "Sitting undone", casino.GrantEntry: "Grant from the house",
}

func (s *Saloon) rowText(h casino.History, at int) (text string, err error) {
	row := h.Rows[at]
	what, small := entryTitles[row.Kind], bankrollName(row.Season)+" "+humanize.Comma(row.Balance)
	switch {
	case row.Kind == casino.GiftEntry && row.Amount < 0:
		what = "Gift to " + chat.NameOf(row.OtherName)
	case row.Kind == casino.GiftEntry:
		what = "Gift from " + chat.NameOf(row.OtherName)
	case row.Round != 0:
		what, err = s.roundText(h, at)
		small += fmt.Sprintf(" · round %d", row.Round)
	}
	return fmt.Sprintf("**%s** · %s\n-# %s · %s", chat.Signed(row.Amount), what, small, chat.Relative(row.At.Time())), err
}

// detailLength keeps a page of the longest rows within a message.
const detailLength = 80

func (s *Saloon) roundText(h casino.History, at int) (string, error) {
	row := h.Rows[at]
	part, err := match.In(s.kit).Summarise(h.Rounds[row.Round], h.Member)
	if detail := []rune(part.Detail); len(detail) > detailLength {
		part.Detail = string(detail[:detailLength]) + "…"
	}
	switch {
	case h.Holds(at):
		return fmt.Sprintf("Staked on %s, still open: %s", part.Title, part.Detail), err
	case row.Kind == casino.StakeEntry:
		return "Staked on " + part.Title, err
	case row.Kind == casino.RefundEntry:
		return "Stake returned from " + part.Title, err
	case row.Net:
		return part.Title + ": " + part.Detail, err
	case row.Amount == 0:
		return fmt.Sprintf("%s, stake lost: %s", part.Title, part.Detail), err
	}
	return fmt.Sprintf("%s paid: %s", part.Title, part.Detail), err
}
