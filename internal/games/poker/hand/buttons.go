package hand

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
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
	opening, readAs := match.Opening{Usual: usualBet, Parts: int64(hands), Options: handOptions(game, hands), After: changedHand(r)}, ""
	if r.Has("bet") {
		amount, err := chat.ParseAmount(r.String("bet"))
		if err != nil {
			return bot.Reply{}, err
		}
		opening.Amount, readAs = &amount, chat.ReadAs(amount)
	}
	turn, err := match.In(s.Kit).Play(ctx, r, handForChips, opening)
	if err != nil {
		return bot.Reply{}, forAllHands(err, hands)
	}
	var reply bot.Reply
	if opening.After != 0 {
		reply = turn.Update(r)
	} else {
		reply = turn.Reply()
	}
	if !turn.Resumed {
		reply.Text = chat.Lines(reply.Text, readAs)
	}
	return reply, nil
}

// changedHand returns the hand whose Change bet was pressed, which is the second argument of that button and its form, or zero.
func changedHand(r *bot.Request) casino.RoundID {
	return casino.RoundID(max(chat.NumberArg(r, 1), 0))
}

// seatToBet returns the player's position, provided that the form which they are about to see could be accepted.
func (s slash) seatToBet(ctx context.Context, r *bot.Request) (seat casino.Seat, err error) {
	err = s.Casino.Look(ctx, chat.PlayerOf(r), changedHand(r), func(tx *casino.Tx) error {
		seat = tx.Seat()
		return cmp.Or(match.In(s.Kit).CheckLatest(tx, changedHand(r), handForChips), seat.Allows(handForChips.Name))
	})
	return seat, err
}

func (s slash) trainPoker(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	game, _, err := cards.MachineOf(ctx, s.Kit, r)
	if err != nil {
		return bot.Reply{}, err
	}
	turn, err := match.In(s.Kit).Play(ctx, r, trainingHand, match.Opening{Options: handOptions(game, 1)})
	if err != nil {
		return bot.Reply{}, err
	}
	return turn.Reply(), nil
}

// dealPokerAgain carries the sitting on in the same message.
func (s slash) dealPokerAgain(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	turn, err := match.In(s.Kit).PlayAgain(ctx, r, chat.RoundArg(r), handForChips, trainingHand)
	if err != nil {
		return bot.Reply{}, err
	}
	return turn.Update(r), nil
}

// moveHand makes a move in the hand that a button names.
func (s slash) moveHand(ctx context.Context, r *bot.Request, move string) (match.Turn, handState, error) {
	turn, err := match.In(s.Kit).Move(ctx, r, chat.RoundArg(r), move, handForChips, trainingHand)
	hand, _ := match.Unwrap[handState](turn.State)
	return turn, hand, err
}

// holdCard answers a button whose second argument is a card.
func (s slash) holdCard(move string) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		turn, _, err := s.moveHand(ctx, r, move+" "+r.Arg(1))
		if err != nil {
			return bot.Reply{}, err
		}
		turn.KeepPicture = true
		return turn.Update(r), nil
	}
}

// drawPoker counts every hold pressed before it, since one player's presses on a message are handled in order.
func (s slash) drawPoker(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	turn, _, err := s.moveHand(ctx, r, cards.DrawMove)
	if err != nil {
		return bot.Reply{}, err
	}
	return turn.Update(r), nil
}

func (s slash) adviseLiveHand(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	turn, err := match.In(s.Kit).MoveAside(ctx, r, chat.RoundArg(r), cards.AdviseMove, handForChips, trainingHand)
	if err != nil {
		return bot.Reply{}, err
	}
	hand, _ := match.Unwrap[handState](turn.State)
	game, dealt := hand.Machine.game, hand.Cards.Hand()
	bet := float64(turn.Players[0].Chips)
	reply := cards.AdviceReply(s.Kit, game, dealt, bet)
	reply.Private, reply.Embeds[0].Footer = true, advisedFooter
	if advice := hand.advice(); advice.IsBest(hand.Held) {
		reply.Embeds[0].Text += "\n\nYour hold is the best already."
	} else if hand.Held != 0 {
		reply.Embeds[0].Text += "\n\nYour hold: " + cards.HoldLine(game, dealt, advice, hand.Held, bet)
	}
	reply.Buttons = [][]bot.Button{{
		{Label: "Apply this hold", Style: bot.Primary, Action: bot.Do("poker-apply", chat.Arg(turn.Round), string(r.Origin.Message))},
	}}
	return bot.Reply{Silent: true, FollowUp: &reply}, nil
}

// applyAdvice holds the best cards and redraws the hand's own message. If that
// is out of reach, the game carries on in place of the advice.
func (s slash) applyAdvice(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	turn, hand, err := s.moveHand(ctx, r, holdBestMove)
	if err != nil {
		return bot.Reply{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if turn.Redraw(ctx, r, bot.MessageID(r.Arg(1))) != nil {
		machine := turn.Reply()
		machine.Private = true
		return chat.Updating(machine), nil
	}
	return chat.Updating(chat.Aside(fmt.Sprintf("Now holding **%s**. Finish the hand above.", cards.Text(hand.Cards.Hand().Kept(hand.Held))))), nil
}

const advisedFooter = "With advice, this hand does not count toward your accuracy, and is a miss on the leaderboard"

// NoteAdvice is a [cards.Watcher] of the player's open hands, in any server, that are these cards or nearly.
func NoteAdvice(ctx context.Context, k *chat.Kit, r *bot.Request, asked poker.Hand) (string, error) {
	live, err := match.In(k).MoveWherever(ctx, r, func(state match.State) (string, bool) {
		hand, ok := match.Unwrap[handState](state)
		return cards.AdviseMove, ok && nearlySame(hand.Cards.Hand(), asked)
	})
	if !live {
		return "", err
	}
	return advisedFooter, err
}
