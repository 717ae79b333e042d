package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/saloon/saloon/internal/work"
)

const (
	// A session must last this long to reset the back-off, and the back-off
	// grows to this, so that no pattern of faults spends 1,000 identifies a day.
	steadySession = 2 * time.Minute

	// quickResumes in a row are made at once, and further ones five seconds apart.
	quickResumes = 10
	// maxFailedResumes in a row give the session up.
	maxFailedResumes = 4
)

// listenToGateway keeps this process's shards connected until ctx ends or one of them fails for good.
func (c *Client) listenToGateway(ctx context.Context, receive Receiver) error {
	info := c.findGateway(ctx)
	if info == nil {
		return nil
	}
	count := cmp.Or(c.config.ShardCount, info.Shards, 1)
	var ids []int
	for id := range count {
		if len(c.config.ShardIDs) == 0 || slices.Contains(c.config.ShardIDs, id) {
			ids = append(ids, id)
			c.setConnected(id, false)
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	register := sync.OnceFunc(func() { group.Go(func() error { return c.register(ctx) }) })
	if ids[0] > 0 {
		work.Pause(ctx, c.Timing.IdentifyGap/5) // for a process with lower shards that started at the same moment
	}
	for _, id := range ids {
		if !c.awaitTurn(ctx, id, info) {
			break
		}
		s := &shard{id: id, count: count}
		s.interaction = func(in *Interaction) { receive(in) }
		s.resumed = func() {
			c.setConnected(id, true)
			c.log.Info("resumed", "shard", id)
		}
		s.ready = func(r ready) {
			c.learnApp(r.Application.ID)
			c.setConnected(id, true)
			c.log.Info("connected to Discord", "as", r.User.Username, "shard", id, "shards", count, "servers", len(r.Guilds))
			if id == 0 {
				register()
			}
		}
		group.Go(func() error { return c.keepConnected(ctx, s, info) })
	}
	return group.Wait()
}

// keepConnected starts one session after another. The shard has its turn for the first.
func (c *Client) keepConnected(ctx context.Context, s *shard, info *gatewayInfo) error {
	pause := backOff{first: c.Timing.Reconnect}
	for {
		began := time.Now()
		err := c.runSession(ctx, s, info.URL)
		fatal := fatalClose(err)
		if errors.Is(fatal, errBadToken) {
			c.refuseToken()
		}
		if fatal != nil || ctx.Err() != nil {
			return fatal
		}
		if time.Since(began) > steadySession {
			pause.last = 0
		}
		wait := pause.next()
		if errors.Is(err, errInvalidated) { // 1 to 5 seconds, so that all shards do not come back at once
			wait = max(wait, c.Timing.Reconnect+rand.N(4*c.Timing.Reconnect))
		}
		c.log.Warn("lost the gateway: starting a new session", "shard", s.id, "wait", wait.Round(time.Millisecond),
			"error", Redact(err.Error(), c.config.Token))
		if !work.Pause(ctx, wait) {
			return nil
		}
		info = c.findGateway(ctx)
		if info == nil || !c.awaitTurn(ctx, s.id, info) {
			return nil
		}
	}
}

// runSession identifies, then resumes for as long as that works, and returns why it no longer does.
func (c *Client) runSession(ctx context.Context, s *shard, address string) error {
	s.session = ""
	pause, failures := backOff{first: c.Timing.Reconnect}, 0
	pace := rate.NewLimiter(rate.Every(5*c.Timing.Reconnect), quickResumes)
	for {
		established, err := c.connect(ctx, s, address)
		c.setConnected(s.id, false)
		failures++
		if established {
			failures, pause.last = 0, 0
		}
		if ctx.Err() != nil || s.session == "" || failures == maxFailedResumes || !resumable(err) {
			return err
		}
		wait := max(pace.Reserve().Delay(), c.banLeft())
		if !established && !errors.Is(err, errReconnect) {
			wait = max(wait, pause.next())
		}
		level := slog.LevelWarn
		if errors.Is(err, errReconnect) {
			level = slog.LevelInfo // it is routine
		}
		c.log.Log(ctx, level, "lost the gateway: resuming", "shard", s.id, "wait", wait.Round(time.Millisecond),
			"error", Redact(err.Error(), c.config.Token))
		if !work.Pause(ctx, wait) {
			return err
		}
		address = cmp.Or(s.resumeURL, address)
	}
}

// resumable reports whether a session may have outlived the connection that ended with err.
func resumable(err error) bool {
	const notAuthenticated, badSequence, timedOut = 4003, 4007, 4009
	return !errors.Is(err, errInvalidated) && fatalClose(err) == nil && !websocket.IsCloseError(err, notAuthenticated, badSequence, timedOut)
}

// backOff doubles a wait, with jitter.
type backOff struct{ first, last time.Duration }

func (p *backOff) next() time.Duration {
	p.last = min(max(2*p.last, p.first), steadySession)
	return p.last + rand.N(p.last/4+1)
}

// fatalClose explains the end of a connection that reconnecting cannot mend, and returns nil for any other error.
func fatalClose(err error) error {
	if errors.Is(err, errPlainGateway) {
		return err
	}
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	switch closed.Code {
	case 4004:
		return errBadToken
	case 4010:
		return errors.New("this shard was refused by Discord: check SHARD_COUNT and SHARD_IDS")
	case 4011:
		return errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT, or unset it to take Discord's advice")
	case 4012, 4013, 4014:
		return fmt.Errorf("this release no longer suits Discord's gateway (close code %d): upgrade it", closed.Code)
	}
	return nil
}
