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
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// The actions of the buttons that lead to a hand or away from the last.
const (
	// openAction does what the command does. With a round, it takes over that one's message.
	openAction = "poker-today"
	// shareAction and scoresAction have the day as their argument.
	shareAction  = "poker-today-share"
	scoresAction = "poker-today-scores"
)

var errDayOver = bot.Refuse("That day is over: the hands change at this server's midnight. `/poker today` deals the new ones.")

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

// Command returns /poker today.
func Command(k *chat.Kit) bot.Command {
	s := slash{k}
	return bot.Command{
		Name: "today", Description: "The day's five hands, the same for everyone: free, private and played once", Handle: s.showToday,
		Private: true, Actions: map[string]bot.Handler{openAction: s.showToday, shareAction: s.shareToday, scoresAction: s.showScores},
	}
}

// showToday deals the first hand that the player has yet to answer, or shows how they did.
func (s slash) showToday(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var day playerDay
	err := s.Casino.Look(ctx, chat.PlayerOf(r), 0, func(tx *casino.Tx) (err error) {
		day, err = readDay(tx, tx.Me.Member, tx.Today())
		if err != nil {
			return err
		}
		return checkUnseen(tx, day)
	})
	if err == nil && day.hands == nil {
		day.hands, err = s.deal(ctx, day.Day)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	after := casino.RoundID(max(chat.NumberArg(r, 0), 0))
	if day.done() {
		reply := todayResult(day, false)
		reply.Private, reply.Update = true, after != 0
		return reply, nil
	}
	options, err := optionsFor(day)
	if err != nil {
		return bot.Reply{}, err
	}
	return host.In(s.Kit).Open(ctx, r, Game, match.Opening{Options: options, Private: true, After: after})
}

// shareToday posts the player's grid, once a day in each server.
func (s slash) shareToday(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var day playerDay
	err := s.Casino.Change(ctx, chat.CallerOf(r), 0, func(tx *casino.Tx) (err error) {
		day, err = readDay(tx, tx.Me.Member, tx.Today())
		switch {
		case err != nil:
			return err
		case chat.NumberArg(r, 0) != int64(day.Day):
			return errDayOver
		case !day.done():
			return bot.Refuse("Answer all five hands first. `/poker today` shows where you are.")
		case r.Guild == "":
			return nil
		case unpackShared(tx.Me.Records[sharedRecord]).day == day.Day:
			return bot.Refuse("You have shared today's hands in this server already:\n" + todayGrid(day))
		}
		tx.Me.Records[sharedRecord], tx.Me.PlayedAt = day.shared().pack(), tx.Now()
		return nil
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return todayShare(r.User.Name, day), nil
}

// NoteAdvice marks a hand as advised if it is one of any server's day that the player has yet to answer.
func NoteAdvice(ctx context.Context, k *chat.Kit, r *bot.Request, hand poker.Hand) (mark string, _ error) {
	for _, date := range liveDates(k.Casino.Now()) {
		hands, err := parseHands(k.Casino.Note(ctx, handsNote(date)))
		if err != nil {
			return "", err
		}
		if !slices.ContainsFunc(hands, hand.SameRanks) {
			continue
		}
		mark = cmp.Or(mark, "This is one of today's hands, so only you see this")
		// The request has other work to do, so this does not count as its interaction.
		err = k.Casino.Change(ctx, casino.Caller{Player: chat.PlayerOf(r)}, 0, func(tx *casino.Tx) error {
			return changeDay(tx, date, hands, func(day *playerDay) {
				for i := len(day.Holds); i < len(hands); i++ {
					if hand.SameRanks(hands[i]) {
						day.Advised[i], mark = true, "This is one of today's hands, which your grid will mark as advised"
					}
				}
			})
		})
		if err != nil {
			return "", err
		}
	}
	return mark, nil
}

// PerfectDay is proved by the records, since it takes five rounds.
var PerfectDay = casino.Trophy{
	Name: "perfect-day", Title: "A perfect day", Deed: "held best in all five of the day's hands", Alias: "High Noon", Bounty: 2000,
	Proven: casino.AtLeast(perfectRecord, 1),
}
