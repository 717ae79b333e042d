package standin_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/saloon/saloon/internal/standin"
)

func TestGatewayCloses(t *testing.T) {
	t.Parallel()
	crowd := make([]standin.ID, 2500) // and the home guild makes one too many
	for i := range crowd {
		crowd[i] = standin.ID(i + 1)
	}
	for code, act := range map[int]func(*rawBot){
		4001: func(b *rawBot) { b.write(`{"op":99}`) },
		4002: func(b *rawBot) { b.write(`{"op":1,"d":` + chars(1100) + `}`) },
		4003: func(b *rawBot) { b.write(`{"op":3}`) },
		4004: func(b *rawBot) { b.write(`{"op":2,"d":{"token":"wrong"}}`) },
		4005: func(b *rawBot) { b.identify(`,"shard":[0,2]`); b.read(); b.identify("") },
		4008: func(b *rawBot) {
			for range 120 {
				b.write(`{"op":1}`)
				b.read()
			}
			b.write(`{"op":1}`)
		},
		4010: func(b *rawBot) { b.identify(`,"shard":[2,2]`) },
		4011: func(b *rawBot) { b.identify("") },
		4014: func(b *rawBot) { b.identify(`,"shard":[0,2],"intents":32768`) },
	} {
		b := start(t, standin.Options{Guilds: crowd})
		b.dial()
		act(b)
		b.wantClose(code)
		b.wantRefusal(fmt.Sprint("code ", code), false)
	}
}

func TestSpendingTheIdentifyBudgetResetsTheToken(t *testing.T) {
	t.Parallel()
	b := online(t, standin.Options{IdentifyBudget: 1})
	if r := b.do("GET", "/gateway/bot", "").want(200, 0); !strings.Contains(r.body, `"remaining":0`) {
		t.Errorf("got %s", r.body)
	}
	b.dial()
	b.identify("")
	b.wantClose(4004)
	b.do("GET", "/users/@me", "").want(401, 0)
}

func TestShards(t *testing.T) {
	t.Parallel()
	b := start(t, standin.Options{MaxConcurrency: 2, IdentifyWindow: time.Hour})
	b.do("PUT", commandsPath, testCommands).want(200, 0)
	var conns []*websocket.Conn
	for shard, want := range []int{0, 0, 9} {
		b.dial()
		b.identify(fmt.Sprintf(`,"shard":[%d,3]`, shard))
		if f := b.read(); f.Op != want {
			t.Errorf("shard %d got op %d, want %d", shard, f.Op, want)
		}
		conns = append(conns, b.conn)
	}
	b.wantRefusal("max_concurrency", false)
	if got := b.Online(); !slices.Equal(got, []int{0, 1}) {
		t.Errorf("shards %v are online", got)
	}
	ann := b.ann.Person
	for shard, place := range []standin.Place{standin.DM(ann), standin.Channel(4<<22, "c")} {
		b.conn = conns[shard]
		e := b.receive(b.Join(ann, place).Type("/ping"))
		if inGuild := place.Guild != 0; (e.fields["member"] != nil) != inGuild || (e.fields["user"] != nil) == inGuild {
			t.Errorf("in %v got member %s and user %s", place, e.fields["member"], e.fields["user"])
		}
	}
	if _, err := b.Join(ann, standin.Channel(5<<22, "c")).Type("/ping"); !errors.Is(err, standin.ErrOffline) {
		t.Errorf("on the missing shard got %v", err)
	}
}

func TestResume(t *testing.T) {
	t.Parallel()
	b := start(t, standin.Options{})
	b.dial()
	b.identify("")
	var ready struct {
		Session string `json:"session_id"`
	}
	if err := json.Unmarshal(b.read().Data, &ready); err != nil {
		t.Fatal(err)
	}
	b.do("PUT", commandsPath, testCommands).want(200, 0)
	resume := func() {
		b.gatewayPath = "/resume"
		b.dial()
		b.write(fmt.Sprintf(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":1}}`, b.Token(), ready.Session))
	}
	b.ping()
	b.AskReconnect()
	if f := b.read(); f.Op != 7 {
		t.Errorf("got %+v, want op 7", f)
	}
	resume()
	if missed, then := b.read(), b.read(); missed.Type != "INTERACTION_CREATE" || then.Type != "RESUMED" {
		t.Errorf("got %s and %s", missed.Type, then.Type)
	}

	if err := b.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")); err != nil {
		t.Fatal(err)
	}
	if err := b.WaitOffline(t.Context()); err != nil {
		t.Fatal(err)
	}
	resume()
	if f := b.read(); f.Op != 9 {
		t.Errorf("after closing with 1000 got %+v, want op 9", f)
	}
}

func TestScriptedGatewayFaults(t *testing.T) {
	t.Parallel()
	b := start(t, standin.Options{IdentifyWindow: time.Nanosecond})
	b.ScriptGateway(
		standin.GatewayFault{NoHello: true},
		standin.GatewayFault{AnswerIdentify: 7},
		standin.GatewayFault{CloseOnIdentify: 4000},
		standin.GatewayFault{DropAfterReady: true},
		standin.GatewayFault{NoAcks: true},
	)
	next := func() {
		b.dial()
		b.identify("")
	}
	want := func(op int, name string) {
		t.Helper()
		if f := b.read(); f.Op != op || f.Type != name {
			t.Errorf("got %+v, want op %d %s", f, op, name)
		}
	}
	b.open()
	if _, err := b.readWithin(50 * time.Millisecond); !os.IsTimeout(err) {
		t.Errorf("got %v, want silence", err)
	}
	if err := b.Await(t.Context(), func() bool { return b.GatewayStats().Connections == 1 }); err != nil {
		t.Fatal(err)
	}
	next()
	want(7, "")
	next()
	b.wantClose(4000)
	next()
	want(0, "READY")
	b.wantClose(websocket.CloseAbnormalClosure)
	b.dial()
	b.write(`{"op":1}`)
	b.identify("")
	want(0, "READY") // with no ack before it
	b.InvalidateSessions(false)
	want(9, "")
	next()
	want(0, "READY")
	b.AskHeartbeat()
	want(1, "")
	b.write(`{"op":1}`)
	want(11, "")
	b.CloseGateway(4009)
	b.wantClose(4009)
	if stats := b.GatewayStats(); len(stats.Identifies) != 5 || len(b.Refusals()) != 0 {
		t.Errorf("got %+v and refusals %v", stats, b.Refusals())
	}
}

func TestDialReachesNothingElse(t *testing.T) {
	t.Parallel()
	b, other := start(t, standin.Options{}), start(t, standin.Options{})
	other.client = b.client
	if r := other.do("GET", "/gateway", ""); r.err == nil || !strings.Contains(r.err.Error(), "refusing to dial") {
		t.Errorf("got %+v", r)
	}
}

func TestIDsRiseAcrossRestarts(t *testing.T) {
	t.Parallel()
	var last standin.ID
	for range 3 {
		b := online(t, standin.Options{})
		e, m := b.say(`{"content":"c"}`)
		if e.ID <= last || m.ID <= e.ID || time.Since(m.ID.Time()).Abs() > time.Minute {
			t.Errorf("interaction %s and message %s follow %s", e.ID, m.ID, last)
		}
		last = m.ID
		b.Close()
	}
}

func TestGuildsArePaged(t *testing.T) {
	t.Parallel()
	b := start(t, standin.Options{Guilds: []standin.ID{3, 1, 2}})
	var page []struct{ ID string }
	if err := json.Unmarshal([]byte(b.do("GET", "/users/@me/guilds?after=1&limit=2", "").want(200, 0).body), &page); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(page); got != "[{2} {3}]" {
		t.Errorf("got %s", got)
	}
}
