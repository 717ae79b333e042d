package host

import (
	"context"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/post"
)

// privateMove answers with the player's own view. If the button was stale, that is the view of the step that has come since.
func (h Host) privateMove(ctx context.Context, req *bot.Request, b buttonMove) (bot.Reply, error) {
	return h.pressPrivate(ctx, req, "", func(m *match.Match) error {
		if m.CheckStep(b.step) != nil {
			return Notice("-# That came too late to count.")
		}
		if b.step == match.AnyStep {
			h.post.Soon(m)
		}
		return b.playIn(m)
	})
}

func (h Host) refreshView(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.pressPrivate(ctx, req, req.Arg(1), func(*match.Match) error { return nil })
}

// pressPrivate is [Host.Press] for a press on a player's private view, which it answers with, and which follows
// the match from then on. The match's own message is redrawn if the step, or who is awaited, has changed.
func (h Host) pressPrivate(ctx context.Context, req *bot.Request, carried string, do func(*match.Match) error) (bot.Reply, error) {
	var snapshot match.Snapshot
	var drawing post.Drawing
	var notice string
	var seat int
	err := h.change(ctx, req, chat.RoundArg(req), func(m *match.Match) (err error) {
		seat, err = viewerOf(m)
		if err != nil {
			return err
		}
		before, waiting := stageOf(m), slices.Clone(m.State().Status().Waiting)
		notice, err = splitNotice(do(m))
		if err != nil {
			return err
		}
		if before.open && !post.Replaced(m, req.Origin) {
			m.SpareToken = req.Origin.Token
			post.Follow(m, m.Tx.Me.ID, req.Origin, m.Step())
		}
		switch {
		case stageOf(m) != before:
			drawing, err = h.post.Changed(m)
		case before.open && (post.Behind(m) || !slices.Equal(m.State().Status().Waiting, waiting)):
			h.post.Soon(m)
			err = m.Save()
		case before.open:
			err = m.Save()
		}
		if err == nil {
			snapshot, err = m.Snapshot()
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	snapshot.Table.Carried = carried
	reply := chat.Updating(snapshot.For(seat))
	reply.Text = chat.Lines(reply.Text, notice)
	return h.post.Afterwards(reply, drawing), nil
}

// openView answers in silence and follows up, which makes this press's token a fresh way to the match's own message.
func (h Host) openView(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	var snapshot match.Snapshot
	var seat int
	err := h.change(ctx, req, chat.RoundArg(req), func(m *match.Match) (err error) {
		seat, err = viewerOf(m)
		if err != nil {
			return err
		}
		h.post.Renew(m, req)
		if err := m.Save(); err != nil {
			return err
		}
		snapshot, err = m.Snapshot()
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	snapshot.Table.Carried = req.Arg(1)
	return bot.Reply{Silent: true, FollowUp: h.post.Following(snapshot, seat)}, nil
}

// viewerOf returns the seat of a player who asks for their private view.
func viewerOf(m *match.Match) (int, error) {
	switch {
	case !m.Started || m.Game.Info().ForOne():
		return 0, match.ErrUnknownRound
	case m.Phase() == match.CalledOff:
		return 0, bot.Refuse("This game was called off, and every stake on it was returned.")
	}
	return m.MySeat()
}
