package commands

import (
	"context"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// A town is the whole bot on a real database, connected through discordgo to
// a stand-in Discord. Whenever the bot stops, its books must balance.
type town struct {
	t *testing.T
	// ctx bounds every wait, so that a test fails rather than hangs.
	ctx      context.Context
	discord  *standin.Server
	database string
	saloon   *Saloon
	stop     func()
	seats    map[string]*standin.Seat
	log      townLog

	mu    sync.Mutex
	ahead time.Duration // of the real clock
	picks []int         // the coming dice and cards; after them, the true ones
}

// A townLog keeps the bot's warnings and errors.
type townLog struct{ lines sync.Map }

func (l *townLog) Write(line []byte) (int, error) {
	l.lines.Store(string(line), true)
	return len(line), nil
}

// awaitLog waits until the bot has logged some text.
func (w *town) awaitLog(text string) {
	w.t.Helper()
	for ; w.ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		for line := range w.log.lines.Range {
			if strings.Contains(line.(string), text) {
				return
			}
		}
	}
	w.t.Fatalf("the bot never logged %q", text)
}

// opening is the time at which every town starts.
var opening = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

func newTown(t *testing.T) *town {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	w := &town{
		t: t, ctx: ctx, database: banktest.URL(t), seats: map[string]*standin.Seat{}, ahead: time.Until(opening),
		// The three-second rule is the bot package's to test; here it would only time a busy machine.
		discord: standintest.NewWith(t, standin.Options{AnswerWithin: time.Minute}),
	}
	w.start()
	return w
}

func (w *town) start() {
	w.t.Helper()
	books := banktest.Open(w.t, w.database)
	log := slog.New(slog.NewTextHandler(io.MultiWriter(w.t.Output(), &w.log), &slog.HandlerOptions{Level: slog.LevelWarn}))
	w.saloon = New(casino.New(books, casino.Options{Now: w.now, Source: w.luck}), Options{Log: log})
	w.saloon.beat = 60 * time.Millisecond
	b, err := bot.New(bot.Config{Token: w.discord.Token(), APIURL: w.discord.APIURL(), Dial: w.discord.DialContext, Log: log}, w.saloon.Commands())
	w.must(err)

	ctx, cancel := context.WithCancel(w.ctx)
	var running sync.WaitGroup
	running.Go(func() { w.saloon.Run(ctx, b) })
	running.Go(func() {
		if err := b.Run(ctx); err != nil {
			w.t.Error(err)
		}
	})
	w.stop = sync.OnceFunc(func() {
		cancel()
		running.Wait()
		banktest.Audit(w.t, books)
	})
	w.t.Cleanup(w.stop)
	w.must(w.discord.WaitReady(w.ctx))
}

// restart replaces the bot with a new one that knows only the database, after some time away.
func (w *town) restart(away time.Duration) {
	w.t.Helper()
	w.stop()
	w.must(w.discord.WaitOffline(w.ctx))
	w.skip(away)
	w.start()
}

func (w *town) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *town) now() time.Time {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Now().Add(w.ahead)
}

// skip moves the clock on, and ends the life of every token if it goes far enough.
func (w *town) skip(d time.Duration) {
	if d >= 15*time.Minute {
		w.discord.ExpireTokens()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ahead += d
}

// rig queues picks, each from 0 to n-1, for the coming dice and cards.
func (w *town) rig(picks ...int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.picks = append(w.picks, picks...)
}

// rigDice queues the faces of the coming dice.
func (w *town) rigDice(faces ...int) {
	for _, face := range faces {
		w.rig(face - 1)
	}
}

type riggedLuck struct {
	town *town
	rest *fair.Stream
}

func (w *town) luck(secret fair.Secret, nonce string) casino.Source {
	return riggedLuck{w, fair.New(secret, nonce)}
}

func (l riggedLuck) IntN(n int) int {
	l.town.mu.Lock()
	defer l.town.mu.Unlock()
	if len(l.town.picks) == 0 {
		return l.rest.IntN(n)
	}
	pick := l.town.picks[0]
	l.town.picks = l.town.picks[1:]
	return pick
}

// seat returns a person's client, at first in the home channel. Only boss is a manager.
func (w *town) seat(name string) *standin.Seat {
	if w.seats[name] == nil {
		person := standin.NewPerson(name)
		person.Manager, person.Bot = name == "boss", name == "robot"
		w.seats[name] = w.discord.Join(person, standin.Home())
	}
	return w.seats[name]
}

// reply waits for the message that answers an interaction: w.reply(seat.Type("/help")).
func (w *town) reply(in *standin.Interaction, err error) standin.Message {
	w.t.Helper()
	w.must(err)
	m, err := in.Reply(w.ctx)
	w.must(err)
	return m
}

// await waits until a message has some text, and returns it as it then stands or last stood.
func (w *town) await(id standin.ID, text string) (m standin.Message, err error) {
	err = w.discord.Await(w.ctx, func() bool {
		m, _ = w.discord.Message(id)
		return strings.Contains(m.Text(), text)
	})
	return m, err
}

// chips returns a person's bankroll in the place where they are.
func (w *town) chips(name string) int64 {
	w.t.Helper()
	seat := w.seat(name)
	player := casino.Player{User: casino.UserID(seat.Person.ID.String())}
	if seat.Place.Guild != 0 {
		player.Guild = casino.GuildID(seat.Place.Guild.String())
	}
	position, err := w.saloon.casino.Seat(w.ctx, player)
	w.must(err)
	return position.Bankroll
}
