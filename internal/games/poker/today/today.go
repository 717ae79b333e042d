// Package today is the day's five hands of video poker, the same for everyone.
package today

import (
	"context"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/league"
)

// The actions of the day's buttons. Each has the day as its first argument, and a move then has its hand and itself.
const (
	todayMoveAction  = "poker-today-move"
	todayNextAction  = "poker-today-next"
	todayShareAction = "poker-today-share"
	// todayOpenAction has no arguments, and does what the command does.
	todayOpenAction = "poker-today"
)

var errDayOver = bot.Refuse("That day is over: the hands change at midnight UTC. `/poker today` deals the new ones.")

// Part adds /poker today.
var Part = cards.Part{Commands: commands}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

func commands(k *chat.Kit) []bot.Command {
	s := slash{k}
	return []bot.Command{{
		Name: "today", Description: "The day's five hands, the same for everyone: free, private and played once", Handle: s.showToday,
		Actions: map[string]bot.Handler{
			todayOpenAction: s.showToday, todayMoveAction: s.moveToday, todayNextAction: s.nextToday, todayShareAction: s.shareToday,
		},
	}}
}

// showToday shows the first hand that the player has yet to answer, or how they did.
func (s slash) showToday(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	day, err := s.changeToday(ctx, r, func(*playerDay, *casino.Tx) error { return nil })
	if err != nil {
		return bot.Reply{}, err
	}
	if day.done() {
		return todayResult(day), nil
	}
	return s.todayHand(day, false), nil
}

func (s slash) nextToday(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	reply, err := s.showToday(ctx, r)
	return chat.Updating(reply), err
}

// moveToday marks a card or answers a hand. A button of a hand that has been answered shows that answer again.
func (s slash) moveToday(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	hand := int(chat.NumberArg(r, 1))
	move, ok := cards.ParseMove(r.Arg(2))
	day, err := s.changeToday(ctx, r, func(day *playerDay, tx *casino.Tx) error {
		switch {
		case !ok || hand < 0 || hand > len(day.Holds) || hand >= len(day.hands):
			return bot.Refuse("That button no longer works. `/poker today` shows where you are.")
		case hand < len(day.Holds):
			return nil
		}
		if day.Marked = day.Marked&^move.Release | move.Keep; move.Draw {
			day.answer(tx.Me.Records)
			if tx.Me.PlayedAt = tx.Now(); day.done() {
				league.NoteGame(tx, league.Finish{Member: tx.Me.Member})
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return bot.Reply{}, err
	case hand < len(day.Holds):
		return chat.Updating(s.todayAnswer(day, hand)), nil
	}
	return chat.Updating(s.todayHand(day, true)), nil
}

// shareToday posts the player's grid, once a day in each server.
func (s slash) shareToday(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var others []sharedScore
	day, err := s.changeToday(ctx, r, func(day *playerDay, tx *casino.Tx) (err error) {
		switch {
		case !day.done():
			return bot.Refuse("Answer all five hands first. `/poker today` shows where you are.")
		case r.Guild == "":
			return nil
		case unpackShared(tx.Me.Records[sharedRecord]).day == day.Day:
			return bot.Refuse("You have shared today's hands in this server already:\n" + todayGrid(*day))
		}
		others, err = sharedOn(tx, day.Day)
		tx.Me.Records[sharedRecord], tx.Me.PlayedAt = day.shared().pack(), tx.Now()
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return todayShare(r.User.Name, day, others), nil
}

// NoteAdvice is a [cards.Watcher] of the day's hands that the player has yet to answer.
func NoteAdvice(ctx context.Context, k *chat.Kit, r *bot.Request, hand poker.Hand) (string, error) {
	s := slash{k}
	day := dayOf(s.Casino.Now())
	hands, err := s.handsDealt(ctx, day)
	if err != nil || !slices.ContainsFunc(hands, hand.SameRanks) {
		return "", err
	}
	mark := "This is one of today's hands, so only you see this"
	// The request has other work to do, so this does not count as its interaction.
	_, err = s.changeDay(ctx, casino.Caller{Player: chat.PlayerOf(r)}, day, func(day *playerDay, _ *casino.Tx) error {
		for i := len(day.Holds); i < len(hands); i++ {
			if hand.SameRanks(hands[i]) {
				day.Advised[i], mark = true, "This is one of today's hands, which your grid will mark as advised"
			}
		}
		return nil
	})
	return mark, err
}

// changeToday is changeDay for a command or a button, which must be of today.
func (s slash) changeToday(ctx context.Context, r *bot.Request, change func(*playerDay, *casino.Tx) error) (playerDay, error) {
	today := dayOf(s.Casino.Now())
	if r.Arg(0) != "" && chat.NumberArg(r, 0) != int64(today) {
		return playerDay{}, errDayOver
	}
	return s.changeDay(ctx, chat.CallerOf(r), today, func(day *playerDay, tx *casino.Tx) error {
		if tx.ForgottenToday() {
			return bot.Refuse("You were forgotten today, so I cannot tell whether you have seen these hands. New ones come " + chat.Relative((today + 1).start()) + ".")
		}
		return change(day, tx)
	})
}

// PerfectDay is won outside any round.
var PerfectDay = casino.Trophy{
	Name: "perfect-day", Title: "A perfect day", Deed: "held best in all five of the day's hands", Alias: "High Noon", Bounty: 2000,
	Proven: casino.AtLeast(perfectRecord, 1),
}
