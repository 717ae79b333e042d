//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

// A fixture says what a release left in a database, as its players saw it.
// Files in testdata are never changed: every later release must open them whole.
type fixture struct {
	Rows  map[string]int  `json:"rows"`
	Audit json.RawMessage `json:"audit"`
	// Shows are texts that a person's command must give.
	Shows []expectation `json:"shows"`
	// Buttons were left unpressed, and must still give their texts.
	Buttons []expectation `json:"buttons"`
}

type expectation struct {
	Who  string `json:"who"`
	Do   string `json:"do"` // a command line or a custom id
	Text string `json:"text"`
}

func TestStoredDataOpensWhole(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/*.db")
	if len(files) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			h := newHostWith(t, standin.Options{RouteWindow: hurried}, banktest.Blank(t))
			var want fixture
			text, err := os.ReadFile(strings.TrimSuffix(file, ".db") + ".json")
			h.check(err)
			h.check(json.Unmarshal(text, &want))
			data, err := os.ReadFile(file)
			h.check(err)
			if strings.HasPrefix(h.database, "postgres") {
				h.check(os.WriteFile(filepath.Join(h.folder, "old.db"), data, 0o600))
				h.run("move", "old.db")
			} else {
				h.check(os.WriteFile(h.database, data, 0o600))
				h.run("audit")
				if after, _ := os.ReadFile(h.database); !bytes.Equal(after, data) {
					t.Error("the audit changed the file")
				}
			}
			// Opening upgrades it. The rows are counted before anyone plays, or a countdown ends.
			banktest.Open(t, h.database)
			for table, rows := range want.Rows {
				if got := h.countRows(table); got != rows {
					t.Errorf("%s has %d rows of %d", table, got, rows)
				}
			}
			var before, after map[string]json.RawMessage
			h.check(json.Unmarshal(want.Audit, &before))
			h.check(json.Unmarshal([]byte(h.run("audit", "--json")), &after))
			for key, value := range before {
				if string(after[key]) != string(value) {
					t.Errorf("the audit's %s was %s and is %s", key, value, after[key])
				}
			}

			p := h.serve("PLAYER_RATE=0")
			for _, e := range want.Shows {
				h.guest(e.Who, standin.Home()).types(e.Do, e.Text)
			}
			for _, e := range want.Buttons {
				h.guest(e.Who, standin.Home()).pressesStored(e)
			}
			h.runOutTheWeek()
			p.stop()
			if unpaid := h.countRows(`stakes WHERE payout IS NULL`); unpaid > 0 || strings.Contains(p.log(), "ERROR") {
				t.Errorf("%d stakes are unpaid:\n%s", unpaid, p.log())
			}
			h.verifyAll()
			h.run("audit")
			h.discord.TakeRefusals() // the stored table's message was on another stand-in
		})
	}
}

// pressesStored presses a fixture's button. One that this release no longer has must say so, and the player then takes today's way to the same end.
func (g guest) pressesStored(e expectation) {
	g.h.Helper()
	const retired = "no longer works"
	switch action, _, _ := strings.Cut(e.Do, ":"); action {
	case "bet-again":
		g.sees(retired)(g.PressID(standin.Message{}, e.Do))
		g.types("/sevens bet amount:10", e.Text)
	case "poker-draw":
		g.sees(retired)(g.PressID(standin.Message{}, e.Do))
		g.presses(g.types("/poker deal", "Holding"), "Draw", e.Text)
	default:
		g.sees(e.Text)(g.PressID(standin.Message{}, e.Do))
	}
}

// verifyAll replays every settled round that has a proof, from its secret and its moves.
func (h *host) verifyAll() {
	h.Helper()
	runner, played := match.In(chat.NewKit(casino.New(banktest.Open(h, h.database), casino.Options{}), nil, commands.Families())), map[string]int{}
	for _, id := range h.roundsWhere(`status = 'settled'`) {
		proof, err := runner.VerifyAny(h.Context(), casino.RoundID(id))
		h.check(err)
		if proof.Unprovable() == nil && (!proof.Sealed || !proof.Same) {
			h.Errorf("round %d, of %s, does not check out", id, proof.Name)
		}
		played[proof.Name]++
	}
	h.Logf("verified %v", played)
}
