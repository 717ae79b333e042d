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

// again follows a player's finished game with another on the same terms, in the same message.
func (h Host) again(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.open(ctx, req, chat.RoundArg(req), func(_ *casino.Tx, last *match.Match) (match.Playable, match.Opening, error) {
		if last == nil {
			return nil, match.Opening{}, match.ErrUnknownRound
		}
		return last.Game, last.Repeat(req.Arg(1)), nil
	})
}

// openNext opens the match that follows a finished one in a new message, so that the result stays in view.
// If it has been opened already, inPlay answers.
func (h Host) openNext(ctx context.Context, req *bot.Request, after casino.RoundID, open func(*match.Match, casino.InteractionID) (*match.Match, error),
	inPlay func(context.Context, *bot.Request, casino.RoundID) (bot.Reply, error),
) (bot.Reply, error) {
	var drawing post.Drawing
	err := h.change(ctx, req, after, func(m *match.Match) error {
		next, err := open(m, casino.InteractionID(req.ID))
		if err == nil {
			drawing, err = h.post.Opened(next, req)
		}
		return err
	})
	if missed, ok := errors.AsType[match.Missed](err); ok {
		return h.openNext(ctx, req, missed.Round, open, inPlay)
	}
	if next, ok := errors.AsType[match.InPlay](err); ok {
		return inPlay(ctx, req, next.Round)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	return h.post.Answer(drawing), nil
}

func (h Host) rematch(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.openNext(ctx, req, chat.RoundArg(req), h.runner.OpenRematch, h.joinRematch)
}

// joinRematch seats a player in a rematch that another has opened, for a press on the result before it.
func (h Host) joinRematch(ctx context.Context, req *bot.Request, id casino.RoundID) (bot.Reply, error) {
	var drawing post.Drawing
	err := h.change(ctx, req, id, func(m *match.Match) (err error) {
		if err := m.SitAgain(casino.InteractionID(req.ID)); err != nil {
			return err
		}
		m.SpareToken = req.Origin.Token
		drawing, err = h.post.Changed(m)
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return h.post.Afterwards(chat.Private("You have a seat in the next game, further down the channel."), drawing), nil
}

// rejoin is joinRematch for the button in the next game's lobby.
func (h Host) rejoin(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.Seating(ctx, req, func(m *match.Match) error { return m.SitAgain(casino.InteractionID(req.ID)) })
}

var errSequelStarted = bot.Refuse("That has been started already: look for its message further down the channel.")

func (h Host) sequel(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.openNext(ctx, req, chat.RoundArg(req), h.runner.OpenSequel, h.showSequelAgain)
}

// showSequelAgain is for a sequel whose message never arrived.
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
