// Package hand is video poker for one: a hand for chips, training, and the review of mistakes.
package hand

import (
	"context"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// Games are what this folder stores as rounds.
var Games = []chat.Game{handForChips, trainingHand, quizGame}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

// Commands returns /poker deal, train and review.
func Commands(k *chat.Kit) []bot.Command {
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
	position, err := host.In(s.Kit).PositionToBet(ctx, r, changedHand(r), handForChips)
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

// usualBet is staked when a player names no bet, as far as the limits and their bankroll allow.
const usualBet = 10

func (s slash) dealPoker(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	game, err := cards.GameOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	hands, err := handsOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	amount, err := chat.OptionalAmount(r, "bet")
	if err != nil {
		return bot.Reply{}, err
	}
	opening := match.Opening{Amount: amount, Usual: usualBet, Parts: int64(hands), Options: handOptions(game, hands), After: changedHand(r)}
	reply, err := host.In(s.Kit).Open(ctx, r, handForChips, opening)
	return reply, forAllHands(err, hands)
}

// changedHand returns the hand whose Change bet was pressed, which is the second argument of that button and its form, or zero.
func changedHand(r *bot.Request) casino.RoundID {
	return casino.RoundID(max(chat.NumberArg(r, 1), 0))
}

func (s slash) trainPoker(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	game, _, err := cards.MachineOf(ctx, s.Kit, r)
	if err != nil {
		return bot.Reply{}, err
	}
	return host.In(s.Kit).Open(ctx, r, trainingHand, match.Opening{Options: handOptions(game, 1)})
}

func (s slash) adviseLiveHand(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	shown, err := host.In(s.Kit).MoveSilently(ctx, r, cards.AdviseMove, handForChips, trainingHand)
	if err != nil {
		return bot.Reply{}, err
	}
	hand, _ := match.As[handState](shown.State)
	play, bet := hand.play(), float64(shown.Table.Players[0].Chips)
	reply := cards.AdviceReply(s.Views, play.Game, play.Hand, bet)
	reply.Private, reply.Embeds[0].Footer = true, advisedFooter
	if play.Cost() == 0 {
		reply.Embeds[0].Text += "\n\nYour hold is the best already."
	} else if play.Held != 0 {
		reply.Embeds[0].Text += "\n\nYour hold: " + play.CostLine(bet)
	}
	reply = chat.Offering(reply, bot.Button{Label: "Apply this hold", Action: bot.Do("poker-apply", r.Arg(0))})
	return bot.Reply{Silent: true, FollowUp: &reply}, nil
}

// applyAdvice holds the best cards, and has the hand's own message redrawn.
func (s slash) applyAdvice(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	shown, err := host.In(s.Kit).MoveFromElsewhere(ctx, r, holdBestMove, handForChips, trainingHand)
	if err != nil {
		return bot.Reply{}, err
	}
	hand, _ := match.As[handState](shown.State)
	return chat.Updating(chat.Private(fmt.Sprintf("Now holding **%s**. Finish the hand in its own message.", hand.play().HeldText()))), nil
}

const advisedFooter = "With advice, this hand does not count toward your accuracy, and is a miss on the leaderboard"

// NoteAdvice marks as advised the player's open hands, in any server, that are these cards or nearly.
func NoteAdvice(ctx context.Context, k *chat.Kit, r *bot.Request, asked poker.Hand) (string, error) {
	live, err := host.In(k).MoveWherever(ctx, r, func(state match.State) (string, bool) {
		hand, ok := match.Find[handState](state)
		return cards.AdviseMove, ok && nearlySame(hand.Cards.Hand(), asked)
	})
	if !live {
		return "", err
	}
	return advisedFooter, err
}

// nearlySame reports whether two hands share four ranks or more, so that advice on one may give away the other.
func nearlySame(a, b poker.Hand) bool {
	rest := b[:]
	for _, card := range a {
		if i := slices.IndexFunc(rest, func(c poker.Card) bool { return c.Rank() == card.Rank() }); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return len(rest) <= 1
}
