package host

import (
	"context"
	"errors"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/post"
)

// A buttonMove is what a move's button, menu or form says.
type buttonMove struct {
	step  int
	move  string
	press match.Press
	// afterLostPress is [bot.Request.AfterLostPress].
	afterLostPress func() bool
}

func readMove(req *bot.Request) buttonMove {
	const firstField = 4
	b := buttonMove{step: int(chat.NumberArg(req, 1)), move: req.Arg(2), press: match.Press(max(chat.NumberArg(req, 3), 0)), afterLostPress: req.AfterLostPress}
	if len(req.Selected) > 0 {
		b.move = req.Selected[0]
	}
	for i := firstField; i < len(req.Args); i++ {
		b.move = match.TypedMove(b.move, req.String(req.Arg(i)))
	}
	return b
}

const lostPressText = "One of your taps did not count, so I have waited. Check what is marked, then press again."

// playIn makes the move in a match. It may return a [Notice].
func (b buttonMove) playIn(m *match.Match) error {
	wasAway := m.Away()
	err := m.CheckStep(b.step)
	if err == nil && b.press&match.Submitting != 0 && b.afterLostPress() {
		return Notice(lostPressText)
	}
	if err == nil {
		err = m.Move(b.step, b.move)
	}
	if err == nil && b.step == match.AnyStep {
		post.RedrawIdleFollowers(m)
	}
	if refusal, ok := errors.AsType[bot.Refusal](err); ok && wasAway {
		// Their return must be stored, though their move is not made.
		if _, err := m.MySeat(); err != nil {
			return err
		}
		return Notice(refusal.UserMessage() + " You are being waited for again.")
	}
	return err
}

// move answers any game's move. A secret one that is made in public is confirmed in the player's private view.
func (h Host) move(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	b := readMove(req)
	if b.press&match.OnPrivateView != 0 {
		return h.privateMove(ctx, req, b)
	}
	var snapshot match.Snapshot
	var seat int
	reply, err := h.Press(ctx, req, chat.RoundArg(req), func(m *match.Match) (err error) {
		before := stageOf(m)
		if err := b.playIn(m); err != nil {
			return err
		}
		if stageOf(m) != before || post.RedrawFollower(m) || !m.State().Status().Secret {
			return nil
		}
		seat = m.SeatOf(m.Tx.Me.ID)
		snapshot, err = m.Snapshot()
		return err
	})
	if err == nil && snapshot.State != nil {
		reply.FollowUp = h.post.Following(snapshot, seat)
	}
	return reply, err
}

// openForm answers a [match.Table.FormButton].
func (h Host) openForm(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	b := readMove(req)
	var form bot.Modal
	err := h.Look(ctx, req, chat.RoundArg(req), func(m *match.Match) error {
		if err := m.CheckStep(b.step); err != nil {
			return err
		}
		seat, err := m.MySeat()
		if err != nil {
			return err
		}
		snapshot, err := m.Snapshot()
		if err != nil {
			return err
		}
		former, ok := match.Find[match.Former](snapshot.State)
		if !ok {
			return match.ErrUnknownRound
		}
		form, err = former.Form(snapshot.Table, seat, b.move)
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	if form.Action.Name == "" {
		form.Action = bot.Do(typedAction, slices.Clone(req.Args)...)
		for _, input := range form.Inputs {
			form.Action.Args = append(form.Action.Args, input.Name)
		}
	}
	return bot.Reply{Modal: &form}, nil
}

// MoveSilently makes a move that changes nothing in view, for a press on the match's own message.
// The caller must answer with a Silent reply, which may have a FollowUp. The match must be of one of these games.
func (h Host) MoveSilently(ctx context.Context, req *bot.Request, move string, games ...match.Playable) (match.Snapshot, error) {
	return h.moveUndrawn(ctx, req, move, games, func(m *match.Match) { h.post.Renew(m, req) })
}

// MoveFromElsewhere is [Host.MoveSilently] for a press on another message, which the caller answers. The match's own is redrawn.
func (h Host) MoveFromElsewhere(ctx context.Context, req *bot.Request, move string, games ...match.Playable) (match.Snapshot, error) {
	return h.moveUndrawn(ctx, req, move, games, func(m *match.Match) {
		m.SpareToken = req.Origin.Token
		m.Round.DrawBy(m.Tx.Now())
	})
}

// moveUndrawn makes a move and saves it, but claims no drawing.
func (h Host) moveUndrawn(ctx context.Context, req *bot.Request, move string, games []match.Playable, moved func(*match.Match)) (snapshot match.Snapshot, _ error) {
	err := h.change(ctx, req, chat.RoundArg(req), func(m *match.Match) (err error) {
		if !slices.Contains(games, m.Game) {
			return match.ErrUnknownRound
		}
		if err := m.Move(match.AnyStep, move); err != nil {
			return err
		}
		moved(m)
		if err := m.Save(); err != nil {
			return err
		}
		snapshot, err = m.Snapshot()
		return err
	})
	return snapshot, err
}
