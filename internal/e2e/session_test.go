//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

// holdTwo deals a hand and holds its first two cards.
func (g guest) holdTwo() (hand standin.Message, held string) {
	g.h.Helper()
	hand = g.types("/poker deal bet:50", "Holding nothing")
	first, second := standin.Readable(hand.Buttons()[0].Label), standin.Readable(hand.Buttons()[1].Label)
	hand = g.presses(hand, first, "Holding **"+first)
	held = first + " " + second
	return g.presses(hand, second, "Holding **"+held), held
}

func TestAllFourGamesThenAKill(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	ann, bob := h.guest("ann", standin.Home()), h.guest("bob", standin.Home())
	alone := h.guest("ann", standin.DM(ann.Person))

	// The first run is as the README has it: a token in .env, and no subcommand.
	h.check(os.WriteFile(filepath.Join(h.folder, ".env"), []byte("\ufeffDISCORD_TOKEN = \"Bot "+h.discord.Token()+"\"\r\n"), 0o600))
	first := h.saloon()
	first.Env = slices.DeleteFunc(first.Env, func(s string) bool { return strings.HasPrefix(s, "DISCORD_TOKEN=") })
	p := h.launch(first).ready()
	p.logged("oauth2/authorize")

	ann.types("/sevens start target:20 money:5000", "5,000")
	bet := ann.presses(ann.types("/sevens bet amount:100", "Your final score"), "Bet again", "Your final score")
	alone.types("/sevens bet amount:25%", "Sevens Out for 250 chips")
	hand, _ := ann.holdTwo()
	ann.presses(hand, "Draw", "Bankroll: **")
	film := ann.types("/western hero:Calamity", "Calamity")
	island := ann.types("/island run size:16 mutation:0.01 seed:5", "species among 256 plants")
	if len(bet.Attachments) != 1 || len(hand.Attachments) != 1 || len(island.Attachments) != 1 || len(film.Buttons()) == 0 {
		t.Errorf("a picture or a button is missing:\n%s\n%s\n%s\n%s", bet, hand, island, film)
	}
	open, held := bob.holdTwo()
	bankrolls := func() []string { return []string{ann.chips(), bob.chips(), alone.chips(), h.run("audit", "--json")} }
	before := bankrolls()
	if health := p.page("/healthz"); health != "ok\n" || before[1] != "950" {
		t.Errorf("health %q, bankrolls %q", health, before)
	}

	p.kill()
	h.check(h.discord.WaitOffline(h.soon()))
	h.discord.ExpireTokens()
	h.serve()
	if after := bankrolls(); !slices.Equal(after, before) {
		t.Errorf("the chips were %q and are %q", before, after)
	}
	ann.presses(bet, "Bet again", "Target 20")
	bob.types("/poker deal", "Holding **"+held)
	drawn := bob.presses(open, "Draw", "Held "+held)
	if again := bob.presses(open, "Draw", ""); !again.Ephemeral && again.ID != drawn.ID {
		t.Errorf("a second Draw gave:\n%s", again)
	}
	if paid := bankrollAfter.FindStringSubmatch(drawn.Text())[1]; bob.chips() != paid {
		t.Errorf("the hand left %s chips, but there are %s", paid, bob.chips())
	}
	h.run("audit")
}

func TestSIGTERMFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p, ann := h.launch(h.saloon("serve", "--json")).ready(), h.guest("ann", standin.Home())
	long := ann.types("/island run size:256 steps:200000 animate:true", "")

	// The bet is settled, and its reply is waiting out a rate limit.
	h.discord.Script(standin.Fault{Route: standin.Callback, Status: 429, RetryAfter: time.Second})
	bet, err := ann.Type("/sevens bet amount:10")
	h.check(err)
	for db, rounds, ctx := banktest.SQL(t, h.database), 0, h.soon(); rounds == 0; time.Sleep(2 * time.Millisecond) {
		h.check(db.QueryRowContext(ctx, `SELECT COUNT(*) FROM stakes`).Scan(&rounds))
	}
	p.stop()

	if got := bet.Messages(); len(got) != 1 || !has("Your final score")(got[0]) {
		t.Errorf("the bet's reply: %q", got)
	}
	if m, _ := h.discord.Message(long.ID); m.Edits == 0 || slices.ContainsFunc(m.Buttons(), func(b standin.Component) bool { return b.Label == "Cancel" }) {
		t.Errorf("the island was left as if still growing:\n%s", m)
	}
	if log := p.log(); !regexp.MustCompile(`^(\{"time":.*"level":"INFO".*\}\n)+$`).MatchString(log) {
		t.Errorf("the log should be JSON, with no warning:\n%s", log)
	}
}
