package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

const (
	tokenAdvice = "open https://discord.com/developers/applications, choose the application, " +
		"press Reset Token under Bot, and put the new token in DISCORD_TOKEN"

	// A session must last this long to reset the back-off, and the back-off
	// grows to this, so that no pattern of faults spends 1,000 identifies a day.
	steadySession = 2 * time.Minute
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

// listen keeps this process's shards connected until ctx ends or one of them fails for good.
func (b *Bot) listen(ctx context.Context, life lifetimes) error {
	info, err := b.findGateway(ctx)
	if info == nil {
		return err
	}
	count := cmp.Or(b.config.ShardCount, info.Shards, 1)
	group, ctx := errgroup.WithContext(ctx)
	for id := range count {
		if len(b.config.ShardIDs) > 0 && !slices.Contains(b.config.ShardIDs, id) {
			continue
		}
		b.setConnected(id, false)
		var first sync.Once
		s := shard{id: id, count: count}
		s.interaction = func(data []byte) { b.accept(life, data) }
		s.ready = func(r ready) {
			b.identified.Do(func() {
				b.app = r.Application.ID
				close(b.known)
			})
			b.setConnected(id, true)
			b.log.Info("connected to Discord", "as", r.User.Username, "shard", id, "shards", count, "servers", len(r.Guilds))
			if id == 0 {
				first.Do(func() { group.Go(func() error { return b.register(ctx, r) }) })
			}
		}
		group.Go(func() error { return b.keepConnected(ctx, s, info) })
	}
	return group.Wait()
}

// findGateway asks where to connect until it is told and the identify budget
// allows. It returns nil if ctx ends first.
func (b *Bot) findGateway(ctx context.Context) (*gatewayInfo, error) {
	pause := backOff{first: b.timing.reconnect}
	for {
		info, err := get[gatewayInfo](ctx, b.rest, "/gateway/bot")
		if unrouted(err) {
			// This gives the address alone: one shard, with only the back-off to guard the budget.
			info, err = get[gatewayInfo](ctx, b.rest, "/gateway")
		}
		switch {
		case hasStatus(err, http.StatusUnauthorized):
			return nil, errBadToken()
		case err == nil:
			wait := info.budgetWait()
			if wait > 0 {
				b.log.Warn("few of today's gateway connections are left: waiting", "left", info.Limit.Remaining, "wait", wait)
			}
			if !sleep(ctx, wait) {
				return nil, nil
			}
			return &info, nil
		case ctx.Err() == nil:
			b.log.Warn("cannot reach Discord: trying again", "error", err)
		}
		if !sleep(ctx, pause.next()) {
			return nil, nil
		}
	}
}

func (b *Bot) keepConnected(ctx context.Context, s shard, info *gatewayInfo) error {
	pause := backOff{first: b.timing.reconnect}
	for b.awaitTurn(ctx, s.id%max(info.Limit.MaxConcurrency, 1)) {
		began := time.Now()
		err := b.connect(ctx, s, info.URL)
		b.setConnected(s.id, false)
		if fatal := fatalClose(err); fatal != nil || ctx.Err() != nil {
			return fatal
		}
		if time.Since(began) > steadySession {
			pause.last = 0
		}
		wait := pause.next()
		b.log.Warn("lost the gateway: reconnecting", "shard", s.id, "wait", wait.Round(time.Millisecond),
			"error", redact(err.Error(), b.config.Token))
		if !sleep(ctx, wait) {
			break
		}
		if info, err = b.findGateway(ctx); info == nil {
			return err
		}
	}
	return nil
}

// awaitTurn waits until a shard in this bucket may identify, and reports whether ctx is still alive.
func (b *Bot) awaitTurn(ctx context.Context, bucket int) bool {
	name, gap := "identify "+strconv.Itoa(bucket), b.timing.identifyGap
	for ctx.Err() == nil {
		if b.claim(ctx, name, gap) {
			return true
		}
		sleep(ctx, gap/20)
	}
	return false
}

func (b *Bot) claim(ctx context.Context, name string, hold time.Duration) bool {
	if b.config.Claim != nil {
		won, err := b.config.Claim(ctx, name, hold)
		if err == nil {
			return won
		}
		b.log.Warn("cannot take turns with other processes: pacing this one alone", "error", err)
	}
	return b.turns.claim(name, hold)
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

// backOff doubles a wait, with jitter.
type backOff struct{ first, last time.Duration }

func (p *backOff) next() time.Duration {
	p.last = min(max(2*p.last, p.first), steadySession)
	return p.last + rand.N(p.last/4+1)
}

func errBadToken() error {
	return errors.New("the bot token was refused by Discord: " + tokenAdvice)
}

// fatalClose explains a close code that reconnecting cannot mend, and returns nil for any other error.
func fatalClose(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	switch closed.Code {
	case 4004:
		return errBadToken()
	case 4010:
		return errors.New("this shard was refused by Discord: check SHARD_COUNT and SHARD_IDS")
	case 4011:
		return errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT, or unset it to take Discord's advice")
	case 4012, 4013, 4014:
		return fmt.Errorf("this release no longer suits Discord's gateway (close code %d): upgrade it", closed.Code)
	}
	return nil
}
