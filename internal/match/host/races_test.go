package host_test

import (
	"errors"
	"math/big"
	"strconv"
	"sync"
	"testing"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/typed"
)

// allowed reports whether a move was made. It may only have been refused.
func allowed(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && !refused(err) {
		t.Error(err)
	}
	return err == nil
}

func TestJoinsAndLeavesRacingTheRollAreAllOrNothing(t *testing.T) {
	t.Parallel()
	for range 5 {
		f := newFloor(t)
		processes := []*process{f.start(), f.start()}
		p := processes[0]
		id := sure(p.open("host", "m", "table", 0))(t)
		sure(0, p.press(p.betting(10, 20), "host", "m", id))(t)

		var racing sync.WaitGroup
		var seated [12]bool
		for i := range seated {
			racing.Go(func() {
				name, p := strconv.Itoa(i), processes[i%2]
				seated[i] = allowed(t, p.press(p.betting(10, 20), name, "m", id))
				switch {
				case i%3 == 0 && allowed(t, p.press(p.Leave, name, "m", id)):
					seated[i] = false
				case i == 4:
					allowed(t, p.press(p.Start, "host", "m", id))
				case i == 5:
					f.skip(match.LoneWait)
					p.tick()
				}
			})
		}
		racing.Wait()

		inResult := map[string]int64{}
		for _, s := range sure(p.runner.Verify(t.Context(), p.caller("host").Player, id))(t).Players {
			inResult[s.Name] = s.Payout - s.Chips
		}
		for i, told := range seated {
			net, played := inResult[strconv.Itoa(i)]
			if chips := sure(p.casino.Position(t.Context(), f.caller(strconv.Itoa(i)).Player))(t).Bankroll; played != told || chips != 1000+net {
				t.Errorf("player %d: told seated %v, in the result %v, has %d", i, told, played, chips)
			}
		}
		banktest.Audit(t, p.books)
	}
}

// The same people sit at every table, in different orders, and give to each other while the tables settle.
func TestCrossingGiftsAndSharedSeatsNeverDeadlock(t *testing.T) {
	t.Parallel()
	f := newFloor(t)
	processes := []*process{f.start(), f.start()}
	const people = 6
	var racing sync.WaitGroup
	for i := range people {
		p, me := processes[i%2], strconv.Itoa(i)
		racing.Go(func() {
			for lap := range 5 {
				id, err := p.open(me, me, "showdown", 3+int64(i)) // at one ante, they would come back to each other's lobbies
				for j := 1; j < people; j++ {
					other := (i + j*(1+lap%2*(people-2))) % people // in odd laps, the other way round
					err = errors.Join(err, p.press(p.Join, strconv.Itoa(other), me, id))
				}
				if err := errors.Join(err, p.press(p.Start, me, me, id)); err != nil {
					t.Error(err)
				}
			}
		})
		racing.Go(func() {
			for j := range 30 {
				to := strconv.Itoa((i + 1 + j%(people-1)) % people)
				if _, err := p.casino.Give(t.Context(), p.caller(me), p.caller(to).Player, typed.Exactly(1)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	racing.Go(func() {
		for daily := range int64(10) {
			if _, err := processes[0].casino.SetLimits(t.Context(), f.caller("0"), casino.Limits{Daily: daily + 1}); err != nil {
				t.Error(err)
			}
		}
	})
	racing.Wait()
	if audit := banktest.Audit(t, processes[0].books); audit.Balances.Int64() != people*1000 {
		t.Errorf("%v chips are left", audit.Balances)
	}
}

// boxcars rolls double sixes for a score of 504, then a seven.
type boxcars struct{ dice int }

func (b *boxcars) IntN(int) int {
	b.dice++
	if b.dice == 44 {
		return 0
	}
	return 5
}

func TestTheLargestStakeOnTheHighestTargetIsPaidExactly(t *testing.T) {
	t.Parallel()
	f, ctx := newFloor(t), t.Context()
	f.source = func(fair.Secret, string) casino.Source { return &boxcars{} }
	p := f.start()
	sure(p.casino.SetLeague(ctx, f.caller("ann"), true))(t)
	sure(p.casino.Grant(ctx, f.caller("ann"), f.caller("ann").Player, typed.MaxAmount))(t)
	id := sure(p.open("ann", "m", "table", 0))(t)
	sure(0, errors.Join(p.press(p.betting(typed.MaxAmount, 500), "ann", "m", id), p.press(p.betting(5, 1), "bob", "m", id), p.press(p.Start, "ann", "m", id)))(t)
	seats := p.round(id).Stakes

	// The reference chance of 500 is 2.35751819741641e-05.
	ratio, _ := new(big.Float).Quo(new(big.Float).SetInt64(seats[0].Payout), big.NewFloat(1e12/2.35751819741641e-05)).Float64()
	if ratio < 1-1e-13 || ratio > 1+1e-13 || seats[1].Payout != 6 {
		t.Errorf("paid %d and %d", seats[0].Payout, seats[1].Payout)
	}
	banktest.Audit(t, p.books)
}

func TestAChangedMoveFailsTheReplay(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := sure(p.open("ann", "m", "guess", 5))(t)
	sure(0, errors.Join(p.press(p.Join, "bob", "m", id), p.press(p.Start, "ann", "m", id)))(t)
	for _, name := range []string{"ann", "bob"} {
		action := guessing(p.message("m"), 2)
		p.hold(p.Actions()[action.Name], name, action.Args...)()
	}
	if proof := sure(p.runner.VerifyAny(t.Context(), id))(t); !proof.Same || !proof.Sealed {
		t.Fatalf("the honest round: %+v", proof)
	}
	sure(banktest.SQL(t, p.url).Exec(`UPDATE moves SET events = replace(events, '"move":"2"', '"move":"3"')`))(t)
	if sure(p.runner.VerifyAny(t.Context(), id))(t).Same {
		t.Error("a changed log still checks out")
	}
}
