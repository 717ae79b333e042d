package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// noteIfMissed is the Sent of a reply that shows how a lone player's bet came out.
func (t Turn) noteIfMissed(ctx context.Context, _ bot.MessageRef, err error) {
	if err == nil {
		return
	}
	t.LogFault(ctx, "cannot note a missed result", t.Casino.Change(ctx, casino.Caller{Player: t.player}, 0, func(tx *casino.Tx) error {
		casino.Miss(tx.Me.Records, t.Round)
		return nil
	}))
}

// giveUp stops drawing a message that nothing can reach, until a press brings a
// new token. If the game is over, its players are shown the end at their next command.
func (r Runner) giveUp(ctx context.Context, s screen) error {
	return r.kit.Casino.ChangeRound(ctx, s.round.Guild, s.round.Round, func(tx *casino.Tx) error {
		m, err := r.load(tx)
		switch {
		case err != nil || m.Followed:
			return err
		case m.round.Message != s.drawing.Message: // a press has come meanwhile
			r.drawSoon(m)
			return m.save()
		}
		m.round.Message, m.round.Tries = message{}.String(), maxTries
		if m.round.Version == s.drawing.Version {
			m.round.DrawAt = 0
		}
		if err := m.missEnd(); err != nil {
			return err
		}
		return m.save()
	})
}

// missEnd records, if the game is over, that its players have not seen how it ended.
func (m *match) missEnd() error {
	if m.phase() != Over || m.Followed {
		return nil
	}
	var people []*bank.Member
	for _, s := range m.Seats {
		if member := m.round.Members[s.Member]; s.character() < 0 && member.User != "" {
			people = append(people, member)
		}
	}
	if err := casino.Books(m.tx).LoadRecords(people...); err != nil {
		return err
	}
	for _, member := range people {
		casino.Miss(member.Records, m.round.ID)
	}
	return nil
}

// TellingMissed adds to a handler's reply, in private, the latest result that
// its player was never shown. If the handler reads nothing of the player's, a
// typed command is worth a read for that, and a press is not.
func (r Runner) TellingMissed(handle bot.Handler, typed bool) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Reply, error) {
		player := chat.PlayerOf(req)
		watched, watch := casino.WatchMissed(ctx, player)
		reply, err := handle(watched, req)
		// A refusal may be the result's doing, as when a lost bet of everything is made again.
		refusal, refused := errors.AsType[bot.Refusal](err)
		if !refused && (err != nil || reply.Modal != nil || reply.FollowUp != nil) {
			return reply, err
		}
		if _, known := watch.Result(); !known && typed && !refused {
			quick, cancel := context.WithTimeout(watched, missedReadLimit)
			defer cancel()
			_ = r.kit.Casino.Look(quick, player, 0, func(*casino.Tx) error { return nil }) // the next command will do as well
		}
		missed, _ := watch.Result()
		if missed.Latest == 0 {
			return reply, err
		}
		note, fault := r.missedReply(ctx, player, missed)
		if r.kit.LogFault(ctx, "cannot show a missed result", fault); note == nil {
			return reply, err
		}
		if refused {
			reply = bot.Reply{Text: refusal.UserMessage(), Private: true, Then: reply.Then}
		}
		reply.FollowUp = note
		return reply, nil
	}
}

// missedReadLimit keeps a command that needs no books from waiting on them.
const missedReadLimit = 250 * time.Millisecond

// errNothingMissed says that the player has been told meanwhile, or has just been forgotten.
var errNothingMissed = errors.New("the missed result is no longer owed")

func (r Runner) missedReply(ctx context.Context, player casino.Player, missed casino.Missed) (*bot.Reply, error) {
	var turn Turn
	err := r.kit.Casino.Look(ctx, player, missed.Latest, func(tx *casino.Tx) error {
		if casino.MissedIn(tx.Me.Records) != missed {
			return errNothingMissed
		}
		m, err := r.load(tx)
		if err == nil {
			turn = r.turn(m)
		}
		return err
	})
	switch {
	case errors.Is(err, errNothingMissed):
		return nil, nil
	case errors.Is(err, errUnknownRound): // it has been cleared out
		return nil, r.kit.Casino.ClearMissed(ctx, player, missed)
	case err != nil:
		return nil, err
	}
	reply := turn.State.View(turn.Table)
	heading := fmt.Sprintf("**You missed this result**, as Discord did not take my answer. It was round %d, and it counted.", missed.Latest)
	if missed.Count > 1 {
		heading += fmt.Sprintf(" So did %s before it: see `/history`.", chat.Counted(missed.Count-1, "other"))
	}
	return &bot.Reply{
		Text: chat.Lines(heading, reply.Text, turn.trophyLines()), Embeds: reply.Embeds, Files: reply.Files,
		Sent: func(ctx context.Context, _ bot.MessageRef, err error) {
			if err == nil {
				r.kit.LogFault(ctx, "cannot note that a missed result was shown", r.kit.Casino.ClearMissed(ctx, player, missed))
			}
		},
	}, nil
}
