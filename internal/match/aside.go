package match

import (
	"context"
	"encoding/json"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// MoveAside is [Runner.Move] for a press that opens a private message, whose own
// buttons will want [Turn.Redraw]. The press must be answered with a Silent reply
// and that message as its FollowUp: only then does its token reach the game's message.
func (r Runner) MoveAside(ctx context.Context, req *bot.Request, id casino.RoundID, move string, games ...Playable) (Turn, error) {
	return r.moveOwn(ctx, req, id, move, messageOf(req.Origin).String(), games)
}

// Redraw shows the turn in the message with this id, from a press on another.
// It needs no rights in the channel for 15 minutes after [Runner.MoveAside].
func (t Turn) Redraw(ctx context.Context, req *bot.Request, id bot.MessageID) error {
	var stored message
	if json.Unmarshal([]byte(t.aside), &stored) != nil || stored.ID != id {
		if stored = (message{ID: id}); req.CanPost {
			stored.Channel = req.Channel
		}
	}
	return t.Edit(ctx, stored.ref(), t.Reply())
}
