package standin_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

// A limit is a body that is accepted with the size n and refused with n+1.
type limit struct {
	field string
	n     int
	body  func(n int) string
}

func sized(format string) func(int) string {
	return func(n int) string { return fmt.Sprintf(format, chars(n)) }
}

func listed(format, item string) func(int) string {
	return func(n int) string { return fmt.Sprintf(format, list(n, item)) }
}

const (
	button = `{"type":2,"style":1,"label":"b","custom_id":"b#"}`
	input  = `{"type":18,"label":"l","component":{"type":4,"style":1,"custom_id":"i#"}}`
)

func inRow(components string) string {
	return `{"components":[{"type":1,"components":[` + components + `]}]}`
}

func inModal(label, fields string) string {
	return `{"custom_id":"m","title":"t","components":[{"type":18,"label":` + label + `,"component":{"type":4,"style":1,"custom_id":"i"` + fields + `}}]}`
}

func TestSizeLimitsOfResponses(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	for kind, limits := range map[int][]limit{
		4: {
			{"content", 2000, sized(`{"content":%s}`)},
			{"embeds", 10, listed(`{"embeds":%s}`, `{"title":"t"}`)},
			{"title", 256, sized(`{"embeds":[{"title":%s}]}`)},
			{"description", 4096, sized(`{"embeds":[{"description":%s}]}`)},
			{"footer.text", 2048, sized(`{"embeds":[{"footer":{"text":%s}}]}`)},
			{"author.name", 256, sized(`{"embeds":[{"author":{"name":%s}}]}`)},
			{"fields", 25, listed(`{"embeds":[{"fields":%s}]}`, `{"name":"n","value":"v"}`)},
			{"name", 256, sized(`{"embeds":[{"fields":[{"name":%s,"value":"v"}]}]}`)},
			{"value", 1024, sized(`{"embeds":[{"fields":[{"name":"n","value":%s}]}]}`)},
			{"embeds", 1999, sized(`{"embeds":[{"title":"  t  ","description":` + chars(4000) + `},{"description":%s}]}`)},
			{"components", 5, listed(`{"components":%s}`, `{"type":1,"components":[`+button+`]}`)},
			{"components", 5, listed(`{"components":[{"type":1,"components":%s}]}`, button)},
			{"custom_id", 100, sized(inRow(`{"type":2,"style":1,"label":"b","custom_id":%s}`))},
			{"label", 80, sized(inRow(`{"type":2,"style":1,"label":%s,"custom_id":"b"}`))},
			{"options", 25, listed(inRow(`{"type":3,"custom_id":"s","options":%s}`), `{"label":"l","value":"#"}`)},
			{"label", 100, sized(inRow(`{"type":3,"custom_id":"s","options":[{"label":%s,"value":"v"}]}`))},
			{"placeholder", 150, sized(inRow(`{"type":3,"custom_id":"s","placeholder":%s,"options":[{"label":"l","value":"v"}]}`))},
			{"users", 100, listed(`{"content":`+strconv.Quote(list(100, "<@#>"))+`,"allowed_mentions":{"users":%s}}`, `"#"`)},
		},
		9: {
			{"components", 5, listed(`{"custom_id":"m","title":"t","components":%s}`, input)},
			{"title", 45, sized(`{"custom_id":"m","title":%s,"components":[` + input + `]}`)},
			{"label", 45, sized(inModal("%s", ""))},
			{"value", 4000, sized(inModal(`"l"`, `,"value":%s`))},
			{"placeholder", 100, sized(inModal(`"l"`, `,"placeholder":%s`))},
		},
		8: {
			{"choices", 25, listed(`{"choices":%s}`, `{"name":"n","value":#}`)},
			{"name", 100, sized(`{"choices":[{"name":%s,"value":1}]}`)},
		},
	} {
		for _, l := range limits {
			line, send := "/ping", b.ann.Type
			if kind == 8 {
				line, send = "/game bet size:", b.ann.Suggest
			}
			e := b.receive(send(line))
			respond := func(n int) result {
				return b.do("POST", e.callback, fmt.Sprintf(`{"type":%d,"data":%s}`, kind, l.body(n)))
			}
			if r := respond(l.n+1).want(400, standin.CodeInvalidBody); !strings.Contains(r.body, `{"_errors":[`) {
				t.Errorf("no tree of errors in %s", r.body)
			}
			respond(l.n).want(204, 0)
			b.wantRefusal(l.field+": ", false)
		}
	}
}

func TestMalformedMessages(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	const menu = `{"type":3,"custom_id":"s","options":[{"label":"l","value":"v"}]}`
	for _, c := range []struct {
		reason string
		code   int
		data   string
		files  []string
	}{
		{"empty message", 50006, `{"content":" ","embeds":[]}`, nil},
		{"invalid JSON", 50109, `{"content":`, nil},
		{"cannot unmarshal", 50035, `{"content":5}`, nil},
		{"used twice", 50035, inRow(button + "," + button), nil},
		{"custom_id", 50035, inRow(`{"type":2,"style":1,"label":"b"}`), nil},
		{"needs a label", 50035, inRow(`{"type":2,"style":1,"custom_id":"b"}`), nil},
		{"link button", 50035, inRow(`{"type":2,"style":5,"label":"b","url":"https://example.com","custom_id":"b"}`), nil},
		{"1 to 5 items", 50035, inRow(""), nil},
		{"alone in its row", 50035, inRow(button + "," + menu), nil},
		{"action row", 50035, `{"components":[` + button + `]}`, nil},
		{"must show something", 50035, `{"embeds":[{"color":1}]}`, nil},
		{"list of ids", 50035, `{"content":"c","allowed_mentions":{"parse":["users"],"users":["1"]}}`, nil},
		{"no content or embeds", 50035, `{"content":"c","flags":32768}`, nil},
		{"cannot set", 50035, `{"content":"c","flags":128}`, nil},
		{"no attachment named", 50035, `{"embeds":[{"image":{"url":"attachment://b.png"}}]}`, []string{"a.png"}},
		{"not a png", 50035, `{"embeds":[{"image":{"url":"attachment://a.svg"}}]}`, []string{"a.svg"}},
		{"neither an upload", 50035, `{"attachments":[{"id":"1"}]}`, []string{"a.png"}},
		{"filename", 50035, `{"attachments":[{"id":"0","filename":""}]}`, []string{"a.png"}},
		{"description", 50035, `{"attachments":[{"id":0,"description":` + chars(1025) + `}]}`, []string{"a.png"}},
		{"is empty", 50035, `{}`, []string{"a.png="}},
		{"attachments", 30015, `{}`, slices.Repeat([]string{"a.png"}, 11)},
	} {
		b.do("POST", b.ping().callback, `{"type":4,"data":`+c.data+`}`, c.files...).want(400, c.code)
		b.wantRefusal(c.reason, false)
	}
	if seen := b.ann.Messages(); len(seen) != 0 {
		t.Errorf("refused messages were posted: %q", seen)
	}
}

func TestFileSize(t *testing.T) {
	t.Parallel()
	// Under the race detector, the upload alone can take Discord's three seconds.
	b := online(t, standin.Options{DropFiles: true, AnswerWithin: time.Minute})
	largest := "a.txt=" + strings.Repeat("x", 10<<20)
	e, m := b.say(`{}`, largest)
	if file := m.Attachments[0]; file.Size != 10<<20 || file.Data != nil {
		t.Errorf("kept %d bytes of %d", len(file.Data), file.Size)
	}
	b.do("POST", e.webhook, `{}`, largest+"x").want(413, standin.CodeFileTooLarge)
}

func TestMisspeltFieldPassesButIsRecorded(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{})
	for _, data := range []string{`{"content":"c","tilte":"t"}`, `{"content":"c","embeds":[{"description":"d","tilte":"t"}]}`} {
		if _, m := b.say(data); m.Content != "c" {
			t.Errorf("got %s", m)
		}
		b.wantRefusal(`unknown field "tilte"`, false)
	}
}

func TestCommandRules(t *testing.T) {
	t.Parallel()
	with := func(options string) string { return `[{"name":"c","description":"d","options":` + options + `}]` }
	one := func(fields string) string { return with(`[{"name":"o","description":"d",` + fields + `}]`) }
	const sub = `{"type":1,"name":"s","description":"d"}`
	for reason, body := range map[string]string{
		`"Bet" must be`:      `[{"name":"Bet","description":"d"}]`,
		`"a b" must be`:      `[{"name":"a b","description":"d"}]`,
		"not 0":              `[{"name":"c"}]`,
		"not 101":            `[{"name":"c","description":` + chars(101) + `}]`,
		`"c" is used twice`:  list(2, `{"name":"c","description":"d"}`),
		`"o" is used twice`:  with(list(2, `{"type":3,"name":"o","description":"d"}`)),
		"Maximum number":     list(101, `{"name":"c#","description":"d"}`),
		"options: must hold": with(list(26, `{"type":3,"name":"o#","description":"d"}`)),
		"must come first":    with(`[{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}]`),
		"cannot be mixed":    with(`[` + sub + `,{"type":3,"name":"a","description":"d"}]`),
		"deepest nesting":    one(`"type":1,"options":[` + sub + `]`),
		"go with choices":    one(`"type":3,"autocomplete":true,"choices":[{"name":"n","value":"v"}]`),
		"value: must be 0":   one(`"type":3,"choices":[{"name":"n","value":` + chars(101) + `}]`),
		"must be a string":   one(`"type":3,"choices":[{"name":"n","value":1}]`),
		"within 2^53-1":      one(`"type":4,"max_value":9007199254740992`),
		"up to 6000":         one(`"type":3,"max_length":6001`),
		"bit set":            `[{"name":"c","description":"d","default_member_permissions":"all"}]`,
		"must be a list":     `null`,
		"8000 characters": with(list(2,
			`{"type":3,"name":"o#","description":"d","choices":`+list(25, `{"name":`+chars(100)+`,"value":`+chars(100)+`}`)+`}`)),
	} {
		b := start(t, standin.Options{})
		if r := b.do("PUT", commandsPath, body); r.status != 400 || b.Commands(0) != nil {
			t.Errorf("%s: got status %d", reason, r.status)
		}
		b.wantRefusal(reason, false)
	}
}

func TestBulkOverwrite(t *testing.T) {
	t.Parallel()
	b := start(t, standin.Options{})
	hundred := func(prefix string) string { return list(100, `{"name":"`+prefix+`#","description":"d"}`) }
	b.do("PUT", commandsPath, hundred("a")).want(200, 0)
	first := b.Commands(0)[0].ID
	b.do("PUT", commandsPath, hundred("a")).want(200, 0)
	if r := b.do("GET", commandsPath, "").want(200, 0); !strings.Contains(r.body, first.String()) {
		t.Error("an unchanged command got a new id")
	}
	b.do("PUT", commandsPath, hundred("b")).want(200, 0)
	b.do("PUT", commandsPath, `[{"name":"c","description":"d"}]`).want(400, standin.CodeTooManyCreates)

	inGuild := func(guild standin.ID) string {
		return fmt.Sprintf("/applications/%s/guilds/%s/commands", standin.BotID, guild)
	}
	b.do("PUT", inGuild(7), `[]`).want(403, standin.CodeMissingAccess)
	b.do("PUT", inGuild(standin.HomeGuild), `[{"name":"b0","description":"d"}]`).want(200, 0)
	inDM := b.Join(b.ann.Person, standin.DM(b.ann.Person))
	if here, there := len(b.ann.Menu()), len(inDM.Menu()); here != 101 || there != 100 {
		t.Errorf("the menu has %d commands in the server and %d in a direct message", here, there)
	}
}
