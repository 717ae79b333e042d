package standin_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

const modal = `{"type":9,"data":{"custom_id":"m","title":"t","components":[` + input + `]}}`

func TestCallbackPairing(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	_, m := b.say(inRow(button))
	press := func() event { return b.receive(b.ann.Press(m, "b")) }
	submit := func(opener event) event {
		b.do("POST", opener.callback, modal).want(204, 0)
		return b.receive(b.ann.Submit(opener.Interaction, map[string]string{"l": "text"}))
	}
	bodies := map[int]string{
		1: `{"type":1}`, 4: `{"type":4,"data":{"content":"c"}}`, 5: `{"type":5}`, 6: `{"type":6}`,
		7: `{"type":7,"data":{"content":"c"}}`, 8: `{"type":8,"data":{"choices":[]}}`, 9: modal,
	}
	for _, c := range []struct {
		name  string
		act   func() event
		takes []int
	}{
		{"command", b.ping, []int{4, 5, 9}},
		{"button", press, []int{4, 5, 6, 7, 9}},
		{"autocomplete", func() event { return b.receive(b.ann.Suggest("/game bet size:")) }, []int{8}},
		{"modal of a command", func() event { return submit(b.ping()) }, []int{4, 5}},
		{"modal of a button", func() event { return submit(press()) }, []int{4, 5, 6, 7}},
	} {
		for kind, body := range bodies {
			if r := b.do("POST", c.act().callback, body); (r.status == 204) != slices.Contains(c.takes, kind) {
				t.Errorf("%s answered by type %d: got %d %s", c.name, kind, r.status, r.body)
			}
		}
	}
}

func TestDeadlines(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{AnswerWithin: time.Millisecond})
	e := b.ping()
	if _, err := e.Reply(t.Context()); !errors.Is(err, standin.ErrNoAnswer) {
		t.Errorf("got %v, want ErrNoAnswer", err)
	}
	b.do("POST", e.callback, `{"type":5}`).want(404, standin.CodeUnknownInteraction)
	b.wantRefusal("Unknown interaction", false)

	b = online(t, standin.Options{TokenLife: time.Nanosecond})
	e, _ = b.say(`{"content":"c"}`)
	b.do("PATCH", e.original, `{"content":"d"}`).want(401, standin.CodeTokenExpired)
	b.wantRefusal("Invalid Webhook Token", false)
}

func TestOneFirstResponse(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	e := b.ping()
	b.do("POST", e.webhook, `{"content":"early"}`).want(404, standin.CodeUnknownWebhook)
	b.wantRefusal("Unknown Webhook", false)
	r := b.do("POST", e.callback+"?with_response=true", `{"type":4,"data":{"content":"c"}}`).want(200, 0)
	if want := fmt.Sprintf(`"message":{"id":"%s"`, e.Messages()[0].ID); !strings.Contains(r.body, want) {
		t.Errorf("no %s in %s", want, r.body)
	}
	b.do("POST", e.callback, `{"type":5}`).want(400, standin.CodeAlreadyAnswered)
	b.wantRefusal("already been acknowledged", false)

	if again := b.receive(e.Interaction, e.Redeliver()); again.callback != e.callback {
		t.Errorf("redelivered as %s, not %s", again.callback, e.callback)
	}
	b.do("POST", e.callback, `{"type":5}`).want(400, standin.CodeAlreadyAnswered)
	b.wantRefusal("already been acknowledged", true)
}

func TestFirstFollowUpTakesThePlaceOfThinking(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	e := b.ping()
	b.do("POST", e.callback, `{"type":5,"data":{"flags":4096}}`).want(400, standin.CodeInvalidBody)
	b.do("POST", e.callback, `{"type":5}`).want(204, 0)
	if m := e.Messages()[0]; !m.Loading {
		t.Errorf("got %s, want thinking", m)
	}
	b.do("POST", e.webhook, `{"content":"one","flags":64}`).want(200, 0)
	b.do("POST", e.webhook, `{"content":"two","flags":64}`).want(200, 0)
	if got := fmt.Sprint(e.Messages()); got != "[one (private) two]" {
		t.Errorf("got %s", got)
	}
}

func TestEphemeral(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	bob := b.Join(standin.NewPerson("bob"), standin.Home())
	e, m := b.say(`{"content":"c","flags":64}`)
	b.do("PATCH", e.original, `{"content":"d","flags":0}`).want(200, 0)
	if got := fmt.Sprint(b.ann.Messages(), bob.Messages()); got != "[(private) d] []" {
		t.Errorf("ann and bob see %s", got)
	}
	if _, err := bob.PressID(m, "b"); err == nil {
		t.Error("bob pressed a button that he cannot see")
	}
	b.do("PATCH", fmt.Sprintf("/channels/%s/messages/%s", m.Place.Channel, m.ID), `{}`).want(404, standin.CodeUnknownMessage)
	b.do("DELETE", e.original, "").want(204, 0)
	b.do("GET", e.original, "").want(404, standin.CodeUnknownMessage)
}

func TestEdits(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{RouteWindow: time.Nanosecond})
	e, first := b.say(`{"content":"c","attachments":[{"id":"0","description":"alt"}],"components":[{"type":1,"components":[`+button+`]}]}`, "a.png")
	for _, step := range []struct {
		body, want string
		files      []string
	}{
		{`{"components":null}`, "c\n<a.png: alt>\n<b.png: >\n[b]", []string{"b.png"}},
		{`{"attachments":[{"id":"` + first.Attachments[0].ID.String() + `"},{"id":"1"}]}`, "c\n<a.png: alt>\n<d.png: >\n[b]", []string{"c.png", "d.png"}},
		{`{"content":null,"components":[],"embeds":[{"title":"x","url":"https://a"},{"title":"y","url":"https://a"}]}`, "x\n<a.png: alt>\n<d.png: >", nil},
		{`{"attachments":[]}`, "x", nil},
	} {
		b.do("PATCH", e.original, step.body, step.files...).want(200, 0)
		if got := e.Messages()[0].String(); got != step.want {
			t.Errorf("after %s got %q, want %q", step.body, got, step.want)
		}
	}
	b.do("PATCH", e.original, `{"embeds":[]}`).want(400, standin.CodeEmptyMessage)
	for i := range 30 {
		b.do("PATCH", e.original, fmt.Sprintf(`{"content":"%d"}`, i)).want(200, 0)
	}
	if m := e.Messages()[0]; m.Edits != 34 || len(m.Earlier) != 16 || m.Earlier[15].Content != "28" {
		t.Errorf("%d edits, with earlier versions %q", m.Edits, m.Earlier)
	}
}

func TestUpdateMustListItsFiles(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	_, m := b.say(inRow(button), "a.png")
	b.do("POST", b.receive(b.ann.Press(m, "b")).callback, `{"type":7,"data":{"content":"c"}}`).want(204, 0)
	b.wantRefusal("old files may stay or go", false)
}

func TestWhatMerelySeemsToWorkIsRecorded(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	const shown = `"embeds":[{"image":{"url":"attachment://a.png"}}]`
	e, m := b.say(`{"components":[{"type":1,"components":[`+button+`]}],`+shown+`}`, "a.png")
	b.do("PATCH", e.original, "{"+shown+"}").want(200, 0)
	b.wantRefusal("not uploaded in this request", false)

	press := b.receive(b.ann.Press(m, "b"))
	b.do("POST", press.callback, `{"type":6}`).want(204, 0)
	b.do("PATCH", press.original, `{"content":"c"}`).want(200, 0)
	b.do("PATCH", press.webhook+"/messages/"+m.ID.String(), `{"content":"d"}`).want(404, standin.CodeUnknownMessage)
	b.wantRefusal("Unknown Message", false)

	b.do("POST", b.ping().callback, `{"type":9,"data":{"custom_id":"m","title":"t","components":[{"type":1,"components":[{"type":4,"style":1,"label":"l","custom_id":"i"}]}]}}`).want(204, 0)
	b.wantRefusal("deprecated", false)
}

func TestPings(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	const content = `{"content":"@everyone <@1> <@!2> <@&3>"`
	check := func(want ...string) {
		t.Helper()
		seen := b.ann.Messages()
		if got := seen[len(seen)-1].Pings; !slices.Equal(got, want) {
			t.Errorf("pings %q, want %q", got, want)
		}
	}
	e, _ := b.say(content + `,"allowed_mentions":{"parse":[]}}`)
	check()
	b.do("PATCH", e.original, `{}`).want(200, 0)
	check()
	b.wantRefusal("an edit, which notifies nobody", false)
	b.say(content + "}")
	check("<@1>", "<@!2>")
	b.say(content + `,"allowed_mentions":{"users":["4"]}}`)
	b.wantRefusal("4 is not mentioned", false)
	b.say(content + `,"allowed_mentions":{"users":["2"]}}`)
	check("<@!2>")
	b.do("POST", "/channels/"+standin.Home().Channel.String()+"/messages", content+"}").want(200, 0)
	check("@everyone", "<@1>", "<@!2>", "<@&3>")
	b.do("POST", "/channels/9/messages", content+"}").want(404, standin.CodeUnknownChannel)
}

func TestRateLimits(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{RouteWindow: time.Hour})
	e, _ := b.say(`{"content":"c"}`)
	for left := 4; left >= 0; left-- {
		if got := b.do("GET", e.original, "").want(200, 0).header.Get("X-RateLimit-Remaining"); got != fmt.Sprint(left) {
			t.Errorf("%s left, want %d", got, left)
		}
	}
	if r := b.do("GET", e.original, "").want(429, 0); r.header.Get("Retry-After") == "" || !strings.Contains(r.body, `"global":false`) {
		t.Errorf("got %v %s", r.header, r.body)
	}
	b.wantRefusal("route's rate limit", true)

	for sent := 1; b.do("GET", "/users/@me", "").status == 200; sent++ {
		if sent > 5000 {
			t.Fatal("no global limit")
		}
	}
	b.wantRefusal("global limit", false)
	b.say(`{"content":"callbacks are exempt"}`)
}

func TestScriptedFaults(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	const answer = `{"type":4,"data":{"content":"c"}}`
	b.Script(
		standin.Fault{Route: standin.WebhookEdit, Status: 400, Code: 200000},
		standin.Fault{Route: standin.Callback, Status: 502, HTML: true, Times: 2},
		standin.Fault{Status: 429, RetryAfter: 1500 * time.Millisecond},
		standin.Fault{LoseResponse: true, Delay: 20 * time.Millisecond},
	)
	e := b.ping()
	b.do("POST", e.callback, answer).want(502, 0)
	b.do("POST", e.callback, answer).want(502, 0)
	if r := b.do("POST", e.callback, answer).want(429, 0); !strings.Contains(r.body, `"retry_after":1.5`) {
		t.Errorf("got %s", r.body)
	}
	if r := b.do("POST", e.callback, answer); r.err == nil || len(e.Messages()) != 1 || must(e.Wait(t.Context())).After < 20*time.Millisecond {
		t.Fatalf("a lost response gave %+v and messages %q", r, e.Messages())
	}
	b.do("POST", e.callback, answer).want(400, standin.CodeAlreadyAnswered)
	b.wantRefusal("already been acknowledged", true)
	b.do("PATCH", e.original, `{}`).want(400, 200000)

	e, m := b.say(`{"content":"c"}`)
	b.DeleteMessage(m.ID)
	b.do("PATCH", e.original, `{}`).want(404, standin.CodeUnknownMessage)
	b.wantRefusal("Unknown Message", true)
	b.ExpireTokens()
	b.do("POST", e.webhook, `{"content":"c"}`).want(401, standin.CodeTokenExpired)
	b.wantRefusal("Invalid Webhook Token", true)
}

// BenchmarkInteraction is the stand-in's whole share of one command with a picture.
func BenchmarkInteraction(b *testing.B) {
	raw := online(b, standin.Options{DropFiles: true})
	picture := "a.png=" + strings.Repeat("x", 10<<10)
	b.ReportAllocs()
	for b.Loop() {
		raw.say(`{"embeds":[{"title":"t","image":{"url":"attachment://a.png"}}],"components":[{"type":1,"components":`+list(5, button)+`}]}`, picture)
	}
}
