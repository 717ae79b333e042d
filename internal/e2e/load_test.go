//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

var (
	rates   = flag.String("rates", "300", "interactions a second for BenchmarkLoad, separated by commas")
	holdFor = flag.Duration("hold", 20*time.Second, "how long BenchmarkLoad holds each rate")
)

// BenchmarkLoad sends mixed play at a fixed rate, however slow the answers, to
// the built binary and then to a bot that only echoes.
func BenchmarkLoad(b *testing.B) {
	options := standin.Options{DropFiles: true, Keep: 200} // a minute of play, so that a queued island can still post
	for text := range strings.SplitSeq(*rates, ",") {
		rate, err := strconv.Atoi(text)
		if err != nil || rate < 1 {
			b.Fatalf("-rates: %q is not a rate", text)
		}
		b.Run("saloon/rate="+text, func(b *testing.B) {
			h := newHostWith(b, options, banktest.URL(b))
			p := h.serve()
			hold(b, p, rate, (*regular).move)
			p.stop()
			h.run("audit")
		})
		b.Run("echo/rate="+text, func(b *testing.B) {
			h := newHostWith(b, options, "")
			p := h.launch(h.command(filepath.Join(binaries, "echo"))).ready()
			hold(b, p, rate, func(r *regular) (*standin.Interaction, error) { return r.Type("/echo text:howdy") })
		})
	}
}

// A tally sums up the answers of one run.
type tally struct {
	mu                       sync.Mutex
	waits                    []time.Duration
	shed, unanswered, failed int
	deferred, pictures       int
}

// note waits for the answer to an interaction that was due at a time. Counting
// from then charges the bot with any delay in sending, too.
func (t *tally) note(h *host, in *standin.Interaction, due time.Time) (reply standin.Message) {
	response, err := in.Wait(h.Context())
	wait := time.Since(due)
	if err == nil {
		reply, err = in.Reply(h.Context())
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waits = append(t.waits, wait)
	switch {
	case err != nil:
		t.unanswered++
	case strings.Contains(reply.Content, "run off my feet"):
		t.shed++
	case strings.HasPrefix(reply.Content, "Sorry"):
		t.failed++
	case response.Type == standin.Deferred || response.Type == standin.DeferredUpdate:
		t.deferred++
	case len(reply.Attachments) > 0:
		t.pictures++
	}
	return reply
}

func hold(b *testing.B, p *process, rate int, move func(*regular) (*standin.Interaction, error)) {
	crowd := p.h.regulars(3*rate + 100) // each moves about every three seconds
	idle := make(chan *regular, len(crowd))
	for _, r := range crowd {
		idle <- r
	}
	var t tally
	var waiting sync.WaitGroup
	var resident []float64
	total, start, cpuBefore := int(holdFor.Seconds()*float64(rate)), time.Now(), p.cpu()
	for i := range total {
		due := start.Add(time.Duration(i) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		r := <-idle
		in, err := move(r)
		p.h.check(err)
		waiting.Go(func() {
			r.last = t.note(p.h, in, due)
			idle <- r
		})
		if (i+1)%max(total/5, 1) == 0 {
			resident = append(resident, p.megabytes("VmRSS"))
		}
	}
	waiting.Wait()
	b.Cleanup(func() {
		p.kill()
		if t.unanswered > 0 {
			p.h.discord.TakeRefusals() // of answers that came too late
		}
	})

	slices.Sort(t.waits)
	b.ReportMetric(0, "ns/op")
	for unit, share := range map[string]float64{"p50-ms": .5, "p99-ms": .99, "max-ms": 1} {
		b.ReportMetric(t.waits[int(share*float64(total-1))].Seconds()*1000, unit)
	}
	for unit, count := range map[string]int{
		"%shed": t.shed, "%unanswered": t.unanswered, "%failed": t.failed, "%deferred": t.deferred, "%pictures": t.pictures,
	} {
		b.ReportMetric(100*float64(count)/float64(total), unit)
	}
	b.ReportMetric((p.cpu()-cpuBefore).Seconds()*1000/float64(total), "cpu-ms/op")
	b.ReportMetric(p.megabytes("VmHWM"), "peak-MB")
	b.Logf("resident MB after each fifth of the run: %.0f", resident)
}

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
	return time.Duration(user+system) * 10 * time.Millisecond
}
