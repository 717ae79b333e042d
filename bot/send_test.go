package bot

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/discord"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestPassingFaultsAreRetried(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"429":              {Status: 429, RetryAfter: 20 * time.Millisecond, Times: 2},
		"429 from a proxy": {Status: 429, HTML: true},
		"500":              {Status: 500, Times: 3},
		"502":              {Status: 502, HTML: true, Times: discord.MaxTries - 1},
		"lost response":    {LoseResponse: true},
	} {
		t.Run(name, func(t *testing.T) {
			files := []File{{Name: "a.png", Data: []byte("picture")}}
			r := start(t, command("work", says(Reply{Text: "first", Files: files, Then: func(context.Context, func(Reply)) (Reply, error) {
				return Reply{Text: "last", Files: files}, nil
			}})))
			for _, fault.Route = range []standin.Route{standin.Callback, standin.WebhookEdit} {
				r.Discord.Script(fault)
			}
			m := r.Ask("/work", "last")
			r.Stop()
			r.Check(r.Wait())
			if len(m.Attachments) != 1 || string(m.Attachments[0].Data) != "picture" || len(r.Ann.Messages()) != 1 || strings.Contains(r.Logged.String(), "ERROR") {
				t.Errorf("got %q\n%s", r.Ann.Messages(), r.Logged)
			}
		})
	}
}

func TestRetriesWaitAsToldAndEnd(t *testing.T) {
	tokens := make(chan string, 3)
	r := start(t, command("ping", func(_ context.Context, r *Request) (Reply, error) {
		tokens <- r.Origin.Token
		return Reply{Text: "pong"}, nil
	}))
	const wait = 200 * time.Millisecond
	r.Discord.Script(standin.Fault{Route: standin.Callback, Status: 429, RetryAfter: wait})
	if after := r.Response(r.Sent(r.Ann.Type("/ping"))).After; after < wait {
		t.Errorf("tried again after %v", after)
	}

	r.Discord.Script(standin.Fault{Route: standin.Callback, Status: 503, Times: discord.MaxTries})
	r.Sent(r.Ann.Type("/ping"))
	r.Logs("answered 503")
	r.Discord.Script(standin.Fault{Route: standin.Callback, Status: 429, RetryAfter: time.Hour})
	r.Sent(r.Ann.Type("/ping"))
	r.Logs("answered 429")
	if n := r.Discord.Requests(standin.Callback); n != 1 {
		t.Errorf("%d callbacks got through", n)
	}

	// An error from the transport carries the URL, and so the token.
	token := <-tokens
	r.Discord.Script(standin.Fault{Route: standin.WebhookEdit, LoseResponse: true, Times: -1})
	if err := r.bot.Edit(r.Ctx, MessageRef{Token: token}, Reply{Text: "x"}); err == nil || strings.Contains(err.Error(), token) {
		t.Errorf("got %v", err)
	}
}

func TestAFollowUpIsNeverDoubled(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"lost response": {LoseResponse: true},
		"500":           {Status: 500, CarryOut: true},
		"502":           {Status: 502, HTML: true, CarryOut: true},
	} {
		fault.Route = standin.FollowUp
		t.Run(name, func(t *testing.T) { followUpMeets(t, fault) })
	}
}

func followUpMeets(t *testing.T, fault standin.Fault) {
	t.Parallel()
	release := make(chan struct{})
	r := prepare(t, standintest.New(t), Config{}, withButton(func(context.Context, *Request) (Reply, error) {
		<-release
		return Reply{Text: "news", Files: []File{{Name: "a.txt", Data: []byte("a")}}}, nil
	}))
	r.bot.timing.deferAfter = 10 * time.Millisecond
	r.run().ready()
	r.Discord.Script(standin.Fault{Route: standin.FollowUp, Status: 429}, fault)
	_, in := r.pressGo()
	r.Response(in)
	close(release)
	r.Stop()
	r.Check(r.Wait())
	if got := in.Messages(); len(got) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestTheResultShowsWithoutItsPicture(t *testing.T) {
	r := start(t, command("roll", says(Reply{
		Embeds: []Embed{{Text: "You won", Image: "dice.png"}},
		Files:  []File{{Name: "dice.png", Alt: "Dice", Data: []byte("png")}},
	})))
	if m := r.Ask("/roll", "You won"); m.Embeds[0].Image.URL != "attachment://dice.png" || m.Attachments[0].Alt != "Dice" {
		t.Errorf("got:\n%s", m)
	}
	r.Discord.Script(standin.Fault{Route: standin.Callback, Status: 413, Code: standin.CodeRequestTooLarge})
	if m := r.Ask("/roll", "You won"); len(m.Attachments) > 0 || m.Content != lostFileNote {
		t.Errorf("got:\n%s", m)
	}
}

func TestRateLimitHeadersAreHeededBeforeA429(t *testing.T) {
	t.Parallel()
	reply, told := tracked(Reply{Text: "table"})
	discord := standintest.NewWith(t, standin.Options{RouteWindow: 150 * time.Millisecond})
	r := prepare(t, discord, Config{}, command("table", says(reply))).run().ready()
	r.Ask("/table", "table")
	ref := (<-told).message
	for _, ref := range []MessageRef{ref, {Channel: ref.Channel, Message: ref.Message}} {
		for range 12 {
			r.Check(r.bot.Edit(r.Ctx, ref, Reply{Text: "edited"}))
		}
	}
	if got := discord.Refusals(); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}
