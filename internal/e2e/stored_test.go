//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

var newFixture = flag.String("fixture", "", "have TestWriteFixture write testdata/`NAME`.db and .json")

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
			h.runOutTimers()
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

// verifyAll replays every settled round that has a proof, from its secret and its moves. It counts them by game.
func (h *host) verifyAll() map[string]int {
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
	return played
}

func (h *host) countRows(from string) (n int) {
	h.Helper()
	db := banktest.SQL(h, h.database)
	defer db.Close()
	h.check(db.QueryRow(`SELECT COUNT(*) FROM ` + from).Scan(&n))
	return n
}

// hurried is Discord's window for five edits, in a test that makes minutes of timed moves in seconds.
const hurried = 10 * time.Millisecond

// runOutTimers lets every game with a timer play itself to its end.
func (h *host) runOutTimers() {
	for ctx := h.soon(); h.countRows(`rounds WHERE status = 'open' AND wake_at > 0`) > 0; time.Sleep(20 * time.Millisecond) {
		h.check(ctx.Err())
		h.endCountdowns()
	}
}

// TestWriteFixture plays a little of everything through the real commands.
func TestWriteFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("give -fixture NAME to write one")
	}
	h := newHostWith(t, standin.Options{RouteWindow: hurried}, banktest.File(t))
	p := h.serve("PLAYER_RATE=0")
	f := playForFixture(h)
	p.stop()

	f.Audit, f.Rows = json.RawMessage(h.run("audit", "--json")), map[string]int{}
	var tables string
	h.check(banktest.SQL(t, h.database).QueryRow(
		`SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('saloon_schema', 'sqlite_sequence', 'claims', 'conversions')`).Scan(&tables))
	for table := range strings.FieldsSeq(tables) {
		f.Rows[table] = h.countRows(table)
		if f.Rows[table] == 0 {
			t.Fatalf("nothing was played that fills %s", table)
		}
	}
	path, err := filepath.Abs(filepath.Join("testdata", *newFixture))
	h.check(err)
	_, err = banktest.SQL(t, h.database).Exec(`VACUUM INTO $1`, path+".db") // a backup would be renewed when it is opened
	h.check(err)
	text, err := json.MarshalIndent(f, "", "\t")
	h.check(err)
	h.check(os.WriteFile(path+".json", append(text, '\n'), 0o644))
}

func playForFixture(h *host) (f fixture) {
	at := func(name string) guest { return h.guest(name, standin.Home()) }
	ann, bob, cat, dan, boss := at("ann"), at("bob"), at("cat"), at("dan"), at("boss")
	leave := func(g guest, m standin.Message, label, text string) {
		i := slices.IndexFunc(m.Buttons(), func(b standin.Component) bool { return b.Label == label })
		f.Buttons = append(f.Buttons, expectation{g.Person.Name, m.Buttons()[i].CustomID, text})
	}

	boss.types("/house rules rules:league", "league")
	ann.types("/sevens bet amount:100", "Your final score")
	boss.presses(boss.types("/house season", "season 1"), "End the season", "Season 1 is over")
	boss.types("/house rules rules:classic", "classic")
	boss.types("/house limits largest:9000", "9,000")
	boss.types("/house grant player:@bob amount:500", "granted")
	ann.types("/sevens start target:35 money:2500", "2,500")
	ann.types("/daily", "")
	ann.types("/give player:@cat amount:40", "gives")
	ann.types("/profile pronouns pronouns:she", "she")
	ann.types("/western hero:@ann", "ann")
	h.guest("ann", standin.DM(ann.Person)).types("/sevens bet amount:1", "Your final score")
	ann.presses(ann.types("/poker train", "Holding"), "Check", "")
	hand, _ := ann.holdTwo()
	drawn := ann.presses(hand, "Draw", "Bankroll: **")
	bet := ann.types("/sevens bet amount:10", "Your final score")
	leave(ann, bet, "Bet again", "Target 35")
	open, held := bob.holdTwo()
	leave(bob, open, "Draw", "Held "+held)

	dan.types("/sevens bet amount:10", "Your final score")
	dan.presses(dan.types("/profile forget", "Forget"), "Forget me", "Done")
	table := cat.presses(ann.types("/sevens showdown ante:20", "Seats: 1"), "Join", "Seats: 2")
	ann.presses(table, "Roll", "rolling")
	showdown := ann.awaits("the pot of 40 chips")
	friends := []string{"/sevens standoff ante:3", "/poker duel ante:3", "/island rush", "/night ante:3"}
	begin := func(line string) {
		lobby := ann.types(line, "Seats: 1")
		bob.presses(lobby, "Join", "Seats: 2")
		ann.presses(lobby, "Start", "")
	}
	for _, line := range friends {
		begin(line)
		h.runOutTimers()
		round := h.countRows("rounds")
		f.Shows = append(f.Shows, expectation{"ann", fmt.Sprint("/verify round:", round), "checks out"})
	}
	ann.types("/profile seed phrase:tumbleweed", "tumbleweed")
	bob.presses(bob.types("/poker today", ""), "Draw", "")
	// These are left in play, and must run to their ends.
	for _, line := range friends {
		begin(strings.TrimSuffix(line, " ante:3"))
	}
	ann.types("/western style:live hero:@ann", "ann")
	cat.presses(cat.types("/profile break length:5 years", "break"), "Start the break", "Your break runs")
	boss.types("/sevens showdown ante:5", "Seats: 1")

	for _, g := range []guest{ann, bob, cat} {
		f.Shows = append(f.Shows, expectation{g.Person.Name, "/bankroll", fmt.Sprintf("**%s chips**", g.chips())})
	}
	for _, m := range []standin.Message{bet, drawn, showdown} {
		secret := regexp.MustCompile(`Secret\W+(\w{64})`).FindStringSubmatch(ann.presses(m, "Proof", "checks out").Text())[1]
		f.Shows = append(f.Shows, expectation{"ann", fmt.Sprint("/verify round:", provedRound(m)), secret})
	}
	f.Shows = append(f.Shows,
		expectation{"cat", "/history", "Gift from ann"},
		expectation{"ann", "/profile export", "everything"},
		expectation{"boss", "/house limits", "9,000"})
	return f
}
