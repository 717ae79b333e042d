package match

import (
	"context"
	"errors"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// Discord may apply a message's edits in any order, and they come from any
// process. So every drawing, whether the answer to a press or the clock's edit,
// is reported to the books once it has landed. If the round has moved on by then,
// the message is due to be drawn again. The last drawing to land is therefore the latest.
const (
	// answerLease is how long the answer to a press has to land before the clock draws in its place.
	answerLease = 5 * time.Second
	// firstFramePause leaves the answer to the press that ended a game in view.
	firstFramePause = 750 * time.Millisecond
)

// gap is the least time between the clock's edits of one message, in which moves gather.
func (r Runner) gap() time.Duration { return r.kit.Beat / 3 }

// press runs a press on the public message of a game for several players, and answers it.
func (r Runner) press(ctx context.Context, req *bot.Request, id casino.RoundID, do func(*match) error) (bot.Reply, error) {
	var shown screen
	err := r.kit.Casino.Change(ctx, chat.CallerOf(req), id, func(tx *casino.Tx) error {
		m, err := r.load(tx)
		if err != nil {
			return err
		}
		if m.about.solo() {
			return errUnknownRound
		}
		if m.behind() {
			if shown, err = r.screenOf(m); err != nil {
				return err
			}
		}
		before := m.stage()
		if err := do(m); err != nil {
			return err
		}
		next, err := r.showChange(m, req, m.stage() != before)
		shown = next
		return err
	})
	if refusal, ok := errors.AsType[bot.Refusal](err); ok && shown.game != nil {
		// The press is of no other use, but it is the only way left to the message.
		shown.notice, err = refusal.UserMessage(), nil
	}
	return r.answer(shown, err)
}

// behind reports whether attempts to draw the message have been failing.
func (m *match) behind() bool { return m.round.Tries > 1 && !m.Followed }

// A stage is what a message's buttons were drawn for.
type stage struct {
	round         casino.RoundID
	started, open bool
	step          int
}

func (m *match) stage() stage {
	s := stage{round: m.round.ID, started: m.Started, open: m.open()}
	if m.Started {
		s.step = m.state.Step()
	}
	return s
}

// showChange commits a match that a press has changed, and returns how to answer.
// A change within a stage is folded into one later edit if another drawing is under way.
func (r Runner) showChange(m *match, req *bot.Request, newStage bool) (screen, error) {
	fold, reveal := !newStage && m.round.DrawAt != 0, false
	m.round.Message = messageOf(req.Origin).String()
	if fold {
		r.drawSoon(m)
	} else {
		m.round.Version, m.round.DrawAt, m.round.Tries = m.round.Version+1, m.tx.Now().Add(answerLease), 0
		if !m.open() {
			reveal = m.claimDrawing()
		}
	}
	var ownViews map[int]message
	if newStage && m.Started {
		ownViews = m.claimOwnViews()
	}
	if err := m.commit(); err != nil {
		return screen{}, err
	}
	shown, err := r.screenOf(m)
	shown.folded, shown.reveal, shown.ownViews = fold, reveal, ownViews
	shown.table.KeepPicture = m.Started && !newStage
	return shown, err
}

// drawSoon leaves a change for the clock to show.
func (r Runner) drawSoon(m *match) {
	if soon := m.tx.Now().Add(r.gap()); m.round.DrawAt == 0 || m.round.DrawAt > soon {
		m.round.DrawAt = soon
	}
	m.round.Version, m.round.Tries = m.round.Version+1, 0
}

// answer turns a committed press into its reply.
func (r Runner) answer(shown screen, err error) (reply bot.Reply, _ error) {
	if err != nil {
		return reply, err
	}
	first, framed := shown.frame(0)
	switch {
	case shown.folded:
		reply = bot.Reply{Silent: true}
	case framed:
		reply = chat.Updating(first)
		reply.Sent = func(_ context.Context, ref bot.MessageRef, err error) { shown.reached(ref, err) }
		reply.Then = func(ctx context.Context, _ func(bot.Reply)) (bot.Reply, error) {
			if pause(ctx, firstFramePause) {
				r.draw(ctx, shown)
			}
			return bot.Reply{Silent: true}, nil
		}
	default:
		reply = chat.Updating(shown.view())
		reply.Sent = func(ctx context.Context, ref bot.MessageRef, err error) {
			if shown.reached(ref, err) {
				r.noteDrawn(ctx, shown)
			}
		}
	}
	if len(shown.ownViews) > 0 {
		sent := reply.Sent
		reply.Sent = func(ctx context.Context, ref bot.MessageRef, err error) {
			sent(ctx, ref, err)
			r.drawOwnViews(ctx, shown)
		}
	}
	if shown.notice != "" {
		reply.FollowUp = new(chat.Aside(shown.notice))
	}
	return reply, nil
}

// pause waits, and reports whether ctx is still alive.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
