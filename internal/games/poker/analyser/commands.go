// Package analyser answers questions about any video poker machine, in a chat and in the terminal:
// the best hold, the return, a strategy card, the price of a jackpot and the risk of a trip.
package analyser

import (
	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/terminal"
)

// Terminal is saloon poker.
var Terminal = &terminal.Command{
	Name: "poker", Help: "Video poker: exact advice, returns, strategy cards and risk.",
	New: func() any { return new(pokerCmd) },
}

// slash answers the slash commands and their buttons.
type slash struct {
	*chat.Kit
	watchers []Watcher
}

// Commands returns the analyser's subcommands. The watchers hear of each hand that is advised on.
func Commands(k *chat.Kit, watchers ...Watcher) []bot.Command {
	s := slash{k, watchers}
	hand := bot.Option{Name: "hand", Description: "Five cards, such as As Qd Jh 10c 3s", Required: true, Max: 100, Suggest: echoHand}
	bet := bot.Option{Name: "bet", Description: "Your bet, to see what each mistake costs at it", Max: 40}
	return []bot.Command{
		s.aboutMachine(bot.Command{
			Name: "advise", Description: "The best hold for any hand, and why", Options: []bot.Option{hand, gameOption, paysOption, coinsOption, bet},
		}, s.adviseTypedHand),
		s.aboutMachine(bot.Command{
			Name: "paytable", Description: "A game's pays, exact return and odds",
			Options: []bot.Option{gameOption, paysOption, coinsOption}, Actions: map[string]bot.Handler{"poker-share-pays": onButton(s.showPayTable)},
		}, s.showPayTable),
		s.aboutMachine(bot.Command{
			Name: "strategy", Description: "A strategy card for any machine, with a sheet to print", Private: true,
			Options: []bot.Option{gameOption, paysOption, levelOption, coinsOption},
			Actions: map[string]bot.Handler{"poker-card": onButton(s.openCard), "poker-page": onButton(s.turnCardPage), "poker-share-card": onButton(s.shareCard)},
		}, s.strategy),
		s.aboutMachine(bot.Command{
			Name: "progressive", Description: "Whether a jackpot is worth playing for", Options: progressiveOptions,
		}, s.progressive),
		s.aboutMachine(bot.Command{
			Name: "risk", Description: "The chance of going broke on a trip", Private: true,
			Options: riskOptions, Actions: map[string]bot.Handler{"poker-share-risk": onButton(s.shareRisk)},
		}, s.risk),
		s.aboutMachine(bot.Command{
			Name: "machine", Description: "Save your machine for advice, training and cards", Private: true,
			Options: []bot.Option{cards.GameOption("Which game, such as 9/6 jacks, ddb or nsud"), paysOption, coinsOption},
			Actions: map[string]bot.Handler{"poker-unsave": s.unsaveMachine},
		}, s.saveMachine),
	}
}
