package discord

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/saloon/saloon/internal/work"
)

// routeLimits holds requests back as Discord's rate-limit headers ask, so that
// they do not draw a 429. Many of those get the host's address banned.
type routeLimits struct {
	mu      sync.Mutex
	buckets map[route]string // Discord's name for each route's limit, which routes may share
	quotas  map[quotaKey]quota
	paused  time.Time // by the global limit
	cleaned time.Time
}

// A route is a method and the first word of a path.
type route struct{ method, resource string }

// A quotaKey is a limit as counted for one token or channel.
type quotaKey struct{ bucket, subject string }

type quota struct {
	limit, left int
	span        time.Duration
	resets      time.Time
}

func (call Call) route() (_ route, subject string) {
	resource, rest, _ := strings.Cut(strings.TrimPrefix(call.path, "/"), "/")
	if resource == "channels" {
		rest, _, _ = strings.Cut(rest, "/")
	}
	return route{call.method, resource}, cmp.Or(call.token, rest)
}

// wait returns when the call may be sent. If that is too far off, it returns the 429 that the call would get.
func (l *routeLimits) wait(ctx context.Context, call Call) error {
	for {
		pause := l.take(call, time.Now())
		switch {
		case pause <= 0:
			return nil
		case pause > maxRetryAfter:
			return &apiError{status: http.StatusTooManyRequests, retryAfter: pause, Message: "to an earlier request"}
		case !work.Pause(ctx, pause):
			return ctx.Err()
		}
	}
}

// take counts one request, or says how long it must wait.
func (l *routeLimits) take(call Call, now time.Time) time.Duration {
	route, subject := call.route()
	l.mu.Lock()
	defer l.mu.Unlock()
	if call.token == "" && now.Before(l.paused) {
		return l.paused.Sub(now)
	}
	key := quotaKey{l.buckets[route], subject}
	q, known := l.quotas[key]
	switch {
	case !known:
		return 0
	case !now.Before(q.resets):
		q.left, q.resets = q.limit, now.Add(q.span)
	case q.left <= 0:
		return q.resets.Sub(now)
	}
	q.left--
	l.quotas[key] = q
	return 0
}

// observe learns from the headers of an answer, any of which may be absent.
func (l *routeLimits) observe(call Call, h http.Header) {
	left, err := strconv.Atoi(h.Get("X-Ratelimit-Remaining"))
	seconds, _ := strconv.ParseFloat(h.Get("X-Ratelimit-Reset-After"), 64)
	if err != nil || seconds <= 0 {
		return
	}
	limit, _ := strconv.Atoi(h.Get("X-Ratelimit-Limit"))
	span, now := time.Duration(seconds*float64(time.Second)), time.Now()
	r, subject := call.route()
	key := quotaKey{cmp.Or(h.Get("X-Ratelimit-Bucket"), r.method+r.resource), subject}

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.quotas == nil {
		l.buckets, l.quotas = map[route]string{}, map[quotaKey]quota{}
	}
	if now.Sub(l.cleaned) > time.Minute {
		maps.DeleteFunc(l.quotas, func(_ quotaKey, q quota) bool { return now.After(q.resets) })
		l.cleaned = now
	}
	before := l.quotas[key]
	if now.Before(before.resets) {
		left = min(left, before.left) // Discord has yet to count the requests in flight
	}
	l.buckets[r] = key.bucket
	l.quotas[key] = quota{limit: max(limit, left+1), left: left, span: max(span, before.span), resets: now.Add(span)}
}

// pauseAll holds back every request that the global limit covers.
func (l *routeLimits) pauseAll(d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.paused = time.Now().Add(d)
}
