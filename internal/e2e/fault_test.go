//go:build unix

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

var (
	kills = flag.Int("kills", 8, "how many times TestKills kills the bot")
	seed  = flag.Uint64("seed", 8, "the seed of the regulars' choices, and of when TestKills kills")
)

func TestKills(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{DropFiles: true, RouteWindow: hurried, IdentifyBudget: 1000 + 2**kills}, banktest.Blank(t))
	crowd, luck := h.companies(), rand.New(rand.NewPCG(*seed, 8))
	t.Log("-seed", *seed)
	var w witness
	for i := range *kills {
		awaitTheClock := func() {}
		if i%2 == 1 && i > 1 { // so that timed moves and redraws are killed too
			awaitTheClock = h.hurryTheClock(i%8 != 1)
		}
		p := h.launch(h.saloon("serve"), "PLAYER_RATE=0")
		stop := func() {}
		if i%8 == 0 { // while it starts, and the first time while it migrates
			time.Sleep(time.Duration(luck.Int64N(int64(60 * time.Millisecond))))
		} else {
			p.ready()
			awaitTheClock() // before anyone plays, or a press could be taken for its work
			stop = w.playMix(t.Context(), crowd, (*regular).moveWithFriends)
			w.seesMore(h, 1)
			if i == 1 {
				h.awaitEveryGame()
			}
			time.Sleep(time.Duration(luck.Int64N(int64(150 * time.Millisecond))))
		}
		p.kill()
		stop()
		h.check(h.discord.WaitOffline(h.soon()))
		if strings.Contains(p.log(), "ERROR") {
			t.Fatalf("before kill %d:\n%s", i+1, p.log())
		}
		if i%4 == 3 {
			h.openPlannedNights()
			h.bringDawn()
		}
	}
	h.hurryTheClock(false)
	t.Log(h.countRows(`rounds`), "rounds, of which the kills left", h.countRows(`rounds WHERE status = 'open'`), "open")
	p := h.serve()
	h.runOutTheWeek()
	h.awaitNone(`rounds WHERE draw_at > 0`, func() {})
	p.stop()
	h.discord.TakeRefusals() // of requests cut short
	w.testify(h)
	h.verifyAll()
	if unpaid := h.countRows(`stakes s JOIN rounds r ON r.id = s.round_id WHERE s.payout IS NULL AND r.game <> 'poker'`); unpaid > 0 {
		t.Errorf("%d stakes on matches were never paid", unpaid)
	}
}

func TestTroubleAtDiscord(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{DropFiles: true}, banktest.URL(t))
	p := h.serve("PLAYER_RATE=0")
	var w witness
	stop := w.play(t.Context(), h.regulars(10))
	defer stop()
	for _, fault := range []standin.Fault{
		{Status: 429, RetryAfter: 100 * time.Millisecond}, {Status: 500}, {Status: 502, HTML: true}, {LoseResponse: true},
	} {
		fault.Times = 25
		h.discord.Script(fault)
		w.seesMore(h, 20)
	}
	h.discord.DropGateway()
	p.logged("msg=resumed")
	h.discord.CloseGateway(4009)
	p.logged("starting a new session")
	stop()
	if health := p.page("/healthz"); !strings.Contains(health, "shard 0 is not connected") && len(h.discord.Online()) == 0 {
		t.Errorf("while disconnected: %s", health)
	}
	h.discord.ClearFaults()
	p.ready()
	stop = w.play(t.Context(), h.regulars(10))
	w.seesMore(h, 20)
	stop()
	p.stop()
	w.testify(h)
	if n := len(h.discord.GatewayStats().Identifies); n != 2 {
		t.Errorf("%d identifies", n)
	}
}

func TestAFullDisk(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{}, banktest.File(t))
	// No file may grow past about a megabyte.
	p := h.launch(h.command("sh", "-c", `ulimit -f 2000 && exec "$0" serve`, filepath.Join(binaries, "saloon")), "PLAYER_RATE=0").ready()
	ann, w := h.guest("ann", standin.Home()), witness{}
	faults := func() int {
		n, err := strconv.Atoi(regexp.MustCompile(`(?m)^saloon_database_faults_total (\d+)$`).FindStringSubmatch(p.page("/metrics"))[1])
		h.check(err)
		return n
	}
	if n := faults(); n != 0 {
		t.Errorf("%d faults before the disk is full", n)
	}
	for reply := (standin.Message{}); !has("out of disk space")(reply); {
		in, err := ann.Type("/sevens bet amount:1")
		reply, w.pending = ann.sees("")(in, err), append(w.pending, in)
		if len(w.pending) > 500 {
			t.Fatalf("still no refusal:\n%s", reply)
		}
	}
	p.logged("disk is full")
	if health := p.page("/healthz"); !strings.Contains(health, "disk is full") {
		t.Errorf("with a full disk: %s", health)
	}
	ann.types("/history", "Sevens Out")
	// The refused bet is one fault. The note that the bet before it was shown may not have fitted either.
	if n := faults(); n < 1 || n > 2 || w.results() == 0 {
		t.Errorf("%d faults were counted, after %d results", n, w.results())
	}
	p.kill()
	w.testify(h)

	h.check(h.discord.WaitOffline(h.soon()))
	h.serve()
	ann.types("/bankroll", fmt.Sprintf("Over %d bets", w.results()))
	ann.types("/sevens bet amount:1", "Your final score")
}

func TestRefusalsAtTheStart(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{}, banktest.File(t))
	with := func(setting string) {
		cmd := h.saloon("serve")
		name, want, _ := strings.Cut(setting, " => ")
		cmd.Env = append(cmd.Env, name)
		h.refuses(cmd, want)
	}
	with("DISCORD_TOKEN= => put DISCORD_TOKEN=your-bot-token in a file named .env")
	with("DISCORD_TOKEN=wr0ng => Reset Token")
	h.discord.TakeRefusals()
	with("SHARD_IDS=1 => needs SHARD_COUNT")

	whole, err := os.ReadFile(h.database)
	h.check(err)
	damaged := filepath.Join(h.folder, "damaged.db")
	h.check(os.WriteFile(damaged, whole[:len(whole)/2], 0o600))
	with("DATABASE_URL=damaged.db => damaged.db is damaged")
	if after, _ := os.ReadFile(damaged); !bytes.Equal(after, whole[:len(whole)/2]) {
		t.Error("the damaged file was changed")
	}

	_, err = banktest.SQL(t, h.database).Exec(`INSERT INTO saloon_schema (version_id, is_applied) VALUES (9999, TRUE)`)
	h.check(err)
	h.refuses(h.saloon("serve"), "newer release")
}

func TestBackupWhilePlayingAndRestore(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{DropFiles: true}, banktest.URL(t))
	p := h.serve("PLAYER_RATE=0")
	var before, during witness
	crowd := h.regulars(10)
	stop := before.play(t.Context(), crowd[:6])
	before.seesMore(h, 20)
	stop()
	before.results()
	before.pending = nil

	stop = during.play(t.Context(), crowd[6:])
	during.seesMore(h, 1)
	h.run("backup", "monday.db")
	during.seesMore(h, 1)
	stop()
	p.stop()
	h.refuses(h.saloon("backup", "monday.db"), "already exists")
	h.refuses(h.saloon("restore", "monday.db"), "already in use")
	during.testify(h)

	h.database = banktest.URL(t)
	if output := h.run("restore", "monday.db"); !strings.Contains(output, "The books balance") {
		t.Error(output)
	}
	h.serve()
	h.guest("ann", standin.Home()).types("/sevens bet amount:1", "Your final score")
	before.testify(h)
}
