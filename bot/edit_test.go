package bot

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/discord"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

type delivery struct {
	message MessageRef
	err     error
}

// tracked returns the reply with a Sent, and what that is told.
func tracked(reply Reply) (Reply, chan delivery) {
	told := make(chan delivery, 8)
	reply.Sent = func(_ context.Context, message MessageRef, err error) { told <- delivery{message, err} }
	return reply, told
}

func TestARequestSaysHowTheBotStands(t *testing.T) {
	r := start(t, command("where", func(_ context.Context, r *Request) (Reply, error) {
		return Reply{Text: fmt.Sprintf("server %t, post %t %t, guest %t, private %t, at %d",
			r.Guild != "", r.CanPost, r.Origin.Channel != "", r.Guest, r.ForcedPrivate, r.Time.UnixMilli())}, nil
	}))
	const member, barred = "server true, post true true, guest false, private false", "server true, post false false, guest false, private false"
	ann, away := []standin.ID{r.Ann.Person.ID}, standin.Channel(standin.HomeGuild+1, "bar")
	for _, test := range []struct {
		place standin.Place
		scene standin.Scene
		want  string
	}{
		{standin.Home(), standin.Scene{}, member},
		{standin.Home(), standin.Scene{Denied: standin.SendInThreads}, member},
		{standin.Home(), standin.Scene{Denied: standin.SendMessages, Thread: true}, member},
		{standin.Home(), standin.Scene{Denied: standin.SendInThreads, Thread: true}, barred},
		{standin.Home(), standin.Scene{Denied: standin.AttachFiles}, barred},
		{standin.DM(r.Ann.Person), standin.Scene{}, "server false, post true true, guest false, private false"},
		{standin.GroupChat("friends"), standin.Scene{Installers: ann}, "server false, post false false, guest true, private false"},
		{away, standin.Scene{Installers: ann}, "server true, post false false, guest true, private false"},
		{away, standin.Scene{Installers: ann, NoExternalApps: true}, "server true, post false false, guest true, private true"},
	} {
		r.Discord.SetScene(test.place, test.scene)
		in := r.Sent(r.Discord.Join(r.Ann.Person, test.place).Force("/where"))
		if m, want := r.Shows(in, "server"), fmt.Sprint(test.want, ", at ", in.ID.Time().UnixMilli()); m.Content != want || m.Ephemeral != test.scene.NoExternalApps {
			t.Errorf("%+v: got %s, want %s", test.scene, m, want)
		}
	}
}

func TestASilentPressKeepsItsMessageInReach(t *testing.T) {
	note, noteTold := tracked(Reply{Text: "your hand"})
	reply, told := tracked(Reply{Silent: true, FollowUp: &note})
	r := start(t, withButton(says(reply)), command("hand", says(reply)))
	r.Discord.SetScene(standin.Home(), standin.Scene{Denied: standin.ChannelRights})
	menu, in := r.pressGo()
	hand := r.Shows(in, "your hand")
	r.Private(hand)
	if m, _ := r.Discord.Message(menu.ID); m.Edits != 0 || r.Response(in).Type != standin.DeferredUpdate {
		t.Errorf("the press changed:\n%s", m)
	}
	for id, d := range map[standin.ID]delivery{menu.ID: <-told, hand.ID: <-noteTold} {
		r.Check(d.err)
		r.Check(r.bot.Edit(r.Ctx, d.message, Reply{Text: "edited"}))
		if m, _ := r.Discord.Message(id); m.Content != "edited" {
			t.Errorf("got:\n%s", m)
		}
	}
	r.Private(r.Ask("/hand", "your hand"))
	r.Check(errors.Join((<-told).err, (<-noteTold).err))
}

func TestSentLearnsOfTheMessageOrOfADeadInteraction(t *testing.T) {
	reply, told := tracked(Reply{Text: "result"})
	r := start(t, command("bet", says(reply)))
	m := r.Ask("/bet", "result")
	if d := <-told; d.err != nil || string(d.message.Message) != m.ID.String() || string(d.message.Channel) != m.Place.Channel.String() {
		t.Errorf("got %+v for message %s", d, m.ID)
	}
	r.Discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	r.Sent(r.Ann.Type("/bet"))
	if d := <-told; !errors.Is(d.err, ErrUnreachable) {
		t.Errorf("got %+v", d)
	}
}

func TestTheProcessThatLostSaysNothing(t *testing.T) {
	reply, told := tracked(Reply{})
	r := start(t, command("bet", func(context.Context, *Request) (Reply, error) {
		return reply, fmt.Errorf("betting: %w", ErrAnsweredElsewhere)
	}))
	r.Sent(r.Ann.Type("/bet"))
	if d := <-told; !errors.Is(d.err, ErrAnsweredElsewhere) || r.Discord.Requests(standin.Callback) != 0 {
		t.Errorf("got %+v after %d callbacks", d, r.Discord.Requests(standin.Callback))
	}
}

func TestAnUpdateCanKeepThePicture(t *testing.T) {
	hand := func(text string) Reply {
		return Reply{Text: text, Embeds: []Embed{{Image: "hand.png"}}, Buttons: [][]Button{{{Label: "Hold", Action: Do("hold")}}}}
	}
	dealt, held := hand("dealt"), hand("held")
	dealt.Files = []File{{Name: "hand.png", Alt: "Five cards", Data: []byte("png")}}
	held.Update, held.KeepFiles = true, true
	dealt, told := tracked(dealt)
	deal := command("deal", says(dealt))
	deal.Actions = map[string]Handler{"hold": says(held)}
	r := start(t, deal)
	first := r.Ask("/deal", "dealt")
	keeps := func(m standin.Message) {
		t.Helper()
		if len(m.Attachments) != 1 || m.Attachments[0].ID != first.Attachments[0].ID || m.Attachments[0].Alt != "Five cards" || m.Embeds[0].Image != first.Embeds[0].Image {
			t.Errorf("got %+v", m)
		}
	}
	keeps(r.Shows(r.Sent(r.Ann.Press(first, "Hold")), "held"))
	held.Text = "edited"
	r.Check(r.bot.Edit(r.Ctx, (<-told).message, held))
	m, _ := r.Discord.Message(first.ID)
	keeps(m)
}

func TestAnUpdateThatKeepsAReplacedPictureIsStillAnswered(t *testing.T) {
	hold := [][]Button{{{Label: "Hold", Action: Do("hold")}}}
	pictured := func(text, name string) Reply {
		return Reply{Text: text, Embeds: []Embed{{Image: name}}, Buttons: hold, Files: []File{{Name: name, Alt: text, Data: []byte("png")}}}
	}
	dealt, told := tracked(pictured("dealt", "first.png"))
	deal := command("deal", says(dealt))
	deal.Actions = map[string]Handler{"hold": says(Reply{Text: "held", Embeds: []Embed{{Image: "first.png"}}, Update: true, KeepFiles: true})}
	r := start(t, deal)
	first := r.Ask("/deal", "dealt")
	r.Check(r.bot.Edit(r.Ctx, (<-told).message, pictured("drawn", "second.png")))
	if m := r.Shows(r.Sent(r.Ann.Press(first, "Hold")), "held"); m.ID != first.ID || len(m.Attachments) != 1 {
		t.Errorf("got %+v", m)
	}
}

func TestEditSaysWhyItFailedAndPostStartsAnew(t *testing.T) {
	reply, told := tracked(Reply{Text: "table"})
	r := start(t, command("table", says(reply)))
	r.Discord.DeleteMessage(r.Ask("/table", "table").ID)
	ref := (<-told).message
	fails := func(ref MessageRef, want error) {
		t.Helper()
		err := r.bot.Edit(r.Ctx, ref, Reply{Text: "x"})
		if err == nil || errors.Is(err, ErrGone) != errors.Is(want, ErrGone) || errors.Is(err, ErrUnreachable) != errors.Is(want, ErrUnreachable) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	posts := func(text string) {
		t.Helper()
		var err error
		ref, err = r.bot.Post(r.Ctx, ref, Reply{Text: "new"})
		r.Check(err)
		r.Check(r.bot.Edit(r.Ctx, ref, Reply{Text: text}))
	}
	fails(ref, ErrGone)
	posts("by token")
	r.Discord.ExpireTokens()
	fails(MessageRef{Token: ref.Token, Message: ref.Message}, ErrUnreachable)
	r.Discord.Script(standin.Fault{Route: standin.ChannelCreate, Status: 502, CarryOut: true})
	posts("by channel")
	if got := r.Ann.Messages(); len(got) != 2 || got[0].Content != "by token" || got[1].Content != "by channel" {
		t.Errorf("got %q", got)
	}
	r.Discord.Script(standin.Fault{Route: standin.ChannelEdit, Status: 503, Times: discord.MaxTries})
	fails(ref, nil)
	r.Discord.SetScene(standin.Home(), standin.Scene{Denied: standin.ChannelRights})
	fails(ref, ErrUnreachable)
	if _, err := r.bot.Post(r.Ctx, MessageRef{Channel: ref.Channel}, Reply{Text: "recap"}); !errors.Is(err, ErrUnreachable) {
		t.Errorf("got %v", err)
	}
	r.Discord.TakeRefusals()
}

func TestEditWaitsForThePressWhoseTokenItUses(t *testing.T) {
	origins, answer := make(chan MessageRef, 1), make(chan struct{})
	t.Parallel()
	r := prepare(t, standintest.NewWith(t, standin.Options{AnswerWithin: time.Minute}), Config{}, withButton(func(_ context.Context, r *Request) (Reply, error) {
		origins <- r.Origin
		<-answer
		return Reply{Silent: true}, nil
	}))
	r.bot.timing.deferAfter, r.bot.timing.lateAfter = time.Minute, time.Minute
	menu, _ := r.run().ready().pressGo()
	origin := <-origins
	briefly, cancel := context.WithTimeout(r.Ctx, 50*time.Millisecond)
	defer cancel()
	if err := r.bot.Edit(briefly, origin, Reply{Text: "too soon"}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("before the press was answered, got %v", err)
	}
	close(answer)
	r.Check(r.bot.Edit(r.Ctx, origin, Reply{Text: "by token"}))
	if m, _ := r.Discord.Message(menu.ID); m.Content != "by token" || r.Discord.Requests(standin.WebhookEdit) != 1 || r.Discord.Requests(standin.ChannelEdit) > 0 {
		t.Errorf("after %v:\n%s", r.Discord.Refusals(), m)
	}
}

func TestAPressOnAMessageThatIsThenDeletedIsStillAnswered(t *testing.T) {
	reply, told := tracked(Reply{Text: "moved", Update: true})
	deleted := make(chan struct{})
	r := start(t, withButton(func(context.Context, *Request) (Reply, error) {
		<-deleted
		return reply, nil
	}))
	menu, in := r.pressGo()
	r.Discord.DeleteMessage(menu.ID)
	close(deleted)
	if response, d := r.Response(in), <-told; response.Type != standin.DeferredUpdate || !errors.Is(d.err, ErrGone) {
		t.Errorf("got %+v, and Sent was told %v", response, d.err)
	}
}
