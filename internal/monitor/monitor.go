// Package monitor serves /healthz and Prometheus /metrics for a running bot.
package monitor

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/saloon/saloon/bot"
)

// Metrics count what the bot does. No label holds a user's text or id.
type Metrics struct {
	latency  *prometheus.HistogramVec
	outcomes *prometheus.CounterVec
	faults   prometheus.Counter
}

// New returns metrics at zero.
func New() *Metrics {
	return &Metrics{
		latency: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "saloon_answer_seconds",
			Help:    "Time from an interaction's arrival until Discord took the first response.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3},
		}, []string{"command"}),
		outcomes: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "saloon_interactions_total",
			Help: "Interactions by outcome: answered, refused, failed, slowed, shed or undelivered.",
		}, []string{"command", "outcome"}),
		faults: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "saloon_database_faults_total",
			Help: "Times that the database was full, damaged or out of reach.",
		}),
	}
}

// Observe counts an interaction.
func (m *Metrics) Observe(a bot.Answer) {
	m.outcomes.WithLabelValues(a.Command, string(a.Outcome)).Inc()
	if a.Outcome != bot.Undelivered {
		m.latency.WithLabelValues(a.Command).Observe(a.After.Seconds())
	}
}

// DatabaseFault counts a failure of the storage.
func (m *Metrics) DatabaseFault() { m.faults.Inc() }

// Handler serves the two pages. The bot is healthy while all its shards are
// connected, or its endpoint is served, it may send, and play finds nothing wrong with moves and timers.
func (m *Metrics) Handler(status func() bot.Status, play func(context.Context) (faults []string)) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.latency, m.outcomes, m.faults, statusCollector(status),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		if faults := append(play(ctx), discordFaults(status())...); len(faults) > 0 {
			http.Error(w, strings.Join(faults, "\n"), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}

func discordFaults(status bot.Status) (faults []string) {
	if status.CutOff != nil {
		faults = append(faults, status.CutOff.Error())
	}
	if len(status.Shards) == 0 && !status.Serving {
		faults = append(faults, "Discord has not been reached")
	}
	for _, shard := range slices.Sorted(maps.Keys(status.Shards)) {
		if !status.Shards[shard] {
			faults = append(faults, fmt.Sprintf("shard %d is not connected", shard))
		}
	}
	return faults
}

// statusCollector reads the bot's state at each scrape.
type statusCollector func() bot.Status

func (c statusCollector) Describe(chan<- *prometheus.Desc) {}

func (c statusCollector) Collect(metrics chan<- prometheus.Metric) {
	status := c()
	queue := prometheus.NewDesc("saloon_queue_depth", "Interactions whose handlers have yet to return.", nil, nil)
	metrics <- prometheus.MustNewConstMetric(queue, prometheus.GaugeValue, float64(status.Waiting))
	gateway := prometheus.NewDesc("saloon_gateway_up", "1 while the shard is connected, else 0.", []string{"shard"}, nil)
	for shard, connected := range status.Shards {
		up := 0.0
		if connected {
			up = 1
		}
		metrics <- prometheus.MustNewConstMetric(gateway, prometheus.GaugeValue, up, strconv.Itoa(shard))
	}
}
