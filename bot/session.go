package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A shard is one gateway connection's place and what to do with its events.
type shard struct {
	id, count   int
	ready       func(ready)
	interaction func(data []byte)
}

// ready is the READY event.
type ready struct {
	User        wireUser `json:"user"`
	Application struct {
		ID string `json:"id"`
	} `json:"application"`
	Guilds []struct {
		ID GuildID `json:"id"`
	} `json:"guilds"`
}

// connect runs one gateway session and returns why it ended. Each attempt has
// a new discordgo session, because the goroutines of an old one close its
// successor's socket; so nothing is resumed.
func (b *Bot) connect(ctx context.Context, sh shard, address string) error {
	// Ending this context closes the socket, which frees whatever the library is stuck on.
	attempt, end := context.WithCancelCause(context.WithoutCancel(ctx))
	defer end(nil)
	socket := &gatewaySocket{silence: b.timing.silence, end: end, wrote: make(chan struct{}, 1)}

	s := newSession(b.config.Token)
	s.SyncEvents = true
	s.Compress = false
	s.Identify.Intents = 0
	s.ShardID, s.ShardCount = sh.id, sh.count
	s.Client = &http.Client{Transport: knownGateway(address)}
	s.Dialer = b.dialer(attempt, socket)
	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		switch e.Type {
		case "INTERACTION_CREATE":
			sh.interaction(e.RawData)
		case "READY":
			var r ready
			if json.Unmarshal(e.RawData, &r) == nil && r.Application.ID != "" {
				socket.ready.Store(true)
				sh.ready(r)
			}
		}
	})
	s.AddHandler(func(*discordgo.Session, *discordgo.Connect) {
		if !socket.ready.Load() {
			end(errors.New("the session was refused"))
		}
	})
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { end(errors.New("the connection closed")) })

	opened := make(chan error, 1)
	go func() { opened <- s.Open() }()
	select {
	case err := <-opened:
		if err != nil {
			return err
		}
	case <-time.After(b.timing.handshake):
		return errors.New("the gateway did not finish its handshake")
	case <-ctx.Done():
		return ctx.Err()
	}

	select {
	case <-attempt.Done():
		return context.Cause(attempt)
	case <-ctx.Done():
		socket.sayGoodbye(s)
		return ctx.Err()
	}
}

func (b *Bot) dialer(attempt context.Context, socket *gatewaySocket) *websocket.Dialer {
	dialer, dial := &websocket.Dialer{}, b.config.Dial
	if dial == nil {
		dialer.Proxy, dial = http.ProxyFromEnvironment, new(net.Dialer).DialContext
	}
	dialer.NetDial = func(network, address string) (net.Conn, error) {
		conn, err := dial(attempt, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(attempt, func() { conn.Close() })
		socket.Conn = conn
		return socket, nil
	}
	return dialer
}

// knownGateway answers the one request that discordgo makes by itself, which
// would otherwise go to the address in its globals.
type knownGateway string

func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	// The library appends a query for v9, which the "#" turns into a fragment.
	body, err := json.Marshal(map[string]string{"url": strings.TrimRight(string(address), "/") + "/?v=10&encoding=json#"})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

// gatewaySocket watches the connection beneath the library.
type gatewaySocket struct {
	net.Conn
	silence time.Duration
	end     context.CancelCauseFunc
	wrote   chan struct{}
	ready   atomic.Bool
}

// Read gives up on a link that has fallen silent: heartbeats are answered about every 41 seconds.
func (g *gatewaySocket) Read(p []byte) (int, error) {
	_ = g.SetReadDeadline(time.Now().Add(g.silence)) // if this fails, so does the read
	n, err := g.Conn.Read(p)
	if err != nil {
		g.end(err)
	}
	return n, err
}

// Write stops a second Identify. The library answers Invalid Session with one
// at once, as often as it is told and with no event to say so. After READY it
// has nothing else to send that is longer than a heartbeat.
func (g *gatewaySocket) Write(p []byte) (int, error) {
	const longestHeartbeat = 160 // with room for framing and TLS
	if g.ready.Load() && len(p) > longestHeartbeat {
		err := errors.New("the session was invalidated")
		g.end(err)
		return 0, err
	}
	n, err := g.Conn.Write(p)
	select {
	case g.wrote <- struct{}{}:
	default:
	}
	return n, err
}

// sayGoodbye sends the close frame that shows the bot as offline, without
// waiting out the second for which the library then sleeps.
func (g *gatewaySocket) sayGoodbye(s *discordgo.Session) {
	select {
	case <-g.wrote:
	default:
	}
	go s.Close()
	select {
	case <-g.wrote:
	case <-time.After(time.Second):
	}
}
