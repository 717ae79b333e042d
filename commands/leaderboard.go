package commands

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A boardWording is how a board is named, how its values read, and how to get on it.
type boardWording struct {
	board casino.Board
	title string
	value func(int64) string
	entry string
}

func boardWordings() []boardWording {
	return []boardWording{
		{casino.BestScore, "Best score", humanize.Comma, "Any dice bet counts: `/sevens bet`."},
		{casino.BestStreak, "Longest winning streak", func(n int64) string { return chat.Counted(n, "win") }, "Win dice bets in a row: `/sevens bet`."},
		{casino.PokerAccuracy, "Poker accuracy", func(n int64) string { return chat.Percent(float64(n) / 10000) }, "Earn a place with `/poker train`."},
		{casino.SeasonWinnings, "Season's winnings", chat.Signed, "Only play counts: gifts, grants and `/daily` do not."},
	}
}

func boardChoices() (choices []bot.Choice) {
	for _, w := range boardWordings() {
		choices = append(choices, bot.Choice{Name: w.title, Value: string(w.board)})
	}
	return choices
}

func (s *Saloon) leaderboardCommand() bot.Command {
	board := bot.Option{Name: "board", Description: "What to rank by", Choices: boardChoices()}
	return bot.Command{
		Name: "leaderboard", Description: "This server's best players", ServerOnly: true,
		Options: []bot.Option{board}, Handle: s.leaderboard,
		Actions: map[string]bot.Handler{"board": s.leaderboard},
	}
}

func (s *Saloon) leaderboard(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	name := r.String("board")
	if len(r.Selected) > 0 {
		name = r.Selected[0]
	}
	board, err := s.casino.Leaderboard(ctx, chat.PlayerOf(r), casino.Board(name))
	if err != nil {
		return bot.Reply{}, err
	}
	var wording boardWording
	for _, w := range boardWordings() {
		if w.board == board.Board {
			wording = w
		}
	}
	if board.Board == casino.SeasonWinnings {
		wording.title = fmt.Sprintf("Season %d winnings", board.Season)
	}
	top, own := "Nobody is on this board yet.", ""
	if len(board.Top) > 0 {
		top = placeLines(board.Top, wording.value)
	}
	if board.Own != nil {
		own = "…\n" + placeLines([]casino.Place{*board.Own}, wording.value)
	}
	reply := chat.Card(wording.title, chat.Paragraphs(chat.Lines(top, own), wording.entry))
	reply.Embeds[0].Footer = fmt.Sprintf("Players drop off after %d days away, and return with their next game", casino.IdleDays)
	reply.Select = &bot.Select{Placeholder: "See another board", Choices: boardChoices(), Action: bot.Do("board")}
	return chat.Updating(reply), nil
}

// placeLines writes ranks as ordinals, because Discord renumbers a list and so would part ties.
func placeLines(places []casino.Place, value func(int64) string) string {
	var rows []string
	for _, p := range places {
		rows = append(rows, fmt.Sprintf("`%4s` %s · **%s**", humanize.Ordinal(p.Rank), chat.NameOf(p.Name), value(p.Value)))
	}
	return chat.Lines(rows...)
}
