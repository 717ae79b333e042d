package standin_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

func TestChannelRoutesNeedTheirPermissions(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{RouteWindow: time.Nanosecond})
	_, m := b.say(`{"content":"a"}`)
	post := fmt.Sprintf("/channels/%s/messages", m.Place.Channel)
	edit, text, embed := post+"/"+m.ID.String(), `{"content":"b"}`, `{"embeds":[{"title":"b"}]}`
	for _, test := range []struct {
		scene              standin.Scene
		method, path, body string
		files              []string
		code               int
	}{
		{standin.Scene{Denied: standin.ViewChannel}, "PATCH", edit, text, nil, standin.CodeMissingAccess},
		{standin.Scene{Denied: standin.SendMessages}, "PATCH", edit, text, nil, 0},
		{standin.Scene{Denied: standin.SendMessages}, "PATCH", edit, embed, nil, standin.CodeMissingPermissions},
		{standin.Scene{Denied: standin.SendMessages}, "POST", post, text, nil, standin.CodeMissingPermissions},
		{standin.Scene{Denied: standin.SendMessages, Thread: true}, "POST", post, text, nil, 0},
		{standin.Scene{Denied: standin.SendInThreads, Thread: true}, "POST", post, text, nil, standin.CodeMissingPermissions},
		{standin.Scene{Denied: standin.AttachFiles}, "POST", post, text, []string{"a.png"}, standin.CodeMissingPermissions},
		{standin.Scene{Installers: []standin.ID{1}}, "PATCH", edit, text, nil, standin.CodeMissingAccess},
	} {
		b.SetScene(standin.Home(), test.scene)
		status := 403
		if test.code == 0 {
			status = 200
		}
		b.do(test.method, test.path, test.body, test.files...).want(status, test.code)
	}
}

func TestAUserInstallHasFiveFollowUpsAndItsInstallersName(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{RouteWindow: time.Nanosecond})
	b.do("PUT", commandsPath, `[{"name":"ping","description":"d","integration_types":[0,1]}]`).want(200, 0)
	b.SetScene(standin.Home(), standin.Scene{Installers: []standin.ID{b.ann.Person.ID}})
	e, m := b.say(`{"content":"a"}`)
	for range 5 {
		b.do("POST", e.webhook, `{"content":"b"}`).want(200, 0)
	}
	b.do("POST", e.webhook, `{"content":"b"}`).want(400, standin.CodeTooManyFollowUps)

	bob := b.Join(standin.NewPerson("bob"), standin.Home())
	owners := b.receive(bob.PressID(m, "join")).fields["authorizing_integration_owners"]
	if string(owners) != fmt.Sprintf(`{"1":"%s"}`, b.ann.Person.ID) || len(bob.Menu()) > 0 {
		t.Errorf("Bob pressed through %s, and is offered %v", owners, bob.Menu())
	}
}

func TestRegistrationRespectsTheApplication(t *testing.T) {
	t.Parallel()
	start(t, standin.Options{EntryPoint: true}).do("PUT", commandsPath, `[]`).want(400, standin.CodeEntryPointRemoved)
	start(t, standin.Options{NoUserInstall: true}).
		do("PUT", commandsPath, `[{"name":"a","description":"d","integration_types":[1]}]`).want(400, standin.CodeInvalidBody)
}

func TestWhatWouldShowBadlyIsRecorded(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	b.say(`{"content":"A♠\ufe0e K♥"}`)
	b.wantRefusal("U+FE0E", false)
	b.say(`{"embeds":[{"image":{"url":"attachment://a.png"}}],"attachments":[{"id":"0","description":"Dice"}]}`, "a.png")
	b.wantRefusal("embeds.0.image.description", false)
}
