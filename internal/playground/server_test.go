package playground_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/playground"
	"github.com/saloon/saloon/internal/standin"
)

type answer struct {
	status int
	header http.Header
	body   string
}

// request posts the body if there is one. Headers are names and values in turn.
func request(t *testing.T, url, body string, headers ...string) answer {
	t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	req, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	req.Host, req.Close = req.Header.Get("Host"), true
	response, err := new(http.Transport).RoundTrip(req)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer{response.StatusCode, response.Header, string(text)}
}

func TestListensOnLoopbackOnly(t *testing.T) {
	t.Parallel()
	for addr, want := range map[string]string{
		"0.0.0.0:0":        "only on this machine",
		"[::]:0":           "only on this machine",
		"192.0.2.1:0":      "only on this machine",
		"saloon.invalid:0": "only on this machine",
		"7777":             "a host and a port",
	} {
		if _, err := playground.Listen(addr); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", addr, err, want)
		}
	}
	listener, err := playground.Listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if addr := listener.Addr().String(); !strings.HasPrefix(addr, "127.0.0.1:") {
		t.Errorf("a bare port listens on %s", addr)
	}
}

func TestRefusesOtherSites(t *testing.T) {
	t.Parallel()
	d := openDiner(t)
	const run, line = "/api/ann/saloon/run", `{"line":"/count"}`
	for _, c := range []struct {
		status     int
		path, body string
		headers    []string
	}{
		{200, "/", "", nil},
		{200, "/", "", []string{"Host", "localhost:8000"}},
		{200, "/", "", []string{"Host", "[::1]:8000"}},
		{200, "/", "", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}},
		{200, run, line, []string{"Origin", d.url}},
		{403, "/", "", []string{"Host", "other.invalid"}},
		{403, "/", "", []string{"Host", "localhost.other.invalid"}},
		{403, "/", "", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe"}},
		{403, "/api/room", "", []string{"Sec-Fetch-Site", "same-site"}},
		{403, "/api/ann/saloon/feed", "", []string{"Origin", "http://other.invalid"}},
		{403, run, line, []string{"Host", "other.invalid", "Origin", "http://other.invalid"}},
		{403, run, line, []string{"Origin", "http://other.invalid"}},
		{403, run, line, []string{"Origin", "http://127.0.0.1:1"}},
		{403, run, line, []string{"Origin", "null"}},
		{404, "/api/zed/saloon/run", line, nil},
		{404, "/api/ann/cellar/run", line, nil},
		{422, run, `{"line":`, nil},
		{422, "/api/ann/saloon/use", `{"message":"5","custom_id":"to"}`, nil},
		{422, "/api/ann/saloon/submit", `{"opener":"5"}`, nil},
	} {
		if got := request(t, d.url+c.path, c.body, c.headers...); got.status != c.status {
			t.Errorf("%s with %q: got %d %s, want %d", c.path, c.headers, got.status, got.body, c.status)
		}
	}
	if n := d.discord.Requests(standin.Callback); n != 1 {
		t.Errorf("%d commands reached the bot, want 1", n)
	}
}

func TestFilesAreDownloadsAndStayPrivate(t *testing.T) {
	t.Parallel()
	d := openDiner(t)
	request(t, d.url+"/api/ann/saloon/run", `{"line":"/whisper"}`)
	ann := d.discord.Join(standin.NewPerson("ann"), standin.Channel(standin.HomeGuild, "saloon"))
	m, err := ann.Await(t.Context(), func(standin.Message) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	file := fmt.Sprintf("/saloon/files/%s/%s", m.ID, m.Attachments[0].ID)
	got := request(t, d.url+"/api/ann"+file, "")
	if got.body != "hush" || got.header.Get("Content-Disposition") != "attachment; filename=secret.txt" {
		t.Errorf("Ann got %+v", got)
	}
	if got := request(t, d.url+"/api/bob"+file, ""); got.status != 404 {
		t.Errorf("Bob got %+v", got)
	}
	if got := request(t, d.url+"/api/bob/saloon/dismiss", fmt.Sprintf(`{"message":"%s"}`, m.ID)); got.status != 422 {
		t.Errorf("Bob's dismissal got %+v", got)
	}
}

func TestHints(t *testing.T) {
	t.Parallel()
	d := openDiner(t)
	// A star says that Enter would take the first hint instead of running the line.
	for line, want := range map[string]string{
		"hello":                              "",
		"/o":                                 "*/order pie filling:|/order tea |/count |/tower size:",
		"/tea":                               "*/order tea ",
		"/order tea":                         "",
		"/order pie":                         "*/order pie filling:|/order pie topping:|/order pie guest:|/order pie hot:|/order pie room:",
		"/order pie fi":                      "/order pie filling:",
		"/order pie sour":                    "*/order pie cherry ",
		"/order pie filling:":                "*/order pie filling:apple |/order pie filling:cherry ",
		"/order pie filling:apple":           "/order pie filling:apple ",
		"/order pie apple hot:yes guest:@b ": "/order pie apple hot:yes guest:@b topping:|/order pie apple hot:yes guest:@b room:",
		"/order pie guest:@bob h":            "/order pie guest:@bob hot:",
		"/order pie guest:@bob sour":         "*/order pie guest:@bob cherry ",
		"/order pie room:b":                  "*/order pie room:#back-room ",
		"/order pie hot:f":                   "*/order pie hot:false ",
		"/order pie topping:a b":             "/order pie topping:a ba b ",
		"/order pie nope:":                   "",
		"/say text:hi @ca":                   "*/say text:hi @cass ",
		"/say text:hi @cass":                 "/say text:hi @cass ",
	} {
		var hints struct {
			Needed bool
			Items  []struct{ Line string }
		}
		if err := json.Unmarshal([]byte(request(t, d.url+"/api/ann/saloon/hints", `{"line":`+quoted(line)+`}`).body), &hints); err != nil {
			t.Fatal(err)
		}
		var lines []string
		for _, item := range hints.Items {
			lines = append(lines, item.Line)
		}
		got := strings.Join(lines, "|")
		if hints.Needed && got != "" {
			got = "*" + got
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}
