package casino

import (
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
)

func TestWhatForgettingKeepsIsKeptNoLonger(t *testing.T) {
	t.Parallel()
	url, now := banktest.URL(t), time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)
	c := New(banktest.Open(t, url), Options{Now: func() time.Time { return now }})
	ann, bob := Caller{Player: Player{Guild: "g", User: "ann"}}, Caller{Player: Player{Guild: "g", User: "bob"}}
	_, err := c.TakeBreak(t.Context(), bob, 40*day)
	check(t, err)
	_, err = c.Daily(t.Context(), ann)
	check(t, err)
	check(t, c.Forget(t.Context(), ann, nil))
	check(t, c.Forget(t.Context(), bob, nil))
	_, err = c.OwnStatement(t.Context(), ann.Player)
	check(t, err)

	for _, step := range []struct {
		wait              time.Duration
		hashes, dates, on int
	}{{0, 2, 2, 1}, {31*day - time.Second, 2, 2, 0}, {time.Second, 1, 0, 0}, {9 * day, 0, 0, 0}} {
		now = now.Add(step.wait)
		check(t, c.Sweep(t.Context()))
		var hashes, dates, onPlayers int
		check(t, banktest.SQL(t, url).QueryRow(`SELECT (SELECT COUNT(*) FROM tombstones),
			(SELECT COUNT(*) FROM tombstones WHERE forgotten_at + lean_until > 0),
			(SELECT COUNT(*) FROM players WHERE lean_until > 0)`).Scan(&hashes, &dates, &onPlayers))
		if hashes != step.hashes || dates != step.dates || onPlayers != step.on {
			t.Errorf("on %v there are %d hashes, %d with dates, and %d players with one; want %+v", now, hashes, dates, onPlayers, step)
		}
	}
}
