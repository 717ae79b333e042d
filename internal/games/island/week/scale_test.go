package week_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/saloon"
)

// A world is the bot's handlers on a real database, with no Discord between them and the test.
type world struct {
	tb       testing.TB
	saloon   *saloon.Saloon
	handlers map[string]bot.Handler
	// days is how far the clock has been moved on.
	days, requests, posts atomic.Int64
}

func newWorld(tb testing.TB) *world {
	w := &world{tb: tb, handlers: map[string]bot.Handler{}}
	now := func() time.Time { return time.Date(2026, time.March, 3+int(w.days.Load()), 12, 0, 0, 0, time.UTC) }
	w.saloon = saloon.New(casino.New(banktest.Open(tb, banktest.URL(tb)), casino.Options{Now: now}), commands.Families(), saloon.Options{})
	w.saloon.Kit().Allowance = func(time.Duration) time.Duration { return time.Hour }
	for _, command := range w.saloon.Commands() {
		for _, sub := range command.Subcommands {
			w.handlers[command.Name+" "+sub.Name] = sub.Handle
			maps.Copy(w.handlers, sub.Actions)
		}
	}
	return w
}

func (w *world) request(server, user int) *bot.Request {
	return &bot.Request{
		ID: bot.InteractionID(fmt.Sprint(w.requests.Add(1))), Guild: bot.GuildID(fmt.Sprint(1 + server)),
		User: bot.User{ID: bot.UserID(fmt.Sprint(server, "0", 1000+user)), Name: fmt.Sprint("Player ", user)},
	}
}

func (w *world) handle(name string, r *bot.Request) bot.Reply {
	reply, err := w.handlers[name](w.tb.Context(), r)
	if err != nil {
		w.tb.Errorf("%s: %v", name, err)
	}
	return reply
}

func (w *world) menu(server int) *bot.Select {
	return w.handle("island plant", w.request(server, 0)).Select
}

func (w *world) pick(menu *bot.Select, server, user, region int) {
	r := w.request(server, user)
	r.Args, r.Selected = menu.Action.Args, []string{menu.Choices[region%len(menu.Choices)].Value}
	if reply := w.handle(menu.Action.Name, r); !strings.Contains(reply.Text, "Planted in secret") {
		w.tb.Errorf("a planting is answered with %q", reply.Text)
	}
}

// settle has some players plant in a server, and returns the menu of the day after.
func (w *world) settle(server, players int) *bot.Select {
	menu := w.menu(server)
	for user := range players {
		w.pick(menu, server, user, user)
	}
	w.days.Add(1)
	return w.menu(server)
}

// Allocations stand for the rows and the state that a planting reads, and unlike time they can be counted.
func TestAPlantingDoesNoMoreWorkAmongFiveHundredThanAmongFive(t *testing.T) {
	w := newWorld(t)
	work := func(server, players int) float64 {
		menu := w.settle(server, players)
		return testing.AllocsPerRun(20, func() { w.pick(menu, server, 1, 3) })
	}
	if few, many := work(0, 5), work(1, 500); many > 1.05*few {
		t.Errorf("a planting allocates %.0f times among 5 players, and %.0f among 500", few, many)
	}
	last := w.handle("island plant", w.request(1, 499))
	if !regexp.MustCompile(`Your Dogwood is \d+\w\w of 500, with \d+ plants?\.`).MatchString(last.Text) || len(last.Files) != 1 {
		t.Errorf("the last of 500 is shown %d files and\n%s", len(last.Files), last.Text)
	}
	w.days.Add(6)
	w.menu(1)
	r := w.request(1, 499)
	r.Args = []string{"2"}
	if result, err := w.handlers["island-result"](t.Context(), r); err != nil || !strings.Contains(result.Embeds[0].Text, "Player 499's Dogwood") {
		t.Errorf("the result for the last of 500 is %+v, %v", result.Embeds, err)
	}
}

func TestAFullIslandRefusesANewcomer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	menu := w.menu(0)
	for user := range island.MostSeats {
		w.pick(menu, 0, user, user)
	}
	r := w.request(0, island.MostSeats)
	r.Args, r.Selected = menu.Action.Args, []string{menu.Choices[0].Value}
	if _, err := w.handlers[menu.Action.Name](t.Context(), r); !strings.Contains(fmt.Sprint(err), "full, with 1,000 players") {
		t.Errorf("one more is told %v", err)
	}
	w.pick(menu, 0, 0, 1)
}

// A restore calls off every open round.
func TestAnIslandThatIsCalledOffGivesWayToANewOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old, books := w.settle(0, 3), w.saloon.Kit().Casino
	err := books.ChangeRound(t.Context(), "1", 1, func(tx *casino.Tx) error {
		return errors.Join(casino.Books(tx).Void(tx.Round), casino.Books(tx).SaveRound(tx.Round))
	})
	if err != nil {
		t.Fatal(err)
	}
	r := w.request(0, 1)
	r.Args, r.Selected = old.Action.Args, []string{old.Choices[0].Value}
	reply := w.handle(old.Action.Name, r)
	if !strings.Contains(reply.Text, "nothing was planted") || !strings.Contains(reply.Text, "day 1 of 7") {
		t.Fatalf("its menu is answered with %q", reply.Text)
	}
	w.settle(0, 2)
	if text := w.handle("island plant", w.request(0, 1)).Text; !strings.Contains(text, "day 2 of 7") || !strings.Contains(text, " of 2, with") {
		t.Errorf("the next island is %q", text)
	}
}

// BenchmarkPlanting times a pick from the menu, and /island plant with its picture.
func BenchmarkPlanting(b *testing.B) {
	for _, players := range []int{5, 500} {
		w := newWorld(b)
		menu := w.settle(0, players)
		b.Run(fmt.Sprint("pick among ", players), func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				w.pick(menu, 0, 1, n)
			}
		})
		b.Run(fmt.Sprint("map of ", players), func(b *testing.B) {
			for b.Loop() {
				w.menu(0)
			}
		})
	}
}

// A world is its own Discord, which counts the posts that have a picture.
func (w *world) Post(_ context.Context, _ bot.MessageRef, reply bot.Reply) (bot.MessageRef, error) {
	w.posts.Add(int64(len(reply.Files)))
	return bot.MessageRef{}, nil
}
func (w *world) Edit(context.Context, bot.MessageRef, bot.Reply) error { return nil }
func (w *world) Dismiss(context.Context, bot.MessageRef) error         { return nil }
func (w *world) Check(context.Context, bot.MessageRef) error           { return nil }

// BenchmarkDawns has 1,000 servers of 20 players reach their first dawn, and then their last, in the same
// moment. It reports the seconds until all are posted, and the 99th percentile of the bets made meanwhile.
func BenchmarkDawns(b *testing.B) {
	const servers, players = 1000, 20
	w := newWorld(b)
	everywhere := func(do func(server int)) {
		var group errgroup.Group
		group.SetLimit(8)
		for server := range servers {
			group.Go(func() error { do(server); return nil })
		}
		_ = group.Wait() // they report their own errors
	}
	everywhere(func(server int) {
		manager := casino.Caller{Player: casino.Player{Guild: casino.GuildID(fmt.Sprint(1 + server)), User: "1", Name: "Boss"}}
		if _, err := league.In(w.saloon.Kit().Casino).SetChannel(b.Context(), manager, "1"); err != nil {
			b.Error(err)
		}
		menu := w.menu(server)
		for user := range players {
			w.pick(menu, server, user, user+server)
		}
	})
	w.timeDawn(b, "first", servers)
	w.days.Add(5)
	everywhere(func(server int) { w.handle("island-rules", w.request(server, 0)) }) // which catches up
	w.timeDawn(b, "last", 2*servers)
	b.ReportMetric(0, "ns/op")
}

func (w *world) timeDawn(b *testing.B, name string, posts int64) {
	w.days.Add(1)
	ctx, stop := context.WithCancel(b.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	began := time.Now()
	running.Go(func() { w.saloon.Run(ctx, w) })
	var bets []time.Duration
	for n := 0; w.posts.Load() < posts && !b.Failed(); n++ {
		time.Sleep(20 * time.Millisecond)
		r, sent := w.request(n%100, n/100), time.Now()
		w.handle("sevens bet", r.AsCommand(map[string]string{"amount": "1"}))
		bets = append(bets, time.Since(sent))
	}
	b.ReportMetric(time.Since(began).Seconds(), name+"-dawn-s")
	slices.Sort(bets)
	b.ReportMetric(bets[len(bets)*99/100].Seconds()*1000, name+"-bet-p99-ms")
}
