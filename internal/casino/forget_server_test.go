package casino

import (
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/work"
)

func TestForgettingAServerTakesInAMoveThatItWaitedFor(t *testing.T) {
	t.Parallel()
	url := banktest.Postgres(t)
	c, db, newcomer := New(banktest.Open(t, url), Options{}), banktest.SQL(t, url), callerOf("ann")
	var forgetting errgroup.Group
	var members int
	check(t, c.Change(t.Context(), newcomer, 0, func(*Tx) error {
		forgetting.Go(func() (err error) {
			members, err = c.ForgetServer(t.Context(), newcomer.Guild)
			return err
		})
		for waiting := 0; waiting == 0 && work.Pause(t.Context(), time.Millisecond); {
			check(t, db.QueryRow(`SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`).Scan(&waiting))
		}
		return nil
	}))
	check(t, forgetting.Wait())
	if left, err := c.CountMemberships(t.Context(), newcomer.User); members != 1 || left != 0 || err != nil {
		t.Errorf("%d members were forgotten, and %d left (%v)", members, left, err)
	}
}
