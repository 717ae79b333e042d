// Package sevens is all that people see of Sevens Out: slash commands, wording,
// pictures and terminal subcommands. The rules are in engine/sevens.
package sevens

import (
	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/terminal"
)

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash: func(k *chat.Kit) bot.Command { return slash{k}.sevensCommand() },
	Terminal: &terminal.Command{
		Name: "sevens", Help: "Sevens Out: play, exact odds and simulation.",
		New: func() any { return new(sevensCmd) },
	},
	Rules:  sevensRules + " Reach your target to win; a bet of 0 cashes out.",
	Starts: []bot.Button{freeGameButton("Roll for free", false), betButton()},
	Bets:   []chat.Bet{{Game: bet.Name, Button: betButton()}},
	Games:  []chat.Game{bet, steppedGame, table, showdown, Standoff},
	Boards: boards(),

	Statement:     statementLines,
	FreshStake:    "/sevens start",
	DefaultTarget: sevens.FairestTarget(),
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

func (s slash) sevensCommand() bot.Command {
	return bot.Command{
		Name: "sevens", Description: "Sevens Out: roll two dice until they total seven",
		Subcommands: []bot.Command{
			s.sevensPlayCommand(),
			s.sevensStartCommand(),
			s.sevensTargetCommand(),
			s.sevensBetCommand(),
			s.sevensTableCommand(),
			s.sevensShowdownCommand(),
			host.In(s.Kit).Command(Standoff, "standoff", "Everyone rides the same dice, and secretly banks or rolls on"),
			s.sevensOddsCommand(),
			s.sevensSimulateCommand(),
		},
	}
}

func targetOption(name, description string, required bool) bot.Option {
	return bot.Option{Name: name, Description: description, Kind: bot.IntOption, Required: required, Min: 1, Max: sevens.MaxTarget}
}
