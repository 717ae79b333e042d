package host

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/post"
)

// Seating is [Host.Press] for a button or a form that takes a seat in the lobby which its first argument names.
// Books that were restored give out their round numbers again, so no stake is taken from a message that is not the lobby's own.
func (h Host) Seating(ctx context.Context, req *bot.Request, sit func(*match.Match) error) (bot.Reply, error) {
	return h.Press(ctx, req, chat.RoundArg(req), func(m *match.Match) error {
		if m.Open() && m.ForChips() && post.OnAnotherMessage(m, req) {
			return bot.Refuse("That message is out of date, and you were not charged. Look for the game further down the channel.")
		}
		return sit(m)
	})
}

func (h Host) join(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.Seating(ctx, req, func(m *match.Match) error { return m.Join(casino.InteractionID(req.ID)) })
}

func (h Host) leave(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.Press(ctx, req, chat.RoundArg(req), (*match.Match).Leave)
}

func (h Host) start(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.Press(ctx, req, chat.RoundArg(req), (*match.Match).Begin)
}

func (h Host) inviteRegulars(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.Press(ctx, req, chat.RoundArg(req), func(m *match.Match) error { return m.InviteRegulars(req.Arg(1) == "true") })
}

func (h Host) wait(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.Press(ctx, req, chat.RoundArg(req), (*match.Match).Wait)
}
