// Package island gathers the games in its folders under one command, /island.
package island

import (
	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island/lab"
	"github.com/saloon/saloon/internal/games/island/rush"
	"github.com/saloon/saloon/internal/match/host"
)

// Family is what the island games add to the bot.
var Family = chat.Family{
	Slash:    command,
	Terminal: lab.Terminal,
	Games:    []chat.Game{rush.Game},
	Starts:   []bot.Button{lab.GrowButton()},
}

func command(k *chat.Kit) bot.Command {
	return bot.Command{
		Name: "island", Description: "The island laboratory: do bigger habitats hold more species?",
		Subcommands: append([]bot.Command{
			host.In(k).Command(rush.Game, "rush", "A game for friends: three secret plantings, and most plants wins"),
		}, lab.Commands(k)...),
	}
}
