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
	ref, err := r.bot.Post(r.ctx, home(), reminder)
	r.check(err)
	r.check(r.bot.Edit(r.ctx, ref, reminder))
	if got := r.ann.Messages()[0].Pings; !slices.Equal(got, []string{"<@2>"}) {
		t.Errorf("pinged %q", got)
	}
}

func TestAPostWithAKeyArrivesOnce(t *testing.T) {
	reply, told := tracked(Reply{Text: "table"})
	r := start(t, command("table", says(reply)))
	r.ask("/table", "table")
	beside := (<-told).message
	post := func(ref MessageRef, key string) MessageRef {
		t.Helper()
		posted, err := r.bot.Post(r.ctx, ref, Reply{Text: key, Key: key})
		r.check(err)
		return posted
	}
	const key = "the recap of the week that ended on 2026-12-27"
	first := post(beside, key)
	if again := post(home(), key); again != first || post(home(), key+"!") == first || len(r.ann.Messages()) != 3 {
		t.Errorf("got %q", r.ann.Messages())
	}
	bob := r.discord.Join(standin.NewPerson("bob"), standin.Channel(standin.HomeGuild, "other"))
	if post(MessageRef{Channel: ChannelID(bob.Place.Channel.String())}, key) == first || len(bob.Messages()) != 1 {
		t.Error("a key in one channel silenced another")
	}
	r.discord.DeleteMessage(r.ann.Messages()[1].ID)
	if _, err := r.bot.Post(r.ctx, beside, Reply{Text: key, Key: key}); !errors.Is(err, ErrGone) {
		t.Errorf("after a moderator deleted it: %v", err)
	}
	r.discord.SetScene(standin.Home(), standin.Scene{Denied: standin.ChannelRights})
	r.check(r.bot.Edit(r.ctx, post(beside, "by token"), Reply{Text: "edited"}))
	r.discord.TakeRefusals()
}

func TestAutoModsRefusalIsNamedAndNotRetried(t *testing.T) {
	rude := Reply{Text: "varmint", Files: []File{{Name: "a.txt", Data: []byte("a")}}}
	reply, told := tracked(rude)
	r := start(t, command("bet", says(reply)), then(func(context.Context, func(Reply)) (Reply, error) { return rude, nil }))
	r.discord.SetScene(standin.Home(), standin.Scene{Blocked: []string{"varmint"}})
	r.private(r.ask("/bet", blockedText))
	r.ask("/work", blockedText)
	ref, err := r.bot.Post(r.ctx, home(), Reply{Text: "polite"})
	r.check(err)
	_, postErr := r.bot.Post(r.ctx, home(), rude)
	for _, err := range []error{(<-told).err, postErr, r.bot.Edit(r.ctx, ref, rude)} {
		if !errors.Is(err, ErrBlocked) {
			t.Errorf("got %v", err)
		}
	}
	if got := r.discord.TakeRefusals(); len(got) != 4 {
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
	r.response(opener)
	if _, err := r.ann.Submit(opener, map[string]string{"Line": "too long"}); err == nil {
		t.Error("the form took more than its MaxLength")
	}
	if m := r.shows(r.sent(r.ann.Submit(opener, map[string]string{"Line": "howdy"})), "wrote howdy"); m.ID != first.ID {
		t.Errorf("got:\n%s", m)
	}
	r.check(r.bot.Edit(r.ctx, <-origins, Reply{Text: "edited"}))
	if m, _ := r.discord.Message(first.ID); m.Content != "edited" || r.discord.Requests(standin.ChannelEdit) > 0 {
		t.Errorf("got:\n%s", m)
	}
}
