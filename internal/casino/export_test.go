package casino_test

import (
	"testing"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
)

// Every round but the first is listed twice, so the first page of ids ends between two of a kind.
func TestRoundsComeOnceEachAcrossPages(t *testing.T) {
	t.Parallel()
	url := banktest.URL(t)
	c := casino.New(banktest.Open(t, url), casino.Options{})
	if err := c.Manage(t.Context(), casino.Caller{Player: casino.Player{Guild: "1", User: "1", Name: "ann"}}, func(*casino.Tx) error { return nil }); err != nil {
		t.Fatal(err)
	}
	for _, statement := range []string{
		`WITH RECURSIVE ids (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ids WHERE n < 17000)
			INSERT INTO rounds (id, guild_id, season, opener_id, game, pooled, status, step, seal, secret, nonce, state, wake_at, opened_at)
			SELECT n, '1', 0, 1, 'any', FALSE, 'settled', 0, '', '', '', '', 0, 1 FROM ids`,
		`INSERT INTO round_members (round_id, member_id) SELECT id, 1 FROM rounds WHERE id > 1`,
	} {
		if _, err := banktest.SQL(t, url).Exec(statement); err != nil {
			t.Fatal(err)
		}
	}
	var last casino.RoundID
	for round, err := range c.RoundsOf(t.Context(), 1) {
		last++
		if err != nil || round.ID != last {
			t.Fatalf("for round %d: %v, %v", last, round, err)
		}
	}
	if last != 17000 {
		t.Errorf("the last round was %d", last)
	}
}
