package hand

import (
	"cmp"
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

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
	opening := match.Opening{Usual: usualBet, Parts: int64(hands), Options: handOptions(game, hands), After: changedHand(r)}
	if r.Has("bet") {
		amount, err := chat.ParseAmount(r.String("bet"))
		if err != nil {
			return bot.Reply{}, err
		}
		opening.Amount = &amount
	}
	reply, err := host.In(s.Kit).Open(ctx, r, handForChips, opening)
	return reply, forAllHands(err, hands)
}

// changedHand returns the hand whose Change bet was pressed, which is the second argument of that button and its form, or zero.
func changedHand(r *bot.Request) casino.RoundID {
	return casino.RoundID(max(chat.NumberArg(r, 1), 0))
}

// positionToBet returns the player's position, provided that the form which they are about to see could be accepted.
func (s slash) positionToBet(ctx context.Context, r *bot.Request) (position casino.Position, err error) {
	err = s.Casino.Look(ctx, chat.PlayerOf(r), changedHand(r), func(tx *casino.Tx) error {
		position = tx.Position()
		return cmp.Or(match.In(s.Kit).CheckLatest(tx, changedHand(r), handForChips), position.Allows(handForChips.Name))
	})
	return position, err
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
	game, dealt := hand.Machine.game, hand.Cards.Hand()
	bet := float64(shown.Table.Players[0].Chips)
	reply := cards.AdviceReply(s.Views, game, dealt, bet)
	reply.Private, reply.Embeds[0].Footer = true, advisedFooter
	if advice := hand.advice(); advice.IsBest(hand.Held) {
		reply.Embeds[0].Text += "\n\nYour hold is the best already."
	} else if hand.Held != 0 {
		reply.Embeds[0].Text += "\n\nYour hold: " + cards.HoldLine(game, dealt, advice, hand.Held, bet)
	}
	reply.Buttons = [][]bot.Button{{
		{Label: "Apply this hold", Style: bot.Primary, Action: bot.Do("poker-apply", r.Arg(0))},
	}}
	return bot.Reply{Silent: true, FollowUp: &reply}, nil
}

// applyAdvice holds the best cards, and has the hand's own message redrawn.
func (s slash) applyAdvice(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	shown, err := host.In(s.Kit).MoveFromElsewhere(ctx, r, holdBestMove, handForChips, trainingHand)
	if err != nil {
		return bot.Reply{}, err
	}
	hand, _ := match.As[handState](shown.State)
	return chat.Updating(chat.Private(fmt.Sprintf("Now holding **%s**. Finish the hand in its own message.", cards.Text(hand.Cards.Hand().Kept(hand.Held))))), nil
}

const advisedFooter = "With advice, this hand does not count toward your accuracy, and is a miss on the leaderboard"

// NoteAdvice is a [cards.Watcher] of the player's open hands, in any server, that are these cards or nearly.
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
