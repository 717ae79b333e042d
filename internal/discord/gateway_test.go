package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func (r *rig) identifies() int { return len(r.Discord.GatewayStats().Identifies) }

func TestALostConnectionIsResumedWithTheClicksInTheGap(t *testing.T) {
	t.Parallel()
	for name, cut := range map[string]func(*standin.Server){
		"drop":           (*standin.Server).DropGateway,
		"reconnect":      (*standin.Server).AskReconnect,
		"resumable op 9": func(s *standin.Server) { s.InvalidateSessions(true) },
		"unknown error":  func(s *standin.Server) { s.CloseGateway(4000) },
		"going away":     func(s *standin.Server) { s.CloseGateway(1001) },
		"op 7 before Hello": func(s *standin.Server) {
			s.ScriptGateway(standin.GatewayFault{ReconnectForHello: true})
			s.AskReconnect()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := prepare(t, standintest.New(t), Config{}, ping())
			r.client.Timing.Reconnect = time.Hour // so it must resume at once
			r.run().ready().Ask("/ping", "pong 1")
			for i := range 3 {
				cut(r.Discord)
				r.Ask("/ping", fmt.Sprint("pong ", i+2))
				r.Check(r.Discord.WaitReady(r.Ctx))
				r.Eventually("RESUMED", func() bool { return strings.Count(r.Logged.String(), "msg=resumed") == i+1 })
			}
			if stats := r.Discord.GatewayStats(); len(stats.Identifies) != 1 || stats.Resumes != 3 || stats.Identifies[0].Intents != 0 {
				t.Errorf("got %+v", stats)
			}
		})
	}
}

func TestALostSessionCostsOneIdentifyAfterAPause(t *testing.T) {
	t.Parallel()
	for name, cut := range map[string]func(*standin.Server){
		"invalid session": func(s *standin.Server) { s.InvalidateSessions(false) },
		"bad sequence":    func(s *standin.Server) { s.CloseGateway(4007) },
		"timed out":       func(s *standin.Server) { s.CloseGateway(4009) },
		"resume refused":  func(s *standin.Server) { s.CloseGateway(1000) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := prepare(t, standintest.New(t), Config{}, ping())
			r.client.Timing.Reconnect = 250 * time.Millisecond // far longer than connecting takes
			r.run().ready()
			lost := time.Now()
			cut(r.Discord)
			r.Logs("starting a new session")
			r.ready().Ask("/ping", "pong")
			if stats := r.Discord.GatewayStats(); len(stats.Identifies) != 2 || stats.Resumes != 0 || stats.Identifies[1].At.Sub(lost) < r.client.Timing.Reconnect {
				t.Errorf("got %+v", stats)
			}
		})
	}
}

func TestResumesThatKeepFailingGiveWayToAnIdentify(t *testing.T) {
	t.Parallel()
	r := prepare(t, standintest.New(t), Config{}, ping()).run().ready()
	r.Discord.ScriptGateway(slices.Repeat([]standin.GatewayFault{{ReconnectForHello: true}}, maxFailedResumes)...)
	r.Discord.DropGateway()
	r.Logs("starting a new session")
	r.ready().Ask("/ping", "pong")
	if stats := r.Discord.GatewayStats(); len(stats.Identifies) != 2 || stats.Connections != 2+maxFailedResumes {
		t.Errorf("got %+v", stats)
	}
}

func TestAHeartbeatIsSentWhenAskedFor(t *testing.T) {
	t.Parallel()
	r := prepare(t, standintest.NewWith(t, standin.Options{Heartbeat: 1000 * time.Hour}), Config{}, ping()).run().ready()
	r.Discord.AskHeartbeat()
	r.Eventually("a heartbeat", func() bool { return r.Discord.GatewayStats().Heartbeats == 1 })
}

func TestBadHandshakesAreAbandoned(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.GatewayFault{
		"no hello":         {NoHello: true},
		"reconnect":        {AnswerIdentify: 7},
		"invalid session":  {AnswerIdentify: 9},
		"ack":              {AnswerIdentify: 11},
		"close":            {CloseOnIdentify: 4000},
		"drop after ready": {DropAfterReady: true},
		"silence":          {NoAcks: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := prepare(t, standintest.NewWith(t, standin.Options{Heartbeat: 500 * time.Millisecond}), Config{}, ping())
			r.client.Timing.Handshake = time.Second
			r.Discord.ScriptGateway(fault)
			r.run().Logs("lost the gateway")
			r.Eventually("a second connection", func() bool {
				connected, _ := r.client.Connections()
				return connected[0]
			})
			r.ready().Ask("/ping", "pong")
			if stats := r.Discord.GatewayStats(); stats.Connections != 2 || len(stats.Identifies) > 2 {
				t.Errorf("got %+v", stats)
			}
		})
	}
}

func TestBackOffKeepsInsideADaysBudget(t *testing.T) {
	t.Parallel()
	pause, attempts := backOff{first: time.Second}, 0
	for day := time.Duration(0); day < 24*time.Hour; day += pause.next() {
		attempts++
	}
	if attempts > 750 {
		t.Errorf("%d attempts in a day of failures", attempts)
	}
}

func TestTheLastIdentifiesAreNotSpent(t *testing.T) {
	t.Parallel()
	discord := standintest.NewWith(t, standin.Options{IdentifyBudget: 103})
	discord.ScriptGateway(slices.Repeat([]standin.GatewayFault{{CloseOnIdentify: 4000}}, 200)...)
	r := prepare(t, discord, Config{}, ping()).run()
	r.Logs("few of today's gateway connections are left")
	r.Stop()
	r.Check(r.Wait())
	if r.identifies() != 4 {
		t.Errorf("%d identifies", r.identifies())
	}
}

func TestFaultsThatEndTheRun(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		token   string
		trouble func(*rig)
		want    string
	}{
		"bad token":   {"wr0ng", func(r *rig) { r.run() }, "Reset Token"},
		"token reset": {"", func(r *rig) { r.run().ready().Discord.ResetToken() }, "Reset Token"},
		"4004":        {"", func(r *rig) { r.Discord.ScriptGateway(standin.GatewayFault{CloseOnIdentify: 4004}); r.run() }, "Reset Token"},
		"4011":        {"", func(r *rig) { r.Discord.ScriptGateway(standin.GatewayFault{CloseOnIdentify: 4011}); r.run() }, "raise SHARD_COUNT"},
		"a gateway in the clear": {"", func(r *rig) {
			r.Start(r.client.config.Token, func(ctx context.Context) error {
				return r.client.keepConnected(ctx, &shard{}, &gatewayInfo{URL: "ws://gateway.invalid"})
			})
		}, "in the clear"},
		"bad commands": {"", func(r *rig) {
			r.Discord.Script(standin.Fault{Route: standin.PutCommands, Status: 400, Times: -1})
			r.run()
		}, "registering the commands"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := prepare(t, standintest.New(t), Config{Token: test.token}, ping())
			test.trouble(r)
			if err := r.Wait(); err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), r.client.config.Token) || r.identifies() > 1 {
				t.Errorf("got %v after %d identifies", err, r.identifies())
			}
			r.Discord.TakeRefusals()
		})
	}
}

func TestAnOutageAtTheStartIsWaitedOut(t *testing.T) {
	t.Parallel()
	r := prepare(t, standintest.New(t), Config{}, ping())
	r.Discord.Script(standin.Fault{Status: 503, HTML: true, Times: 2 * MaxTries})
	r.run().ready().Ask("/ping", "pong")
}

func TestAProxyWithOnlyTheEssentialRoutesWillDo(t *testing.T) {
	t.Parallel()
	discord := standintest.New(t)
	api, err := url.Parse(discord.APIURL())
	if err != nil {
		t.Fatal(err)
	}
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: api.Scheme, Host: api.Host})
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet && r.URL.Path != api.Path+"/gateway" {
			http.NotFound(w, r)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)

	r := prepare(t, discord, Config{APIURL: proxy.URL + api.Path}, ping())
	r.run().ready().Ask("/ping", "pong")
}

func TestShardsTakeTurns(t *testing.T) {
	t.Parallel()
	const window = 50 * time.Millisecond
	options := standin.Options{Shards: 3, IdentifyWindow: window}
	t.Run("as advised", func(t *testing.T) {
		t.Parallel()
		r := prepare(t, standintest.NewWith(t, options), Config{}, ping())
		r.client.Timing.IdentifyGap = 8 * window
		r.run().ready()
		if got := r.Discord.GatewayStats().Identifies; len(got) != 3 || got[0].Shard != 0 || got[1].Shard != 1 {
			t.Errorf("lower shards go first, but got %+v", got)
		}
	})
	t.Run("higher shards leave room for a process with lower ones", func(t *testing.T) {
		t.Parallel()
		r := prepare(t, standintest.NewWith(t, options), Config{ShardCount: 3, ShardIDs: []int{2}}, ping())
		r.client.Timing.IdentifyGap = 2 * time.Second
		began := time.Now()
		r.run().Logs("connected to Discord")
		if waited := r.Discord.GatewayStats().Identifies[0].At.Sub(began); waited < 400*time.Millisecond {
			t.Errorf("shard 2 identified after %v", waited)
		}
	})
	t.Run("across processes", func(t *testing.T) {
		t.Parallel()
		discord := standintest.NewWith(t, options)
		var turns localClaims
		claim := func(_ context.Context, name string, _ time.Duration) (bool, error) {
			return turns.claim(name, 8*window), nil
		}
		other := prepare(t, discord, Config{ShardCount: 3, ShardIDs: []int{1, 2}, Claim: claim}, ping()).run()
		r := prepare(t, discord, Config{ShardCount: 3, ShardIDs: []int{0}, Claim: claim}, ping()).run().ready()
		for shard := range standin.ID(3) {
			seat := discord.Join(r.Ann.Person, standin.Channel((300+shard)<<22, "bar"))
			r.Shows(r.Sent(seat.Type("/ping")), "pong")
		}
		if r.identifies() != 3 || strings.Contains(other.Logged.String(), "registered") {
			t.Errorf("%d identifies; the other process logged:\n%s", r.identifies(), other.Logged)
		}
	})
}

func TestABannedClientDoesNotReconnectUntilTheBanEnds(t *testing.T) {
	t.Parallel()
	r := prepare(t, standintest.New(t), Config{}, ping()).run().ready()
	r.Discord.Ban(time.Second)
	r.Discord.DropGateway()
	r.Logs("banned this address")
	r.Logs("msg=resumed")
	r.Ask("/ping", "pong")
	if n := r.Discord.Requests(standin.Banned); n != 1 {
		t.Errorf("%d requests were made under the ban", n)
	}
}
