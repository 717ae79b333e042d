package host_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

func TestEachCountdownIsClaimedByOneProcess(t *testing.T) {
	t.Parallel()
	f := newFloor(t)
	processes := []*process{f.start(), f.start()}
	const tables = 20
	for i := range tables {
		id := sure(processes[0].open("host"+strconv.Itoa(i), strconv.Itoa(i), "showdown", 5))(t)
		sure(0, processes[1].press(processes[1].Join, "bob", strconv.Itoa(i), id))(t)
	}
	// No edit gets through, so each result comes back after a doubling wait until it is given up.
	f.editError = errors.New("no luck")
	const s = time.Second
	for round, step := range []struct {
		wait time.Duration
		want int
	}{
		{match.Countdown, tables}, {14 * s, 0}, {s, tables}, {29 * s, 0}, {s, tables}, {60 * s, tables}, {120 * s, tables},
		{240 * s, tables}, {480 * s, tables}, {959 * s, 0}, {s, tables}, {time.Hour, 0}, {24 * time.Hour, 0},
	} {
		f.skip(step.wait)
		f.edits = 0
		var racing sync.WaitGroup
		for _, p := range processes {
			racing.Go(func() { p.tick() })
		}
		racing.Wait()
		if f.edits != step.want {
			t.Errorf("wake %d made %d edits, want %d", round, f.edits, step.want)
		}
	}
	if due := processes[0].tick(); due != 0 {
		t.Errorf("%d rounds are still due", due)
	}
	banktest.Audit(t, processes[0].books)
}

func TestABacklogOfResultsWaitsBehindGamesInPlay(t *testing.T) {
	t.Parallel()
	f := newFloor(t)
	p := f.start()
	const results = host.MostResults + 6
	for i := range results {
		id := sure(p.open("host"+strconv.Itoa(i), strconv.Itoa(i), "showdown", 5))(t)
		sure(0, p.press(p.Join, "bob", strconv.Itoa(i), id))(t)
	}
	f.editError = errors.New("no luck")
	f.skip(match.Countdown)
	p.tick()
	id := sure(p.open("ann", "m", "guess", 0))(t)
	sure(0, p.press(p.Join, "cal", "m", id))(t)

	f.editError = nil
	f.skip(match.Countdown)
	for i, want := range []int{1 + host.MostResults, results - host.MostResults, 0} {
		f.edits = 0
		p.tick()
		if game := f.message("m").Text; f.edits != want || !strings.Contains(game, "Guess the die") {
			t.Errorf("tick %d made %d edits, want %d, and the game in play shows %q", i+1, f.edits, want, game)
		}
	}
}

// settle lets the clock catch up, and returns the message's words.
func (p *process) settle() string {
	for range 3 {
		p.skip(time.Second)
		p.tick()
	}
	return p.message("m").Text
}

// hold makes a press whose answer does not land until the returned function is called.
func (p *process) hold(handle bot.Handler, name string, args ...string) (land func()) {
	r := p.request(name, "m", args...)
	reply := sure(handle(p.t.Context(), r))(p.t)
	return func() { p.deliver(r, reply) }
}

func TestAMessageEndsOnTheLatestStateWhateverLandsLast(t *testing.T) {
	t.Parallel()
	// Each case goes on, in another process, while the answer to cal's Join is held up.
	for name, c := range map[string]struct {
		moveOn func(p *process, round string)
		want   string
	}{
		"another join": {func(p *process, round string) { p.hold(p.Join, "dee", round)() }, "Seats: 4 of"},
		"the start":    {func(p *process, round string) { p.hold(p.Start, "ann", round)() }, "Guess the die"},
		"the end": {func(p *process, round string) {
			p.hold(p.Start, "ann", round)()
			p.skip(match.DefaultTimer)
		}, "It was a"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFloor(t)
			first, second := f.start(), f.start()
			round := chat.Arg(sure(first.open("ann", "m", "guess", 5))(t))
			first.hold(first.Join, "bob", round)()
			late := first.hold(first.Join, "cal", round)
			c.moveOn(second, round)
			if got := second.settle(); !strings.Contains(got, c.want) {
				t.Fatalf("before the late edit:\n%s", got)
			}
			late()
			if !strings.Contains(f.message("m").Text, "Seats: 3 of") {
				t.Fatal("the late edit did not land on top")
			}
			if got := second.settle(); !strings.Contains(got, c.want) {
				t.Errorf("the message ends on:\n%s", got)
			}
			if due := first.tick(); due != 0 {
				t.Errorf("%d rounds are still due", due)
			}
		})
	}
}

func TestALateEditOfOneHandIsMendedInTheNext(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	round := chat.Arg(sure(p.play(p.request("ann", "m"), "poker", match.Opening{Usual: 1}))(t))
	late := p.hold(p.Actions()[match.MoveAction], "ann", round, "0", "hold 1")
	p.hold(p.Actions()[match.MoveAction], "ann", round, "0", "draw 0")()
	p.hold(p.Actions()[match.AgainAction], "ann", round)()
	late()
	if !strings.Contains(p.message("m").Text, "round 1") {
		t.Fatal("the late edit did not land on top")
	}
	if got := p.settle(); !strings.Contains(got, "round 2") {
		t.Errorf("the message ends on:\n%s", got)
	}
}

func TestABurstOfMovesIsOneEdit(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	round := chat.Arg(sure(p.open("ann", "m", "guess", 0))(t))
	first := p.hold(p.Join, "p0", round)
	for i := 1; i < 24; i++ {
		if reply := sure(p.Join(t.Context(), p.request("p"+strconv.Itoa(i), "m", round)))(t); !reply.Silent {
			t.Fatalf("join %d was answered with a drawing of its own", i)
		}
	}
	first()
	if got := p.settle(); p.edits != 1 || !strings.Contains(got, "Seats: 25 of 25") {
		t.Errorf("%d edits led to:\n%s", p.edits, got)
	}
}

func TestAFailingTimerBacksOffAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	var tries atomic.Int32
	broken := *game
	broken.Name, broken.Timeout = "broken", func(g guess) (guess, error) {
		if tries.Add(1) <= 3 {
			panic("a bug")
		}
		return game.Timeout(g)
	}
	f := newFloor(t)
	f.extra = []chat.Game{&broken}
	p := f.start()
	var rounds []bank.RoundID
	for _, name := range []string{"broken", "guess"} {
		id := sure(p.open("ann", name, name, 5))(t)
		sure(0, errors.Join(p.press(p.Join, "bob", name, id), p.press(p.Start, "ann", name, id)))(t)
		rounds = append(rounds, id)
	}
	var when []time.Duration
	p.skip(match.DefaultTimer)
	for at := time.Duration(0); at < 20*time.Second; at += 250 * time.Millisecond {
		p.tick()
		if int(tries.Load()) > len(when) {
			when = append(when, at)
		}
		if at == 0 && (p.round(rounds[1]).Status != bank.Settled || p.clock.Running()) {
			t.Error("the other game was held up, or the clock claims to be well")
		}
		p.skip(250 * time.Millisecond)
	}
	if want := "[0s 2s 6s 14s]"; fmt.Sprint(when) != want || p.round(rounds[0]).Status != bank.Settled {
		t.Errorf("it was tried at %v, want %s and then settled", when, want)
	}
}

func TestAPressRedrawsAMessageThatCouldNotBeReached(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := sure(p.open("ann", "m", "guess", 5))(t)
	p.editError = bot.ErrUnreachable
	for range 2 {
		p.skip(match.LoneWait)
		p.tick()
	}
	reply := sure(p.Join(t.Context(), p.request("bob", "m", chat.Arg(id))))(t)
	if !reply.Update || !strings.Contains(reply.Text, "called off") || !strings.Contains(reply.FollowUp.Text, "not charged") {
		t.Errorf("the answer is %+v", reply)
	}
}

func TestAPrivateButtonRedrawsAnEndThatCouldNotBeShown(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := sure(p.open("ann", "m", "duel", 0))(t)
	sure(0, p.press(p.Start, "ann", "m", id))(t)
	myHand := p.message("m").Buttons[0][0].Action
	p.editError = bot.ErrUnreachable
	for p.round(id).Status == bank.Opened {
		p.skip(time.Minute)
		p.tick()
	}
	p.editError = nil
	p.pressing(myHand, "ann")()
	p.settle()
	if got := slices.Concat(p.message("m").Buttons...); got[len(got)-1].Label != "Same again" {
		t.Errorf("the message ends on %+v", p.message("m"))
	}
}

func TestAGameThatCannotTimeOutTakesNoAnte(t *testing.T) {
	t.Parallel()
	endless := *game
	endless.Name, endless.Timeout = "endless", nil
	f := newFloor(t)
	f.extra = []chat.Game{&endless}
	p := f.start()
	if _, err := p.open("ann", "m", "endless", 5); err == nil || !strings.Contains(err.Error(), "needs Timeout") {
		t.Errorf("opening it: %v", err)
	}
	if held := banktest.Audit(t, p.books).Held; held.Sign() != 0 {
		t.Errorf("%v chips are held", held)
	}
}
