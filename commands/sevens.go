package commands

import (
	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
)

func (s *Saloon) sevensCommand() bot.Command {
	return bot.Command{
		Name: "sevens", Description: "Sevens Out: roll two dice until they total seven",
		Subcommands: []bot.Command{
			s.sevensPlayCommand(),
			s.sevensStartCommand(),
			s.sevensTargetCommand(),
			s.sevensBetCommand(),
			s.sevensTableCommand(),
			s.sevensShowdownCommand(),
			s.sevensOddsCommand(),
			s.sevensSimulateCommand(),
		},
	}
}

func targetOption(name, description string, required bool) bot.Option {
	return bot.Option{Name: name, Description: description, Kind: bot.IntOption, Required: required, Min: 1, Max: sevens.MaxTarget}
}
