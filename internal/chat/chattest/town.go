// Package chattest runs the whole bot for a test, and plays transcripts against it.
// README.md has their language.
package chattest

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/migrate"
	"github.com/saloon/saloon/internal/saloon"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// A Town is the whole bot on a real database, connected to
// a stand-in Discord. Whenever the bot stops, its books must balance.
type Town struct {
	T *testing.T
	// Ctx bounds every wait, so that a test fails rather than hangs.
	Ctx      context.Context
	Discord  *standin.Server
	database string
	due      *sql.Stmt
	Kit      *chat.Kit
	Stop     func()
	seats    map[string]*standin.Seat
	log      standintest.Log // of the bot's warnings and errors
	extra    []chat.Family

	fixedLuck atomic.Bool
	inFlight  atomic.Int64
	// private has the ids of the interactions whose handlers have answered in private.
	private sync.Map

	mu    sync.Mutex
	now   time.Time
	picks []int // the coming dice and cards; after them, the true ones
	seeds []string
}

// AwaitLog waits until the bot has logged some text.
func (w *Town) AwaitLog(text string) {
	w.T.Helper()
	if w.until(false, func() bool { return w.log.Has(text) }) != nil {
		w.T.Fatalf("the bot never logged %q", text)
	}
}

// opening is the time at which every town starts.
var opening = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

// NewTown starts a bot with empty books, and stops it when the test ends. Any extra families join the list of games.
// Its clock moves only by [Town.Skip], and during the town's own waits as far as a drawing that is due shortly.
func NewTown(t *testing.T, extra ...chat.Family) *Town {
	t.Helper()
	return NewTownWith(t, standin.Options{}, extra...)
}

// beat is the town's [chat.Kit.Beat], by which redraws are paced.
const beat = 60 * time.Millisecond

// NewTownWith is NewTown on a stand-in with these options.
func NewTownWith(t *testing.T, options standin.Options, extra ...chat.Family) *Town {
	t.Helper()
	// The three-second rule is the bot package's to test; here it would only time a busy machine.
	options.AnswerWithin = time.Minute
	// Discord's limit on edits shrinks with the pace of redraws: it is 2 seconds at the true beat of 1.5.
	options.RouteWindow = beat * 4 / 3
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	w := &Town{extra: extra, T: t, Ctx: ctx, seats: map[string]*standin.Seat{}, now: opening, Discord: standintest.NewWith(t, options)}
	w.useDatabase()
	t.Cleanup(w.logSeeds)
	w.start()
	return w
}

// newHouse returns one process's commands.
func (w *Town) newHouse(books *bank.Bank) *saloon.Saloon {
	log := slog.New(slog.NewTextHandler(io.MultiWriter(w.T.Output(), &w.log), &slog.HandlerOptions{Level: slog.LevelWarn}))
	house := saloon.New(casino.New(books, casino.Options{Now: w.Now, Source: w.luck}), append(commands.Families(), w.extra...), saloon.Options{Log: log})
	kit := house.Kit()
	kit.Allowance = func(time.Duration) time.Duration { return time.Hour } // no test may depend on the machine's speed
	kit.ShortWait, kit.Beat = time.Minute, beat
	return house
}

func (w *Town) start() {
	w.T.Helper()
	books := banktest.Open(w.T, w.database)
	house := w.newHouse(books)
	w.Kit = house.Kit()
	b, err := bot.New(bot.Config{Token: w.Discord.Token(), APIURL: w.Discord.APIURL(), Dial: w.Discord.DialContext, Log: w.Kit.Log}, chat.Wrapping(house.Commands(), w.watching))
	w.Must(err)

	ctx, cancel := context.WithCancel(w.Ctx)
	var running sync.WaitGroup
	running.Go(func() { house.Run(ctx, counted{b, &w.inFlight}) })
	running.Go(func() {
		if err := b.Run(ctx); err != nil {
			w.T.Error(err)
		}
	})
	w.Stop = sync.OnceFunc(func() {
		cancel()
		running.Wait()
		banktest.Audit(w.T, books)
	})
	w.T.Cleanup(w.Stop)
	w.Must(w.Discord.WaitReady(w.Ctx))
	w.Until(house.TimersRunning)
}

// RunAnother runs one more process's timers and calendars on the same books, until the test ends. They speak through the present bot.
func (w *Town) RunAnother() {
	house := w.newHouse(banktest.Open(w.T, w.database))
	ctx, cancel := context.WithCancel(w.Ctx)
	var running sync.WaitGroup
	running.Go(func() { house.Run(ctx, w.Kit) })
	w.T.Cleanup(func() {
		cancel()
		running.Wait()
	})
}

// Restart replaces the bot with a new one that knows only the database, after some time away.
func (w *Town) Restart(away time.Duration) {
	w.T.Helper()
	w.Stop()
	w.Must(w.Discord.WaitOffline(w.Ctx))
	w.Skip(away)
	w.Discord.RenewGlobalLimit() // a test may restart dozens of times a second
	w.start()
}

// Restore fills the town's books, which must still be empty, with everything in a file of any format.
func (w *Town) Restore(path string) {
	w.T.Helper()
	w.Discord.ExpectForeignBooks()
	books := banktest.Open(w.T, w.database)
	_, err := books.Move(w.Ctx, path)
	w.Must(err)
	w.Must(migrate.Convert(w.Ctx, books))
}

// RestoreFromBackup backs up the town's books, restores that into new ones, and restarts the bot on them.
func (w *Town) RestoreFromBackup() {
	w.T.Helper()
	w.Stop()
	path := filepath.Join(w.T.TempDir(), "backup.db")
	_, err := banktest.Open(w.T, w.database).Backup(w.Ctx, path)
	w.Must(err)
	w.useDatabase()
	_, _, err = banktest.Open(w.T, w.database).Restore(w.Ctx, path)
	w.Must(err)
	w.Restart(0)
}

// Must stops the test at an error.
func (w *Town) Must(err error) {
	w.T.Helper()
	if err != nil {
		w.T.Fatal(err)
	}
}

// Now is the time on the bot's clock.
func (w *Town) Now() time.Time {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.now
}

// Skip moves the clock on, and ends the life of every token if it goes far enough.
func (w *Town) Skip(d time.Duration) {
	if d >= 15*time.Minute {
		w.Discord.ExpireTokens()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.now = w.now.Add(d)
}

// Rig queues picks, each from 0 to n-1, for the coming dice and cards.
func (w *Town) Rig(picks ...int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.picks = append(w.picks, picks...)
}

// FixLuck gives every round from now on the same luck, whatever its secret.
func (w *Town) FixLuck() { w.fixedLuck.Store(true) }

// RigDice queues the faces of the coming dice.
func (w *Town) RigDice(faces ...int) {
	for _, face := range faces {
		w.Rig(face - 1)
	}
}

type riggedLuck struct {
	town *Town
	rest *fair.Stream
}

func (w *Town) luck(secret fair.Secret, nonce string) casino.Source {
	if w.fixedLuck.Load() {
		secret, nonce = fair.Secret{}, ""
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.seeds = append(w.seeds, fmt.Sprintf("--secret %s --nonce %s", secret, nonce))
	return riggedLuck{w, fair.New(secret, nonce)}
}

// logSeeds gives the luck of a failed test's rounds, as `saloon verify` takes it.
func (w *Town) logSeeds() {
	if w.T.Failed() && len(w.seeds) > 0 {
		w.T.Log("luck:", strings.Join(slices.Compact(w.seeds), "; "))
	}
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

// Seat returns a person's client, at first in the home channel. Only boss is a manager.
func (w *Town) Seat(name string) *standin.Seat {
	if w.seats[name] == nil {
		person := standin.NewPerson(name)
		person.Manager, person.Bot = name == "boss", name == "robot"
		w.seats[name] = w.Discord.Join(person, standin.Home())
	}
	return w.seats[name]
}

// watching notes each answer that is private. It counts an answer and its follow-up as in flight until the bot has noted where they landed.
func (w *Town) watching(handle bot.Handler) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		reply, err := handle(ctx, r)
		if reply.Private || err != nil || reply.Silent && reply.FollowUp != nil {
			w.private.Store(string(r.ID), true)
		}
		w.awaitSent(&reply)
		w.awaitSent(reply.FollowUp)
		return reply, err
	}
}

// awaitSent counts a reply as in flight until its Sent has returned, if it has one.
func (w *Town) awaitSent(reply *bot.Reply) {
	if reply == nil || reply.Sent == nil {
		return
	}
	sent := reply.Sent
	w.inFlight.Add(1)
	reply.Sent = func(ctx context.Context, ref bot.MessageRef, err error) {
		defer w.inFlight.Add(-1)
		sent(ctx, ref, err)
	}
}

// answer waits for the first message that answers an interaction. If its handler answered in private, that passes
// over the public note of a slow answer, and any redraw of the pressed message that was sent by its token.
func (w *Town) answer(in *standin.Interaction) (m standin.Message, err error) {
	w.T.Helper()
	response, err := in.Wait(w.Ctx)
	if err != nil {
		return m, err
	}
	if response.Type == standin.ShowModal || response.Type == standin.Suggestions {
		return m, fmt.Errorf("the response is of type %d, not a message", response.Type)
	}
	return w.first(false, in.Messages, func(m standin.Message) bool {
		_, whispered := w.private.Load(in.ID.String())
		return m.Ephemeral || !whispered
	})
}

// Reply waits for the message that answers an interaction: w.Reply(seat.Type("/help")).
func (w *Town) Reply(in *standin.Interaction, err error) standin.Message {
	w.T.Helper()
	w.Must(err)
	m, err := w.answer(in)
	w.Must(err)
	return m
}

// Await waits until a message has some text, and returns it as it then stands or last stood.
// The clock skips a game's pauses of up to five seconds.
func (w *Town) Await(id standin.ID, text string) (m standin.Message, err error) {
	w.T.Helper()
	err = w.until(true, func() bool {
		m, _ = w.Discord.Message(id)
		return strings.Contains(m.Text(), text)
	})
	return m, err
}

// Sees waits until a person can see a message with some text. The clock moves as in [Town.Await].
func (w *Town) Sees(name, text string) standin.Message {
	w.T.Helper()
	m, err := w.first(true, w.Seat(name).Messages, saying(text))
	if err != nil {
		w.T.Fatalf("%s never saw %q: %v", name, text, err)
	}
	return m
}

func saying(text string) func(standin.Message) bool {
	return func(m standin.Message) bool { return strings.Contains(m.Text(), text) }
}

// Chips returns a person's bankroll in the place where they are.
func (w *Town) Chips(name string) int64 {
	w.T.Helper()
	seat := w.Seat(name)
	player := casino.Player{User: casino.UserID(seat.Person.ID.String())}
	if seat.Place.Guild != 0 {
		player.Guild = casino.GuildID(seat.Place.Guild.String())
	}
	position, err := w.Kit.Casino.Position(w.Ctx, player)
	w.Must(err)
	return position.Bankroll
}

// RigCards queues the picks that deal these cards in order.
func (w *Town) RigCards(names ...string) {
	var deck []string
	for c := range poker.Joker + 1 {
		deck = append(deck, c.String())
	}
	for _, name := range names {
		at := slices.Index(deck, name)
		if at < 0 {
			w.T.Fatalf("the deck has no %s", name)
		}
		w.Rig(at)
		deck = slices.Delete(deck, at, at+1)
	}
}

// Game returns one of a kit's games by its stored name.
func Game(t testing.TB, kit *chat.Kit, name string) match.Playable {
	t.Helper()
	for g := range kit.Games() {
		if g.Listing().Name == name {
			return g.(match.Playable)
		}
	}
	t.Fatalf("there is no game %q", name)
	return nil
}
