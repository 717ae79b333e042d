package poker

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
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
