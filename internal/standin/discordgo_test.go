package standin_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// redirect sends what discordgo meant for discord.com to the stand-in.
type redirect struct {
	base string
	next http.RoundTripper
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	moved := req.Clone(req.Context())
	var err error
	moved.URL, err = req.URL.Parse(r.base + strings.TrimPrefix(req.URL.String(), strings.TrimSuffix(discordgo.EndpointAPI, "/")))
	if err != nil {
		return nil, err
	}
	return r.next.RoundTrip(moved)
}

func TestPlainDiscordgoPlaysARound(t *testing.T) {
	t.Parallel()
	s, ctx := standintest.New(t), t.Context()
	session := must(discordgo.New("Bot " + s.Token()))
	session.Client = &http.Client{Transport: redirect{s.APIURL(), &http.Transport{DialContext: s.DialContext}}}
	session.Dialer = &websocket.Dialer{NetDialContext: s.DialContext}
	session.ShouldReconnectOnError = false
	row := func(c discordgo.MessageComponent) []discordgo.MessageComponent {
		return []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{c}}}
	}
	session.AddHandler(func(_ *discordgo.Session, i *discordgo.InteractionCreate) {
		var r discordgo.InteractionResponse
		switch i.Type {
		case discordgo.InteractionApplicationCommand:
			data := i.ApplicationCommandData()
			guest := data.Resolved.Users[data.Options[0].Options[0].Value.(string)]
			r.Type, r.Data = 4, &discordgo.InteractionResponseData{
				Content:    i.Member.User.Username + " greets " + guest.Username,
				Files:      []*discordgo.File{{Name: "a.png", Reader: strings.NewReader("picture")}},
				Components: row(discordgo.Button{Label: "Rename", CustomID: "rename"}),
			}
		case discordgo.InteractionMessageComponent:
			r.Type, r.Data = 9, &discordgo.InteractionResponseData{
				CustomID: "form", Title: "Rename",
				Components: row(discordgo.TextInput{CustomID: "name", Label: "Name", Style: 1}),
			}
		default:
			input := i.ModalSubmitData().Components[0].(*discordgo.ActionsRow).Components[0].(*discordgo.TextInput)
			r.Type, r.Data = 7, &discordgo.InteractionResponseData{
				Content: i.Message.Content + " as " + input.Value, Attachments: &[]*discordgo.MessageAttachment{},
			}
		}
		_ = session.InteractionRespond(i.Interaction, &r) // a refusal fails the test
	})
	if err := session.Open(); err != nil {
		t.Fatal(err)
	}
	must(session.ApplicationCommandBulkOverwrite(standin.BotID.String(), "", []*discordgo.ApplicationCommand{{
		Name: "say", Description: "Say", DefaultMemberPermissions: new(int64(1 << 11)),
		Options: []*discordgo.ApplicationCommandOption{{
			Type: 1, Name: "hello", Description: "Hello",
			Options: []*discordgo.ApplicationCommandOption{{Type: 6, Name: "to", Description: "Whom"}},
		}},
	}}))
	if err := s.WaitReady(ctx); err != nil {
		t.Fatal(err)
	}

	s.Introduce(standin.NewPerson("bob"))
	ann := s.Join(standin.NewPerson("ann"), standin.Home())
	m := must(must(ann.Type("/say hello to:@bob")).Reply(ctx))
	if m.Content != "ann greets bob" || string(m.Attachments[0].Data) != "picture" {
		t.Fatalf("got %s", m)
	}
	opener := must(ann.Press(m, "Rename"))
	must(opener.Wait(ctx))
	after := must(must(ann.Submit(opener, map[string]string{"Name": "Doc"})).Reply(ctx))
	if after.ID != m.ID || after.Content != "ann greets bob as Doc" || len(after.Attachments) != 0 || after.Earlier[0].Content != m.Content {
		t.Errorf("got %s", after)
	}
	if got := s.TakeRefusals(); len(got) != 1 || !strings.Contains(got[0].Reason, "deprecated") {
		t.Errorf("discordgo's form has no labels, and drew %v", got)
	}
}
