package bot

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

func home() MessageRef { return MessageRef{Channel: ChannelID(standin.Home().Channel.String())} }

func TestAPostPingsOnlyThoseNamed(t *testing.T) {
	r := start(t, ping())
	reminder := Reply{Text: "@everyone <@1> <@2> <@&3>", Ping: []UserID{"2", "2"}}
	ref, err := r.bot.Post(r.Ctx, home(), reminder)
	r.Check(err)
	r.Check(r.bot.Edit(r.Ctx, ref, reminder))
	if got := r.Ann.Messages()[0].Pings; !slices.Equal(got, []string{"<@2>"}) {
		t.Errorf("pinged %q", got)
	}
}

func TestAPostWithAKeyArrivesOnce(t *testing.T) {
	reply, told := tracked(Reply{Text: "table"})
	r := start(t, command("table", says(reply)))
	r.Ask("/table", "table")
	beside := (<-told).message
	post := func(ref MessageRef, key string) MessageRef {
		t.Helper()
		posted, err := r.bot.Post(r.Ctx, ref, Reply{Text: key, Key: key})
		r.Check(err)
		return posted
	}
	const key = "the recap of the week that ended on 2026-12-27"
	first := post(beside, key)
	if again := post(home(), key); again != first || post(home(), key+"!") == first || len(r.Ann.Messages()) != 3 {
		t.Errorf("got %q", r.Ann.Messages())
	}
	bob := r.Discord.Join(standin.NewPerson("bob"), standin.Channel(standin.HomeGuild, "other"))
	if post(MessageRef{Channel: ChannelID(bob.Place.Channel.String())}, key) == first || len(bob.Messages()) != 1 {
		t.Error("a key in one channel silenced another")
	}
	r.Discord.DeleteMessage(r.Ann.Messages()[1].ID)
	if _, err := r.bot.Post(r.Ctx, beside, Reply{Text: key, Key: key}); !errors.Is(err, ErrGone) {
		t.Errorf("after a moderator deleted it: %v", err)
	}
	r.Discord.SetScene(standin.Home(), standin.Scene{Denied: standin.ChannelRights})
	r.Check(r.bot.Edit(r.Ctx, post(beside, "by token"), Reply{Text: "edited"}))
	r.Discord.TakeRefusals()
}

func TestAutoModsRefusalIsNamedAndNotRetried(t *testing.T) {
	rude := Reply{Text: "varmint", Files: []File{{Name: "a.txt", Data: []byte("a")}}}
	reply, told := tracked(rude)
	r := start(t, command("bet", says(reply)), then(func(context.Context, func(Reply)) (Reply, error) { return rude, nil }))
	r.Discord.SetScene(standin.Home(), standin.Scene{Blocked: []string{"varmint"}})
	r.Private(r.Ask("/bet", blockedText))
	r.Ask("/work", blockedText)
	ref, err := r.bot.Post(r.Ctx, home(), Reply{Text: "polite"})
	r.Check(err)
	_, postErr := r.bot.Post(r.Ctx, home(), rude)
	for _, err := range []error{(<-told).err, postErr, r.bot.Edit(r.Ctx, ref, rude)} {
		if !errors.Is(err, ErrBlocked) {
			t.Errorf("got %v", err)
		}
	}
	if got := r.Discord.TakeRefusals(); len(got) != 4 {
		t.Errorf("got %v", got)
	}
}

func TestAFormUpdatesTheMessageThatOpenedIt(t *testing.T) {
	origins := make(chan MessageRef, 1)
	menu := withButton(says(Reply{Modal: &Modal{Title: "Write", Inputs: []Input{{Name: "line", Label: "Line", MaxLength: 5}}, Action: Do("wrote")}}))
	menu.Actions["wrote"] = func(_ context.Context, r *Request) (Reply, error) {
		origins <- r.Origin
		return Reply{Text: "wrote " + r.String("line"), Update: true}, nil
	}
	r := start(t, menu)
	first, opener := r.pressGo()
	r.Response(opener)
	if _, err := r.Ann.Submit(opener, map[string]string{"Line": "too long"}); err == nil {
		t.Error("the form took more than its MaxLength")
	}
	if m := r.Shows(r.Sent(r.Ann.Submit(opener, map[string]string{"Line": "howdy"})), "wrote howdy"); m.ID != first.ID {
		t.Errorf("got:\n%s", m)
	}
	r.Check(r.bot.Edit(r.Ctx, <-origins, Reply{Text: "edited"}))
	if m, _ := r.Discord.Message(first.ID); m.Content != "edited" || r.Discord.Requests(standin.ChannelEdit) > 0 {
		t.Errorf("got:\n%s", m)
	}
}

func TestCheckTellsADeletedMessageByEitherRoute(t *testing.T) {
	reply, told := tracked(Reply{Text: "table", Files: []File{{Name: "a.txt", Data: []byte("a")}}})
	r := start(t, command("table", says(reply)))
	before := r.Ask("/table", "table")
	ref := (<-told).message
	routes := []MessageRef{{Token: ref.Token}, {Channel: ref.Channel, Message: ref.Message}}
	for _, route := range routes {
		r.Check(r.bot.Check(r.Ctx, route))
	}
	if after, _ := r.Discord.Message(before.ID); after.String() != before.String() {
		t.Errorf("it became:\n%s", after)
	}
	r.Discord.DeleteMessage(before.ID)
	for _, route := range routes {
		if err := r.bot.Check(r.Ctx, route); !errors.Is(err, ErrGone) || errors.Is(err, ErrUnavailable) {
			t.Errorf("got %v", err)
		}
	}
	r.Discord.Script(standin.Fault{Status: 503, Times: -1})
	if err := r.bot.Check(r.Ctx, ref); !errors.Is(err, ErrUnavailable) {
		t.Errorf("while Discord is down: %v", err)
	}
}
