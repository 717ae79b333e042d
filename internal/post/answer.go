package post

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/work"
)

// Answer turns a committed drawing into the reply to its request.
func (r Redrawer) Answer(d Drawing) bot.Reply {
	if !d.public {
		return r.Afterwards(bot.Reply{Silent: true}, d)
	}
	if first, framed := d.frame(0); framed {
		first.Update = d.update
		first.Sent = func(_ context.Context, ref bot.MessageRef, err error) {
			if err == nil {
				d.to = addressOf(ref, d.at)
			}
		}
		first.Then = silently(func(ctx context.Context) {
			if work.Pause(ctx, r.Beat/2) { // the answer to the press that ended the game stays in view
				r.Draw(ctx, d)
			}
		})
		return first
	}
	reply, later := r.view(d)
	reply.Update = d.update
	reply.Sent = func(ctx context.Context, ref bot.MessageRef, err error) {
		if err != nil {
			r.report(ctx, d.landing(false))
			return
		}
		d.to = addressOf(ref, d.at)
		r.report(ctx, d.landing(true))
	}
	if len(d.followers) > 0 || later.Draw != nil || d.retired != (address{}) {
		reply.Then = silently(func(ctx context.Context) {
			r.drawFollowers(ctx, d)
			r.retire(ctx, d)
			r.illustrate(ctx, d, later)
		})
	}
	return reply
}

// Afterwards has a drawing sent once a reply that does not show it has been.
func (r Redrawer) Afterwards(reply bot.Reply, d Drawing) bot.Reply {
	if d.public || len(d.followers) > 0 {
		reply.Then = silently(func(ctx context.Context) { r.Draw(ctx, d) })
	}
	return reply
}

// silently makes a [bot.Reply.Then] of work that leaves the reply's own message alone.
func silently(work func(context.Context)) func(context.Context, func(bot.Reply)) (bot.Reply, error) {
	return func(ctx context.Context, _ func(bot.Reply)) (bot.Reply, error) {
		work(ctx)
		return bot.Reply{Silent: true}, nil
	}
}

// retire takes the buttons off a message that a new one has replaced. If that fails they still work.
func (r Redrawer) retire(ctx context.Context, d Drawing) {
	if d.retired == (address{}) || d.retired.Gone {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, answerLease)
	defer cancel()
	_ = r.Edit(ctx, d.retired.ref(), bot.Reply{Text: "**" + d.Table.Heading() + "** goes on in a newer message."})
}
