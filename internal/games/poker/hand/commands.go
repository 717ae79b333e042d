// Package hand is video poker for one: a hand for chips, training, and the review of mistakes.
package hand

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// Part adds /poker deal, train and review.
var Part = cards.Part{Commands: commands, Games: []chat.Game{handForChips, trainingHand, quizGame}}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

func commands(k *chat.Kit) []bot.Command {
	s := slash{k}
	return []bot.Command{
		{
			Name: "deal", Description: "Bet on a hand, or bring back the one you left open", Handle: s.dealPoker,
			Options: []bot.Option{
				chat.AmountOption("bet", "Such as 50, 1.5k, half or all (default: "+chat.Arg(usualBet)+")", false),
				cards.GameOption("Which game, such as 9/6 jacks, ddb or nsud (default: Classic)"),
				{Name: "hands", Description: "Draw 1, 3, 5 or 10 hands to the one deal, with the bet on each (default: 1)", Kind: bot.IntOption, Min: 1, Max: 10},
			},
			Actions: map[string]bot.Handler{
				"poker-bet":    s.askPokerBet,
				"poker-form":   s.dealPoker,
				"poker-advice": s.adviseLiveHand,
				"poker-apply":  s.applyAdvice,
			},
		},
		{
			Name: "train", Description: "Free hands, graded, that lean toward what you get wrong", Handle: s.trainPoker,
			Options: []bot.Option{cards.MachineOption()}, Actions: map[string]bot.Handler{"poker-train": s.trainPoker},
		},
		{
			Name: "review", Description: "A quiz on your costliest recent mistakes", Handle: s.withReview(showReview), Private: true,
			Actions: map[string]bot.Handler{"poker-quiz": s.withReview(s.startQuiz), "poker-share-review": s.withReview(shareReview)},
		},
	}
}

func (s slash) askPokerBet(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	game, err := cards.GameOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	position, err := s.positionToBet(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	input := chat.BetInput(position)
	input.Name = "bet"
	if hands := chat.NumberArg(r, 2); hands > 1 {
		input.Placeholder = "For each of " + chat.Arg(hands) + " hands: 10, 1.5k"
	}
	return bot.Reply{Modal: &bot.Modal{
		Title: "Bet on poker · " + game.Title(), Action: bot.Do("poker-form", game.Name(), r.Arg(1), r.Arg(2)), Inputs: []bot.Input{input},
	}}, nil
}
