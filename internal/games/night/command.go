package night

import (
	"context"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// slash answers /night, and does what its plans need.
type slash struct {
	*stock
	game match.Playable
}

const weekly = "weekly"

func (s slash) command(k *chat.Kit) bot.Command {
	command := host.In(k).Command(s.game, "night", "Game night, now or planned: games on one scoreboard, then a film")
	command.Options = append(command.Options,
		bot.Option{Name: "games", Description: "Two to four, in order (default: rush, draw, standoff)", Max: 100, Suggest: suggestGames},
		bot.Option{Name: "at", Description: "When to hold it, such as Fri 20:00 or in 2 hours", Max: 100},
		chat.ZoneOption("Your time zone, such as Berlin (default: the server's, if it has one)", false),
		bot.Option{Name: "repeat", Description: "Hold it again and again (managers only)", Choices: []bot.Choice{{Name: "Weekly", Value: weekly}}},
	)
	command.Handle = func(ctx context.Context, r *bot.Request) (bot.Reply, error) { return s.open(ctx, k, r) }
	command.Actions = planActions(k, s)
	return command
}

func (s slash) open(ctx context.Context, k *chat.Kit, r *bot.Request) (bot.Reply, error) {
	ante, err := chat.OptionalAmount(r, "ante")
	if err != nil {
		return bot.Reply{}, err
	}
	games := usualGames
	if r.Has("games") {
		games, err = readGames(r.String("games"))
	}
	switch {
	case err != nil:
		return bot.Reply{}, err
	case r.Has("at"):
		return s.plan(ctx, k, r, games, ante)
	case r.Has("zone") || r.Has("repeat"):
		return bot.Reply{}, bot.Refuse("`zone` and `repeat` are for a planned night. Say when, such as `at:Fri 20:00`, or leave them out to play now.")
	}
	return host.In(k).Open(ctx, r, s.game, match.Opening{Amount: ante, Options: s.options(games)})
}

// suggestGames offers what has been typed, if it can be read, and then some lineups.
func suggestGames(_ context.Context, _ *bot.Request, text string) (choices []bot.Choice) {
	lineups := [][]gameName{usualGames, firstGames, {rush, standoff}, {standoff, draw}, {rush, duel, draw, standoff}}
	if games, err := readGames(text); err == nil {
		lineups = [][]gameName{games}
	}
	for _, games := range lineups {
		var names []string
		for _, game := range games {
			names = append(names, string(game))
		}
		list := strings.Join(names, ", ")
		choices = append(choices, bot.Choice{Name: list, Value: list})
	}
	return choices
}
