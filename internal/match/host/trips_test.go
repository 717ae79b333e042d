package host_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/typed"
)

// sevenOut rolls 1 and 6 for ever, and deals the same cards each time.
type sevenOut struct{ picks int }

func (s *sevenOut) IntN(n int) int {
	s.picks++
	return min(s.picks%2*5, n-1)
}

// The counts are taken on the wire. They include BEGIN and COMMIT.
func TestRoundTripsToPostgres(t *testing.T) {
	t.Parallel()
	f, ctx := newFloor(t), t.Context()
	proxy := banktest.NewProxy(t, banktest.Postgres(t), 0)
	f.url, f.source = proxy.URL, func(fair.Secret, string) casino.Source { return &sevenOut{} }
	p := f.start()
	got := map[string]int{}
	count := func(name string, move func()) {
		before := proxy.Trips()
		move()
		got[name] = proxy.Trips() - before
	}
	// As under a running clock, landings wait for the next reading of the timers.
	p.kit.Landings.Open()
	p.kit.Visits.Open()
	play := func(who, game string, chips int64) casino.RoundID {
		return sure(p.play(p.request(who, ""), game, match.Opening{Usual: chips}))(t)
	}
	var hand casino.RoundID
	moveHand := func(move string) { sure(0, p.moveAlone(p.request("ann", "hand"), hand, move))(t) }
	count("a first bet", func() { play("ann", "sevens", 5) })
	count("bet", func() { play("ann", "sevens", 5) })
	count("a first bet, of everything", func() { play("bob", "sevens", 1000) })
	count("a first deal", func() { play("cal", "poker", 5) })
	count("deal", func() { hand = play("ann", "poker", 5) })
	count("hold", func() { moveHand("hold 1") })
	count("draw", func() { moveHand("draw 1") })
	count("daily", func() { sure(p.casino.Daily(ctx, p.caller("ann")))(t) })
	count("give", func() { sure(p.casino.Give(ctx, p.caller("ann"), p.caller("cal").Player, typed.Exactly(1)))(t) })

	for _, seats := range []int{2, 25} {
		name := func(i int) string { return fmt.Sprint(seats, "p", i) }
		at := func(move string) string { return fmt.Sprint(move, " of ", seats) }
		for _, ante := range []int64{1, 999} {
			var id casino.RoundID
			count(at("open"), func() { id = sure(p.open(name(0), "m", "guess", ante))(t) })
			for i := 1; i < seats; i++ {
				count(at(map[int64]string{1: "a first join", 999: "join"}[ante]), func() { sure(0, p.press(p.Join, name(i), "m", id))(t) })
			}
			count(at("start"), func() { sure(0, p.press(p.Start, name(0), "m", id))(t) })
			if ante == 1 { // all tie, and get their chips back
				p.kit.Visits.Add(chat.Visit{Player: p.caller("ann").Player})
				count("the reports of all answers so far, with reading the timers and what a visitor is owed", func() { p.tick() })
				p.skip(match.DefaultTimer)
				count(at("a timed end, with reading the timers"), func() { p.tick() })
				continue
			}
			for i := range seats {
				move := at(map[bool]string{false: "choice", true: "a last choice"}[i == seats-1])
				action := guessing(p.message("m"), 6-min(i, 1))
				count(move, p.pressing(action, name(i)))
			}
		}
		id := sure(p.open(name(0), "m", "table", 0))(t)
		for i := range min(seats, p.game("table").Info().Seats.Max) {
			sure(0, p.press(p.betting(1, 28), name(i), "m", id))(t)
		}
		var reply bot.Reply
		count(at("a roll that leaves players broke"), func() { reply = sure(p.Start(ctx, p.request(name(0), "m", chat.Arg(id))))(t) })
		count(at("the reveal after it"), func() { sure(reply.Then(ctx, nil))(t) })
	}

	table := sure(p.open("dee", "table", "draw", 100))(t)
	sure(0, p.press(p.Join, "eve", "table", table))(t)
	sure(0, p.press(p.Start, "dee", "table", table))(t)
	p.skip(2 * time.Second)
	p.tick()
	count("a call at five-card draw", p.pressing(p.message("table").Buttons[0][1].Action, "dee"))

	want := map[string]int{
		"bet": 3, "a first bet": 4, "a first bet, of everything": 5, "deal": 4, "a first deal": 5, "hold": 2, "draw": 2, "daily": 2, "give": 2,
		"the reports of all answers so far, with reading the timers and what a visitor is owed": 1,
	}
	for move, trips := range map[string]int{
		"open": 4, "a first join": 3, "join": 2, "start": 2, "choice": 2, "a last choice": 3,
		"a timed end, with reading the timers": 5, "a roll that leaves players broke": 4, "the reveal after it": 2,
	} {
		want[move+" of 2"], want[move+" of 25"] = trips, trips
	}
	want["a call at five-card draw"] = got["choice of 2"]
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func (p *process) pressing(action bot.Action, name string) func() {
	return func() { p.hold(p.Actions()[action.Name], name, action.Args...)() }
}

// One player's move that never ends holds up that player and their match, and nobody else in the server.
func TestAStuckMoveHoldsUpOnlyItsOwnPlayers(t *testing.T) {
	t.Parallel()
	f, ctx := newFloor(t), t.Context()
	f.url = banktest.Postgres(t)
	p := f.start()
	id := sure(p.open("ann", "m", "showdown", 5))(t)
	begun, release, ended := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		ended <- p.casino.Change(ctx, p.caller("greedy"), id, func(*casino.Tx) error {
			close(begun)
			<-release
			return nil
		})
	}()
	<-begun
	other := sure(p.open("bob", "n", "showdown", 5))(t)
	sure(0, p.press(p.Join, "cal", "n", other))(t)
	sure(0, p.press(p.Start, "bob", "n", other))(t)
	sure(p.casino.Give(ctx, p.caller("bob"), p.caller("dee").Player, typed.Exactly(1)))(t)
	for _, name := range []string{"greedy", "ann"} {
		brief, cancel := context.WithTimeout(ctx, 100*time.Millisecond)
		if _, err := p.casino.Daily(brief, p.caller(name)); err == nil {
			t.Errorf("%s was not locked", name)
		}
		cancel()
	}
	close(release)
	if err := <-ended; err != nil || p.round(other).Status != bank.Settled {
		t.Error(err)
	}
}
