//go:build linux

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/standin"
)

// BenchmarkTablesEndTogether times the results of 500 showdowns whose countdowns end at one moment, beside that of one alone.
func BenchmarkTablesEndTogether(b *testing.B) {
	for _, tables := range []int{1, 500} {
		b.Run(fmt.Sprint("tables=", tables), func(b *testing.B) {
			h := newHostWith(b, standin.Options{DropFiles: true}, banktest.URL(b))
			p := h.serve(h.atDistance())
			hosts := h.openShowdowns(tables)
			time.Sleep(2 * time.Second) // for the lobbies' own drawings
			h.endCountdowns()

			start, waits := time.Now(), make([]time.Duration, tables)
			var results errgroup.Group
			for i, ann := range hosts {
				results.Go(func() error {
					_, err := ann.Await(h.soon(), has("the pot of 20 chips"))
					waits[i] = time.Since(start)
					return err
				})
			}
			h.check(results.Wait())
			time.Sleep(2 * time.Second) // for any second showing
			p.stop()
			twice := 0
			for _, ann := range hosts {
				if slices.ContainsFunc(ann.Messages()[0].Earlier, has("the pot of 20 chips")) {
					twice++
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(slices.Min(waits).Seconds(), "first-s")
			b.ReportMetric(slices.Max(waits).Seconds(), "last-s")
			b.ReportMetric(float64(twice), "shown-twice")
			h.run("audit")
		})
	}
}

func (h *host) openShowdowns(n int) (hosts []guest) {
	var opening errgroup.Group
	opening.SetLimit(16)
	for i := range n {
		place := standin.Channel(standin.NamedID(fmt.Sprint("server", i)), "bar")
		ann, bob := h.guest(fmt.Sprint("ann", i), place), h.guest(fmt.Sprint("bob", i), place)
		hosts = append(hosts, ann)
		opening.Go(func() error {
			in, err := ann.Type("/sevens showdown ante:10")
			lobby, err := replyTo(h.soon(), in, err)
			if err == nil {
				in, err = bob.Press(lobby, "Join")
				_, err = replyTo(h.soon(), in, err)
			}
			return err
		})
	}
	h.check(opening.Wait())
	return hosts
}

func replyTo(ctx context.Context, in *standin.Interaction, err error) (standin.Message, error) {
	if err != nil {
		return standin.Message{}, err
	}
	return in.Reply(ctx)
}

// BenchmarkGreedyNeighbour times one player's bets in a quiet server, and again beside a player who makes 9 moves a second.
func BenchmarkGreedyNeighbour(b *testing.B) {
	h := newHostWith(b, standin.Options{DropFiles: true}, banktest.URL(b))
	h.serve("PLAYER_RATE=0", h.atDistance())
	ann, greedy := h.guest("ann", standin.Home()), h.guest("greedy", standin.Home())
	for _, rate := range []int{0, 9} {
		b.Run(fmt.Sprint("rate=", rate), func(b *testing.B) {
			const length = 10 * time.Second
			var betting sync.WaitGroup
			betting.Go(func() {
				for range rate * int(length.Seconds()) {
					if _, err := greedy.Type("/sevens bet amount:1"); err != nil {
						b.Error(err)
					}
					time.Sleep(time.Second / time.Duration(rate))
				}
			})
			var waits []time.Duration
			for start := time.Now(); time.Since(start) < length; time.Sleep(50 * time.Millisecond) {
				asked := time.Now()
				ann.types("/sevens bet amount:1", "final score was")
				waits = append(waits, time.Since(asked))
			}
			betting.Wait()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(quantile(waits, .5).Seconds()*1000, "p50-ms")
			b.ReportMetric(slices.Max(waits).Seconds()*1000, "max-ms")
		})
	}
}

// BenchmarkExport gives the memory that exports of a long history add to a bot at rest.
func BenchmarkExport(b *testing.B) {
	for _, rounds := range []int{1000, 100_000} {
		b.Run(fmt.Sprint("rounds=", rounds), func(b *testing.B) {
			h := newHostWith(b, standin.Options{DropFiles: true}, banktest.URL(b))
			ann := h.guest("ann", standin.Home())
			h.playBets(ann, rounds)
			p := h.serve()
			ann.types("/history", "Sevens Out")
			before, start := p.megabytes("VmHWM"), time.Now()
			var exports []*standin.Interaction
			for range 4 {
				in, err := ann.Type("/profile export")
				h.check(err)
				exports = append(exports, in)
			}
			ann.types("/history", "Sevens Out")
			b.ReportMetric(time.Since(start).Seconds()*1000, "history-ms")
			for _, in := range exports {
				ann.sees("everything")(in, nil)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(start).Seconds()/4, "s/export")
			b.ReportMetric(p.megabytes("VmHWM")-before, "more-MB")
		})
	}
}

// atDistance returns the setting that puts a PostgreSQL server -distance away.
func (h *host) atDistance() string {
	if *distance == 0 || !strings.HasPrefix(h.database, "postgres") {
		return "DATABASE_URL=" + h.database
	}
	return "DATABASE_URL=" + banktest.NewProxy(h, h.database, *distance).URL
}

// playBets fills the books with a guest's bets of one chip, behind the bot's back.
func (h *host) playBets(g guest, n int) {
	l := newLedger(h.TB, h.database)
	player := casino.Player{Guild: casino.GuildID(g.Place.Guild.String()), User: casino.UserID(g.Person.ID.String()), Name: g.Person.Name}
	_, err := l.Grant(h.Context(), casino.Caller{Player: player}, player, int64(n))
	h.check(err)
	var group errgroup.Group
	group.SetLimit(32)
	for range n {
		group.Go(func() error { return l.bet(h.TB, player) })
	}
	h.check(group.Wait())
}
