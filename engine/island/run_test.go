package island

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func mustRun(t *testing.T, e Experiment) *Outcome {
	t.Helper()
	o, err := e.Run(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestParseMutation(t *testing.T) {
	t.Parallel()
	for want, spellings := range map[float64][]string{
		0.001:  {"0.001", "1e-3", "1E-3", "0.1%", " .1 % ", "1/1000", "2 / 2e3"},
		0.0007: {"0.0007", "0.07%", "7/10000"},
		0:      {"0", "0%", "0/5", "-0"},
		1:      {"1", "100%", "3/3"},
	} {
		for _, text := range spellings {
			if got, err := ParseMutation(text); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("ParseMutation(%q) = %v, %v; want %v", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"", "%", "lots", "NaN", "Inf", "0x1p-3", "1/0", "1/2/3", "1/2%", "-0.1", "2", "101%", "1e-13", "1e999", "1e200/1e-200"} {
		if got, err := ParseMutation(text); err == nil || !strings.Contains(err.Error(), "0.001") {
			t.Errorf("ParseMutation(%q) = %v, %v; want an error with an example", text, got, err)
		}
	}
}

func TestPopulationsAreExact(t *testing.T) {
	t.Parallel()
	for _, e := range []Experiment{
		{Size: 37, Mutation: 0.01, Start: Single, Steps: 50},
		{Size: 37, Mutation: 0.01, Start: Distinct, Steps: 50},
		{Size: 14, Mutation: 0.5, Start: Both, Steps: ToEquilibrium},
		{Size: 300, Mutation: 0.9, Start: Distinct, Steps: 3}, // more species than 16 bits can number
	} {
		o := mustRun(t, e)
		counted := make([]int, len(o.Populations))
		for _, s := range o.Map {
			counted[s]++
		}
		last := o.History[len(o.History)-1]
		species := last.Single
		if e.Start == Distinct {
			species = last.Distinct
		}
		if len(o.Map) != e.Size*e.Size || !slices.Equal(counted, o.Populations) || species != len(counted) || last.Step != o.Steps {
			t.Errorf("%+v: the map, the populations and the history disagree", e)
		}
		if !slices.IsSortedFunc(counted, func(a, b int) int { return b - a }) || slices.Contains(counted, 0) {
			t.Errorf("%+v: populations = %v", e, counted)
		}
	}
}

func TestEdgesOfTheModel(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		e       Experiment
		species int
		settled bool
	}{
		{Experiment{Size: 1, Mutation: 0.5, Start: Both, Steps: ToEquilibrium}, 1, true},
		{Experiment{Size: 1, Mutation: 0, Start: Distinct, Steps: 10}, 1, true},
		{Experiment{Size: 12, Mutation: 0, Start: Distinct, Steps: ToEquilibrium}, 1, true},
		{Experiment{Size: 12, Mutation: 0, Start: Single, Steps: 5}, 1, true},
		{Experiment{Size: 12, Mutation: 1, Start: Single, Steps: 1}, 144, true},
		{Experiment{Size: 12, Mutation: 0.1, Start: Distinct, Steps: 0}, 144, false},
		{Experiment{Size: 12, Mutation: 0.1, Start: Single, Steps: 0}, 1, false},
	} {
		if o := mustRun(t, c.e); len(o.Populations) != c.species || o.Settled != c.settled {
			t.Errorf("%+v: %d species, settled %v", c.e, len(o.Populations), o.Settled)
		}
	}
}

func TestStartsAreTheSameIslandOnceSettled(t *testing.T) {
	t.Parallel()
	e := Experiment{Size: 24, Mutation: 0.005, Start: Both, Steps: ToEquilibrium, Seed: 9}
	settled := mustRun(t, e)
	for steps, want := range map[int64]bool{settled.SettledBy / 2: false, settled.SettledBy: true} {
		e.Steps, e.Start = steps, Single
		single := mustRun(t, e)
		e.Start = Distinct
		if same := slices.Equal(single.Map, mustRun(t, e).Map); same != want || single.Settled != want {
			t.Errorf("after %d steps: same island %v, settled %v; want %v", steps, same, single.Settled, want)
		}
	}
}

// closedFields prints the fields that the cells of a closed island have.
func closedFields(cells ...Cell) (texts []string) {
	for _, c := range cells {
		texts = append(texts, fmt.Sprintf("{%v %v %v %v %v %v %v %v %v}", c.Size, c.Mutation, c.Islands, c.Species, c.SD, c.FromSingle, c.FromDistinct, c.Classes, c.Singletons))
	}
	return texts
}

// The fingerprints pin what a seed gives, on any CPU and under any build tag.
// Seeds are printed on pictures that people keep, so they must not change.
func TestASeedGivesOneResultEverywhere(t *testing.T) {
	t.Parallel()
	fingerprint := func(text string) uint64 {
		h := fnv.New64a()
		h.Write([]byte(text))
		return h.Sum64()
	}
	for _, cores := range []int{1, 3} {
		o, err := Experiment{Size: 45, Mutation: 0.004, Start: Both, Steps: ToEquilibrium, Seed: 2026}.Run(t.Context(), Options{Cores: cores})
		if err != nil {
			t.Fatal(err)
		}
		if got := fingerprint(fmt.Sprintf("{%v %v %v %v %v %v %v}", o.Steps, o.Populations, o.Map, o.History, o.Settled, o.SettledBy, closedFields(o.Equilibrium)[0])); got != 0x5011943631c096ab {
			t.Errorf("a run on %d cores has the fingerprint %#x", cores, got)
		}
		f, err := Study{Sizes: []int{3, 20}, Mutations: []float64{0.3, 1e-4}, Islands: 50, Seed: 2026}.Run(t.Context(), Options{Cores: cores})
		if err != nil {
			t.Fatal(err)
		}
		if got := fingerprint(fmt.Sprint(closedFields(f.Cells...), f.Area.Slopes[0].Estimate, f.Mutation.Slopes[1].Estimate)); got != 0x9c2624ef3ed95cb4 {
			t.Errorf("a study on %d cores has the fingerprint %#x", cores, got)
		}
	}
}

func TestWatchingShowsTheRunAndChangesNothing(t *testing.T) {
	t.Parallel()
	e := Experiment{Size: 20, Mutation: 0.002, Start: Both, Steps: ToEquilibrium, Seed: 4}
	want := mustRun(t, e)
	var steps []int64
	e.Watch = func(f Frame) {
		steps = append(steps, f.Step)
		species := map[uint32]bool{}
		for _, s := range slices.Concat(f.Rows...) {
			species[s] = true
		}
		if len(species) != f.Distinct {
			t.Errorf("step %d shows %d species and counts %d", f.Step, len(species), f.Distinct)
		}
	}
	if diff := cmp.Diff(want, mustRun(t, e)); diff != "" {
		t.Error(diff)
	}
	if len(steps) < 35 || len(steps) > 75 || steps[0] != 0 || steps[len(steps)-1] != want.Steps {
		t.Errorf("frames at %v of %d steps", steps, want.Steps)
	}
}

func TestProgressRisesAndCancellingStops(t *testing.T) {
	t.Parallel()
	run := func(e Experiment) func(context.Context, Options) error {
		return func(ctx context.Context, o Options) error { _, err := e.Run(ctx, o); return err }
	}
	study := func(s Study) func(context.Context, Options) error {
		return func(ctx context.Context, o Options) error { _, err := s.Run(ctx, o); return err }
	}
	for _, work := range []func(context.Context, Options) error{
		run(Experiment{Size: 32, Mutation: 0.001, Start: Both, Steps: 20000}),
		study(Study{Sizes: []int{16, 32}, Mutations: []float64{0.001}, Islands: 300}),
	} {
		var heard []float64
		err := work(t.Context(), Options{Cores: 2, Progress: func(done float64) { heard = append(heard, done) }})
		if n := len(heard); err != nil || n < 5 || !slices.IsSorted(heard) || heard[n-1] != 1 || heard[n-2] < 0.6 {
			t.Errorf("progress = %.2f, %v", heard, err)
		}
	}
	// Each of these would take years.
	for _, work := range []func(context.Context, Options) error{
		run(Experiment{Size: 1, Mutation: 0.001, Start: Both, Steps: 1<<63 - 1}),
		study(Study{Sizes: []int{256}, Mutations: []float64{1e-9}, Islands: maxIslands}),
	} {
		ctx, cancel := context.WithCancel(t.Context())
		if err := work(ctx, Options{Cores: 2, Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled work returned %v", err)
		}
	}
}

func TestBadExperimentsAreRefused(t *testing.T) {
	t.Parallel()
	for want, e := range map[string]Experiment{
		"at least 1, not 0":        {Start: Both},
		"at most 8192, not 8193":   {Size: 8193, Start: Both},
		"single, distinct or both": {Size: 8},
		"negative":                 {Size: 8, Start: Both, Steps: -2},
		"a chance":                 {Size: 8, Start: Both, Mutation: 1.5},
	} {
		if _, err := e.Run(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error %v, want %q", e, err, want)
		}
	}
}

// This test is not parallel, as it counts the whole process's allocations.
func TestMemoryIsAsPredicted(t *testing.T) {
	check := func(what string, predicted int64, run func(Options) error) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if err := run(Options{Cores: 2}); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		if used := int64(after.TotalAlloc - before.TotalAlloc); used > predicted || predicted > 2<<20+used*3/2 {
			t.Errorf("%s allocated %d bytes, and %d were predicted", what, used, predicted)
		}
	}
	for _, e := range []Experiment{
		{Size: 64, Mutation: 0.1, Steps: 3000},
		{Size: 400, Mutation: 0.1, Steps: 10},
		{Size: 400, Mutation: 1, Steps: ToEquilibrium},
		{Size: 400, Mutation: 0.05, Steps: 0},
		{Size: 100, Immigration: 1, Mainland: maxMainland, Steps: 100},
	} {
		e.Start = Both
		check(fmt.Sprintf("%+v", e), e.Memory(2), func(o Options) error { _, err := e.Run(t.Context(), o); return err })
	}
	for _, s := range []Study{
		{Sizes: []int{300, 310, 320}, Mutations: []float64{0.1}, Immigration: 0.1, Islands: 2},
		{Sizes: []int{2}, Mutations: []float64{0.5}, Islands: 200_000, Raw: true},
	} {
		check(fmt.Sprintf("%+v", s), s.Memory(2), func(o Options) error { _, err := s.Run(t.Context(), o); return err })
	}
}
