package discord

import (
	"context"
	"net/http"
	"testing"
	"time"

	"golang.org/x/time/rate"
)

func TestASpentLimitHoldsBackOnlyItsOwnRequests(t *testing.T) {
	t.Parallel()
	var limits routeLimits
	edit := func(token string) Call { return (&Client{}).ByToken("PATCH", token, Original) }
	limits.observe(edit("a"), http.Header{"X-Ratelimit-Limit": {"2"}, "X-Ratelimit-Remaining": {"1"}, "X-Ratelimit-Reset-After": {"3600"}})
	now := time.Now()
	for i, step := range []struct {
		token string
		after time.Duration
		waits bool
	}{
		{"a", 0, false}, {"a", 0, true}, {"b", 0, false}, {"a", time.Hour, false}, {"a", time.Hour, false}, {"a", time.Hour, true},
	} {
		if wait := limits.take(edit(step.token), now.Add(step.after)); wait > 0 != step.waits {
			t.Errorf("request %d waits %v", i+1, wait)
		}
	}
	limits.pauseAll(time.Hour)
	if limits.take(Call{path: "/channels/1/messages"}, now) <= 0 || limits.take(edit("b"), now) > 0 {
		t.Error("the global limit covers channels, and not interactions")
	}
}

func TestARequestThatCannotHaveItsTurnInTimeIsRateLimited(t *testing.T) {
	t.Parallel()
	c := &Client{global: rate.NewLimiter(rate.Every(time.Hour), 1)}
	c.global.Allow()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := c.awaitLimits(ctx, EditInChannel("1", "2")); !HasStatus(err, http.StatusTooManyRequests) || MayHaveArrived(err) {
		t.Errorf("got %v", err)
	}
}
