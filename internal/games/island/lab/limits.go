package lab

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// limits are the most that one request may ask for.
type limits struct {
	size   int
	time   time.Duration // as predicted for one core
	memory int64         // as predicted for this many cores
	cores  int
	pace   func() island.Pace
}

// A need is what a request is predicted to take.
type need struct {
	time   time.Duration
	memory int64
}

// drawingBytes is the memory for a result's pictures and files, but for a time-lapse.
const drawingBytes = 16 << 20

// paceFor measures the host, unless the work is so slight that no host would be too slow for it.
func (l limits) paceFor(cost time.Duration) island.Pace {
	if cost < l.time/100 {
		return island.Pace{Forward: 1, Backward: 1}
	}
	return l.pace()
}

func (l limits) runNeed(e island.Experiment, animate bool) need {
	n := need{l.paceFor(e.Cost()).Experiment(e), e.Memory(l.cores) + drawingBytes}
	if animate {
		n.memory += timeLapseBytes(e)
	}
	return n
}

func (l limits) studyNeed(s island.Study) need {
	return need{l.paceFor(s.Cost()).Study(s), s.Memory(l.cores) + drawingBytes}
}

func (l limits) allow(n need) bool { return n.time <= l.time && n.memory <= l.memory }

// suggest is a little stricter than allow, so that what a refusal suggests still fits when the host is measured again.
func (l limits) suggest(n need) bool {
	const arena = 64 << 20 // the Go runtime may have reserved one more in the next process
	return n.time <= l.time/10*9 && n.memory <= l.memory-min(arena, l.memory/4)
}

// checkRun returns an error for the user if the experiment is invalid or
// beyond the limits. In the second case it says what would fit.
func (l limits) checkRun(e island.Experiment, animate bool) error {
	capped := e
	capped.Size = min(e.Size, l.size)
	if err := capped.Validate(); err != nil {
		return err
	}
	n := l.runNeed(capped, animate)
	if e.Size <= l.size && l.allow(n) {
		return nil
	}
	var fits []string
	if size := most(1, capped.Size, func(size int) bool { smaller := e; smaller.Size = size; return l.suggest(l.runNeed(smaller, animate)) }); size > 0 {
		fits = append(fits, fmt.Sprint("size ", size))
	}
	if e.Size > l.size {
		return l.tooLarge(fits)
	}
	if steps := most(1, 1<<62, func(steps int64) bool {
		shorter := e
		shorter.Steps = steps
		return l.suggest(l.runNeed(shorter, animate))
	}); steps > 0 {
		fits = append(fits, fmt.Sprint("steps ", roundDown(steps)))
	}
	if alone := l.onOneCore(); alone.suggest(alone.runNeed(e, animate)) {
		fits = append(fits, "cores 1")
	}
	return l.tooMuch(n, fits)
}

// checkStudy is to a study what checkRun is to an experiment. Its sizes must be in rising order.
func (l limits) checkStudy(s island.Study) error {
	capped := s
	capped.Sizes = slices.Clone(s.Sizes)
	for i, size := range capped.Sizes {
		capped.Sizes[i] = min(size, l.size)
	}
	if err := capped.Validate(); err != nil {
		return err
	}
	small, n := slices.Equal(capped.Sizes, s.Sizes), l.studyNeed(capped)
	if small && l.allow(n) {
		return nil
	}
	var fits []string
	if n := most(1, len(s.Sizes), func(n int) bool { fewer := s; fewer.Sizes = capped.Sizes[:n]; return l.suggest(l.studyNeed(fewer)) }); n > 0 {
		fits = append(fits, "sizes "+sizeKind.text(slices.Compact(capped.Sizes[:n])))
	}
	if !small {
		return l.tooLarge(fits)
	}
	if n := most(2, 1e8, func(n int) bool { fewer := s; fewer.Islands = n; return l.suggest(l.studyNeed(fewer)) }); n > 0 {
		fits = append(fits, fmt.Sprint("islands ", roundDown(int64(n))))
	}
	if alone := l.onOneCore(); alone.suggest(alone.studyNeed(s)) {
		fits = append(fits, "cores 1")
	}
	return l.tooMuch(n, fits)
}

func (l limits) onOneCore() limits {
	l.cores = 1
	return l
}

func (l limits) tooLarge(fits []string) error {
	return fmt.Errorf("the limit on an island's size is %d here. %s", l.size, advice(fits))
}

func (l limits) tooMuch(n need, fits []string) error {
	if n.time <= l.time {
		return fmt.Errorf("that would take about %s of memory, and the limit here is %s. %s",
			humanize.Bytes(uint64(n.memory)), humanize.Bytes(uint64(l.memory)), advice(fits))
	}
	length := "about " + roughly(n.time)
	switch {
	case n.time > 100*year:
		length = "over a century"
	case roughly(n.time) == roughly(l.time):
		length = "just over " + roughly(n.time)
	}
	return fmt.Errorf("that would take %s of work, and the limit here is %s. %s", length, roughly(l.time), advice(fits))
}

func advice(fits []string) string {
	if len(fits) == 0 {
		return "Ask for less of everything, or begin from the defaults."
	}
	return "With the rest unchanged, " + strings.Join(fits, " or ") + " would fit."
}

// most returns the largest number in a range that fits, or 0 if even the least does not.
func most[T int | int64](least, greatest T, fits func(T) bool) T {
	if !fits(least) {
		return 0
	}
	for least < greatest {
		if middle := greatest - (greatest-least)/2; fits(middle) {
			least = middle
		} else {
			greatest = middle - 1
		}
	}
	return least
}

// roundDown keeps a number's first two digits.
func roundDown(n int64) int64 {
	if n < 100 {
		return n
	}
	return 10 * roundDown(n/10)
}

const year = 365 * 24 * time.Hour

// roughly writes a length of time in its largest fitting unit.
func roughly(d time.Duration) string {
	for _, u := range []struct {
		length time.Duration
		name   string
	}{{year, "year"}, {24 * time.Hour, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}} {
		if d >= 2*u.length {
			return humanize.Comma(int64(d.Round(u.length)/u.length)) + " " + u.name + "s"
		}
	}
	return chat.Counted(max(1, int64(d.Round(time.Second)/time.Second)), "second")
}
