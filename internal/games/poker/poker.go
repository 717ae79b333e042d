// Package poker is all that people see of video poker: slash commands, wording,
// pictures and terminal subcommands. The rules are in engine/poker.
package poker

import (
	"cmp"
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash: func(k *chat.Kit) bot.Command { return slash{k}.pokerCommand() },
	Terminal: &terminal.Command{
		Name: "poker", Help: "Video poker: exact advice and returns.",
		New: func() any { return new(pokerCmd) },
	},
	Help: []string{
		"`/poker deal` Hold, draw and get paid.",
		"`/poker duel` The same cards for everyone: your holds decide.",
		"`/poker today` The day's five hands, once.",
	},
	Starts:   []bot.Button{pokerButton("Bet on poker", ""), trainButton("")},
	Bets:     []chat.Bet{{Game: handForChips.Name, Button: pokerButton("Bet on poker", "")}},
	Games:    []chat.Game{handForChips, trainingHand, Duel},
	Trophies: []casino.Trophy{perfectDay},
	Boards:   []chat.Board{accuracyBoard()},
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

func (s slash) pokerCommand() bot.Command {
	game := gameOption("Which game, such as 9/6 jacks, ddb or nsud (default: Classic)")
	pays := bot.Option{Name: "pays", Description: "Your own pays for the game, top line first: 800,50,25,9,6,4,3,2,1", Max: 200}
	hand := bot.Option{Name: "hand", Description: "Five cards, such as As Qd Jh 10c 3s", Required: true, Max: 100, Suggest: echoHand}
	bet := chat.AmountOption("bet", "Such as 50, 1.5k, half or all (default: "+chat.Arg(usualBet)+")", false)
	return bot.Command{
		Name: "poker", Description: "Video poker: hold some cards, draw the rest",
		Subcommands: []bot.Command{
			{Name: "deal", Description: "Bet on a hand, or bring back the one you left open", Handle: s.dealPoker, Options: []bot.Option{bet, game}},
			s.duelCommand(),
			s.todayCommand(),
			{Name: "advise", Description: "The best hold for any hand, and why", Handle: s.adviseTypedHand, Options: []bot.Option{hand, game, pays}},
			{Name: "train", Description: "Free hands, graded, that lean toward what you get wrong", Handle: s.trainPoker, Options: []bot.Option{game}},
			{Name: "paytable", Description: "A game's pays, exact return and odds", Handle: s.payTable, Options: []bot.Option{game, pays}},
		},
		Actions: map[string]bot.Handler{
			"poker-bet":     s.askPokerBet,
			"poker-form":    s.dealPoker,
			"poker-train":   s.trainPoker,
			"poker-hold":    s.holdCard(holdMove),
			"poker-release": s.holdCard(releaseMove),
			"poker-draw":    s.drawPoker,
			"poker-advice":  s.adviseLiveHand,
			"poker-apply":   s.applyAdvice,
			"poker-again":   s.dealPokerAgain,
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
	return bot.Reply{Modal: &bot.Modal{
		Title: "Bet on poker · " + game.Title(), Action: bot.Do("poker-form", game.Name(), r.Arg(1)), Inputs: []bot.Input{input},
	}}, nil
}

// pokerGameOf returns the game that a request's game and pays options name, or its button's first argument.
func pokerGameOf(r *bot.Request) (*poker.Game, error) {
	game, err := poker.Lookup(cmp.Or(r.String("game"), r.Arg(0)))
	if err == nil {
		game, err = game.WithPays(r.String("pays"))
	}
	if err != nil {
		return nil, parseRefusal(err)
	}
	return game, nil
}

// parseRefusal turns the engine's complaint about typed text, which it may quote, into a refusal.
func parseRefusal(err error) error { return bot.Refuse(bot.Escape(capital(err.Error())) + ".") }
