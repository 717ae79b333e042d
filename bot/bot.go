package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/saloon/saloon/internal/discord"
)

// Config says where and how a [Bot] connects. Only Token is required.
type Config struct {
	// Token is the bot's token, without the "Bot " prefix.
	Token string
	// APIURL is where every request goes; Discord's API v10 by default.
	APIURL string
	// Guild, if set, is the one server in which the commands are registered.
	Guild GuildID

	// ShardCount is the number of shards across all processes; 0 takes Discord's advice.
	ShardCount int
	// ShardIDs are the shards of this process; none means all of them.
	// The process that has shard 0 registers the commands.
	ShardIDs []int
	// Claim lets processes take turns at identifying. It reports whether the
	// caller now holds the name, which nobody may then claim for that long.
	// Without it, only the shards of this process take turns.
	Claim func(ctx context.Context, name string, hold time.Duration) (bool, error)

	// Endpoint, if set, is where Discord posts interactions, at /interactions.
	// No gateway is opened, there are no shards, and Run closes the listener.
	Endpoint net.Listener
	// PublicKey is the application's, and verifies what comes to Endpoint.
	PublicKey ed25519.PublicKey

	// PlayerRate is how many interactions a second each user may keep up,
	// in bursts of four seconds' worth. 0 lifts the limit.
	PlayerRate float64

	// Dial, if set, opens every connection, and proxy settings are ignored.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Log receives the bot's log, which holds no token. Nil discards it.
	Log *slog.Logger
	// Observe, if set, is told of each interaction once it is answered. It is called concurrently.
	Observe func(Answer)
}

// timing holds every wait, so that tests can shorten them.
type timing struct {
	deferAfter  time.Duration // a handler this slow is deferred
	lateAfter   time.Duration // an interaction this old is deferred, however it came to be
	tokenLife   time.Duration // how long a reply can be edited, less a margin
	editGap     time.Duration // between the edits of one Then
	retry       time.Duration // before a request's first retry
	reconnect   time.Duration // before the first reconnection
	identifyGap time.Duration // between identifies in one bucket
	handshake   time.Duration // from dialling to READY
	slowClient  time.Duration // for a whole request to the endpoint
	thenGrace   time.Duration // from the stop until a Then's context ends
	drain       time.Duration // from the stop until a handler's context ends
	lastWords   time.Duration // from then until sending is abandoned
}

// A Bot answers a set of commands on Discord.
type Bot struct {
	config   Config
	log      *slog.Logger
	timing   timing
	commands []Command
	routes   routes
	rest     *rest
	seen     recentIDs
	players  playerLimits
	presses  pressOrder
	turns    localClaims
	queue    queue
	lateLog  rate.Sometimes
	// unanswered has, by token, a channel that is closed when that interaction has had its first response.
	unanswered sync.Map

	identified sync.Once
	known      chan struct{} // closed once app is set
	app        string
	swept      sync.Map // of GuildID: servers cleared of leftover commands

	mu      sync.Mutex
	stopped bool
	serving bool // the endpoint
	shards  map[int]bool
	working sync.WaitGroup
}

// New checks the settings and the commands' definitions. It connects to nothing.
func New(config Config, commands []Command) (*Bot, error) {
	config.APIURL = strings.TrimRight(cmp.Or(config.APIURL, "https://discord.com/api/v10"), "/")
	if err := config.check(); err != nil {
		return nil, err
	}
	routes, err := newRoutes(commands)
	if err != nil {
		return nil, err
	}
	b := &Bot{
		config:   config,
		log:      cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		commands: commands,
		routes:   routes,
		players:  playerLimits{perSecond: config.PlayerRate},
		lateLog:  rate.Sometimes{Interval: 10 * time.Second},
		shards:   map[int]bool{},
		known:    make(chan struct{}),
		timing: timing{
			deferAfter:  1500 * time.Millisecond,
			lateAfter:   2250 * time.Millisecond,
			tokenLife:   14*time.Minute + 30*time.Second,
			editGap:     time.Second,
			retry:       100 * time.Millisecond,
			reconnect:   time.Second,
			identifyGap: 5500 * time.Millisecond,
			handshake:   15 * time.Second,
			slowClient:  5 * time.Second,
			thenGrace:   3 * time.Second,
			drain:       15 * time.Second,
			lastWords:   5 * time.Second,
		},
	}
	b.rest = newRest(config, &b.timing)
	return b, nil
}

func (c Config) check() error {
	if c.Token == "" || strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("the bot token is empty or has a space or stray character in it: " + tokenAdvice)
	}
	if err := discord.CheckAPIURL(c.APIURL); err != nil {
		return fmt.Errorf("the API address %w", err)
	}
	if c.Endpoint != nil && len(c.PublicKey) != ed25519.PublicKeySize {
		return errors.New("an interactions endpoint needs the application's public key, of 32 bytes")
	}
	if c.ShardCount < 0 || c.PlayerRate < 0 {
		return errors.New("the shard count and the player rate cannot be negative")
	}
	for i, id := range c.ShardIDs {
		if id < 0 || id >= c.ShardCount || slices.Contains(c.ShardIDs[:i], id) {
			return fmt.Errorf("shard %d is repeated or not one of %d shards, which count from 0", id, c.ShardCount)
		}
	}
	return nil
}

// lifetimes are the contexts of work in flight, which outlast Run's own and
// end one after another.
type lifetimes struct {
	thens, handlers, sends context.Context
}

// Run connects, registers the commands and answers interactions until ctx
// ends, then finishes what is in flight and returns nil. It returns an error
// only for a fault that trying again cannot mend, such as a bad token.
// A Bot runs once.
func (b *Bot) Run(ctx context.Context) error {
	sends, stopSends := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSends()
	handlers, stopHandlers := context.WithCancel(sends)
	defer stopHandlers()
	thens, stopThens := context.WithCancel(handlers)
	defer stopThens()

	receive := b.listen
	if b.config.Endpoint != nil {
		receive = b.serveEndpoint
	}
	err := receive(ctx, lifetimes{thens, handlers, sends})

	b.mu.Lock()
	b.stopped = true
	b.mu.Unlock()
	defer time.AfterFunc(b.timing.thenGrace, stopThens).Stop()
	defer time.AfterFunc(b.timing.drain, stopHandlers).Stop()
	drained := make(chan struct{})
	go func() {
		b.working.Wait()
		close(drained)
	}()
	select {
	case <-drained:
	case <-time.After(b.timing.drain + b.timing.lastWords):
		b.log.Warn("stopping with work unfinished")
	}
	b.rest.transport.CloseIdleConnections()
	return err
}

// learnApp records the application's id, which the first caller gives.
func (b *Bot) learnApp(id string) {
	b.identified.Do(func() {
		b.app = id
		close(b.known)
	})
}

// sleep waits, and reports whether ctx is still alive.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
