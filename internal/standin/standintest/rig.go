package standintest

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

// A Rig runs one process of a bot on a stand-in, with Ann to talk to it.
type Rig struct {
	*testing.T
	Ctx     context.Context
	Discord *standin.Server
	Ann     *standin.Seat
	// Logger is for the bot, and writes to Logged.
	Logger *slog.Logger
	Logged *Log
	// Stop ends the bot's context, and Wait returns what its run did.
	Stop func()
	Wait func() error
}

// A Log is a buffer that is safe for concurrent use.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Has reports whether some text has been written.
func (l *Log) Has(text string) bool { return strings.Contains(l.String(), text) }

// NewRig returns a rig whose waits end after a minute.
func NewRig(t *testing.T, discord *standin.Server) *Rig {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := &Rig{T: t, Ctx: ctx, Discord: discord, Logged: &Log{}, Ann: discord.Join(standin.NewPerson("ann"), standin.Home())}
	r.Logger = slog.New(slog.NewTextHandler(r.Logged, nil))
	return r
}

// Start runs a bot until Stop or the end of the test, which fails if its token is in the log.
func (r *Rig) Start(token string, run func(context.Context) error) {
	ctx, stop := context.WithCancel(r.Ctx)
	result := make(chan error, 1)
	go func() { result <- run(ctx) }()
	r.Stop, r.Wait = stop, sync.OnceValue(func() error { return <-result })
	r.Cleanup(func() {
		stop()
		_ = r.Wait() // the tests that expect an error have looked
		if r.Logged.Has(token) {
			r.Errorf("the token is in the log:\n%s", r.Logged)
		}
	})
}

// AwaitReady waits until the bot has registered its commands and can be reached.
func (r *Rig) AwaitReady() {
	r.Helper()
	r.Logs("commands registered")
	r.Check(r.Discord.WaitReady(r.Ctx))
}

// Check ends the test if there is an error.
func (r *Rig) Check(err error) {
	r.Helper()
	if err != nil {
		r.Fatalf("%v\nlog:\n%s", err, r.Logged)
	}
}

// Eventually waits until done reports true.
func (r *Rig) Eventually(what string, done func() bool) {
	r.Helper()
	for !done() {
		select {
		case <-time.After(2 * time.Millisecond):
		case <-r.Ctx.Done():
			r.Fatalf("never saw %s; log:\n%s", what, r.Logged)
		}
	}
}

// Logs waits until the log has the text.
func (r *Rig) Logs(text string) {
	r.Helper()
	r.Eventually(text, func() bool { return r.Logged.Has(text) })
}

// Sent returns an interaction that must have been sent.
func (r *Rig) Sent(in *standin.Interaction, err error) *standin.Interaction {
	r.Helper()
	r.Check(err)
	return in
}

// Response waits for the first response.
func (r *Rig) Response(in *standin.Interaction) standin.Response {
	r.Helper()
	response, err := in.Wait(r.Ctx)
	r.Check(err)
	return response
}

// Shows waits for a message of the interaction that has the text.
func (r *Rig) Shows(in *standin.Interaction, text string) standin.Message {
	r.Helper()
	m, err := in.Await(r.Ctx, func(m standin.Message) bool { return strings.Contains(m.Text(), text) })
	r.Check(err)
	return m
}

// Ask types a line as Ann and waits for the text.
func (r *Rig) Ask(line, text string) standin.Message {
	r.Helper()
	return r.Shows(r.Sent(r.Ann.Type(line)), text)
}

// Private checks that only one person sees a message.
func (r *Rig) Private(m standin.Message) {
	r.Helper()
	if !m.Ephemeral {
		r.Errorf("everyone can see:\n%s", m)
	}
}

// Quiet checks that no error has been logged.
func (r *Rig) Quiet() {
	r.Helper()
	if r.Logged.Has("ERROR") {
		r.Errorf("log:\n%s", r.Logged)
	}
}
