//go:build linux

package e2e

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

// A tally sums up the answers of one run.
type tally struct {
	waits []time.Duration // for each interaction, in the order of sending

	mu                 sync.Mutex
	shed, unanswered   int
	failed             []string
	deferred, pictures int
	jobs               []time.Duration // until their pictures came
}

// note waits for the answer to the ith interaction, which was due at a time.
// Counting from then charges the bot with any delay in sending, too.
func (t *tally) note(ctx context.Context, i int, in *standin.Interaction, due time.Time) (reply standin.Message) {
	response, err := in.Wait(ctx)
	t.waits[i] = time.Since(due)
	// A press that is folded into a later edit is answered by its acknowledgement alone.
	folded := err == nil && response.Type == standin.DeferredUpdate && t.waits[i] < time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// A private view that was updated may be deleted at once, when a newer one replaces it.
	if err == nil && (response.Type == standin.DeferredUpdate || response.Type == standin.Update) {
		brief, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		reply, _ = in.Reply(brief)
	} else if err == nil && response.Modal == nil {
		reply, err = in.Reply(ctx)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case err != nil:
		t.unanswered++
	case strings.Contains(reply.Content, "run off my feet"), strings.Contains(reply.Content, "back room is full"):
		t.shed++
	case strings.HasPrefix(reply.Content, "Sorry"):
		t.failed = append(t.failed, reply.Content)
	case folded:
	case response.Type == standin.Deferred || response.Type == standin.DeferredUpdate:
		t.deferred++
	case len(reply.Attachments) > 0:
		t.pictures++
	}
	return reply
}

// follow waits for the picture of a job whose first answer was a progress bar.
func (t *tally) follow(ctx context.Context, in *standin.Interaction, due time.Time) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_, err := in.Await(ctx, func(m standin.Message) bool { return len(m.Attachments) > 0 })
	t.mu.Lock()
	defer t.mu.Unlock()
	if err != nil {
		t.failed = append(t.failed, err.Error())
		return
	}
	t.pictures++
	t.jobs = append(t.jobs, time.Since(due))
}

func (t *tally) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit, share := range map[string]float64{"p50-ms": .5, "p99-ms": .99, "max-ms": 1} {
		b.ReportMetric(quantile(t.waits, share).Seconds()*1000, unit)
	}
	if len(t.jobs) > 0 {
		b.ReportMetric(slices.Max(t.jobs).Seconds()*1000, "max-island-ms")
	}
	for unit, count := range map[string]int{
		"%shed": t.shed, "%unanswered": t.unanswered, "%failed": len(t.failed), "%deferred": t.deferred, "%pictures": t.pictures,
	} {
		b.ReportMetric(100*float64(count)/float64(len(t.waits)), unit)
	}
	if len(t.failed) > 0 {
		b.Logf("the first and the last failure: %.300q, %.300q", t.failed[0], t.failed[len(t.failed)-1])
	}
	b.Logf("p99 in each fifth of the run: %v", byFifths(t.waits, func(part []time.Duration) time.Duration {
		return quantile(part, .99).Round(time.Millisecond)
	}))
}

func quantile[T ~int64 | ~float64](values []T, share float64) T {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1))]
}

func byFifths[T ~int64 | ~float64](values []T, sum func([]T) T) (sums []T) {
	for part := range slices.Chunk(values, (len(values)+4)/5) {
		sums = append(sums, sum(part))
	}
	return sums
}
