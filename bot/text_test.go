package bot

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

// The stand-in objects to any bare sign that it is sent.
func TestSuitSignsStayText(t *testing.T) {
	const hand = "A♠ K♥ Q♦ J♣"
	c := command("hand", func(_ context.Context, r *Request) (Reply, error) {
		if typed := r.String("cards"); typed != hand {
			return Reply{}, fmt.Errorf("read %+q", typed)
		}
		return Reply{
			Text:    hand + " ♥\ufe0f ♠\ufe0e",
			Embeds:  []Embed{{Title: hand, Text: hand, Footer: hand, Fields: []Field{{hand, strings.Repeat("♠", maxFieldText)}}}},
			Select:  &Select{Placeholder: hand, Choices: []Choice{{hand, "v"}}, Action: Do("pick")},
			Buttons: [][]Button{{{Label: strings.Repeat("♦", maxButtonLabel), Action: Do("hold")}}},
		}, nil
	})
	c.Options = []Option{{Name: "cards", Description: hand, Suggest: func(context.Context, *Request, string) []Choice { return []Choice{{hand, "v"}} }}}
	r := start(t, c)
	typing := r.Sent(r.Ann.Suggest("/hand cards:a"))
	m := r.Shows(r.Sent(r.Ann.SubmitName(typing, r.Response(typing).Choices[0])), hand)
	if want := "A♠\ufe0e K♥\ufe0e Q♦\ufe0e J♣\ufe0e ♥\ufe0f ♠\ufe0e\n"; !strings.HasPrefix(m.Content, want) {
		t.Errorf("got %+q", m.Content)
	}
}

func TestPastedMentionsAreLookedUp(t *testing.T) {
	c := command("who", func(_ context.Context, r *Request) (Reply, error) {
		u, ok := r.Person("text")
		return Reply{Text: fmt.Sprintf("%t: %s.", ok, u.Name)}, nil
	})
	c.Options = []Option{{Name: "text", Description: "text"}}
	r := start(t, c)
	r.Discord.Introduce(standin.Person{ID: 123456, Name: "bob", Nick: "Big Bob"})
	r.Ann.Pastes = true
	r.Ask("/who text:@ann", "true: ann.")
	r.Ask("/who text:@bob", "true: Big Bob.")
	r.Ask("/who text:<@7>", "false: .")
	if n := r.Discord.Requests(standin.GetUser); n != 2 {
		t.Errorf("%d users were fetched", n)
	}
	r.Discord.Script(standin.Fault{Route: standin.GetUser, Status: 503, Times: -1})
	r.Ask("/who text:@bob", "true: Stranger 3456.")
}
