// Package island gathers the games in its folders under one command, /island.
package island

import (
	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island/lab"
	"github.com/saloon/saloon/internal/games/island/rush"
	"github.com/saloon/saloon/internal/games/island/week"
	"github.com/saloon/saloon/internal/match/host"
)

// Family returns what the island games add to the bot.
func Family() chat.Family {
	islands := week.New()
	return chat.Family{
		Slash: func(k *chat.Kit) bot.Command {
			rushCommand := host.In(k).Command(rush.Game, "rush", "A game for friends: three secret plantings, and most plants wins")
			return bot.Command{
				Name: "island", Description: "The week's island, a rush for friends, and a laboratory",
				Subcommands: append([]bot.Command{islands.Command(k), rushCommand}, lab.Commands(k)...),
			}
		},
		Terminal: lab.Terminal,
		Games:    []chat.Game{rush.Game, week.Game},
		Starts:   []bot.Button{lab.GrowButton()},
		Titles:   []chat.Title{week.Title},
		Recap:    islands.Recap,
		Posts:    islands.Posts(),
		Run:      islands.Run,
	}
}
