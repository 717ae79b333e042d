package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"net"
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
	deferAfter time.Duration // a handler this slow is deferred
	lateAfter  time.Duration // an interaction this old is deferred, however it came to be
	tokenLife  time.Duration // how long a reply can be edited, less a margin
	pressWait  time.Duration // how long a press waits for the one before it
	editGap    time.Duration // between the edits of one Then
	thenGrace  time.Duration // from the stop until a Then's context ends
	drain      time.Duration // from the stop until a handler's context ends
	lastSends  time.Duration // from then until sending is abandoned
}

// A Bot answers a set of commands on Discord.
type Bot struct {
	client  *discord.Client
	token   string
	observe func(Answer)
	log     *slog.Logger
	timing  timing
	routes  routes
	seen    *recent[InteractionID]
	players playerLimits
	presses pressOrder
	// lostPresses has those whose press did nothing, until a handler has asked.
	lostPresses *recent[presser]
	// deadTokens has the messages that their channel reached and their token did not. Discord restricts a bot that goes on trying one.
	deadTokens *recent[MessageRef]
	queue      queue
	lateLog    rate.Sometimes
	// unanswered has, by token, a channel that is closed when that interaction has had its first response.
	unanswered sync.Map

	mu      sync.Mutex
	stopped bool
	working sync.WaitGroup
}

// New checks the settings and the commands' definitions. It connects to nothing.
func New(config Config, commands []Command) (*Bot, error) {
	if config.PlayerRate < 0 {
		return nil, errors.New("the player rate cannot be negative")
	}
	routes, err := newRoutes(commands)
	if err != nil {
		return nil, err
	}
	client, err := discord.NewClient(discord.Config{
		Token: config.Token, APIURL: config.APIURL, Guild: config.Guild,
		ShardCount: config.ShardCount, ShardIDs: config.ShardIDs, Claim: config.Claim,
		Endpoint: config.Endpoint, PublicKey: config.PublicKey, Dial: config.Dial, Log: config.Log,
	}, definitions(commands))
	if err != nil {
		return nil, err
	}
	return &Bot{
		client:      client,
		token:       config.Token,
		observe:     config.Observe,
		log:         cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		routes:      routes,
		seen:        newRecent[InteractionID](),
		players:     playerLimits{perSecond: config.PlayerRate},
		lostPresses: newRecent[presser](),
		deadTokens:  newRecent[MessageRef](),
		lateLog:     rate.Sometimes{Interval: 10 * time.Second},
		timing: timing{
			deferAfter: 1500 * time.Millisecond,
			lateAfter:  2250 * time.Millisecond,
			tokenLife:  14*time.Minute + 30*time.Second,
			pressWait:  5 * time.Second,
			editGap:    time.Second,
			thenGrace:  3 * time.Second,
			drain:      15 * time.Second,
			lastSends:  5 * time.Second,
		},
	}, nil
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

	life := lifetimes{thens, handlers, sends}
	err := b.client.Listen(ctx, func(in *discord.Interaction) <-chan struct{} { return b.accept(life, in) })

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
	case <-time.After(b.timing.drain + b.timing.lastSends):
		b.log.Warn("stopping with work unfinished")
	}
	b.client.CloseIdleConnections()
	return err
}
