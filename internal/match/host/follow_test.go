package host_test

import (
	"fmt"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

func stepAtEachGuess(g guess) match.Status {
	status := g.status()
	status.Step = len(g.Guesses) - len(status.Waiting)
	return status
}

func TestAPrivateViewFollowsAStepThatAPublicPressEnds(t *testing.T) {
	t.Parallel()
	viewed := *game
	viewed.Status = stepAtEachGuess
	viewed.View = func(g guess, t match.Table) bot.Reply {
		if t.Private {
			return bot.Reply{Text: fmt.Sprint(len(g.waiting()), " to go"), Buttons: [][]bot.Button{{t.PrivateButton("Count again")}}}
		}
		reply := g.view(t)
		reply.Buttons = [][]bot.Button{{t.PrivateButton("Count")}}
		return reply
	}
	w := chattest.NewTown(t, chat.Family{
		Slash: func(k *chat.Kit) bot.Command { return host.In(k).Command(&viewed, "guess", "Guess") },
		Games: []chat.Game{&viewed},
	})
	ann, bob := w.Seat("ann"), w.Seat("bob")
	public := w.Reply(ann.Type("/guess"))
	w.Reply(bob.Press(public, "Join"))
	public = w.Reply(ann.Press(public, "Start"))
	own := w.Reply(ann.Press(public, "Count"))
	w.Says(w.Reply(ann.Press(own, "Count again")), "2 to go")

	w.Reply(bob.Pick(public, "3"))
	_, err := w.Await(own.ID, "1 to go")
	w.Must(err)
}
