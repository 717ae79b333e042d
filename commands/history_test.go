package commands_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

var (
	historyHead = regexp.MustCompile(`You have \*\*([\d,]+) chips?\*\* in your (.+) bankroll`)
	historyRow  = regexp.MustCompile(`\*\*([+−±][\d,]+)\*\* · .*\n-# (.+) bankroll ([\d,]+)`)
)

func TestHistoryRowsAlwaysAddUpToTheBankroll(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			w, random, names := chattest.NewTown(t), rand.New(rand.NewPCG(seed, 15)), []string{"ann", "bob"}
			w.Kit.Slots = nil
			for _, name := range names {
				w.Reply(w.Seat(name).Type("/daily"))
			}
			for step := range 120 {
				at := random.IntN(2)
				playAtRandom(w, random, names[at], names[1-at])
				if step%15 == 14 {
					checkHistory(w, names[at])
				}
			}
		})
	}
}

// playAtRandom makes one move that may change a bankroll, or may be refused.
func playAtRandom(w *chattest.Town, random *rand.Rand, name, other string) {
	seat, boss, chips := w.Seat(name), w.Seat("boss"), strconv.Itoa(1+random.IntN(200))
	lines := []string{
		"/sevens bet amount:" + chips, "/poker deal bet:" + chips, "/sevens showdown ante:" + chips, "/sevens showdown ante:" + chips,
		"/give player:@" + other + " amount:" + chips, "/sevens start money:" + chips + "0", "/daily",
	}
	labels := []string{"Join", "Join", "Join", "Leave", "Leave", "Roll", "Draw", "Draw"}
	switch n := random.IntN(len(lines) + len(labels) + 3); {
	case n < len(lines):
		w.Reply(seat.Type(lines[n]))
	case n < len(lines)+len(labels):
		label := labels[n-len(lines)]
		for _, m := range slices.Backward(seat.Messages()) {
			if chattest.HasButton(m, label) {
				w.Reply(seat.Press(m, label))
				break
			}
		}
	case n == len(lines)+len(labels):
		w.Reply(boss.Type("/house grant player:@" + name + " amount:" + chips))
	case random.IntN(3) > 0:
		w.Reply(boss.Type("/house rules rules:" + []string{"classic", "league"}[random.IntN(2)]))
	default:
		if question := w.Reply(boss.Type("/house season")); chattest.HasButton(question, "End the season") {
			w.Reply(boss.Press(question, "End the season"))
		}
	}
}

// checkHistory reads every page as a player would. Taking each row off its bankroll must lead to the row before, and at last to nothing.
func checkHistory(w *chattest.Town, name string) {
	w.T.Helper()
	number := func(text string) int64 {
		n, err := strconv.ParseInt(strings.NewReplacer(",", "", "−", "-", "±", "").Replace(text), 10, 64)
		w.Must(err)
		return n
	}
	seat := w.Seat(name)
	pages := []standin.Message{w.Reply(seat.Type("/history"))}
	for last := pages[0]; chattest.HasButton(last, "Older"); pages = append(pages, last) {
		last = w.Reply(seat.Press(last, "Older"))
	}
	head := historyHead.FindStringSubmatch(pages[0].Content)
	left := map[string]int64{head[2]: number(head[1])}
	for _, page := range pages {
		for _, row := range historyRow.FindAllStringSubmatch(page.Content, -1) {
			after := number(row[3])
			if want, known := left[row[2]]; known && want != after {
				w.T.Fatalf("the later rows lead back to %d, not to %q:\n%s", want, row[0], page)
			}
			left[row[2]] = after - number(row[1])
		}
	}
	for bankroll, chips := range left {
		if chips != 0 {
			w.T.Fatalf("%d chips of %s's %s bankroll have no row:\n%s", chips, name, bankroll, pages)
		}
	}
}
