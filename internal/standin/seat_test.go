package standin_test

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

func TestTypedLines(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	bob := standin.Person{ID: 77, Name: "bob"}
	b.Introduce(bob)
	for line, want := range map[string]string{
		"/game bet hand:As Qd  Jh n:0":         `[{"name":"hand","type":3,"value":"As Qd  Jh"},{"name":"n","type":4,"value":0}]`,
		"  /GAME bet As at 10:30 step: False":  `[{"name":"hand","type":3,"value":"As at 10:30"},{"name":"step","type":5,"value":false}]`,
		"/game bet hand:x style:plain OUTLINE": `{"name":"style","type":3,"value":"plain"}`,
		"/game bet hand:x n: player:@bob":      `{"name":"player","type":6,"value":"77"}]}],"resolved":{"users":{"77":{"id":"77","username":"bob"`,
		"/game bet hand:@Bob, @nobody, a@bob":  `"value":"\u003c@77\u003e, @nobody, a@bob"}]}],"resolved":{"users":{"77"`,
		"/game bet player:@bob As Qd":          `[{"name":"player","type":6,"value":"77"},{"name":"hand","type":3,"value":"As Qd"}]`,
		"/game bet style:plain As n:1":         `[{"name":"style","type":3,"value":"plain"},{"name":"hand","type":3,"value":"As"},{"name":"n",`,
		"/game set up":                         `"options":[{"name":"set","type":2,"options":[{"name":"up","type":1}]}]`,
	} {
		if got := string(b.receive(b.ann.Type(line)).fields["data"]); !strings.Contains(got, want) {
			t.Errorf("%s sent\n%s\nwant it to have\n%s", line, got, want)
		}
	}
	got := string(b.receive(b.ann.Suggest("/game bet n:99 size:")).fields["data"])
	if want := `"options":[{"name":"size","type":4,"value":"","focused":true}]`; !strings.Contains(got, want) {
		t.Errorf("autocomplete sent %s", got)
	}
}

func TestLinesThatTheClientRefuses(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	for line, want := range map[string]string{
		"hello":                        "starts with /",
		"/":                            "no command",
		"/nope":                        "no command /nope",
		"/house":                       "no command /house",
		"/game":                        "one of: bet, set up",
		"/game bte":                    "one of: bet, set up",
		"/game bet":                    "needs the option hand",
		"/game bet hand:":              "needs the option hand",
		"/game bet hnad:x":             "no option hnad; it takes hand, n,",
		"/game bet player:@bob hnad:x": "no option hnad",
		"/game bet hand:x n:1 000":     `not "1 000"`,
		"/ping now":                    "it takes none",
		"/game bet hand:x hand:y":      "given twice",
		"/game bet hand:x n:10":        `a whole number from 0 up to 9, not "10"`,
		"/game bet hand:x n:1.5":       "a whole number",
		"/game bet hand:x step:maybe":  "true or false",
		"/game bet hand:x style:fancy": "one of plain",
		"/game bet hand:x player:@eve": "someone who is here",
		"/game bet " + chars(39):       "at most 40 characters",
	} {
		if _, err := b.ann.Type(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
	for _, line := range []string{"/house", "/game bet n:10 style:fancy"} {
		b.receive(b.ann.Force(line))
	}
	boss := standin.Person{ID: 1, Name: "boss", Manager: true}
	b.receive(b.Join(boss, standin.Home()).Type("/house"))
	if _, err := b.Join(boss, standin.DM(boss)).Type("/house"); err == nil {
		t.Error("a command for servers ran in a direct message")
	}
}

func TestComponents(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	_, m := b.say(`{"components":[
		{"type":1,"components":[{"type":3,"custom_id":"s","options":[{"label":"One","value":"1"}]}]},
		{"type":1,"components":[
			{"type":2,"style":1,"label":"Bet again","custom_id":"again"},
			{"type":2,"style":1,"label":"Bet","custom_id":"bet"},
			{"type":2,"style":1,"label":"Off","custom_id":"off","disabled":true}]}]}`)
	for want, e := range map[string]event{
		`{"custom_id":"bet","component_type":2}`:              b.receive(b.ann.Press(m, "Bet")),
		`{"custom_id":"again","component_type":2}`:            b.receive(b.ann.Press(m, "again")),
		`{"custom_id":"old","component_type":2}`:              b.receive(b.ann.PressID(standin.Message{}, "old")),
		`{"custom_id":"s","component_type":3,"values":["1"]}`: b.receive(b.ann.Pick(m, "One")),
	} {
		if got := string(e.fields["data"]); got != want || e.fields["message"] == nil {
			t.Errorf("sent %s with message %s, want %s", got, e.fields["message"], want)
		}
	}
	for _, label := range []string{"Off", "Be", "Fold"} {
		if _, err := b.ann.Press(m, label); err == nil {
			t.Errorf("pressed %q", label)
		}
	}
	if _, err := b.ann.Pick(m, "Two"); err == nil {
		t.Error("picked what is not offered")
	}

	opener := b.ping()
	b.do("POST", opener.callback, modal).want(204, 0)
	for _, values := range []map[string]string{nil, {"l": "x", "other": "y"}} {
		if _, err := b.ann.Submit(opener.Interaction, values); err == nil {
			t.Errorf("submitted %q", values)
		}
	}
}
