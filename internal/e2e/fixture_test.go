//go:build unix

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

var newFixture = flag.String("fixture", "", "have TestWriteFixture write testdata/`NAME`.db and .json")

// TestWriteFixture plays a little of everything through the real commands.
func TestWriteFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("give -fixture NAME to write one")
	}
	h := newHostWith(t, standin.Options{RouteWindow: hurried}, banktest.File(t))
	p := h.serve("PLAYER_RATE=0")
	f := playForFixture(h)
	p.stop()
	if game := h.missingGame(`status = 'open'`); game != "" {
		t.Fatalf("%s was not left in mid-play", game)
	}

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
	_ = os.Remove(path + ".db")                                             // a fixture may be made again until it is released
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
	friends := []string{"/sevens standoff ante:3", "/poker duel ante:3", "/island rush", "/poker table buyin:100", "/western style:writers", "/night ante:3"}
	begin := func(line string) {
		lobby := ann.types(line, "Seats: 1")
		bob.presses(lobby, "Join", "Seats: 2")
		ann.presses(lobby, "Start", "")
	}
	for _, line := range friends {
		begin(line)
		round := h.countRows("rounds")
		h.runOutTimers()
		f.Shows = append(f.Shows, expectation{"ann", fmt.Sprint("/verify round:", round), "checks out"})
	}
	ann.types("/profile seed phrase:tumbleweed", "tumbleweed")
	bob.presses(bob.types("/poker today", ""), "Draw", "")
	// These are left in play, and must run to their ends.
	leaveInMidPlay(h)
	bob.presses(boss.types("/night at:Fri 20:00 zone:UTC repeat:weekly", "Game night"), "I'm in", "bob")
	plant := func(g guest, region string) {
		g.sees("Planted in secret")(g.Pick(g.types("/island plant", "Island"), region))
	}
	for range 7 + 1 { // a whole week, and a day of the next
		plant(ann, "The Heart")
		plant(bob, "Gull Point")
		h.bringDawn()
	}
	plant(bob, "Salt Marsh")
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

// leaveInMidPlay has a company, in a server of its own, make the first few moves of each game for friends.
func leaveInMidPlay(h *host) {
	crowd := h.companies()
	for turn := range 16 {
		for players := range slices.Chunk(crowd, companySize) {
			in, err := players[0].company.move(players[turn%companySize])
			h.check(err)
			if in != nil {
				_, err = in.Wait(h.soon())
				h.check(err)
			}
		}
		h.awaitNone(`rounds WHERE draw_at > 0`, func() {})
	}
}
