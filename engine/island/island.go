// Package island simulates neutral evolution on a square island of plants.
//
// In each step every plant, with chance one half, takes the species that one
// of its neighbours had a step before; then, with the chance of mutation, it
// founds a new species. With a mainland, between the two, each coastal plant
// gives way to a seedling with the chance of immigration.
//
// [Experiment.Run] follows one island forward in time. [Study.Run] draws exact
// equilibria by tracing ancestry backward, and says what they show. A [Rush]
// is a game played by the same rule.
//
// A seed gives the same result on every CPU and any number of cores.
package island

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// MaxSize is the longest side that an island may have.
const MaxSize = 8192

// minChance is the least chance of mutation or immigration above zero. Even on
// the largest island, a smaller one is all but the same as none.
const minChance = 1e-12

// Options say how work is done. They never change its result.
type Options struct {
	// Cores is the most goroutines that may work at once; less than 1 means 1.
	Cores int
	// Progress, if set, hears the fraction done, rising to 1. Calls never
	// overlap and come every few milliseconds, so it must be quick.
	Progress func(done float64)
}

// ParseMutation reads a chance of mutation written as 0.001, 1e-3, 0.1% or 1/1000.
func ParseMutation(text string) (float64, error) {
	top, bottom, isRatio := strings.Cut(text, "/")
	if !isRatio {
		bottom = "1"
		if percent, ok := strings.CutSuffix(strings.TrimSpace(text), "%"); ok {
			top, bottom = percent, "100"
		}
	}
	a, okTop := parseDecimal(top)
	b, okBottom := parseDecimal(bottom)
	if !okTop || !okBottom || b == 0 {
		return 0, fmt.Errorf("cannot read the mutation rate %q: write it as 0.001, 1e-3, 0.1%% or 1/1000", text)
	}
	// Rounding makes every spelling of a rate the same number, and so the same island.
	m, _ := strconv.ParseFloat(strconv.FormatFloat(a/b, 'e', 11, 64), 64)
	if m == 0 {
		return 0, nil // not minus zero
	}
	return m, checkMutation(m)
}

// parseDecimal reads a plain or scientific number, but not NaN, Inf or hexadecimal.
func parseDecimal(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && strings.Trim(text, "0123456789.eE+-") == ""
}

func isChance(p float64) bool { return p == 0 || p >= minChance && p <= 1 }

func checkMutation(m float64) error {
	if isChance(m) {
		return nil
	}
	return fmt.Errorf("mutation is a chance, so %g will not do: give 0, or from %g to 1, such as 0.001", m, minChance)
}

func checkSize(size int) error {
	switch {
	case size < 1:
		return fmt.Errorf("an island's size is at least 1, not %d", size)
	case size > MaxSize:
		return fmt.Errorf("an island's size is at most %d, not %d", MaxSize, size)
	}
	return nil
}

// A meter adds up finished work, in predicted nanoseconds, for Options.Progress.
type meter struct {
	mu          sync.Mutex
	done, total float64
	report      func(float64)
}

// meterInterval is how much work, in predicted nanoseconds, passes between
// reports, and so between looks at the context.
const meterInterval = 2e6

// add records work, and returns an error if no more should be done.
func (m *meter) add(ctx context.Context, work float64) error {
	if m.report != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.done += work
		m.report(min(m.done/m.total, 0.99)) // the total is only a prediction
	}
	return ctx.Err()
}

func (m *meter) finish() {
	if m.report != nil {
		m.report(1)
	}
}
