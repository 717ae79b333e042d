package bank_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

func grantTo(t *testing.T, b *bank.Bank, user string) error {
	act := bank.Act{Guild: "1", Users: []bank.UserID{bank.UserID(user)}, Interaction: bank.InteractionID(user + time.Now().String())}
	return b.Update(t.Context(), act, grantOne(act))
}

func wantUnanswered(t *testing.T, err error, outcomeUnknown bool) {
	t.Helper()
	if fault, ok := errors.AsType[*bank.Fault](err); !ok || fault.Trouble != bank.Unanswered || fault.OutcomeUnknown != outcomeUnknown {
		t.Errorf("got %#v, want no answer, with the outcome unknown: %v", err, outcomeUnknown)
	}
}

// If each waited out the one before it, these would take longer than the test may run.
func TestEachChangeGivesUpOnAnotherProgramsLockByItsOwnDeadline(t *testing.T) {
	t.Parallel()
	path := banktest.File(t)
	b := banktest.Open(t, path)
	other, err := banktest.SQL(t, path).Conn(t.Context())
	if err == nil {
		_, err = other.ExecContext(t.Context(), `BEGIN IMMEDIATE`)
	}
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	b.SetDeadline(time.Second)
	var group sync.WaitGroup
	for i := range 2000 {
		group.Go(func() { wantUnanswered(t, grantTo(t, b, fmt.Sprint(i)), false) })
	}
	group.Wait()
	if health := b.Health(t.Context()); health != bank.Unanswered {
		t.Errorf("the bank's health is %q", health)
	}

	b.SetDeadline(bank.Deadline)
	time.AfterFunc(time.Second, func() { _, _ = other.ExecContext(t.Context(), `ROLLBACK`) })
	if err := grantTo(t, b, "ann"); err != nil || b.Health(t.Context()) != "" {
		t.Errorf("once the lock is let go: %v", err)
	}
	wantIssued(t, b, 1)
}

func TestAMoveOnSilentConnectionsGoesThroughOnANewOne(t *testing.T) {
	t.Parallel()
	proxy := banktest.NewProxy(t, banktest.Postgres(t), time.Millisecond)
	b := banktest.Open(t, proxy.URL)
	everyone := func() {
		var group sync.WaitGroup
		for i := range 30 {
			group.Go(func() {
				if err := grantTo(t, b, fmt.Sprint(i)); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
	}
	everyone()
	proxy.Silence()
	everyone()
	wantIssued(t, b, 60)
}

func TestAMoveCutOffIsReportedTruthfully(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		after   string
		unknown bool
		issued  int64
	}{
		"before its commit": {"INSERT INTO players", false, 1},
		"in its commit":     {"COMMIT\x00", true, 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			proxy := banktest.NewProxy(t, banktest.Postgres(t), 0)
			b := banktest.Open(t, proxy.URL)
			b.SetDeadline(2 * time.Second)
			proxy.SilenceAfter(func(sent []byte) bool { return bytes.Contains(sent, []byte(c.after)) })
			wantUnanswered(t, grantTo(t, b, "ann"), c.unknown)
			// The server has not been told that the client is gone, and must free the player's lock by itself.
			b.SetDeadline(bank.Deadline)
			if err := grantTo(t, b, "ann"); err != nil {
				t.Error(err)
			}
			wantIssued(t, b, c.issued)
		})
	}
}

func TestACommitOnItsWayOutlastsAStop(t *testing.T) {
	t.Parallel()
	proxy := banktest.NewProxy(t, banktest.Postgres(t), 50*time.Millisecond)
	b := banktest.Open(t, proxy.URL)
	b.OnFault(func(fault error) { t.Error(fault) })
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	proxy.SilenceAfter(func(sent []byte) bool {
		if bytes.Contains(sent, []byte("COMMIT\x00")) {
			stop()
		}
		return false
	})
	act := bank.Act{Guild: "1", Users: []bank.UserID{"ann"}}
	if err := b.Update(ctx, act, grantOne(act)); err != nil || ctx.Err() == nil {
		t.Errorf("the change ended with %v, and its context with %v", err, ctx.Err())
	}
	wantIssued(t, b, 1)
}

func TestACallersOwnDeadlineIsNoFault(t *testing.T) {
	t.Parallel()
	b := banktest.Open(t, banktest.URL(t))
	b.OnFault(func(fault error) { t.Error(fault) })
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	act := bank.Act{Guild: "1", Users: []bank.UserID{"ann"}}
	if err := b.Update(ctx, act, grantOne(act)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	wantIssued(t, b, 0)
}
