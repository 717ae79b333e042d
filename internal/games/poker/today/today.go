// Package today is the day's five hands of video poker, the same for everyone.
package today

import (
	"cmp"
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
	todayMoveAction   = "poker-today-move"
	todayNextAction   = "poker-today-next"
	todayShareAction  = "poker-today-share"
	todayScoresAction = "poker-today-scores"
	// todayOpenAction has no arguments, and does what the command does.
	todayOpenAction = "poker-today"
)

var errDayOver = bot.Refuse("That day is over: the hands change at this server's midnight. `/poker today` deals the new ones.")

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
			todayScoresAction: s.showScores,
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
		day.Marked = day.Marked&^move.Release | move.Keep
		if move.Draw {
			day.answer(tx.Me.Records)
			tx.Me.PlayedAt = tx.Now()
		}
		if day.done() {
			league.NoteGame(tx, league.Finish{Member: tx.Me.Member})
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
	day, err := s.changeToday(ctx, r, func(day *playerDay, tx *casino.Tx) error {
		switch {
		case !day.done():
			return bot.Refuse("Answer all five hands first. `/poker today` shows where you are.")
		case r.Guild == "":
			return nil
		case unpackShared(tx.Me.Records[sharedRecord]).day == day.Day:
			return bot.Refuse("You have shared today's hands in this server already:\n" + todayGrid(*day))
		}
		tx.Me.Records[sharedRecord], tx.Me.PlayedAt = day.shared().pack(), tx.Now()
		return nil
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return todayShare(r.User.Name, day), nil
}

// NoteAdvice is a [cards.Watcher] of the hands, of any server's day, that the player has yet to answer.
func NoteAdvice(ctx context.Context, k *chat.Kit, r *bot.Request, hand poker.Hand) (mark string, _ error) {
	s := slash{k}
	for _, date := range liveDates(s.Casino.Now()) {
		hands, err := s.handsDealt(ctx, date)
		if err != nil {
			return "", err
		}
		if !slices.ContainsFunc(hands, hand.SameRanks) {
			continue
		}
		mark = cmp.Or(mark, "This is one of today's hands, so only you see this")
		// The request has other work to do, so this does not count as its interaction.
		_, err = s.changeDay(ctx, casino.Caller{Player: chat.PlayerOf(r)}, date, hands, func(day *playerDay, _ *casino.Tx) error {
			for i := len(day.Holds); i < len(hands); i++ {
				if hand.SameRanks(hands[i]) {
					day.Advised[i], mark = true, "This is one of today's hands, which your grid will mark as advised"
				}
			}
			return nil
		})
		if err != nil {
			return "", err
		}
	}
	return mark, nil
}

// changeToday is changeDay for a command or a button, which must be of the server's day.
func (s slash) changeToday(ctx context.Context, r *bot.Request, change func(*playerDay, *casino.Tx) error) (playerDay, error) {
	date, hands, err := s.handsFor(ctx, r)
	if err != nil {
		return playerDay{}, err
	}
	return s.changeDay(ctx, chat.CallerOf(r), date, hands, func(day *playerDay, tx *casino.Tx) error {
		day.ends = tx.House.NextDay(tx.Now().Time())
		seen, err := mayHaveSeen(tx, date)
		switch {
		case err != nil:
			return err
		case date != tx.Today() || hands == nil:
			return errDayOver
		case seen:
			return bot.Refuse("You were forgotten lately, so I cannot tell whether you have seen these hands. New ones come " + chat.Relative(day.ends) + ".")
		}
		if err := change(day, tx); err != nil || !day.done() {
			return err
		}
		day.friends, err = sharedOn(tx, date)
		return err
	})
}

// handsFor returns the date that a button was drawn for, or else the server's, with its hands.
func (s slash) handsFor(ctx context.Context, r *bot.Request) (casino.Day, []poker.Hand, error) {
	if r.Arg(0) != "" {
		date := casino.Day(chat.NumberArg(r, 0))
		hands, err := s.handsDealt(ctx, date)
		return date, hands, err
	}
	house, err := s.Casino.Rules(ctx, casino.GuildID(r.Guild))
	if err != nil {
		return 0, nil, err
	}
	date := house.Day(s.Casino.Now())
	hands, err := s.handsOf(ctx, date)
	return date, hands, err
}

// PerfectDay is won outside any round.
var PerfectDay = casino.Trophy{
	Name: "perfect-day", Title: "A perfect day", Deed: "held best in all five of the day's hands", Alias: "High Noon", Bounty: 2000,
	Proven: casino.AtLeast(perfectRecord, 1),
}
