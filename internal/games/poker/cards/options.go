package cards

import (
	"cmp"
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
)

// GameOption names a listed game. There are too many for a list of choices.
func GameOption(description string) bot.Option {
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

// GameOf returns the listed game that a request's option names, or its button's first argument.
func GameOf(r *bot.Request) (*poker.Game, error) {
	game, err := poker.Lookup(cmp.Or(r.String("game"), r.Arg(0)))
	if err != nil {
		return nil, Refusal(err)
	}
	return game, nil
}

// Refusal turns the engine's complaint about typed text, which it may quote, into a refusal.
func Refusal(err error) error { return bot.Refuse(bot.Escape(Capital(err.Error())) + ".") }

// ShareButton posts a private reply in the channel.
func ShareButton(action string, args ...string) bot.Button {
	return bot.Button{Label: "Share", Action: bot.Do(action, args...)}
}

// BetButton asks whoever presses it what to bet on a hand of a game, or of the default one if that is empty.
func BetButton(game string) bot.Button {
	return bot.Button{Label: "Bet on poker", Action: bot.Do("poker-bet", game)}
}

// TrainButton deals a free hand to whoever presses it.
func TrainButton(game string) bot.Button {
	return bot.Button{Label: "Train for free", Action: bot.Do("poker-train", game)}
}
