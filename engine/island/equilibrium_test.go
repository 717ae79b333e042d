package island

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"
)

// A reference is a row of testdata/equilibrium.tsv or testdata/mainland.tsv.
type reference struct {
	habitat
	mean, sd, se float64
}

func references(t *testing.T) []reference {
	t.Helper()
	var rows []reference
	for _, file := range []struct{ name, prefix string }{{"equilibrium", "0 0 "}, {"mainland", ""}} {
		data, err := os.ReadFile("testdata/" + file.name + ".tsv")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			if line[0] < '0' || line[0] > '9' {
				continue
			}
			var r reference
			if _, err := fmt.Sscan(file.prefix+line, &r.immigration, &r.diversity, &r.size, &r.mutation, &r.mean, &r.sd, &r.se); err != nil {
				t.Fatalf("%q: %v", line, err)
			}
			rows = append(rows, r)
		}
	}
	if len(rows) != 45+9 {
		t.Fatalf("read %d reference rows, want 54", len(rows))
	}
	return rows
}

func (r reference) String() string { return fmt.Sprintf("%d,%g,%g", r.size, r.mutation, r.immigration) }

func (h habitat) experiment(steps int64) Experiment {
	return Experiment{Size: h.size, Mutation: h.mutation, Immigration: h.immigration, Mainland: h.diversity, Start: Both, Steps: steps}
}

func (h habitat) study(islands int) Study {
	return Study{Sizes: []int{h.size}, Mutations: []float64{h.mutation}, Immigration: h.immigration, Mainland: h.diversity, Islands: islands, Seed: 1}
}

// check holds a mean of n islands to the reference, within four standard
// errors, and their spread too if there are enough to measure it.
func (r reference) check(t *testing.T, mean, sd float64, n int) {
	t.Helper()
	if se := math.Hypot(r.se, r.sd/math.Sqrt(float64(n))); math.Abs(mean-r.mean) > 4*se {
		t.Errorf("mean of %d islands = %.4f, want %.4f ± %.4f", n, mean, r.mean, se)
	}
	if n >= 1000 && r.mean > 1.15 && math.Abs(sd/r.sd-1) > 0.12 {
		t.Errorf("spread of %d islands = %.4f, want %.4f", n, sd, r.sd)
	}
}

// effort scales the samples, and so tightens the checks, when ISLAND_EFFORT is
// set to a number above 1.
func effort() float64 {
	times := 1.0
	_, _ = fmt.Sscan(os.Getenv("ISLAND_EFFORT"), &times) // unset leaves it at 1
	if raceDetector {
		times /= 8
	}
	return times
}

func TestBackwardMatchesTheReference(t *testing.T) {
	t.Parallel()
	for _, r := range references(t) {
		if raceDetector && r.size > 256 {
			continue
		}
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			n := max(2, int(effort()*3e5)/(r.size*r.size+4))
			c := mustStudy(t, r.study(n)).Cells[0]
			r.check(t, c.Species.Value, c.SD, n)
		})
	}
}

// settle runs to equilibrium as Experiment.Run does, without the comparison.
func settle(t *testing.T, h habitat, seed uint64) *Outcome {
	t.Helper()
	o, err := h.experiment(ToEquilibrium).forward(t.Context(), newGrid(h, seed), &meter{})
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestForwardMatchesTheReference(t *testing.T) {
	t.Parallel()
	for _, r := range references(t) {
		e := r.experiment(ToEquilibrium)
		n := int(effort() * 1.5e8 / (float64(e.planned())*e.stepCost() + 5e4))
		if n == 0 {
			continue // too slow at this effort
		}
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			species := make([]float64, n)
			repeats := 0
			for i := range species {
				o := settle(t, r.habitat, uint64(i))
				species[i] = float64(len(o.Populations))
				if o.Steps > e.planned() {
					repeats++
				}
			}
			mean, sd := stat.MeanStdDev(species, nil)
			r.check(t, mean, sd, n)
			if repeats > 2+n/400 {
				t.Errorf("%d of %d islands had not settled after the planned %d steps", repeats, n, e.planned())
			}
		})
	}
}

func TestPlainTwinsMatchTheReference(t *testing.T) {
	t.Parallel()
	const n = 1000
	for _, r := range references(t) {
		if r.mutation != 0.01 && !r.open() || r.size != 2 && r.size != 4 {
			continue
		}
		forward, backward := make([]float64, n), make([]float64, n)
		for i := range n {
			p := newPlainIsland(r.habitat, Single, uint64(i))
			for range 200 {
				p.step()
			}
			forward[i] = float64(p.species())
			backward[i] = float64(len(plainTrace(r.habitat, uint64(i))))
		}
		for _, species := range [][]float64{forward, backward} {
			mean, sd := stat.MeanStdDev(species, nil)
			r.check(t, mean, sd, n)
		}
	}
}

// agree fails unless a sample's mean is within four standard errors of an estimate.
func agree(t *testing.T, what string, sample []float64, want Estimate) {
	t.Helper()
	mean, sd := stat.MeanStdDev(sample, nil)
	if se := math.Hypot(want.SE, sd/math.Sqrt(float64(len(sample)))); math.Abs(mean-want.Value) > 4*se {
		t.Errorf("%s = %.3f, want %.3f ± %.3f", what, mean, want.Value, se)
	}
}

func TestAllMethodsFindTheSamePopulations(t *testing.T) {
	t.Parallel()
	samePopulations(t, habitat{size: 12, mutation: 0.02})
	samePopulations(t, habitat{size: 12, mutation: 0.02, immigration: 0.3, diversity: 4})
}

func samePopulations(t *testing.T, h habitat) {
	const n = 300
	want := mustStudy(t, h.study(3000)).Cells[0].Classes
	methods := map[string]func(seed uint64) []int{
		"forward":        func(seed uint64) []int { return settle(t, h, seed).Populations },
		"plain backward": func(seed uint64) []int { return plainTrace(h, seed) },
	}
	for name, populations := range methods {
		var classes [maxClasses][n]float64
		for i := range n {
			for _, plants := range populations(uint64(i)) {
				classes[class(plants)][i]++
			}
		}
		for c := range 6 {
			agree(t, fmt.Sprint(name, ": species in class ", c), classes[c][:], want[c])
		}
	}
}

// Before equilibrium too, the three ways of counting species must agree.
func TestAllMethodsFindTheSameApproach(t *testing.T) {
	t.Parallel()
	sameApproach(t, habitat{size: 9, mutation: 0.01})
	sameApproach(t, habitat{size: 9, mutation: 0.01, immigration: 0.2, diversity: 3})
}

func sameApproach(t *testing.T, h habitat) {
	const steps, n = 12, 1500
	single, distinct := map[string][]float64{}, map[string][]float64{}
	record := func(method string, c Count) {
		single[method] = append(single[method], float64(c.Single))
		distinct[method] = append(distinct[method], float64(c.Distinct))
	}
	tracer := newTracer(h.size, &meter{})
	for seed := range uint64(n) {
		a, b := newPlainIsland(h, Single, seed), newPlainIsland(h, Distinct, seed)
		for range steps {
			a.step()
			b.step()
		}
		record("plain", Count{Single: a.species(), Distinct: b.species()})

		o, err := h.experiment(steps).forward(t.Context(), newGrid(h, seed), &meter{})
		if err != nil {
			t.Fatal(err)
		}
		record("forward", o.History[steps])

		var past ancestry
		if err := tracer.trace(t.Context(), h, newSource(seed), &past); err != nil {
			t.Fatal(err)
		}
		record("backward", past.past[steps])
	}
	for start, samples := range map[Start]map[string][]float64{Single: single, Distinct: distinct} {
		mean, sd := stat.MeanStdDev(samples["plain"], nil)
		for _, method := range []string{"forward", "backward"} {
			agree(t, method+" from "+string(start), samples[method], Estimate{mean, sd / math.Sqrt(n)})
		}
	}
}
