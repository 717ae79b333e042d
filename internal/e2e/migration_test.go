//go:build unix

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

var oldRows = flag.Int("old-rows", 40_000, "ledger rows that TestAMigrationOutlastsBeingKilled upgrades")

// fillFormat1 makes books as format 1 had them, in which one player has lost a chip on each of many bets.
func (h *host) fillFormat1(bets int) {
	dialect, folder := goose.DialectSQLite3, "sqlite"
	if strings.HasPrefix(h.database, "postgres") {
		dialect, folder = goose.DialectPostgres, "postgres"
	}
	db := banktest.SQL(h, h.database)
	defer db.Close()
	provider, err := goose.NewProvider(dialect, db, os.DirFS("../bank/migrations/"+folder), goose.WithTableName("saloon_schema"))
	h.check(err)
	_, err = provider.UpTo(h.Context(), 1)
	h.check(err)
	each := fmt.Sprintf(`WITH RECURSIVE bets (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM bets WHERE n < %d) `, bets)
	for _, statement := range []string{
		`INSERT INTO players (user_id) VALUES ('1')`,
		`INSERT INTO members (guild_id, player_id, name, target, secret) VALUES ('1', 1, 'ann', 28, '')`,
		fmt.Sprintf(`INSERT INTO accounts (member_id, season, funded, winnings, bets) VALUES (1, 0, TRUE, -%d, %[1]d)`, bets),
		fmt.Sprintf(`INSERT INTO ledger (id, member_id, account_id, kind, amount, balance, at) VALUES (0, 1, 1, 'opening', %d, %[1]d, 1)`, bets),
		each + `INSERT INTO rounds (id, guild_id, season, opener_id, game, pooled, status, step, seal, secret, nonce, state, wake_at, opened_at)
			SELECT n, '1', 0, 1, 'sevens', FALSE, 'settled', 0, '', '', '', '{"rolls":[[6,1]]}', 0, 1 FROM bets`,
		`INSERT INTO stakes (round_id, account_id, seat, amount, target, payout) SELECT id, 1, 1, 1, 28, 0 FROM rounds`,
		fmt.Sprintf(`INSERT INTO ledger (id, member_id, account_id, kind, amount, balance, round_id, at)
			SELECT 2 * id - 1, 1, 1, 'stake', -1, %d - id, id, 1 FROM rounds
			UNION ALL SELECT 2 * id, 1, 1, 'payout', 0, %[1]d - id, id, 1 FROM rounds`, bets),
	} {
		_, err := db.Exec(statement)
		h.check(err)
	}
}

// Each start is killed a little later than the last, until one has upgraded the books.
func TestAMigrationOutlastsBeingKilled(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{}, banktest.Blank(t))
	h.fillFormat1(*oldRows / 2)
	kills, wait := 0, time.Millisecond
	for ; h.countRows(`saloon_schema WHERE version_id = 3`) == 0 || h.countRows(`conversions`) > 0; wait += max(wait/20, time.Millisecond) {
		p := h.launch(h.saloon("serve"))
		time.Sleep(wait)
		p.kill()
		kills++
		if strings.Count(p.log(), "\n") != strings.Count(p.log(), "level=INFO") || wait > patience {
			t.Fatalf("after %v:\n%s", wait, p.log())
		}
	}
	h.discord.TakeRefusals() // of requests cut short
	t.Logf("%d kills, the last after %v", kills, wait)
	var audit struct{ Entries, Won int }
	h.check(json.Unmarshal([]byte(h.run("audit", "--json")), &audit))
	if audit.Entries != *oldRows+1 || audit.Won != -*oldRows/2 || h.countRows(`stakes WHERE terms = 28`) != *oldRows/2 || h.countRows(`rounds WHERE play = ''`) > 0 {
		t.Errorf("the audit is %+v", audit)
	}
}

// The baseline is stopped in the middle of every game that it has, with real moves in their logs.
func TestTheBaselinesBooksOpenWhole(t *testing.T) {
	if *baseline == "" {
		t.Skip("give -baseline the path of an earlier release's binary")
	}
	h := newHostWith(t, standin.Options{DropFiles: true, RouteWindow: hurried}, banktest.Blank(t))
	old := h.launch(h.command(*baseline, "serve"), "PLAYER_RATE=0").ready()
	crowd, w := h.companies(), witness{}
	stop := w.playMix(t.Context(), crowd, (*regular).moveWithFriends)
	for range 20 {
		w.seesMore(h, 20)
		h.endCountdowns()
	}
	stop()
	ann := h.guest("ann", standin.Home())
	for _, line := range []string{"/poker deal bet:5 hands:3", "/poker deal bet:5 game:deuces"} {
		hand := ann.types(line, "Holding")
		ann.presses(hand, "Advice", "")
		ann.presses(ann.presses(hand, hand.Buttons()[0].Label, "Holding **"), "Draw", "Bankroll")
	}
	old.stop()
	h.check(h.discord.WaitOffline(h.soon()))

	p := h.serve("PLAYER_RATE=0")
	stop = w.playMix(t.Context(), crowd, (*regular).moveWithFriends)
	w.seesMore(h, 100)
	stop()
	h.runOutTheWeek()
	p.stop()
	h.discord.TakeRefusals() // by rules that the stand-in has learnt since
	if strings.Contains(p.log(), "ERROR") {
		t.Error(p.log())
	}
	w.testify(h)
	h.verifyAll()
}
