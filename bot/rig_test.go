package bot

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// A rig is a bot that can dial nothing but its stand-in, with waits cut short.
type rig struct {
	*testing.T
	ctx     context.Context
	discord *standin.Server
	bot     *Bot
	ann     *standin.Seat
	log     *logBuffer
	// stop ends the bot's context, and wait returns what Run did.
	stop func()
	wait func() error
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// start runs a bot on a stand-in of its own, and waits until it is ready.
func start(t *testing.T, commands ...Command) *rig {
	t.Helper()
	t.Parallel()
	return prepare(t, standintest.New(t), Config{}, commands...).run().ready()
}

func prepare(t *testing.T, discord *standin.Server, config Config, commands ...Command) *rig {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := &rig{T: t, ctx: ctx, discord: discord, log: &logBuffer{}, ann: discord.Join(standin.NewPerson("ann"), standin.Home())}
	if config.Token == "" {
		config.Token = discord.Token()
	}
	config.APIURL, config.Dial = discord.APIURL(), discord.DialContext
	config.Log = slog.New(slog.NewTextHandler(r.log, nil))
	var err error
	if r.bot, err = New(config, commands); err != nil {
		t.Fatal(err)
	}
	r.bot.timing.retry = time.Millisecond
	r.bot.timing.reconnect = 5 * time.Millisecond
	r.bot.timing.identifyGap = 5 * time.Millisecond
	r.bot.timing.editGap = 50 * time.Millisecond
	r.bot.timing.thenGrace = 50 * time.Millisecond
	return r
}

func (r *rig) run() *rig {
	ctx, stop := context.WithCancel(r.ctx)
	result := make(chan error, 1)
	go func() { result <- r.bot.Run(ctx) }()
	r.stop, r.wait = stop, sync.OnceValue(func() error { return <-result })
	r.Cleanup(func() {
		stop()
		_ = r.wait() // the tests that expect an error have looked
		if strings.Contains(r.log.String(), r.bot.config.Token) {
			r.Errorf("the token is in the log:\n%s", r.log)
		}
	})
	return r
}

func (r *rig) ready() *rig {
	r.Helper()
	r.logs("commands registered")
	r.check(r.discord.WaitReady(r.ctx))
	return r
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatalf("%v\nlog:\n%s", err, r.log)
	}
}

func (r *rig) eventually(what string, done func() bool) {
	r.Helper()
	for !done() {
		if !sleep(r.ctx, 2*time.Millisecond) {
			r.Fatalf("never saw %s; log:\n%s", what, r.log)
		}
	}
}

func (r *rig) logs(text string) {
	r.Helper()
	r.eventually(text, func() bool { return strings.Contains(r.log.String(), text) })
}

func (r *rig) sent(in *standin.Interaction, err error) *standin.Interaction {
	r.Helper()
	r.check(err)
	return in
}

func (r *rig) response(in *standin.Interaction) standin.Response {
	r.Helper()
	response, err := in.Wait(r.ctx)
	r.check(err)
	return response
}

// shows waits for a message of the interaction that has the text.
func (r *rig) shows(in *standin.Interaction, text string) standin.Message {
	r.Helper()
	m, err := in.Await(r.ctx, func(m standin.Message) bool { return strings.Contains(m.Text(), text) })
	r.check(err)
	return m
}

// ask types a line as Ann and waits for the text.
func (r *rig) ask(line, text string) standin.Message {
	r.Helper()
	return r.shows(r.sent(r.ann.Type(line)), text)
}

func (r *rig) private(m standin.Message) {
	r.Helper()
	if !m.Ephemeral {
		r.Errorf("everyone can see:\n%s", m)
	}
}

func command(name string, handle Handler) Command {
	return Command{Name: name, Description: "A test", Handle: handle}
}

func says(reply Reply) Handler {
	return func(context.Context, *Request) (Reply, error) { return reply, nil }
}

func ping() Command { return command("ping", says(Reply{Text: "pong"})) }

// withButton returns /menu, whose reply has a picture and one button, Go.
func withButton(pressed Handler) Command {
	c := command("menu", says(Reply{
		Text:    "menu",
		Files:   []File{{Name: "a.png", Alt: "A picture", Data: []byte("png")}},
		Buttons: [][]Button{{{Label: "Go", Action: Do("go")}}},
	}))
	c.Actions = map[string]Handler{"go": pressed}
	return c
}

func (r *rig) pressGo() (standin.Message, *standin.Interaction) {
	r.Helper()
	menu := r.ask("/menu", "menu")
	return menu, r.sent(r.ann.Press(menu, "Go"))
}

// quiet checks that no error has been logged.
func (r *rig) quiet() {
	r.Helper()
	if strings.Contains(r.log.String(), "ERROR") {
		r.Errorf("log:\n%s", r.log)
	}
}
