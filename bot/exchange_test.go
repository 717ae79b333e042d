package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
	"github.com/saloon/saloon/internal/work"
)

func TestSlowWorkIsDeferred(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		button, privateCommand bool
		reply                  Reply
		err                    error
		first                  standin.ResponseType
		private, inPlace       bool
	}{
		"command":           {first: standin.Deferred},
		"private command":   {privateCommand: true, first: standin.Deferred, private: true},
		"private reply":     {reply: Reply{Private: true}, first: standin.Deferred, private: true},
		"refusal":           {err: Refuse("result, last"), first: standin.Deferred, private: true},
		"update":            {button: true, reply: Reply{Update: true}, first: standin.DeferredUpdate, inPlace: true},
		"new message":       {button: true, first: standin.DeferredUpdate},
		"private follow-up": {button: true, reply: Reply{Private: true}, first: standin.DeferredUpdate, private: true},
		"refused button":    {button: true, err: Refuse("result, last"), first: standin.DeferredUpdate, private: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			release := make(chan struct{})
			handle := func(context.Context, *Request) (Reply, error) {
				<-release
				test.reply.Text = "result"
				test.reply.Then = func(context.Context, func(Reply)) (Reply, error) { return Reply{Text: "result, last"}, nil }
				return test.reply, test.err
			}
			slow := command("slow", handle)
			slow.Private = test.privateCommand
			r := prepare(t, standintest.New(t), Config{}, slow, withButton(handle))
			r.bot.timing.deferAfter = 10 * time.Millisecond
			r.run().ready()

			var menu standin.Message
			var in *standin.Interaction
			if test.button {
				menu, in = r.pressGo()
			} else {
				in = r.Sent(r.Ann.Type("/slow"))
			}
			first := r.Response(in).Type
			close(release)
			m := r.Shows(in, "result, last")
			if first != test.first || m.Ephemeral != test.private || (m.ID == menu.ID) != test.inPlace {
				t.Errorf("response %d, then:\n%s", first, m)
			}
			r.Stop()
			r.Check(r.Wait())
			for _, seen := range r.Discord.Join(standin.NewPerson("bob"), standin.Home()).Messages() {
				if test.private && seen.Content != "menu" {
					t.Errorf("a bystander sees:\n%s", seen)
				}
			}
		})
	}
}

func TestAHeavyUploadIsDeferredFirst(t *testing.T) {
	r := start(t, command("big", says(Reply{Text: "big", Private: true, Files: []File{{Name: "a.gif", Data: make([]byte, 2*heavyUpload)}}})))
	in := r.Sent(r.Ann.Type("/big"))
	if m := r.Shows(in, "big"); r.Response(in).Type != standin.Deferred || len(m.Attachments) != 1 || !m.Ephemeral {
		t.Errorf("got:\n%s", m)
	}
}

func then(work func(context.Context, func(Reply)) (Reply, error)) Command {
	return command("work", says(Reply{Text: "starting", Then: work}))
}

func TestShowsAreCoalescedAndNeverBlock(t *testing.T) {
	shown, release := make(chan struct{}), make(chan struct{})
	r := start(t, then(func(_ context.Context, show func(Reply)) (Reply, error) {
		for i := range 10_000 {
			show(Reply{Text: fmt.Sprint("step ", i+1)})
		}
		close(shown)
		<-release
		show(Reply{Text: "overtaken"})
		return Reply{Text: "finished"}, nil
	}))
	r.Discord.Script(standin.Fault{Route: standin.WebhookEdit, Delay: 100 * time.Millisecond})
	in := r.Sent(r.Ann.Type("/work"))
	<-shown
	r.Shows(in, "step 10000")
	close(release)
	r.Shows(in, "finished")
	r.Stop()
	r.Check(r.Wait())
	if m := in.Messages()[0]; m.Content != "finished" || m.Edits > 8 {
		t.Errorf("after %d edits:\n%s", m.Edits, m)
	}
}

func TestThensFailureTakesTheMessagesPlace(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		work func() (Reply, error)
		want string
	}{
		"refusal":   {func() (Reply, error) { return Reply{}, Refuse("Too big.") }, "Too big."},
		"error":     {func() (Reply, error) { return Reply{}, errors.New("secret cause") }, apologyText},
		"panic":     {func() (Reply, error) { panic("boom") }, apologyText},
		"malformed": {func() (Reply, error) { return Reply{}, nil }, apologyText},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, then(func(context.Context, func(Reply)) (Reply, error) { return test.work() }))
			if m := r.Ask("/work", test.want); m.Edits != 1 {
				t.Errorf("got:\n%s", m)
			}
		})
	}
}

func TestThenRunsThoughTheReplyIsLost(t *testing.T) {
	ended := make(chan error, 1)
	r := start(t, then(func(ctx context.Context, _ func(Reply)) (Reply, error) {
		ended <- ctx.Err()
		return Reply{Text: "unseen"}, nil
	}))
	r.Discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	r.Sent(r.Ann.Type("/work"))
	if err := <-ended; err == nil {
		t.Error("Then's context is alive, with no message to edit")
	}
}

func TestThenEndsWhenItsMessageIsDeleted(t *testing.T) {
	ended := make(chan struct{})
	r := start(t, then(func(ctx context.Context, show func(Reply)) (Reply, error) {
		defer close(ended)
		for work.Pause(ctx, time.Millisecond) {
			show(Reply{Text: "working"})
		}
		return Reply{}, ctx.Err()
	}))
	r.Discord.DeleteMessage(r.Ask("/work", "working").ID)
	select {
	case <-ended:
	case <-r.Ctx.Done():
		t.Error("the work went on")
	}
}

func TestStoppingFinishesWhatIsInFlight(t *testing.T) {
	began, release := make(chan struct{}), make(chan struct{})
	r := start(t,
		command("bet", func(ctx context.Context, _ *Request) (Reply, error) {
			close(began)
			<-release
			return Reply{Text: "settled"}, ctx.Err()
		}),
		then(func(ctx context.Context, _ func(Reply)) (Reply, error) {
			<-ctx.Done()
			return Reply{Text: "stopped half way"}, nil
		}))
	work := r.Sent(r.Ann.Type("/work"))
	r.Shows(work, "starting")
	bet := r.Sent(r.Ann.Type("/bet"))
	<-began
	r.Stop()
	r.Check(r.Discord.WaitOffline(r.Ctx))
	r.Shows(work, "stopped half way")
	close(release)
	r.Check(r.Wait())
	if got := bet.Messages(); len(got) != 1 || got[0].Content != "settled" {
		t.Errorf("when Run returned: %q", got)
	}
}

func TestStoppingOutlastsAStuckHandler(t *testing.T) {
	t.Parallel()
	r := prepare(t, standintest.New(t), Config{}, command("stuck", func(context.Context, *Request) (Reply, error) {
		<-t.Context().Done()
		return Reply{Text: "late"}, nil
	}))
	r.bot.timing.deferAfter, r.bot.timing.drain, r.bot.timing.lastSends = 0, time.Millisecond, time.Millisecond
	r.run().ready()
	r.Response(r.Sent(r.Ann.Type("/stuck")))
	r.Stop()
	r.Check(r.Wait())
	r.Logs("work unfinished")
}

func TestEditFromAnotherProcess(t *testing.T) {
	origins := make(chan MessageRef, 1)
	first := start(t, withButton(func(_ context.Context, r *Request) (Reply, error) {
		origins <- r.Origin
		return Reply{Text: "joined", Update: true}, nil
	}))
	menu, in := first.pressGo()
	first.Shows(in, "joined")
	origin := <-origins
	first.Stop()
	first.Check(first.Wait())

	r := prepare(t, first.Discord, Config{}, ping())
	early := make(chan error)
	go func() { early <- r.bot.Edit(r.Ctx, origin, Reply{Text: "by token"}) }()
	r.run().Check(<-early)
	if m, _ := r.Discord.Message(menu.ID); m.Content != "by token" || r.Discord.Requests(standin.ChannelEdit) > 0 {
		t.Errorf("got:\n%s", m)
	}

	r.Discord.ExpireTokens()
	r.Check(r.bot.Edit(r.Ctx, origin, Reply{Text: "@everyone by channel"}))
	if m, _ := r.Discord.Message(menu.ID); m.Content != "@everyone by channel" || len(m.Pings) > 0 {
		t.Errorf("got:\n%s", m)
	}
	byToken := r.Discord.Requests(standin.WebhookEdit)
	r.Check(r.bot.Edit(r.Ctx, origin, Reply{Text: "by channel again"}))
	if m, _ := r.Discord.Message(menu.ID); m.Content != "by channel again" || r.Discord.Requests(standin.WebhookEdit) > byToken {
		t.Errorf("the dead token was tried again, or the edit was lost:\n%s", m)
	}
	origin.Message = ""
	if err := r.bot.Edit(r.Ctx, origin, Reply{Text: "no way"}); err == nil || strings.Contains(err.Error(), origin.Token) {
		t.Errorf("with a dead token and no id: %v", err)
	}
}
