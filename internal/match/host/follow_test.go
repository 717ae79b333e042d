package host_test

import (
	"fmt"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/post"
	"github.com/saloon/saloon/internal/standin"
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

func TestAPrivateViewThatLandsLateDoesNotBringBackTheForgotten(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	lobby := w.Reply(ann.Type("/poker duel"))
	w.Reply(ann.Press(lobby, "Start"))
	player := casino.Player{Guild: casino.GuildID(standin.HomeGuild.String()), User: casino.UserID(ann.Person.ID.String()), Name: "ann"}
	var view *bot.Reply
	w.Must(w.Kit.Casino.Look(w.Ctx, player, 1, func(tx *casino.Tx) error {
		m, err := match.In(w.Kit).Load(tx)
		if err != nil {
			return err
		}
		snapshot, err := m.Snapshot()
		view = post.Redrawer{Kit: w.Kit}.Following(snapshot, 0)
		return err
	}))
	w.Reply(ann.Press(w.Reply(ann.Type("/profile forget")), "Forget me"))

	view.Sent(w.Ctx, bot.MessageRef{Token: "late"}, nil)
	if n, err := w.Kit.Casino.CountMemberships(w.Ctx, player.User); n != 0 || err != nil {
		t.Errorf("she is a member %d times: %v", n, err)
	}
}
