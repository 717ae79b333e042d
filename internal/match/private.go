package match

import (
	"context"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// privateMove answers with the player's own view. If the button was stale, that is the view of the step that has come since.
func (r Runner) privateMove(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	reply, err := r.private(ctx, req, true, func(m *match) error {
		step, waiting := m.state.Step(), slices.Clone(m.state.Waiting())
		if !m.open() || int(chat.NumberArg(req, 1)) != step {
			m.notice = "-# That came too late to count."
			return nil
		}
		err := r.move(m, req)
		if !m.open() || m.state.Step() != step || !slices.Equal(m.state.Waiting(), waiting) {
			r.drawSoon(m)
		}
		return err
	})
	return chat.Updating(reply), err
}

// openPrivate answers in silence and follows up, which makes this press's token a fresh way to the public message.
func (r Runner) openPrivate(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	reply, err := r.private(ctx, req, false, func(m *match) error {
		m.round.Message = messageOf(req.Origin).String()
		if !m.behind() {
			return nil
		}
		r.drawSoon(m)
		return m.save() // even if the game is over
	})
	return bot.Reply{Silent: true, FollowUp: &reply}, err
}

func (r Runner) refreshPrivate(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	reply, err := r.private(ctx, req, true, func(*match) error { return nil })
	return chat.Updating(reply), err
}

// private runs a seated player's press, and returns their own view of the game.
// If the press was on that view, it follows the game from now on.
func (r Runner) private(ctx context.Context, req *bot.Request, onOwnView bool, do func(*match) error) (bot.Reply, error) {
	var m *match
	var t Table
	var at int
	err := r.kit.Casino.Change(ctx, chat.CallerOf(req), chat.RoundArg(req), func(tx *casino.Tx) (err error) {
		if m, err = r.load(tx); err != nil {
			return err
		}
		if !m.Started || m.about.solo() {
			return errUnknownRound
		}
		if at, err = m.mySeat(); err != nil {
			return err
		}
		wasOpen := m.open()
		if err = do(m); err == nil && wasOpen {
			if onOwnView {
				m.Seats[at].View = &ownView{Message: messageOf(req.Origin), Step: m.state.Step(), Left: followedSteps}
			}
			err = m.commit()
		}
		t = m.table(r.kit)
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	t.private = true
	reply, ok := m.state.Private(t, at)
	if !ok {
		return bot.Reply{}, errUnknownRound
	}
	reply.Text, reply.Private = chat.Lines(reply.Text, m.notice), true
	return reply, nil
}
