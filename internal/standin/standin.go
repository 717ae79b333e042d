// Package standin is a strict Discord on the loopback interface: a gateway
// websocket and the REST routes that a slash-command bot needs. It refuses what
// Discord is documented or reported to refuse, records each refusal, and can
// script faults.
//
// A bot is pointed at [Server.APIURL] with [Server.Token]. The users' side is a
// [Seat]:
//
//	ann := s.Join(standin.NewPerson("ann"), standin.Home())
//	in, err := ann.Type("/sevens bet amount:50")
//	message, err := in.Reply(ctx)
//	in, err = ann.Press(message, "Bet again")
package standin

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// Options change the stand-in's rules. The zero value is Discord's own.
type Options struct {
	// Token is the bot's token. The default is a fresh one.
	Token string
	// Guilds are servers that the bot is in, besides [HomeGuild] and those
	// that someone joins.
	Guilds []ID

	// NoUserInstall turns off User Install, which a new application has on.
	NoUserInstall bool
	// NoBotScope makes an install bring the commands alone: the bot is in no server.
	NoBotScope bool
	// QuotedBounds lists the bounds of options as strings, as Discord may do with large ones.
	QuotedBounds bool
	// EntryPoint gives the application the command that Activities bring.
	EntryPoint bool
	// Endpoint is an Interactions Endpoint URL left over from earlier use.
	// It takes every interaction from the gateway, and is never called.
	Endpoint string
	// ClockAhead sets Discord's clock, as ids and Date headers show it, ahead of this machine's.
	ClockAhead time.Duration

	// EverySession sends an interaction to all sessions of its shard, as in
	// an overlapping deploy. The default is the newest alone.
	EverySession bool
	// FileLimit, if set, is the size of upload that interactions announce in place of the true limit.
	FileLimit int
	// Shards is the count that /gateway/bot advises. The default is 1.
	Shards int
	// IdentifyBudget is how many sessions may start before the token is reset: 1000.
	IdentifyBudget int
	// MaxConcurrency sessions may start in each IdentifyWindow: 1 in 5 s.
	MaxConcurrency int
	IdentifyWindow time.Duration
	// Heartbeat is the interval that Hello asks for: 41.25 s.
	Heartbeat time.Duration

	// AnswerWithin is the deadline for an interaction's first response: 3 s.
	AnswerWithin time.Duration
	// TokenLife is how long an interaction's token lasts: 15 min.
	TokenLife time.Duration
	// RouteWindow is the time in which one interaction token or one channel
	// may be used five times: 2 s.
	RouteWindow time.Duration

	// Keep is how many messages and interactions each channel remembers in full: 500.
	// The bot can still edit older messages, and use older tokens, but nobody sees the result.
	Keep int
	// DropFiles keeps only the name, size and alt text of each upload, which
	// holds memory down under load.
	DropFiles bool

	// Inspect sees every JSON body that the bot sends. An error is recorded as
	// a refusal, and the request goes ahead. It is called concurrently.
	Inspect func(route Route, body []byte) error
}

func (o Options) withDefaults() Options {
	o.Token = cmp.Or(o.Token, base64.RawStdEncoding.EncodeToString([]byte(BotID.String()))+".standin."+rand.Text())
	o.Shards = cmp.Or(o.Shards, 1)
	o.IdentifyBudget = cmp.Or(o.IdentifyBudget, 1000)
	o.MaxConcurrency = cmp.Or(o.MaxConcurrency, 1)
	o.IdentifyWindow = cmp.Or(o.IdentifyWindow, 5*time.Second)
	o.Heartbeat = cmp.Or(o.Heartbeat, 41250*time.Millisecond)
	o.AnswerWithin = cmp.Or(o.AnswerWithin, 3*time.Second)
	o.TokenLife = cmp.Or(o.TokenLife, 15*time.Minute)
	o.RouteWindow = cmp.Or(o.RouteWindow, 2*time.Second)
	o.Keep = cmp.Or(o.Keep, 500)
	return o
}

// A Server is one Discord with one bot in it. It is safe for concurrent use.
type Server struct {
	opts  Options
	addr  string
	http  *http.Server
	life  context.Context // ends at Close
	end   context.CancelFunc
	ahead atomic.Int64 // Discord's clock less this machine's, as a time.Duration

	mu           sync.Mutex
	changed      signal
	lastID       ID
	tokenReset   bool
	foreignBooks bool
	bannedUntil  time.Time
	// archive has the interactions that their channels have forgotten, for as long as their tokens last.
	archive        map[ID]archived
	archiveSwept   time.Time
	expiredThrough ID // the last id at ExpireTokens
	guilds         map[ID]bool
	people         map[ID]Person
	handles        map[string]ID // by lower-case name
	channels       map[ID]*channel
	messages       map[ID]*Message
	interactions   map[string]*Interaction // by token
	nonces         map[string]*Message     // the latest channel posts that had one
	commands       map[ID][]Command        // by guild; 0 is global
	creates        map[ID]int              // new commands so far, by guild
	global         window
	requests       map[Route]int
	refusals       []Refusal
	faults         []*Fault
	gateway        gateway
	balancer       balancer
	journal        *journal // or nil
}

// Start listens on a free loopback port.
func Start(opts Options) (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("starting the stand-in: %w", err)
	}
	s := &Server{
		opts:         opts.withDefaults(),
		addr:         listener.Addr().String(),
		guilds:       map[ID]bool{HomeGuild: true},
		people:       map[ID]Person{},
		handles:      map[string]ID{},
		channels:     map[ID]*channel{},
		messages:     map[ID]*Message{},
		interactions: map[string]*Interaction{},
		nonces:       map[string]*Message{},
		archive:      map[ID]archived{},
		commands:     map[ID][]Command{},
		creates:      map[ID]int{},
		requests:     map[Route]int{},
		gateway:      gateway{links: map[*link]bool{}, lastIdentify: map[int]time.Time{}},
	}
	s.life, s.end = context.WithCancel(context.Background())
	for _, guild := range opts.Guilds {
		s.guilds[guild] = true
	}
	s.ahead.Store(int64(opts.ClockAhead))
	s.introduce(BotPerson())
	s.balancer = newBalancer()
	if opts.EntryPoint {
		s.commands[0] = []Command{{ID: s.newID(), Application: BotID, Version: s.newID(), Type: entryPoint, Name: "launch", Description: "Launch an activity", Handler: 2}}
	}
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.http.Serve(listener) }() // ends with ErrServerClosed
	return s, nil
}

// Close drops every connection and ends every wait.
func (s *Server) Close() {
	s.end()
	_ = s.http.Close() // nothing is left to do about a listener that will not close
	s.DropGateway()
	s.balancer.client.CloseIdleConnections()
}

// APIURL is the value for DISCORD_API_URL.
func (s *Server) APIURL() string { return "http://" + s.addr + apiPrefix }

// Token is the value for DISCORD_TOKEN.
func (s *Server) Token() string { return s.opts.Token }

// DialContext connects to the stand-in and refuses every other address.
func (s *Server) DialContext(ctx context.Context, network, addr string) (net.Conn, error) {
	if addr != s.addr {
		return nil, fmt.Errorf("refusing to dial %s: only the stand-in at %s may be reached", addr, s.addr)
	}
	var d net.Dialer
	return d.DialContext(ctx, network, addr)
}

// WaitReady waits until every shard is connected, or an endpoint is set, and commands are registered.
func (s *Server) WaitReady(ctx context.Context) error {
	err := s.Await(ctx, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.registered() && (len(s.balancer.urls) > 0 || s.gateway.complete())
	})
	if err != nil {
		return fmt.Errorf("waiting for the bot to connect and register its commands: %w", err)
	}
	return nil
}

// WaitOffline waits until no shard is connected, as after the bot is killed.
func (s *Server) WaitOffline(ctx context.Context) error {
	return s.Await(ctx, func() bool { return len(s.Online()) == 0 })
}

// Changed returns a channel that is closed at the next change of any kind.
// Take it before reading the state that it is to guard.
func (s *Server) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed.next()
}

// Await calls done now and after every change, until it reports true.
func (s *Server) Await(ctx context.Context, done func() bool) error {
	return s.await(ctx, &s.changed, done)
}

func (s *Server) await(ctx context.Context, on *signal, done func() bool) error {
	for {
		s.mu.Lock()
		changed := on.next()
		s.mu.Unlock()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-s.life.Done():
			return net.ErrClosed
		}
	}
}

// A signal wakes all who wait for it, and costs nothing while nobody does.
// The server's lock guards it.
type signal struct{ waiters chan struct{} }

func (g *signal) next() <-chan struct{} {
	if g.waiters == nil {
		g.waiters = make(chan struct{})
	}
	return g.waiters
}

func (g *signal) fire() {
	if g.waiters != nil {
		close(g.waiters)
		g.waiters = nil
	}
}

// appendKeeping appends to a list and forgets all but its last n items.
func appendKeeping[T any](list []T, item T, n int) []T {
	list = append(list, item)
	return list[max(0, len(list)-n):]
}
