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
	Slash: command,
	Terminal: &terminal.Command{
		Name: "sevens", Help: "Sevens Out: play, exact odds and simulation.",
		New: func() any { return new(sevensCmd) },
	},
	Rules:  scoringRule + " Reach your target to win; a bet of 0 cashes out.",
	Starts: []bot.Button{freeGameButton("Roll for free", false), betButton()},
	Bets:   []chat.Bet{{Game: bet.Name, Button: betButton()}},
	Games:  []chat.Game{bet, steppedGame, table, showdown, Standoff},
	Boards: []chat.Board{bestScoreBoard, streakBoard},

	Statement:     statementLines,
	FreshStake:    "/sevens start",
	DefaultTarget: sevens.FairestTarget(),
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

func command(k *chat.Kit) bot.Command {
	s := slash{k}
	amount := chat.AmountOption("amount", "Such as 50, 1.5k, half or all; 0 ends the sitting", true)
	amount.Suggest = s.suggestBets
	tableCommand := host.In(k).Command(table, "table", "One game for up to 25 friends, each with their own bet and target")
	tableCommand.ServerOnly = true
	tableCommand.Actions = map[string]bot.Handler{"table-join": s.askSeat, "table-seat": s.takeSeat, "table-repeat": s.joinAsBefore}
	return bot.Command{Name: "sevens", Description: "Sevens Out: roll two dice until they total seven", Subcommands: []bot.Command{
		{
			Name: "play", Description: "Play one game with no bet", Handle: s.play, Actions: map[string]bot.Handler{"play": s.play},
			Options: []bot.Option{{Name: "step", Description: "Wait for a Roll button before each roll", Kind: bot.BoolOption}},
		},
		{
			Name: "start", Description: "Begin a sitting with a target and some money", Handle: s.startSitting,
			Options: []bot.Option{
				targetOption("target", "The score to reach (default: your saved target)", false),
				chat.AmountOption("money", "How many chips you have (default: your saved bankroll)", false),
			},
			Actions: map[string]bot.Handler{"restake": s.restake, "start-undo": s.undoStart},
		},
		{
			Name: "target", Description: "Change the score that you bet on reaching", Handle: s.setTarget,
			Options: []bot.Option{targetOption("score", "A score at or above this wins", true)},
		},
		{
			Name: "bet", Description: "Bet that one game reaches your target; a bet of 0 cashes out", Handle: s.bet, Options: []bot.Option{amount},
			Actions: map[string]bot.Handler{"bet-change": s.askBet, "bet-rolls": s.listRolls, "bet-form": s.bet, "cash-out": s.cashOut},
		},
		tableCommand,
		{
			Name: "showdown", Description: "Equal antes, each their own dice, and the top score takes the pot", Handle: s.openShowdown, ServerOnly: true,
			Options: []bot.Option{chat.AmountOption("ante", "What each player puts in the pot, you first: such as 50 or 1.5k", true)},
		},
		host.In(k).Command(Standoff, "standoff", "Everyone rides the same dice, and secretly banks or rolls on"),
		{
			Name: "odds", Description: "Exact chances, and the fairest target", Handle: s.odds,
			Options: []bot.Option{targetOption("target", "The target to look up (default: your own)", false)},
		},
		{
			Name: "simulate", Description: "Play many games and see the mean score", Handle: s.simulate,
			Options: []bot.Option{{Name: "games", Description: "How many games to play", Kind: bot.IntOption, Required: true, Min: 1, Max: maxGames}},
		},
	}}
}

func targetOption(name, description string, required bool) bot.Option {
	return bot.Option{Name: name, Description: description, Kind: bot.IntOption, Required: required, Min: 1, Max: sevens.MaxTarget}
}
