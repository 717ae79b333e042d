package discord

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"time"

	"github.com/saloon/saloon/internal/work"
)

// gatewayInfo is the answer to GET /gateway/bot.
type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Total          int   `json:"total"`
		Remaining      int   `json:"remaining"`
		ResetAfter     int64 `json:"reset_after"`
		MaxConcurrency int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// budgetWait spreads the last tenth of the day's identifies over the time
// until they are renewed, and never spends the last few: Discord would reset
// the token. The count is Discord's own, so it also holds across crashes.
func (g gatewayInfo) budgetWait() time.Duration {
	const spare = 5
	if g.Limit.Remaining >= g.Limit.Total/10 {
		return 0
	}
	return time.Duration(g.Limit.ResetAfter) * time.Millisecond / time.Duration(max(g.Limit.Remaining-spare, 1))
}

// findGateway asks where to connect until it is told and the identify budget
// allows. It returns nil if ctx ends first.
func (c *Client) findGateway(ctx context.Context) *gatewayInfo {
	pause := backOff{first: c.Timing.Reconnect}
	for {
		info, err := get[gatewayInfo](ctx, c, "/gateway/bot")
		if unrouted(err) {
			// This gives the address alone: one shard, with only the back-off to guard the budget.
			info, err = get[gatewayInfo](ctx, c, "/gateway")
		}
		switch {
		case err == nil:
			wait := info.budgetWait()
			if wait > 0 {
				c.log.Warn("few of today's gateway connections are left: waiting", "left", info.Limit.Remaining, "wait", wait)
			}
			if !work.Pause(ctx, wait) {
				return nil
			}
			return &info
		case ctx.Err() == nil && !errors.Is(err, ErrCutOff):
			c.log.Warn("cannot reach Discord: trying again", "error", err)
		}
		if !work.Pause(ctx, max(pause.next(), c.banLeft())) {
			return nil
		}
	}
}

// awaitTurn waits until the shard may identify, and reports whether ctx is still alive.
func (c *Client) awaitTurn(ctx context.Context, shard int, info *gatewayInfo) bool {
	bucket := shard % max(info.Limit.MaxConcurrency, 1)
	name, gap := "identify "+strconv.Itoa(bucket), c.Timing.IdentifyGap
	for ctx.Err() == nil {
		if c.claim(ctx, name, gap) {
			return true
		}
		work.Pause(ctx, gap/20)
	}
	return false
}

func (c *Client) claim(ctx context.Context, name string, hold time.Duration) bool {
	if c.config.Claim != nil {
		won, err := c.config.Claim(ctx, name, hold)
		if err == nil {
			return won
		}
		c.log.Warn("cannot take turns with other processes: pacing this one alone", "error", err)
	}
	return c.turns.claim(name, hold)
}

// localClaims is [Config.Claim] within one process.
type localClaims struct {
	mu    sync.Mutex
	until map[string]time.Time
}

func (c *localClaims) claim(name string, hold time.Duration) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Now().Before(c.until[name]) {
		return false
	}
	if c.until == nil {
		c.until = map[string]time.Time{}
	}
	c.until[name] = time.Now().Add(hold)
	return true
}
