package casino

import (
	"errors"
	"math/big"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank/banktest"
)

// A floor is two casinos on one database, as two processes would be, with one clock.
type floor struct {
	casinos [2]*Casino
	elapsed atomic.Int64
	moves   atomic.Int64
}

func newFloor(t *testing.T, source func(fair.Secret, string) Source) *floor {
	t.Helper()
	f, url := &floor{}, banktest.URL(t)
	for i := range f.casinos {
		books := banktest.Open(t, url)
		t.Cleanup(func() { banktest.Audit(t, books) })
		f.casinos[i] = New(books, Options{Source: source, Now: func() time.Time { return time.Unix(1.8e9, f.elapsed.Load()) }})
	}
	return f
}

func (f *floor) caller(name string) Caller {
	return Caller{Player{"g", UserID(name), name}, InteractionID(strconv.FormatInt(f.moves.Add(1), 10))}
}

// sure returns a result, or ends the test: sure(f())(t).
func sure[T any](result T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

func TestJoinsAndLeavesRacingTheRollAreAllOrNothing(t *testing.T) {
	t.Parallel()
	for range 5 {
		f, ctx := newFloor(t, nil), t.Context()
		c := f.casinos[0]
		id := sure(c.OpenTable(ctx, f.caller("host"), Message{}))(t).Round
		sure(c.JoinTable(ctx, f.caller("host"), id, Exactly(10), 20, Message{}))(t)

		var racing sync.WaitGroup
		var seated [12]bool
		allowed := func(_ Table, err error) bool {
			if err != nil && !errors.As(err, new(Refusal)) {
				t.Error(err)
			}
			return err == nil
		}
		for i := range seated {
			racing.Go(func() {
				name, c := strconv.Itoa(i), f.casinos[i%2]
				seated[i] = allowed(c.JoinTable(ctx, f.caller(name), id, Exactly(10), 20, Message{}))
				switch {
				case i%3 == 0 && allowed(c.LeaveTable(ctx, f.caller(name), id, Message{})):
					seated[i] = false
				case i == 4:
					allowed(c.RollTable(ctx, f.caller("host"), id, Message{}))
				case i == 5:
					f.elapsed.Add(int64(Countdown))
					_, err := c.WakeTables(ctx)
					allowed(Table{}, err)
				}
			})
		}
		racing.Wait()

		inResult := map[string]int64{}
		for _, s := range sure(c.VerifyAny(ctx, id))(t).Stakes {
			inResult[s.Name] = s.Payout - s.Amount
		}
		for i, told := range seated {
			net, played := inResult[strconv.Itoa(i)]
			if chips := sure(c.Seat(ctx, f.caller(strconv.Itoa(i)).Player))(t).Bankroll; played != told || chips != 1000+net {
				t.Errorf("player %d: told seated %v, in the result %v, has %d", i, told, played, chips)
			}
		}
	}
}

func TestEachCountdownIsClaimedByOneProcess(t *testing.T) {
	t.Parallel()
	f, ctx := newFloor(t, nil), t.Context()
	const tables = 20
	for range tables {
		id := sure(f.casinos[0].OpenShowdown(ctx, f.caller("ann"), Exactly(5), Message{}))(t).Round
		sure(f.casinos[1].JoinTable(ctx, f.caller("bob"), id, Amount{}, 0, Message{}))(t)
	}
	// Nobody reports a result shown, so each comes back after a doubling wait until it is given up.
	const s = time.Second
	for round, step := range []struct {
		wait time.Duration
		want int64
	}{
		{Countdown, tables}, {14 * s, 0}, {s, tables}, {29 * s, 0}, {s, tables}, {60 * s, tables}, {120 * s, tables},
		{240 * s, tables}, {480 * s, tables}, {959 * s, 0}, {s, tables}, {time.Hour, 0}, {24 * time.Hour, 0},
	} {
		f.elapsed.Add(int64(step.wait))
		var woken atomic.Int64
		var racing sync.WaitGroup
		for _, c := range f.casinos {
			racing.Go(func() {
				due, err := c.WakeTables(ctx)
				if woken.Add(int64(len(due))); err != nil {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		if woken.Load() != step.want {
			t.Errorf("wake %d returned %d tables, want %d", round, woken.Load(), step.want)
		}
	}
}

// boxcars rolls double sixes for a score of 504, then a seven.
type boxcars struct{ dice int }

func (b *boxcars) IntN(int) int {
	if b.dice++; b.dice == 44 {
		return 0
	}
	return 5
}

func TestTheLargestStakeOnTheHighestTargetIsPaidExactly(t *testing.T) {
	t.Parallel()
	f, ctx := newFloor(t, func(fair.Secret, string) Source { return &boxcars{} }), t.Context()
	c := f.casinos[0]
	sure(c.SetLeague(ctx, f.caller("ann"), true))(t)
	sure(c.Grant(ctx, f.caller("ann"), f.caller("ann").Player, MaxAmount))(t)
	id := sure(c.OpenTable(ctx, f.caller("ann"), Message{}))(t).Round
	sure(c.JoinTable(ctx, f.caller("ann"), id, Exactly(MaxAmount), 500, Message{}))(t)
	sure(c.JoinTable(ctx, f.caller("bob"), id, Exactly(5), 1, Message{}))(t)
	seats := sure(c.RollTable(ctx, f.caller("ann"), id, Message{}))(t).Seats

	// The reference chance of 500 is 2.35751819741641e-05.
	ratio, _ := new(big.Float).Quo(new(big.Float).SetInt64(seats[0].Payout), big.NewFloat(1e12/2.35751819741641e-05)).Float64()
	if ratio < 1-1e-13 || ratio > 1+1e-13 || seats[1].Payout != 6 {
		t.Errorf("paid %d and %d", seats[0].Payout, seats[1].Payout)
	}
}

// If the result were drawn first, the answer to the Join would put the open table back over it for good.
func TestALastMomentJoinIsAnsweredBeforeTheResultIsDrawn(t *testing.T) {
	t.Parallel()
	f, ctx := newFloor(t, nil), t.Context()
	c := f.casinos[0]
	id := sure(c.OpenShowdown(ctx, f.caller("ann"), Exactly(5), Message{}))(t).Round
	f.elapsed.Add(int64(Countdown - time.Millisecond))
	sure(c.JoinTable(ctx, f.caller("bob"), id, Amount{}, 0, Message{}))(t)
	f.elapsed.Add(int64(time.Millisecond))
	if early := sure(c.WakeTables(ctx))(t); len(early) != 0 {
		t.Fatal("the result was due a millisecond after the Join")
	}
	f.elapsed.Add(int64(revealDelay))
	if due := sure(c.WakeTables(ctx))(t); len(due) != 1 || !due[0].Played {
		t.Errorf("due: %+v", due)
	}
}
