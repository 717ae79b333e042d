package poker

import (
	"cmp"
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// gameOption names a listed game. There are too many for a list of choices.
func gameOption(description string) bot.Option {
	return bot.Option{Name: "game", Description: description, Max: 100, Suggest: suggestGames}
}

func suggestGames(_ context.Context, _ *bot.Request, typed string) (choices []bot.Choice) {
	const most = 25
	found := poker.Search(typed)
	for _, g := range found[:min(len(found), most)] {
		choices = append(choices, bot.Choice{Name: g.Title(), Value: g.Name()})
	}
	return choices
}

// machineOptions name any machine, listed or not.
func machineOptions() (game, pays, coins bot.Option) {
	return gameOption("Which game, such as 9/6 jacks, ddb or nsud (default: your saved machine, or Classic)"),
		bot.Option{Name: "pays", Description: "The machine's own pays: a whole column, such as 4000 250 125 45 30 20 15 10 5, or just 9/6", Max: 600},
		bot.Option{Name: "coins", Description: "How many coins the pays are for; 1 takes them as typed (default: worked out)", Kind: bot.IntOption, Min: 1, Max: poker.MaxCoins}
}

// choiceOf returns the machine that a request's options name. With no game it starts from the player's saved machine.
func (s slash) choiceOf(ctx context.Context, r *bot.Request) (choice, error) {
	var saved *poker.Game
	named, err := pokerGameOf(r)
	if err == nil && !r.Has("game") && r.Arg(0) == "" {
		saved, err = s.savedMachine(ctx, r)
	}
	if err != nil {
		return choice{}, err
	}
	c, err := choose(cmp.Or(saved, named), r.String("pays"), int(r.Int("coins")))
	if err != nil {
		return choice{}, parseRefusal(err)
	}
	c.saved = saved != nil
	return c, nil
}

// pokerGameOf returns the listed game that a request's option names, or its button's first argument.
func pokerGameOf(r *bot.Request) (*poker.Game, error) {
	game, err := poker.Lookup(cmp.Or(r.String("game"), r.Arg(0)))
	if err != nil {
		return nil, parseRefusal(err)
	}
	return game, nil
}

// buttonGame returns the game in a button's first argument.
func buttonGame(r *bot.Request) (*poker.Game, error) {
	game, err := gameOfArg(r.Arg(0))
	if err != nil {
		return nil, bot.Refuse("That button no longer works. Run the command again.")
	}
	return game, nil
}

// parseRefusal turns the engine's complaint about typed text, which it may quote, into a refusal.
func parseRefusal(err error) error { return bot.Refuse(bot.Escape(capital(err.Error())) + ".") }

// answerAbout makes a reply that needs a game's analysis. A listed game's is
// kept for good; any other's is worked out in the job pool, so that no bet waits for it.
func (s slash) answerAbout(ctx context.Context, r *bot.Request, game *poker.Game, private bool, answer func() bot.Reply) (bot.Reply, error) {
	if isListed(game) {
		reply := answer()
		reply.Private = private
		return reply, nil
	}
	return s.RunJob(ctx, r, chat.Job{Title: game.Title(), Private: private, Run: func(context.Context, int, func(float64)) (bot.Reply, error) {
		return answer(), nil
	}})
}

// shareButton posts a private reply in the channel.
func shareButton(action string, args ...string) bot.Button {
	return bot.Button{Label: "Share", Action: bot.Do(action, args...)}
}
