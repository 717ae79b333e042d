package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
	matchhost "github.com/saloon/saloon/internal/match/host"
)

var ledgerRows = flag.Int("rows", 100_000, "rows in the smaller ledger of BenchmarkLedger")

const ledgerPlayers = 1000

// A ledger is a casino whose books have been filled by real bets.
type ledger struct {
	*casino.Casino
	runner       matchhost.Host
	dice         match.Playable
	interactions atomic.Int64
	url          string
}

func ledgerPlayer(i int) casino.Player {
	i %= ledgerPlayers
	return casino.Player{Guild: casino.GuildID(fmt.Sprint(1e17 + int64(i/10))), User: casino.UserID(fmt.Sprint(2e17 + int64(i))), Name: "player"}
}

func (l *ledger) bet(b testing.TB, p casino.Player) error {
	r := &bot.Request{
		ID: bot.InteractionID(strconv.FormatInt(1e18+l.interactions.Add(1), 10)), Guild: bot.GuildID(p.Guild), User: bot.User{ID: bot.UserID(p.User), Name: p.Name},
	}
	_, err := l.runner.Open(b.Context(), r, l.dice, match.Opening{Usual: 1})
	return err
}

func newLedger(b testing.TB, url string) *ledger {
	l := &ledger{Casino: casino.New(banktest.Open(b, url), casino.Options{}), url: url}
	kit := chat.NewKit(l.Casino, nil, commands.Families())
	l.runner, l.dice = matchhost.In(kit), chattest.Game(b, kit, "sevens")
	return l
}

func fillLedger(b *testing.B, rows int) *ledger {
	l := newLedger(b, banktest.URL(b))
	var group errgroup.Group
	group.SetLimit(64)
	for i := range rows / 2 { // a stake and a payout
		group.Go(func() error { return l.bet(b, ledgerPlayer(7*i)) })
	}
	if err := group.Wait(); err != nil {
		b.Fatal(err)
	}
	return l
}

// BenchmarkLedger times the same work on two ledgers, one ten times the other.
// It leaves out drawing and sending, which would flatter the ratio, and
// alternates between the two so that both meet the same noise.
func BenchmarkLedger(b *testing.B) {
	ledgers := []*ledger{fillLedger(b, *ledgerRows), fillLedger(b, 10**ledgerRows)}
	for _, work := range []struct {
		name string
		do   func(*ledger, casino.Player) error
	}{
		{"history", func(l *ledger, p casino.Player) error { _, err := l.History(b.Context(), p, 0); return err }},
		{"leaderboard", func(l *ledger, p casino.Player) error {
			_, err := league.In(l.Casino).Leaderboard(b.Context(), p, "", "best-score", nil)
			return err
		}},
		{"scored board", func(l *ledger, p casino.Player) error {
			scoring := league.Scoring{Records: []string{league.DaysPlayed}, Score: func(r casino.Records) int64 { return r[league.DaysPlayed] }}
			_, err := league.In(l.Casino).Leaderboard(b.Context(), p, league.DaysPlayed, "", map[league.Board]league.Scoring{league.DaysPlayed: scoring})
			return err
		}},
		{"wanted", func(l *ledger, p casino.Player) error {
			_, err := league.In(l.Casino).Reputation(b.Context(), p)
			return err
		}},
		{"bet", func(l *ledger, p casino.Player) error { return l.bet(b, p) }},
	} {
		b.Run(work.name, func(b *testing.B) {
			var times [2][]time.Duration
			var totals [2]float64
			for b.Loop() {
				p := ledgerPlayer(rand.IntN(ledgerPlayers))
				for _, size := range rand.Perm(2) {
					start := time.Now()
					if err := work.do(ledgers[size], p); err != nil {
						b.Fatal(err)
					}
					took := time.Since(start)
					times[size], totals[size] = append(times[size], took), totals[size]+took.Seconds()
				}
			}
			median := func(size int) float64 {
				slices.Sort(times[size])
				return times[size][len(times[size])/2].Seconds() * 1e6
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(0), "small-µs")
			b.ReportMetric(median(1), "large-µs")
			b.ReportMetric(median(1)/median(0), "median-ratio")
			b.ReportMetric(totals[1]/totals[0], "mean-ratio")
			if file, err := os.Stat(ledgers[1].url); err == nil && work.name == "bet" {
				b.ReportMetric(float64(file.Size())/float64(ledgers[1].interactions.Load()), "disk-B/bet")
			}
		})
	}
}
