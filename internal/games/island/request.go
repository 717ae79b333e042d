package island

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// What a request means when it leaves something out.
const (
	defaultSize      = 128
	defaultMutation  = "0.001"
	defaultSizes     = "4,8,16,32,64,128,256"
	defaultMutations = "0.0001,0.001,0.01"
)

// parseSizes reads a list of sizes such as 8,16,32.
func parseSizes(text string) ([]int, error) {
	return parseList(text, func(item string) (int, error) {
		size, err := strconv.Atoi(item)
		if err != nil {
			return 0, fmt.Errorf("cannot read the size %q: list whole numbers, such as 8,16,32", item)
		}
		return size, nil
	})
}

// parseMutations reads a list of mutation rates such as 1e-3,0.01%.
func parseMutations(text string) ([]float64, error) {
	// Spaces separate items, except within a rate such as 0.1 % or 1 / 1000.
	text = strings.Join(strings.Fields(text), " ")
	return parseList(strings.NewReplacer(" %", "%", " / ", "/", " /", "/", "/ ", "/").Replace(text), island.ParseMutation)
}

// parseList returns a list's items in rising order, without repeats.
func parseList[T int | float64](text string, parse func(string) (T, error)) ([]T, error) {
	var items []T
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		item, err := parse(field)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	slices.Sort(items)
	return slices.Compact(items), nil
}

// A limits is the most work that one request may ask for.
type limits struct {
	Size int           // which bounds memory
	Cost time.Duration // as predicted for one core
}

// CheckRun returns an error for the user if the experiment is invalid or
// beyond the limit. In the second case it says what would fit.
func (l limits) CheckRun(e island.Experiment) error {
	capped := e
	capped.Size = min(e.Size, l.Size)
	if err := capped.Validate(); err != nil {
		return err
	}
	if e.Size <= l.Size && e.Cost() <= l.Cost {
		return nil
	}
	var fits []string
	if size := most(1, capped.Size, func(size int) bool { smaller := e; smaller.Size = size; return smaller.Cost() <= l.Cost }); size > 0 {
		fits = append(fits, fmt.Sprint("size ", size))
	}
	if e.Size > l.Size {
		return l.tooLarge(fits)
	}
	if steps := most(1, 1<<62, func(steps int64) bool { shorter := e; shorter.Steps = steps; return shorter.Cost() <= l.Cost }); steps > 0 {
		fits = append(fits, fmt.Sprint("steps ", roundDown(steps)))
	}
	return l.tooLong(e.Cost(), fits)
}

// CheckStudy is to a study what CheckRun is to an experiment. Its sizes must be in rising order.
func (l limits) CheckStudy(s island.Study) error {
	capped := s
	capped.Sizes = slices.Clone(s.Sizes)
	for i, size := range capped.Sizes {
		capped.Sizes[i] = min(size, l.Size)
	}
	if err := capped.Validate(); err != nil {
		return err
	}
	small := slices.Equal(capped.Sizes, s.Sizes)
	if small && s.Cost() <= l.Cost {
		return nil
	}
	var fits []string
	if n := most(1, len(s.Sizes), func(n int) bool { fewer := s; fewer.Sizes = capped.Sizes[:n]; return fewer.Cost() <= l.Cost }); n > 0 {
		fits = append(fits, "sizes "+sizesText(slices.Compact(capped.Sizes[:n])))
	}
	if !small {
		return l.tooLarge(fits)
	}
	if n := most(2, 1e8, func(n int) bool { fewer := s; fewer.Islands = n; return fewer.Cost() <= l.Cost }); n > 0 {
		fits = append(fits, fmt.Sprint("islands ", roundDown(int64(n))))
	}
	return l.tooLong(s.Cost(), fits)
}

func (l limits) tooLarge(fits []string) error {
	return fmt.Errorf("the limit on an island's size is %d here. %s", l.Size, advice(fits))
}

func (l limits) tooLong(cost time.Duration, fits []string) error {
	need := "about " + roughly(cost)
	switch {
	case cost > 100*year:
		need = "over a century"
	case roughly(cost) == roughly(l.Cost):
		need = "just over " + roughly(cost)
	}
	return fmt.Errorf("that would take %s of work, and the limit here is %s. %s", need, roughly(l.Cost), advice(fits))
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
