package banktest

import (
	"context"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// A Proxy stands on the loopback interface between a test and its PostgreSQL
// server. It makes the server far away or silent, and counts round trips.
type Proxy struct {
	// URL reaches the database through the proxy.
	URL string

	trips atomic.Int64
	// silentUpTo is the number of the last connection that has been silenced, and opened that of the last made.
	silentUpTo, opened atomic.Int64
	// trap, if set, silences the next connection whose client sends something that it likes, once that is passed on.
	trap atomic.Pointer[func(sent []byte) bool]
}

// NewProxy starts a proxy to a database, whose every round trip takes that much longer.
func NewProxy(t testing.TB, database string, distance time.Duration) *Proxy {
	t.Helper()
	config, err := pgconn.ParseConfig(database)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: listener.Addr().String(),
		Path: "/" + config.Database, RawQuery: "sslmode=disable",
	}
	p := &Proxy{URL: address.String()}
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	var running sync.WaitGroup
	t.Cleanup(func() {
		stop()
		listener.Close()
		running.Wait()
	})
	running.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			network, server := pgconn.NetworkAddress(config.Host, config.Port)
			link := &link{proxy: p, number: p.opened.Add(1)}
			running.Go(func() { link.join(ctx, client, network, server, distance) })
		}
	})
	return p
}

// Trips returns how often a client has sent something after hearing from the server, on connections that are set up.
func (p *Proxy) Trips() int { return int(p.trips.Load()) }

// Silence makes every open connection carry nothing more, without closing it. New ones work.
func (p *Proxy) Silence() { p.silentUpTo.Store(p.opened.Load()) }

// SilenceAfter silences one connection, just after passing on the first thing sent that when likes.
func (p *Proxy) SilenceAfter(when func(sent []byte) bool) { p.trap.Store(&when) }

// A link is one connection through the proxy.
type link struct {
	proxy  *Proxy
	number int64
	// answered says that the server was the last to send.
	answered, silent atomic.Bool
}

func (l *link) silenced() bool { return l.silent.Load() || l.number <= l.proxy.silentUpTo.Load() }

func (l *link) join(ctx context.Context, client net.Conn, network, address string, distance time.Duration) {
	defer client.Close()
	server, err := net.Dial(network, address)
	if err != nil {
		return
	}
	defer server.Close()
	ctx, end := context.WithCancel(ctx)
	go l.carry(end, server, client, 0, func([]byte) { l.answered.Store(true) })
	go l.carry(end, client, server, distance, l.noteSent)
	<-ctx.Done()
}

func (l *link) noteSent(data []byte) {
	// A statement begins with Parse, Bind or Query. What sets up a connection does not.
	if l.answered.Swap(false) && (data[0] == 'P' || data[0] == 'B' || data[0] == 'Q') {
		l.proxy.trips.Add(1)
	}
	if trap := l.proxy.trap.Load(); trap != nil && (*trap)(data) && l.proxy.trap.CompareAndSwap(trap, nil) {
		l.silent.Store(true)
	}
}

// carry passes bytes one way, each after a delay, until the link ends. A silenced link does not even pass on its end.
func (l *link) carry(end func(), from, to net.Conn, delay time.Duration, note func([]byte)) {
	for buffer := make([]byte, 256<<10); ; {
		n, err := from.Read(buffer)
		if l.silenced() {
			return
		}
		if err != nil {
			end()
			return
		}
		note(buffer[:n])
		time.Sleep(delay)
		_, _ = to.Write(buffer[:n]) // the other direction's read reports a failure
	}
}
