// Package poker is all that people see of video poker: slash commands, wording,
// pictures and terminal subcommands. The rules are in engine/poker.
package poker

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash: func(k *chat.Kit) bot.Command { return slash{k}.pokerCommand() },
	Terminal: &terminal.Command{
		Name: "poker", Help: "Video poker: exact advice, returns, strategy cards and risk.",
		New: func() any { return new(pokerCmd) },
	},
	Starts:   []bot.Button{pokerButton("Bet on poker", ""), trainButton(""), chat.StartButton("Today's hands", "/poker today")},
	Bets:     []chat.Bet{{Game: handForChips.Name, Button: pokerButton("Bet on poker", "")}},
	Games:    []chat.Game{handForChips, trainingHand, Duel},
	Trophies: []casino.Trophy{perfectDay},
	Boards:   []chat.Board{accuracyBoard()},
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

func (s slash) pokerCommand() bot.Command {
	game := gameOption("Which game, such as 9/6 jacks, ddb or nsud (default: Classic)")
	machine, pays, coins := machineOptions()
	level := levelOption()
	hand := bot.Option{Name: "hand", Description: "Five cards, such as As Qd Jh 10c 3s", Required: true, Max: 100, Suggest: echoHand}
	bet := chat.AmountOption("bet", "Such as 50, 1.5k, half or all (default: "+chat.Arg(usualBet)+")", false)
	hands := bot.Option{Name: "hands", Description: "Draw 1, 3, 5 or 10 hands to the one deal, with the bet on each (default: 1)", Kind: bot.IntOption, Min: 1, Max: 10}
	adviceBet := bot.Option{Name: "bet", Description: "Your bet, to see what each mistake costs at it", Max: 40}
	return bot.Command{
		Name: "poker", Description: "Video poker: hold some cards, draw the rest",
		Subcommands: []bot.Command{
			{Name: "deal", Description: "Bet on a hand, or bring back the one you left open", Handle: s.dealPoker, Options: []bot.Option{bet, game, hands}},
			s.duelCommand(),
			s.todayCommand(),
			{Name: "advise", Description: "The best hold for any hand, and why", Handle: s.adviseTypedHand, Options: []bot.Option{hand, machine, pays, coins, adviceBet}},
			{Name: "train", Description: "Free hands, graded, that lean toward what you get wrong", Handle: s.trainPoker, Options: []bot.Option{machine}},
			{Name: "review", Description: "A quiz on your costliest recent mistakes", Handle: s.review, Private: true},
			{Name: "paytable", Description: "A game's pays, exact return and odds", Handle: s.payTable, Options: []bot.Option{machine, pays, coins}},
			{Name: "strategy", Description: "A strategy card for any machine, with a sheet to print", Handle: s.strategy, Private: true, Options: []bot.Option{machine, pays, level, coins}},
			{Name: "risk", Description: "The chance of going broke on a trip", Handle: s.risk, Private: true, Options: riskOptions()},
			{Name: "machine", Description: "Save your machine for advice, training and cards", Handle: s.saveMachine, Private: true, Options: []bot.Option{gameOption("Which game, such as 9/6 jacks, ddb or nsud"), pays, coins}},
		},
		Actions: map[string]bot.Handler{
			"poker-bet":          s.askPokerBet,
			"poker-form":         s.dealPoker,
			"poker-train":        s.trainPoker,
			"poker-hold":         s.holdCard(holdMove),
			"poker-release":      s.holdCard(releaseMove),
			"poker-draw":         s.drawPoker,
			"poker-advice":       s.adviseLiveHand,
			"poker-apply":        s.applyAdvice,
			"poker-card":         s.openCard,
			"poker-page":         s.turnCardPage,
			"poker-share-card":   s.shareCard,
			"poker-share-risk":   s.shareRisk,
			"poker-share-pays":   s.sharePayTable,
			"poker-review":       s.askReview,
			"poker-answer":       s.answerReview,
			"poker-share-review": s.shareReview,
			"poker-unsave":       s.unsaveMachine,
			"poker-again":        s.dealPokerAgain,
		},
	}
}

// pokerButton asks whoever presses it what to bet on a hand of a game, or of the default one if that is empty.
func pokerButton(label, game string) bot.Button {
	return bot.Button{Label: label, Action: bot.Do("poker-bet", game)}
}

// trainButton deals a free hand to whoever presses it.
func trainButton(game string) bot.Button {
	return bot.Button{Label: "Train for free", Action: bot.Do("poker-train", game)}
}

func (s slash) askPokerBet(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	game, err := pokerGameOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	seat, err := s.seatToBet(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	input := chat.BetInput(seat)
	input.Name = "bet"
	if hands := chat.NumberArg(r, 2); hands > 1 {
		input.Placeholder = "For each of " + chat.Arg(hands) + " hands: 10, 1.5k"
	}
	return bot.Reply{Modal: &bot.Modal{
		Title: "Bet on poker · " + game.Title(), Action: bot.Do("poker-form", game.Name(), r.Arg(1), r.Arg(2)), Inputs: []bot.Input{input},
	}}, nil
}
