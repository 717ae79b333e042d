// Package host is where a match meets its players: it opens games, answers
// every game's buttons, keeps the timers, and has the views that all games share.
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

// A Host answers for the games that a kit's families list. It holds nothing of its own.
type Host struct {
	kit    *chat.Kit
	runner match.Runner
	post   post.Redrawer
}

// In returns the host of a kit's games.
func In(kit *chat.Kit) Host { return Host{kit, match.In(kit), post.Redrawer{Kit: kit, View: View}} }

// The actions of the buttons that only this package's views have.
const (
	leaveAction    = "match-leave"
	startAction    = "match-start"
	waitAction     = "match-wait"
	rejoinAction   = "match-rejoin"
	regularsAction = "match-regulars"
	returnAction   = "match-return"
	offerAction    = "match-offer"
	// typedAction submits a form. Its arguments are those of a move, and then the names of the fields.
	typedAction = "match-typed"
)

// Actions answer the buttons that every game shares.
func (h Host) Actions() map[string]bot.Handler {
	return map[string]bot.Handler{
		match.MoveAction: h.move, match.FormAction: h.openForm, typedAction: h.move,
		match.ViewAction: h.openView, match.RefreshAction: h.refreshView,
		match.JoinAction: h.join, leaveAction: h.leave, startAction: h.start, waitAction: h.wait, regularsAction: h.inviteRegulars,
		match.AgainAction: h.again, match.RematchAction: h.rematch, rejoinAction: h.rejoin, match.SequelAction: h.sequel,
		returnAction: h.returnToMatch, offerAction: h.takeOffer, match.RulesAction: h.showRules,
	}
}

// Telling is [post.Redrawer.Telling].
func (h Host) Telling(handle bot.Handler) bot.Handler { return h.post.Telling(handle) }

// change runs a request's transaction on a match.
func (h Host) change(ctx context.Context, req *bot.Request, id casino.RoundID, do func(*match.Match) error) error {
	return h.kit.Casino.Change(ctx, chat.CallerOf(req), id, func(tx *casino.Tx) error {
		m, err := h.runner.Load(tx)
		if err != nil {
			return err
		}
		return do(m)
	})
}

// Look reads a match for a request, and changes nothing.
func (h Host) Look(ctx context.Context, req *bot.Request, id casino.RoundID, look func(*match.Match) error) error {
	return h.kit.Casino.Look(ctx, chat.PlayerOf(req), id, func(tx *casino.Tx) error {
		m, err := h.runner.Load(tx)
		if err != nil {
			return err
		}
		return look(m)
	})
}

// A Notice is what a press returns, in place of nil, to tell its player something in private. The press still counts.
type Notice string

func (n Notice) Error() string { return string(n) }

// splitNotice tells a [Notice] from a true error.
func splitNotice(err error) (string, error) {
	if notice, ok := errors.AsType[Notice](err); ok {
		return string(notice), nil
	}
	return "", err
}

func withNotice(reply bot.Reply, notice string) bot.Reply {
	if notice != "" {
		reply.FollowUp = new(chat.Private(notice))
	}
	return reply
}

// A stage is what a message's buttons and picture were drawn for.
type stage struct {
	open bool
	step int
}

func stageOf(m *match.Match) stage { return stage{m.Open(), m.Step()} }

// Press runs a press on a match's own message, or a form that was opened there, and answers it with the match as it then stands.
func (h Host) Press(ctx context.Context, req *bot.Request, id casino.RoundID, do func(*match.Match) error) (bot.Reply, error) {
	var drawing post.Drawing
	var notice string
	behind := false
	err := h.change(ctx, req, id, func(m *match.Match) (err error) {
		behind = post.Behind(m)
		if behind {
			drawing, err = h.post.AsItIs(m)
			if err != nil {
				return err
			}
		}
		before := stageOf(m)
		notice, err = splitNotice(do(m))
		if err != nil {
			return err
		}
		drawing, err = h.post.Pressed(m, req, stageOf(m) != before)
		return err
	})
	if refusal, ok := errors.AsType[bot.Refusal](err); ok && behind {
		// The press is of no other use, but it is the only way left to the message.
		notice, err = refusal.UserMessage(), nil
	}
	if err != nil {
		return bot.Reply{}, err
	}
	return withNotice(h.post.Answer(drawing), notice), nil
}
