package monitor

import (
	"context"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
)

func fetch(m *Metrics, status bot.Status, play []string, path string) (int, string) {
	w := httptest.NewRecorder()
	m.Handler(func() bot.Status { return status }, func(context.Context) []string { return play }).
		ServeHTTP(w, httptest.NewRequest("GET", path, nil))
	return w.Code, w.Body.String()
}

func TestHealth(t *testing.T) {
	t.Parallel()
	for want, test := range map[string]struct {
		shards map[int]bool
		play   []string
	}{
		"ok\n":                            {shards: map[int]bool{0: true}},
		"Discord has not been reached\n":  {},
		"shard 3 is not connected\n":      {shards: map[int]bool{2: true, 3: false}},
		"the database is not answering\n": {map[int]bool{0: true}, []string{"the database is not answering"}},
	} {
		code, body := fetch(New(), bot.Status{Shards: test.shards}, test.play, "/healthz")
		if body != want || (code == 200) != (want == "ok\n") {
			t.Errorf("got %d %q, want %q", code, body, want)
		}
	}
}

func TestHealthFailsWhileCutOff(t *testing.T) {
	t.Parallel()
	if code, body := fetch(New(), bot.Status{Serving: true, CutOff: bot.ErrCutOff}, nil, "/healthz"); code != 503 || body != "cut off from Discord\n" {
		t.Errorf("got %d %q", code, body)
	}
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	m := New()
	m.Observe(bot.Answer{Command: "sevens bet", Outcome: bot.Failed, After: 70 * time.Millisecond})
	m.DatabaseFault()
	_, body := fetch(m, bot.Status{Shards: map[int]bool{0: true, 1: false}, Waiting: 7}, nil, "/metrics")
	for _, want := range []string{
		`saloon_answer_seconds_bucket{command="sevens bet",le="0.05"} 0`,
		`saloon_answer_seconds_bucket{command="sevens bet",le="0.1"} 1`,
		`saloon_interactions_total{command="sevens bet",outcome="failed"} 1`,
		`saloon_database_faults_total 1`,
		`saloon_queue_depth 7`,
		`saloon_gateway_up{shard="0"} 1`,
		`saloon_gateway_up{shard="1"} 0`,
	} {
		if !strings.Contains(body, "\n"+want+"\n") {
			t.Errorf("missing %s", want)
		}
	}
}
