package analyser

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// machineOptions name any machine, listed or not.
func machineOptions() (game, pays, coins bot.Option) {
	return cards.MachineOption(),
		bot.Option{Name: "pays", Description: "The machine's own pays: a whole column, such as 4000 250 125 45 30 20 15 10 5, or just 9/6", Max: 600},
		bot.Option{Name: "coins", Description: "How many coins the pays are for; 1 takes them as typed (default: worked out)", Kind: bot.IntOption, Min: 1, Max: poker.MaxCoins}
}

// choiceOf returns the machine that a request's options name. With no game it starts from the player's saved machine.
func (s slash) choiceOf(ctx context.Context, r *bot.Request) (choice, error) {
	game, saved, err := cards.MachineOf(ctx, s.Kit, r)
	if err != nil {
		return choice{}, err
	}
	c, err := choose(game, r.String("pays"), int(r.Int("coins")))
	if err != nil {
		return choice{}, cards.Refusal(err)
	}
	c.saved = saved
	return c, nil
}

// buttonGame returns the game in a button's first argument.
func buttonGame(r *bot.Request) (*poker.Game, error) {
	game, err := gameOfArg(r.Arg(0))
	if err != nil {
		return nil, bot.Refuse("That button no longer works. Run the command again.")
	}
	return game, nil
}

// answerAbout makes a reply that needs a game's analysis. A listed game's is
// kept for good; any other's is worked out in the job pool, so that no bet waits for it.
func (s slash) answerAbout(ctx context.Context, r *bot.Request, game *poker.Game, private bool, answer func() bot.Reply) (bot.Reply, error) {
	if cards.IsListed(game) {
		reply := answer()
		reply.Private = private
		return reply, nil
	}
	return s.RunJob(ctx, r, chat.Job{Title: game.Title(), Private: private, Run: func(context.Context, int, func(float64)) (bot.Reply, error) {
		return answer(), nil
	}})
}
