package standin_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/saloon/saloon/internal/standin"
)

// must fails the test by a panic, which keeps the steps of a test one to a line.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rawBot speaks the protocol by hand, so that it can make any mistake.
type rawBot struct {
	*standin.Server
	t           testing.TB
	client      *http.Client
	conn        *websocket.Conn
	ann         *standin.Seat
	gatewayPath string
}

type frame struct {
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
	Seq  int             `json:"s"`
	Type string          `json:"t"`
}

const (
	commandsPath = "/applications/1100000000000000001/commands"
	testCommands = `[
	{"name":"ping","description":"d"},
	{"name":"house","description":"d","default_member_permissions":"32","contexts":[0]},
	{"name":"game","description":"d","options":[
		{"type":1,"name":"bet","description":"d","options":[
			{"type":3,"name":"hand","description":"d","required":true,"max_length":40},
			{"type":4,"name":"n","description":"d","min_value":0,"max_value":9},
			{"type":5,"name":"step","description":"d"},
			{"type":6,"name":"player","description":"d"},
			{"type":3,"name":"style","description":"d","choices":[{"name":"Plain outline","value":"plain"}]},
			{"type":4,"name":"size","description":"d","autocomplete":true}]},
		{"type":2,"name":"set","description":"d","options":[{"type":1,"name":"up","description":"d"}]}]}]`
)

// start returns a bot that has not yet connected.
func start(t testing.TB, opts standin.Options) *rawBot {
	t.Helper()
	s := must(standin.Start(opts))
	t.Cleanup(s.Close)
	return &rawBot{
		Server: s, t: t,
		client: &http.Client{Transport: &http.Transport{DialContext: s.DialContext}},
		ann:    s.Join(standin.NewPerson("ann"), standin.Home()),
	}
}

// online returns a bot that is connected and has registered testCommands.
func online(t testing.TB, opts standin.Options) *rawBot {
	t.Helper()
	b := start(t, opts)
	b.dial()
	b.identify("")
	if f := b.read(); f.Type != "READY" || f.Seq != 1 {
		t.Fatalf("got %+v, want READY", f)
	}
	b.do("PUT", commandsPath, testCommands).want(200, 0)
	return b
}

func (b *rawBot) open() {
	url := "ws" + strings.TrimSuffix(strings.TrimPrefix(b.APIURL(), "http"), "/api/v10") + b.gatewayPath + "/?v=10&encoding=json"
	conn, response, err := (&websocket.Dialer{NetDialContext: b.DialContext}).Dial(url, nil)
	if err != nil {
		b.t.Fatal(err)
	}
	response.Body.Close()
	b.t.Cleanup(func() { conn.Close() })
	b.conn = conn
}

func (b *rawBot) dial() {
	b.t.Helper()
	b.open()
	if f := b.read(); f.Op != 10 {
		b.t.Fatalf("got %+v, want Hello", f)
	}
}

func (b *rawBot) write(text string) {
	if err := b.conn.WriteMessage(websocket.TextMessage, []byte(text)); err != nil {
		b.t.Fatal(err)
	}
}

func (b *rawBot) identify(more string) {
	b.write(fmt.Sprintf(`{"op":2,"d":{"token":"Bot %s"%s}}`, b.Token(), more))
}

func (b *rawBot) readWithin(d time.Duration) (f frame, err error) {
	if err := b.conn.SetReadDeadline(time.Now().Add(d)); err != nil {
		return f, err
	}
	err = b.conn.ReadJSON(&f)
	return f, err
}

func (b *rawBot) read() frame { return must(b.readWithin(time.Minute)) }

func (b *rawBot) wantClose(code int) {
	b.t.Helper()
	if f, err := b.readWithin(time.Minute); !websocket.IsCloseError(err, code) {
		b.t.Errorf("got %+v, %v; want close %d", f, err, code)
	}
}

// An event is an interaction as the bot received it.
type event struct {
	*standin.Interaction
	callback, webhook, original string
	fields                      map[string]json.RawMessage
}

func (b *rawBot) receive(in *standin.Interaction, err error) event {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
	e := event{Interaction: in}
	if err := json.Unmarshal(b.read().Data, &e.fields); err != nil {
		b.t.Fatal(err)
	}
	token := strings.Trim(string(e.fields["token"]), `"`)
	e.callback = fmt.Sprintf("/interactions/%s/%s/callback", in.ID, token)
	e.webhook = fmt.Sprintf("/webhooks/%s/%s", standin.BotID, token)
	e.original = e.webhook + "/messages/@original"
	return e
}

func (b *rawBot) ping() event { return b.receive(b.ann.Type("/ping")) }

// say answers a new command with a message.
func (b *rawBot) say(data string, files ...string) (event, standin.Message) {
	b.t.Helper()
	e := b.ping()
	b.do("POST", e.callback, `{"type":4,"data":`+data+`}`, files...).want(204, 0)
	return e, e.Messages()[0]
}

type result struct {
	t      testing.TB
	status int
	header http.Header
	body   string
	err    error
}

// do sends a request. Each file holds its own name, unless it is given as name=bytes.
func (b *rawBot) do(method, path, body string, files ...string) result {
	kind, payload := "application/json", bytes.NewBufferString(body)
	if len(files) > 0 {
		payload = new(bytes.Buffer)
		parts := multipart.NewWriter(payload)
		must(io.WriteString(must(parts.CreateFormField("payload_json")), body))
		for i, file := range files {
			name, data, given := strings.Cut(file, "=")
			if !given {
				data = name
			}
			must(io.WriteString(must(parts.CreateFormFile(fmt.Sprintf("files[%d]", i), name)), data))
		}
		parts.Close()
		kind = parts.FormDataContentType()
	}
	req := must(http.NewRequest(method, b.APIURL()+path, payload))
	req.Header.Set("Content-Type", kind)
	req.Header.Set("Authorization", "Bot "+b.Token())
	response, err := b.client.Do(req)
	if err != nil {
		return result{t: b.t, err: err}
	}
	defer response.Body.Close()
	return result{t: b.t, status: response.StatusCode, header: response.Header, body: string(must(io.ReadAll(response.Body)))}
}

func (r result) want(status, code int) result {
	r.t.Helper()
	var body struct{ Code int }
	_ = json.Unmarshal([]byte(r.body), &body) // not every body is an object
	if r.status != status || body.Code != code {
		r.t.Fatalf("got status %d, %.300s, error %v; want status %d, code %d", r.status, r.body, r.err, status, code)
	}
	return r
}

// wantRefusal takes the one refusal so far.
func (b *rawBot) wantRefusal(part string, excused bool) {
	b.t.Helper()
	if r := b.TakeRefusals(); len(r) != 1 || !strings.Contains(r[0].String(), part) || r[0].Excused != excused {
		b.t.Errorf("refusals are %+v; want one with %q, excused: %t", r, part, excused)
	}
}

// list joins n copies of an item into a JSON list, with # numbered.
func list(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return "[" + strings.Join(items, ",") + "]"
}

// chars is a JSON string of n characters, each of several bytes and two UTF-16 units.
func chars(n int) string { return `"` + strings.Repeat("🎲", n) + `"` }
