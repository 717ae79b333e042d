package bot

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestPassingFaultsAreRetried(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"429":              {Status: 429, RetryAfter: 20 * time.Millisecond, Times: 2},
		"429 from a proxy": {Status: 429, HTML: true},
		"500":              {Status: 500, Times: 3},
		"502":              {Status: 502, HTML: true, Times: maxTries - 1},
		"lost response":    {LoseResponse: true},
	} {
		t.Run(name, func(t *testing.T) {
			files := []File{{Name: "a.png", Data: []byte("picture")}}
			r := start(t, command("work", says(Reply{Text: "first", Files: files, Then: func(context.Context, func(Reply)) (Reply, error) {
				return Reply{Text: "last", Files: files}, nil
			}})))
			for _, fault.Route = range []standin.Route{standin.Callback, standin.WebhookEdit} {
				r.discord.Script(fault)
			}
			m := r.ask("/work", "last")
			r.stop()
			r.check(r.wait())
			if len(m.Attachments) != 1 || string(m.Attachments[0].Data) != "picture" || len(r.ann.Messages()) != 1 || strings.Contains(r.log.String(), "ERROR") {
				t.Errorf("got %q\n%s", r.ann.Messages(), r.log)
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
	r.discord.Script(standin.Fault{Route: standin.Callback, Status: 429, RetryAfter: wait})
	if after := r.response(r.sent(r.ann.Type("/ping"))).After; after < wait {
		t.Errorf("tried again after %v", after)
	}

	r.discord.Script(standin.Fault{Route: standin.Callback, Status: 503, Times: maxTries})
	r.sent(r.ann.Type("/ping"))
	r.logs("answered 503")
	r.discord.Script(standin.Fault{Route: standin.Callback, Status: 429, RetryAfter: time.Hour})
	r.sent(r.ann.Type("/ping"))
	r.logs("answered 429")
	if n := r.discord.Requests(standin.Callback); n != 1 {
		t.Errorf("%d callbacks got through", n)
	}

	// An error from the transport carries the URL, and so the token.
	token := <-tokens
	r.discord.Script(standin.Fault{Route: standin.WebhookEdit, LoseResponse: true, Times: -1})
	if err := r.bot.Edit(r.ctx, MessageRef{Token: token}, Reply{Text: "x"}); err == nil || strings.Contains(err.Error(), token) {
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
	r.discord.Script(standin.Fault{Route: standin.FollowUp, Status: 429}, fault)
	_, in := r.pressGo()
	r.response(in)
	close(release)
	r.stop()
	r.check(r.wait())
	if got := in.Messages(); len(got) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestTheResultShowsWithoutItsPicture(t *testing.T) {
	r := start(t, command("roll", says(Reply{
		Embeds: []Embed{{Text: "You won", Image: "dice.png"}},
		Files:  []File{{Name: "dice.png", Alt: "Dice", Data: []byte("png")}},
	})))
	if m := r.ask("/roll", "You won"); m.Embeds[0].Image.URL != "attachment://dice.png" || m.Attachments[0].Alt != "Dice" {
		t.Errorf("got:\n%s", m)
	}
	r.discord.Script(standin.Fault{Route: standin.Callback, Status: 413, Code: standin.CodeRequestTooLarge})
	if m := r.ask("/roll", "You won"); len(m.Attachments) > 0 || m.Content != lostFileNote {
		t.Errorf("got:\n%s", m)
	}
}

func TestRateLimitHeadersAreHeededBeforeA429(t *testing.T) {
	t.Parallel()
	reply, told := tracked(Reply{Text: "table"})
	discord := standintest.NewWith(t, standin.Options{RouteWindow: 150 * time.Millisecond})
	r := prepare(t, discord, Config{}, command("table", says(reply))).run().ready()
	r.ask("/table", "table")
	ref := (<-told).message
	for _, ref := range []MessageRef{ref, {Channel: ref.Channel, Message: ref.Message}} {
		for range 12 {
			r.check(r.bot.Edit(r.ctx, ref, Reply{Text: "edited"}))
		}
	}
	if got := discord.Refusals(); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestASpentLimitHoldsBackOnlyItsOwnRequests(t *testing.T) {
	t.Parallel()
	var limits routeLimits
	edit := func(token string) call { return (&Bot{}).editCall(token, original) }
	limits.observe(edit("a"), http.Header{"X-Ratelimit-Limit": {"2"}, "X-Ratelimit-Remaining": {"1"}, "X-Ratelimit-Reset-After": {"3600"}})
	now := time.Now()
	for i, step := range []struct {
		token string
		after time.Duration
		waits bool
	}{
		{"a", 0, false}, {"a", 0, true}, {"b", 0, false}, {"a", time.Hour, false}, {"a", time.Hour, false}, {"a", time.Hour, true},
	} {
		if wait := limits.take(edit(step.token), now.Add(step.after)); wait > 0 != step.waits {
			t.Errorf("request %d waits %v", i+1, wait)
		}
	}
	limits.pauseAll(time.Hour)
	if limits.take(call{path: "/channels/1/messages"}, now) <= 0 || limits.take(edit("b"), now) > 0 {
		t.Error("the global limit covers channels, and not interactions")
	}
}
