package commands

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// boards lists the games' boards, then the season's.
func (s *Saloon) boards() (boards []chat.Board) {
	for _, family := range s.kit.Families {
		boards = append(boards, family.Boards...)
	}
	return append(boards, chat.Board{
		Record: casino.SeasonWinnings, Title: "Season's winnings", Value: chat.Signed, Entry: "Only play counts: gifts, grants and `/daily` do not.",
	})
}

func (s *Saloon) boardChoices() (choices []bot.Choice) {
	for _, b := range s.boards() {
		choices = append(choices, bot.Choice{Name: b.Title, Value: string(b.Record)})
	}
	return choices
}

func (s *Saloon) leaderboardCommand() bot.Command {
	board := bot.Option{Name: "board", Description: "What to rank by", Choices: s.boardChoices()}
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
	boards := s.boards()
	board, err := s.casino.Leaderboard(ctx, chat.PlayerOf(r), casino.Board(name), boards[0].Record)
	if err != nil {
		return bot.Reply{}, err
	}
	var wording chat.Board
	for _, w := range boards {
		if w.Record == board.Board {
			wording = w
		}
	}
	if board.Board == casino.SeasonWinnings {
		wording.Title = fmt.Sprintf("Season %d winnings", board.Season)
	}
	top, own := "Nobody is on this board yet.", ""
	if len(board.Top) > 0 {
		top = placeLines(board.Top, wording.Value)
	}
	if board.Own != nil {
		own = "…\n" + placeLines([]casino.Place{*board.Own}, wording.Value)
	}
	reply := chat.Card(wording.Title, chat.Paragraphs(chat.Lines(top, own), wording.Entry))
	reply.Embeds[0].Footer = fmt.Sprintf("Players drop off after %d days away, and return with their next game", casino.IdleDays)
	reply.Select = &bot.Select{Placeholder: "See another board", Choices: s.boardChoices(), Action: bot.Do("board")}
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
