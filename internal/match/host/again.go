package host

import (
	"context"
	"errors"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/post"
)

// errNext ends a transaction that has found that a press is for the round after its own.
var errNext = errors.New("the round has a successor")

// again follows a finished match with another on the same terms.
func (h Host) again(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	var drawing post.Drawing
	var next casino.RoundID
	err := h.change(ctx, req, chat.RoundArg(req), func(m *match.Match) error {
		next = m.Rematch
		if next != 0 {
			return errNext
		}
		second, err := h.follow(m, req)
		if err != nil {
			return err
		}
		if drawing, err = h.post.Pressed(second, req, true); err != nil {
			return err
		}
		return h.post.HandOver(m, second)
	})
	if inPlay, ok := errors.AsType[match.InPlay](err); ok {
		return h.bringBack(ctx, req, inPlay.Round, nil)
	}
	switch {
	case errors.Is(err, errNext):
		return h.Press(ctx, req, next, func(m *match.Match) error { return m.SitAgain(casino.InteractionID(req.ID)) })
	case err != nil:
		return bot.Reply{}, err
	}
	return h.post.Answer(drawing), nil
}

func (h Host) follow(m *match.Match, req *bot.Request) (*match.Match, error) {
	interaction := casino.InteractionID(req.ID)
	if !m.Game.Info().ForOne() {
		return h.runner.OpenRematch(m, interaction)
	}
	if err := m.CheckLatest(); err != nil {
		return nil, err
	}
	return h.runner.Open(m.Tx, m.Game, m.Repeat(req.Arg(1)), interaction)
}

// rejoin is again for the button in the next game's lobby.
func (h Host) rejoin(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.Seating(ctx, req, func(m *match.Match) error { return m.SitAgain(casino.InteractionID(req.ID)) })
}

var errSequelStarted = bot.Refuse("That has been started already: look for its message further down the channel.")

// sequel starts a finished match's sequel in a new message. If that message never arrived, it shows the sequel again.
func (h Host) sequel(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	var drawing post.Drawing
	err := h.change(ctx, req, chat.RoundArg(req), func(first *match.Match) error {
		m, err := h.runner.OpenSequel(first, casino.InteractionID(req.ID))
		if err == nil {
			drawing, err = h.post.Opened(m, req)
		}
		return err
	})
	if inPlay, ok := errors.AsType[match.InPlay](err); ok {
		return h.showSequelAgain(ctx, req, inPlay.Round)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	return h.post.Answer(drawing), nil
}

func (h Host) showSequelAgain(ctx context.Context, req *bot.Request, id casino.RoundID) (bot.Reply, error) {
	reply, err := h.bringBack(ctx, req, id, func(m *match.Match) error {
		if !post.Behind(m) {
			return errSequelStarted
		}
		return nil
	})
	if errors.Is(err, match.ErrUnknownRound) {
		err = errSequelStarted
	}
	return reply, err
}
