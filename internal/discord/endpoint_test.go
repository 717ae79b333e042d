package discord

import (
	"bytes"
	"encoding/hex"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// overHTTP prepares a bot with an endpoint, and returns the endpoint's URL too.
func overHTTP(t *testing.T, discord *standin.Server, config Config, commands ...Command) (*rig, string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	config.Endpoint = listener
	if config.PublicKey == nil {
		config.PublicKey, _ = hex.DecodeString(discord.PublicKey())
	}
	return prepare(t, discord, config, commands...), "http://" + listener.Addr().String() + "/interactions"
}

func TestTheEndpointTakesOnlyWhatDiscordSignedJustNow(t *testing.T) {
	t.Parallel()
	r, url := overHTTP(t, standintest.New(t), Config{}, ping())
	r.run()
	hello, huge, now := []byte(`{"type":1}`), bytes.Repeat([]byte(" "), 1<<20+1), time.Now()
	changed := func(name, value string) http.Header {
		h := r.Discord.Sign(hello, now)
		h.Set(name, value)
		return h
	}
	for name, test := range map[string]struct {
		body   []byte
		header http.Header
		want   int
	}{
		"four minutes old":  {hello, r.Discord.Sign(hello, now.Add(-4*time.Minute)), 200},
		"six minutes old":   {hello, r.Discord.Sign(hello, now.Add(-6*time.Minute)), 401},
		"six minutes ahead": {hello, r.Discord.Sign(hello, now.Add(6*time.Minute)), 401},
		"unsigned":          {hello, http.Header{}, 401},
		"another body":      {[]byte(`{"type":1} `), r.Discord.Sign(hello, now), 401},
		"another key":       {hello, standintest.New(t).Sign(hello, now), 401},
		"short signature":   {hello, changed("X-Signature-Ed25519", "abcd"), 401},
		"no time":           {hello, changed("X-Signature-Timestamp", "soon"), 401},
		"too large":         {huge, r.Discord.Sign(huge, now), 413},
		"no interaction":    {[]byte("["), r.Discord.Sign([]byte("["), now), 400},
	} {
		request, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(test.body))
		r.Check(err)
		request.Header = test.header
		response, err := http.DefaultClient.Do(request)
		r.Check(err)
		response.Body.Close()
		if response.StatusCode != test.want {
			t.Errorf("%s: got %d, want %d", name, response.StatusCode, test.want)
		}
	}
}

func TestASlowClientIsCutOff(t *testing.T) {
	t.Parallel()
	r, _ := overHTTP(t, standintest.New(t), Config{}, ping())
	r.client.Timing.SlowClient = 50 * time.Millisecond
	r.run()
	for _, unfinished := range []string{"POST /inter", "POST /interactions HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{"} {
		conn, err := net.Dial("tcp", r.client.config.Endpoint.Addr().String())
		r.Check(err)
		defer conn.Close()
		r.Check(conn.SetDeadline(time.Now().Add(30 * time.Second)))
		_, err = io.WriteString(conn, unfinished)
		r.Check(err)
		_, err = io.ReadAll(conn)
		r.Check(err)
	}
}

func TestAnEndpointWithTheWrongTokenOrKey(t *testing.T) {
	t.Parallel()
	r, _ := overHTTP(t, standintest.New(t), Config{Token: "wr0ng"}, ping())
	if err := r.run().Wait(); err == nil || !strings.Contains(err.Error(), "Reset Token") {
		t.Errorf("got %v", err)
	}
	r.Discord.TakeRefusals()
	r, _ = overHTTP(t, r.Discord, Config{PublicKey: make([]byte, 32)}, ping())
	r.run().Logs("DISCORD_PUBLIC_KEY is not this application's")
	if _, err := NewClient(Config{Token: "t", APIURL: r.Discord.APIURL(), Endpoint: r.client.config.Endpoint, PublicKey: []byte{1}}, nil); err == nil {
		t.Error("a key of one byte was accepted")
	}
}
