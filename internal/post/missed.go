package post

import (
	"context"
	"errors"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/work"
)

// noteMissed records, if a match has ended, that its players have not seen how.
func noteMissed(m *match.Match) error {
	if m.Open() || m.Next != 0 || !worthTelling(m.Table()) {
		return nil
	}
	people := m.People()
	if err := casino.Books(m.Tx).LoadRecords(people...); err != nil {
		return err
	}
	for _, member := range people {
		casino.Miss(member.Records, m.Round.ID)
	}
	return nil
}

// Telling has a handler's reply followed, in private, by anything that its player is owed.
// [Redrawer.Tick] asks about all the players of one moment together, so a request waits for no read.
func (r Redrawer) Telling(handle bot.Handler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Reply, error) {
		reply, err := handle(ctx, req)
		if reply.Modal != nil || errors.Is(err, bot.ErrAnsweredElsewhere) {
			return reply, err
		}
		sent := reply.Sent
		reply.Sent = func(ctx context.Context, ref bot.MessageRef, failure error) {
			if sent != nil {
				sent(ctx, ref, failure)
			}
			// A refusal may be the missed result's doing, as when a lost bet of everything is made again.
			if _, refused := errors.AsType[bot.Refusal](failure); failure == nil || refused {
				r.Visits.Add(chat.Visit{Player: chat.PlayerOf(req), Token: req.Origin.Token})
			}
		}
		return reply, err
	}
}

const sealRenewedText = "**Your seal has changed.** The books were restored from a backup, so every secret that had not been revealed " +
	"was replaced, and rounds that were open were called off, with their stakes returned. If you had a phrase, set it again with `/profile seed`."

// Tell sends a visitor whatever they are owed.
func (r Redrawer) Tell(ctx context.Context, visit chat.Visit) (err error) {
	defer work.Recover(&err)
	player := visit.Player
	owed, err := r.Casino.Owed(ctx, player)
	if err != nil {
		return err
	}
	var notes []bot.Reply
	if owed.SealRenewed {
		notes = append(notes, bot.Reply{Text: sealRenewedText})
	}
	if owed.Missed != 0 {
		note, err := r.missedReply(ctx, player, owed)
		switch {
		case err == nil:
			notes = append(notes, note)
		case !errors.Is(err, match.ErrUnknownRound):
			return err
		}
	}
	sending, cancel := context.WithTimeout(ctx, answerLease)
	defer cancel()
	for _, note := range notes {
		note.Private = true
		if _, err := r.Post(sending, bot.MessageRef{Token: visit.Token}, note); err != nil && !errors.Is(err, bot.ErrBlocked) {
			return err
		}
	}
	return r.Casino.ClearOwed(context.WithoutCancel(ctx), player, owed)
}

func (r Redrawer) missedReply(ctx context.Context, player casino.Player, owed casino.Owed) (bot.Reply, error) {
	var snapshot match.Snapshot
	err := r.Casino.Look(ctx, player, owed.Missed, func(tx *casino.Tx) error {
		m, err := match.In(r.Kit).Load(tx)
		if err == nil {
			snapshot, err = m.Snapshot()
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	heading := fmt.Sprintf("**You missed this result**, as Discord did not take my answer. It was round %d, and it counted.", owed.Missed)
	if snapshot.Table.Phase == match.CalledOff {
		heading = fmt.Sprintf("**You missed this result**, as Discord did not take my answer. It was round %d.", owed.Missed)
	}
	if owed.MissedCount > 1 {
		heading += fmt.Sprintf(" You missed %s before it: see `/history`.", chat.Counted(owed.MissedCount-1, "other"))
	}
	snapshot.Table.MayRepeat = false
	view := r.View(snapshot)
	return bot.Reply{Text: chat.Lines(heading, view.Text), Embeds: view.Embeds, Files: view.Files}, nil
}
