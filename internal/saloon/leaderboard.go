package saloon

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// boards lists the ratings, the games' boards, then the rest of the league's.
func (s *Saloon) boards() []chat.Board {
	boards := []chat.Board{{
		Record: league.Ratings, Title: "Ratings " + amongFriends, Value: humanize.Comma,
		Entry: "Every match between people counts, with or without chips. A win is worth most against a strong player who also beats you.",
	}}
	for _, family := range s.kit.Families {
		boards = append(boards, family.Boards...)
	}
	return append(boards, chat.Board{
		Record: league.DaysPlayed, Title: "Longest run of days", Value: func(n int64) string { return chat.Counted(n, "day") },
		Entry: "Finish any game on each day, for chips or not. Your longest run stands.",
	}, chat.Board{
		Record: league.SeasonWinnings, Title: "Season's winnings", Value: chat.Signed, Entry: "Only play counts: gifts, grants and `/daily` do not.",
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
		Actions: map[string]bot.Handler{"board": s.leaderboard, houseRulesAction: s.readHouseRules},
	}
}

func (s *Saloon) leaderboard(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	name := league.Board(r.String("board"))
	if len(r.Selected) > 0 {
		name = league.Board(r.Selected[0])
	}
	boards, scorings := map[league.Board]chat.Board{}, map[league.Board]league.Scoring{}
	for _, b := range s.boards() {
		boards[b.Record], scorings[b.Record] = b, b.Scoring
	}
	if _, known := boards[name]; name != "" && !known {
		return bot.Reply{}, bot.Refuse("There is no such board any more. `/leaderboard` shows the others.")
	}
	board, err := s.league.Leaderboard(ctx, chat.PlayerOf(r), name, s.boards()[1].Record, scorings)
	if err != nil {
		return bot.Reply{}, err
	}
	wording := boards[board.Board]
	heading, notes := "**"+wording.Title+"**", "-# "+wording.Entry
	if board.Board == league.Ratings {
		wording.Detail = func(records casino.Records) string {
			_, matches := league.RatingIn(records, board.House.Book())
			return english.Plural(int(matches), "match", "matches")
		}
	}
	if board.House.League && (board.Board == league.Ratings || board.Board == league.SeasonWinnings) {
		heading, notes, err = seasonWording(board, notes)
		if err != nil {
			return bot.Reply{}, err
		}
	}
	reply := bot.Reply{Text: chat.Paragraphs(chat.Lines(heading, boardLines(board, wording)),
		chat.Lines(notes, fmt.Sprintf("-# Players drop off after %d days away, until their next game.", league.IdleDays)))}
	reply.Select = &bot.Select{Placeholder: "See another board", Choices: s.boardChoices(), Action: bot.Do("board")}
	reply.Buttons = [][]bot.Button{{houseRulesButton}}
	return chat.Updating(reply), nil
}

func seasonWording(board league.Leaderboard, entry string) (heading, notes string, err error) {
	heading = fmt.Sprintf("**Season %d winnings**", board.House.Season)
	if board.Board == league.Ratings {
		heading = fmt.Sprintf("**Season %d ratings**", board.House.Season)
	}
	cal, err := league.CalendarOf(board.House)
	if cal.Term != league.ByHand {
		heading += " · ends " + chat.Relative(cal.SeasonEnds.Time())
	}
	if names := champions(board.Last); names != "" {
		notes = fmt.Sprintf("🏆 Season %d went to %s.", board.Last.Number, names)
	}
	if board.Board == league.SeasonWinnings && board.House.RanksOwnChips() {
		entry = "-# Bets against the house count, as far as your stake, dailies and their winnings cover them. Gifts, grants and pots do not."
	}
	return heading, chat.Lines(notes, entry), err
}

func boardLines(board league.Leaderboard, wording chat.Board) string {
	if len(board.Top) == 0 {
		return "Nobody is on this board yet."
	}
	value := func(p league.Place) string {
		text := "**" + wording.Value(p.Value) + "**"
		if wording.Detail != nil {
			text += " · " + wording.Detail(board.Records[p.Member])
		}
		return text
	}
	if board.Own == nil {
		return placeLines(board.Top, value)
	}
	return chat.Lines(placeLines(board.Top, value), "…", placeLines([]league.Place{*board.Own}, value))
}

// placeLines writes ranks as ordinals, because Discord renumbers a list and so would part ties.
func placeLines(places []league.Place, value func(league.Place) string) string {
	var rows []string
	for _, p := range places {
		rows = append(rows, fmt.Sprintf("`%4s` %s · %s", humanize.Ordinal(p.Rank), chat.NameOf(p.Name), value(p)))
	}
	return chat.Lines(rows...)
}
