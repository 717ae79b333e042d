package discord

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// Config is how a [Client] connects. Package bot's Config explains each field.
type Config struct {
	Token  string
	APIURL string
	Guild  GuildID

	ShardCount int
	ShardIDs   []int
	Claim      func(ctx context.Context, name string, hold time.Duration) (bool, error)

	Endpoint  net.Listener
	PublicKey ed25519.PublicKey

	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	Log  *slog.Logger
}

// Timing holds a client's waits, so that tests can shorten them.
type Timing struct {
	Retry       time.Duration // before a request's first retry
	Reconnect   time.Duration // before the first reconnection
	IdentifyGap time.Duration // between identifies in one bucket
	Handshake   time.Duration // from dialling to READY
	SlowClient  time.Duration // for a whole request to the endpoint
}

// A Client is one application's connection to Discord. Its errors and its log hold no token.
type Client struct {
	Timing Timing

	config   Config
	log      *slog.Logger
	commands []Command

	transport *http.Transport
	global    *rate.Limiter
	limits    routeLimits
	clock     clock
	turns     localClaims

	tokenValid  context.Context // ends when Discord refuses the token
	refuseToken func()
	bannedUntil atomic.Pointer[time.Time]

	identified sync.Once
	known      chan struct{} // closed once app is set
	app        string
	swept      sync.Map // of GuildID: servers cleared of leftover commands

	mu      sync.Mutex
	serving bool // the endpoint
	shards  map[int]bool
}

// NewClient checks the settings. It connects to nothing.
func NewClient(config Config, commands []Command) (*Client, error) {
	config.APIURL = strings.TrimRight(cmp.Or(config.APIURL, "https://discord.com/api/v10"), "/")
	if err := config.check(); err != nil {
		return nil, err
	}
	c := &Client{
		Timing: Timing{
			Retry:       100 * time.Millisecond,
			Reconnect:   time.Second,
			IdentifyGap: 5500 * time.Millisecond,
			Handshake:   15 * time.Second,
			SlowClient:  5 * time.Second,
		},
		config:    config,
		log:       cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		commands:  commands,
		transport: newTransport(config),
		global:    rate.NewLimiter(globalRate, 5),
		known:     make(chan struct{}),
		shards:    map[int]bool{},
	}
	c.tokenValid, c.refuseToken = context.WithCancel(context.Background())
	return c, nil
}

func (c Config) check() error {
	if c.Token == "" || strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("the bot token is empty or has a space or stray character in it: " + tokenAdvice)
	}
	if err := CheckAPIURL(c.APIURL); err != nil {
		return fmt.Errorf("the API address %w", err)
	}
	if c.Endpoint != nil && len(c.PublicKey) != ed25519.PublicKeySize {
		return errors.New("an interactions endpoint needs the application's public key, of 32 bytes")
	}
	if c.ShardCount < 0 {
		return errors.New("the shard count cannot be negative")
	}
	for i, id := range c.ShardIDs {
		if id < 0 || id >= c.ShardCount || slices.Contains(c.ShardIDs[:i], id) {
			return fmt.Errorf("shard %d is repeated or not one of %d shards, which count from 0", id, c.ShardCount)
		}
	}
	return nil
}

// A Receiver starts on an interaction without blocking. It returns a channel that is
// closed once the first response has been sent or given up, or nil if there will be none.
type Receiver func(*Interaction) (responded <-chan struct{})

// Listen registers the commands and receives interactions, by the gateway or at the
// endpoint, until ctx ends. It returns an error only for a fault that trying again cannot mend.
func (c *Client) Listen(ctx context.Context, receive Receiver) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(c.tokenValid, stop)()
	listen := c.listenToGateway
	if c.config.Endpoint != nil {
		listen = c.serveEndpoint
	}
	err := listen(ctx, receive)
	if c.tokenValid.Err() != nil {
		return errBadToken
	}
	return err
}

// CloseIdleConnections is for when the last request has been sent.
func (c *Client) CloseIdleConnections() { c.transport.CloseIdleConnections() }

// Known returns a channel that is closed once the application's id is known, which calls by token need.
func (c *Client) Known() <-chan struct{} { return c.known }

// learnApp records the application's id, which the first caller gives.
func (c *Client) learnApp(id string) {
	c.identified.Do(func() {
		c.app = id
		close(c.known)
	})
}

// Now is the time by Discord's clock.
func (c *Client) Now() time.Time { return c.clock.now() }

// Connections says of each shard whether it is connected, and whether the endpoint is being served.
func (c *Client) Connections() (shards map[int]bool, serving bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.shards), c.serving
}

func (c *Client) setConnected(shard int, connected bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shards[shard] = connected
}

func (c *Client) setServing(serving bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.serving = serving
}
