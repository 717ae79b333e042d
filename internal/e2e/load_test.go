//go:build linux

package e2e

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/work"
)

var (
	rates    = flag.String("rates", "300", "interactions a second for BenchmarkLoad, separated by commas")
	holdFor  = flag.Duration("hold", 20*time.Second, "how long BenchmarkLoad holds each rate")
	distance = flag.Duration("distance", 0, "how much a proxy adds to each round trip to PostgreSQL in a benchmark")
)

// soak is the shortest run whose memory and goroutines must stay flat.
const soak = 10 * time.Minute

// BenchmarkLoad sends each mix of play at a fixed rate, however slow the answers, to the built binary
// and to any baseline. It then does the same to a bot that only echoes.
func BenchmarkLoad(b *testing.B) {
	options := standin.Options{DropFiles: true, Keep: 200} // a minute of play, so that a queued island can still post
	// The stand-in shares the cores with the bot, and has memory to spare.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	for text := range strings.SplitSeq(*rates, ",") {
		rate, err := strconv.Atoi(text)
		if err != nil || rate < 1 {
			b.Fatalf("-rates: %q is not a rate", text)
		}
		for _, m := range []struct {
			name string
			move mix
		}{{"bets", (*regular).bet}, {"alone", (*regular).move}, {"friends", (*regular).moveWithFriends}} {
			play := func(name, binary string) {
				b.Run(m.name+"/"+name+"/rate="+text, func(b *testing.B) {
					h := newHostWith(b, options, banktest.Blank(b))
					p := h.launch(h.command(binary, "serve"), h.atDistance()).ready()
					watch(b, p, func() { hold(b, p, rate, m.move) })
					p.stop()
					h.check(h.command(binary, "audit").Run())
					if binary == *baseline {
						h.discord.TakeRefusals() // by rules that the stand-in has learnt since
					} else if logged := regexp.MustCompile(`level=ERROR.*`).FindAllString(p.log(), -1); len(logged) > 0 {
						b.Errorf("the bot logged %d errors, the last of them %s", len(logged), logged[len(logged)-1])
					}
				})
			}
			play("saloon", filepath.Join(binaries, "saloon"))
			if *baseline != "" {
				play("baseline", *baseline)
			}
		}
		b.Run("echo/rate="+text, func(b *testing.B) {
			h := newHostWith(b, options, "")
			p := h.launch(h.command(buildEcho(h))).ready()
			hold(b, p, rate, func(r *regular) (*standin.Interaction, error) { return r.Type("/echo text:howdy") })
		})
	}
}

func buildEcho(h *host) string {
	path := filepath.Join(h.folder, "echo")
	h.check(exec.Command("go", "build", "-buildvcs=false", "-o", path, "./echo").Run())
	return path
}

func hold(b *testing.B, p *process, rate int, move mix) {
	crowd := p.h.regulars(3*rate + 100) // each moves about every three seconds
	idle := make(chan *regular, len(crowd))
	for _, r := range crowd {
		idle <- r
	}
	total := max(int(holdFor.Seconds()*float64(rate)), 1)
	t := tally{waits: make([]time.Duration, total)}
	var waiting sync.WaitGroup
	start, cpuBefore, stolenBefore := time.Now(), p.cpu(), stolen(p.h)
	for i := range total {
		due := start.Add(time.Duration(i) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		r := <-idle
		in, err := move(r)
		p.h.check(err)
		waiting.Go(func() {
			reply := t.note(b.Context(), i, in, due)
			r.last = reply
			idle <- r
			if offers(reply, "Cancel") {
				t.follow(b.Context(), in, due)
			}
		})
	}
	waiting.Wait()
	b.Cleanup(func() {
		p.kill()
		if t.unanswered > 0 {
			p.h.discord.TakeRefusals() // of answers that came too late
		}
	})

	t.report(b)
	var begun []int
	for i := 0; i < len(crowd); i += 10 {
		begun = append(begun, crowd[i].company.next-i/10)
	}
	b.Logf("servers began from %d to %d games for friends", slices.Min(begun), slices.Max(begun))
	b.ReportMetric((p.cpu()-cpuBefore).Seconds()*1000/float64(total), "cpu-ms/op")
	b.ReportMetric(100*(stolen(p.h)-stolenBefore).Seconds()/time.Since(start).Seconds()/float64(runtime.NumCPU()), "%stolen")
	b.ReportMetric(p.megabytes("VmHWM"), "peak-MB")
}

// watch samples the bot's memory and goroutines during some work. In a soak, neither may be
// more than a quarter higher in the last fifth than in the second.
func watch(b *testing.B, p *process, during func()) {
	var resident, goroutines []float64
	var sampling sync.WaitGroup
	ctx, stop := context.WithCancel(b.Context())
	sampling.Go(func() {
		for work.Pause(ctx, max(*holdFor/200, time.Second)) {
			metrics := p.page("/metrics")
			resident = append(resident, sumOf(metrics, `process_resident_memory_bytes`)/1e6)
			goroutines = append(goroutines, sumOf(metrics, `go_goroutines`))
		}
	})
	during()
	stop()
	sampling.Wait()
	for name, samples := range map[string][]float64{"resident MB": resident, "goroutines": goroutines} {
		fifths := byFifths(samples, func(part []float64) float64 { return quantile(part, .5) })
		b.Logf("median %s in each fifth: %.0f", name, fifths)
		if *holdFor >= soak && fifths[len(fifths)-1] > 1.25*fifths[1]+10 {
			b.Errorf("the %s are not flat", name)
		}
	}
	metrics := p.page("/metrics")
	b.ReportMetric(100*sumOf(metrics, `saloon_interactions_total.*"refused".`)/sumOf(metrics, `saloon_interactions_total.*`), "%refused")
}

// sumOf adds up the metrics whose names and labels match a pattern.
func sumOf(metrics, pattern string) (sum float64) {
	for _, found := range regexp.MustCompile(`(?m)^`+pattern+` (\S+)$`).FindAllStringSubmatch(metrics, -1) {
		value, _ := strconv.ParseFloat(found[1], 64)
		sum += value
	}
	return sum
}

// stolen returns the processor time that a virtual machine's host has given to others.
func stolen(h *host) time.Duration {
	data, err := os.ReadFile("/proc/stat")
	h.check(err)
	ticks, _ := strconv.Atoi(strings.Fields(string(data))[8])
	return time.Duration(ticks) * tick
}

// tick is the unit of times in /proc.
const tick = 10 * time.Millisecond

func (p *process) proc(file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, file))
	p.h.check(err)
	return string(data)
}

func (p *process) megabytes(field string) float64 {
	kib, _ := strconv.ParseFloat(regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(p.proc("status"))[1], 64)
	return kib * 1024 / 1e6
}

// cpu returns the processor time that the process has used, in its own code and the kernel's.
func (p *process) cpu() time.Duration {
	fields := strings.Fields(p.proc("stat"))
	user, _ := strconv.Atoi(fields[13])
	system, _ := strconv.Atoi(fields[14])
	return time.Duration(user+system) * tick
}
