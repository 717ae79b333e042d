package chat

import (
	"context"

	"github.com/saloon/saloon/bot"
)

// Confirming asks in private before something that cannot be undone. Each action's
// first argument becomes the asker's id, which [OwnButton] checks.
func Confirming(r *bot.Request, question, label, yes, no string, args ...string) bot.Reply {
	reply, args := Private(question), append([]string{string(r.User.ID)}, args...)
	reply.Buttons = [][]bot.Button{{
		{Label: "Never mind", Action: bot.Do(no, args...)},
		{Label: label, Style: bot.Danger, Action: bot.Do(yes, args...)},
	}}
	return reply
}

// OwnButton refuses anyone but the person whom a confirmation asked.
func OwnButton(handle bot.Handler) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		if r.Arg(0) != string(r.User.ID) {
			return bot.Reply{}, bot.Refuse("That question was put to someone else.")
		}
		return handle(ctx, r)
	}
}
