package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

// maxFrame is room for the READY of a shard with 2,500 servers, many times over.
const maxFrame = 16 << 20

// Why a connection ended, besides its own errors.
var (
	errReconnect    = errors.New("asked by Discord to reconnect")
	errInvalidated  = errors.New("the session was invalidated")
	errPlainGateway = errors.New("the API named a ws:// gateway on another machine, which would get the token in the clear: check DISCORD_API_URL")
	errNoAck        = errors.New("a heartbeat went unanswered")
)

// A shard is one gateway connection's place, its session, and what to do with its events.
type shard struct {
	id, count   int
	ready       func(ready)
	resumed     func()
	interaction func(*Interaction)

	session, resumeURL string // empty with no session to resume
	sequence           atomic.Int64
}

// ready is the READY event. discordgo's lacks the address for resuming.
type ready struct {
	Session     string `json:"session_id"`
	ResumeURL   string `json:"resume_gateway_url"`
	User        User   `json:"user"`
	Application struct {
		ID string `json:"id"`
	} `json:"application"`
	Guilds []wireGuild `json:"guilds"`
}

type wireGuild struct {
	ID GuildID `json:"id"`
}

// A connection is one websocket of a shard.
type connection struct {
	socket *websocket.Conn
	shard  *shard
	token  string
	// end stops the connection, and keeps the first reason given.
	end context.CancelCauseFunc

	writing     sync.Mutex
	awaitingAck atomic.Bool
	established bool // READY or RESUMED has come
}

// connect runs one connection, which resumes the shard's session if it has
// one, and returns whether it was established and why it ended.
func (c *Client) connect(ctx context.Context, s *shard, address string) (established bool, _ error) {
	dialer := websocket.Dialer{NetDialContext: c.config.Dial, HandshakeTimeout: c.Timing.Handshake, ReadBufferSize: 64 << 10}
	if c.config.Dial == nil {
		dialer.Proxy = http.ProxyFromEnvironment
	}
	if inTheClear(address) {
		return false, errPlainGateway
	}
	socket, response, err := dialer.DialContext(ctx, strings.TrimRight(address, "/")+"/?v=10&encoding=json", nil) //nolint:bodyclose // the library has closed it
	if response != nil && response.StatusCode == http.StatusTooManyRequests {
		err = c.heed(newAPIError(response, nil), response.Header, false)
	}
	if err != nil {
		return false, err
	}
	socket.SetReadLimit(maxFrame)
	socket.SetCloseHandler(func(int, string) error { return nil }) // echoing a 1000 or 1001 would end the session

	alive, end := context.WithCancelCause(ctx)
	conn := &connection{socket: socket, shard: s, token: c.config.Token, end: end}
	closed := make(chan struct{})
	context.AfterFunc(alive, func() {
		defer close(closed)
		conn.close(ctx.Err() != nil)
	})
	_ = socket.SetReadDeadline(time.Now().Add(c.Timing.Handshake)) // if this fails, so does the read
	end(conn.read(alive))
	<-closed
	return conn.established, context.Cause(alive)
}

// close shows the bot as offline if it is for good, and otherwise leaves the session to be resumed.
func (c *connection) close(forGood bool) {
	code := websocket.CloseServiceRestart
	if forGood {
		code = websocket.CloseNormalClosure
	}
	// The other end may be gone.
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	_ = c.socket.Close()
}

// read handles frames until one ends the connection.
func (c *connection) read(alive context.Context) error {
	for {
		_, data, err := c.socket.ReadMessage()
		if err != nil {
			return err
		}
		// Nearly every frame is an interaction, and is decoded this once. A
		// field of another type is skipped, and the rest is still decoded.
		var frame struct {
			Sequence    int64       `json:"s"`
			Type        string      `json:"t"`
			Interaction Interaction `json:"d"`
		}
		_ = json.Unmarshal(data, &frame)
		if frame.Sequence > c.shard.sequence.Load() {
			c.shard.sequence.Store(frame.Sequence)
		}
		if frame.Type == "INTERACTION_CREATE" {
			c.shard.interaction(&frame.Interaction)
			continue
		}
		var event discordgo.Event
		if err := json.Unmarshal(data, &event); err != nil {
			return err
		}
		if err := c.handle(alive, event); err != nil {
			return err
		}
	}
}

func (c *connection) handle(alive context.Context, event discordgo.Event) error {
	switch event.Operation {
	case opHello:
		var hello struct {
			Interval int64 `json:"heartbeat_interval"`
		}
		if err := json.Unmarshal(event.RawData, &hello); err != nil || hello.Interval <= 0 {
			return errors.New("the gateway's Hello has no heartbeat interval")
		}
		c.greet()
		go c.keepBeating(alive, time.Duration(hello.Interval)*time.Millisecond)
	case opHeartbeat:
		c.beat()
	case opAck:
		c.awaitingAck.Store(false)
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if string(event.RawData) == "true" {
			return errReconnect
		}
		return errInvalidated
	case opDispatch:
		return c.dispatch(event)
	}
	return nil
}

func (c *connection) dispatch(event discordgo.Event) error {
	switch event.Type {
	case "READY":
		var r ready
		if err := json.Unmarshal(event.RawData, &r); err != nil || r.Application.ID == "" {
			return errors.New("the gateway's READY names no application")
		}
		c.shard.session, c.shard.resumeURL = r.Session, r.ResumeURL
		c.shard.ready(r)
	case "RESUMED":
		c.shard.resumed()
	default:
		return nil
	}
	c.established = true
	return c.socket.SetReadDeadline(time.Time{}) // heartbeats watch the connection from here on
}
