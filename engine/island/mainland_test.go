package island

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gonum.org/v1/gonum/stat"
)

// Among n seedlings the model expects θ/θ + θ/(θ+1) + … + θ/(θ+n-1) species.
func TestTheMainlandSendsAsManySpeciesAsTheModelSays(t *testing.T) {
	t.Parallel()
	const seedlings, mainlands = 2000, 150
	for _, diversity := range []float64{0.3, 10, 400} {
		want, found := 0.0, make([]float64, mainlands)
		for n := range seedlings {
			want += diversity / (diversity + float64(n))
		}
		for i := range found {
			m, species := newMainland(diversity, newSource(uint64(i))), map[uint32]bool{}
			for range seedlings {
				_, word := m.random.next()
				s := m.seedling()
				species[s] = true
				if s != m.speciesAt(word) {
					t.Fatalf("θ %v: the guide gives species %d, and the breaks %d", diversity, s, m.speciesAt(word))
				}
			}
			found[i] = float64(len(species))
		}
		agree(t, fmt.Sprint("species at θ ", diversity), found, Estimate{Value: want})
	}
}

func TestWithAMainlandEquilibriumWaitsForTheLastFounder(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		e := Experiment{Size: 6, Immigration: 0.002, Start: Single, Steps: ToEquilibrium, Seed: seed}
		o := mustRun(t, e)
		if !o.Settled || slices.Contains(o.Immigrant, false) {
			t.Errorf("seed %d: settled %v, with immigrants %v", seed, o.Settled, o.Immigrant)
		}
		at := slices.IndexFunc(o.History, func(c Count) bool { return c.Step == o.SettledBy })
		e.Steps = o.History[at-1].Step
		if o := mustRun(t, e); o.Settled || !slices.Contains(o.Immigrant, false) {
			t.Errorf("seed %d: a count earlier, settled %v with immigrants %v", seed, o.Settled, o.Immigrant)
		}
	}
}

func TestImmigrantsAreToldFromMutants(t *testing.T) {
	t.Parallel()
	// With a seedling on every coastal plant in every step, only mutation can put a native there.
	const size, mutation = 200, 0.25
	o := mustRun(t, Experiment{Size: size, Mutation: mutation, Immigration: 1, Start: Both, Steps: 3})
	var natives []float64
	for at, species := range o.Map {
		switch x, y := at%size, at/size; {
		case habitat{size: size}.isCoast(x, y) && o.Immigrant[species]:
			natives = append(natives, 0)
		case habitat{size: size}.isCoast(x, y):
			natives = append(natives, 1)
		case min(x, y, size-1-x, size-1-y) > 2 && o.Immigrant[species]:
			t.Fatalf("an immigrant reached %d, %d in three steps", x, y)
		}
	}
	agree(t, "share of natives on the coast", natives, Estimate{Value: mutation})
}

func TestArrivalsAgreeWithAnExactCount(t *testing.T) {
	t.Parallel()
	const steps, n = 400, 150
	h := habitat{size: 8, mutation: 0.002, immigration: 0.1, diversity: 10}
	exact, estimated, arisen := make([]float64, n), make([]float64, n), make([]float64, n)
	for i := range n {
		p := newPlainIsland(h, Single, uint64(i))
		for range steps {
			p.step()
		}
		o, err := h.experiment(steps).forward(t.Context(), newGrid(h, uint64(i)), &meter{})
		if err != nil {
			t.Fatal(err)
		}
		last := o.Turnover[len(o.History)-1]
		exact[i], estimated[i], arisen[i] = float64(p.arrivals), float64(last.Arrived), float64(last.Arisen)
	}
	mean, sd := stat.MeanStdDev(exact, nil)
	agree(t, "arrivals", estimated, Estimate{mean, sd / math.Sqrt(n)})
	agree(t, "mutations", arisen, Estimate{Value: steps * 64 * h.mutation})
}

func TestAMainlandGivesTheTextbooksSlopeButNoPowerLaw(t *testing.T) {
	t.Parallel()
	f := mustStudy(t, Study{Sizes: []int{4, 8, 16, 32, 64}, Mutations: []float64{0}, Immigration: 0.1, Islands: 150, Seed: 1})
	// A line through the logarithms of the reference values has a slope of 0.319.
	if fit := f.Fits[0]; math.Abs(fit.Value-0.319) > 4*fit.SE || fit.SE > 0.01 || f.Textbook.Verdict != Refuted {
		t.Errorf("fit %v, verdict %s", fit, f.Textbook.Verdict)
	}
	if last := f.Textbook.Slopes[3]; math.Abs(last.Value-0.18) > 4*last.SE {
		t.Errorf("the slope from size 32 to 64 is %v", last.Estimate)
	}
}

func TestSamplesAreTheIslandsOfTheCellOnAnyCores(t *testing.T) {
	t.Parallel()
	s := Study{Sizes: []int{5, 11}, Mutations: []float64{0.01}, Immigration: 0.05, Islands: 70, Raw: true}
	f, err := s.Run(t.Context(), Options{Cores: 3})
	if diff := cmp.Diff(mustStudy(t, s), f); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	for _, c := range f.Cells {
		var species, singletons int32
		for _, island := range c.Samples {
			species, singletons = species+island.Species, singletons+island.Singletons
			if area := int32(c.Size * c.Size); island.Largest*island.Species < area || island.Largest > area-island.Species+1 {
				t.Errorf("size %d cannot hold %+v", c.Size, island)
			}
		}
		if float64(species)/70 != c.Species.Value || float64(singletons)/float64(species) != c.Singletons.Value {
			t.Errorf("size %d: the samples have %d species and %d singletons", c.Size, species, singletons)
		}
	}
}

func TestBadMainlandsAreRefused(t *testing.T) {
	t.Parallel()
	for want, h := range map[string]habitat{
		"immigration is a chance": {size: 4, immigration: 1.5},
		"NaN will not do":         {size: 4, immigration: math.NaN()},
		"not -1":                  {size: 4, immigration: 0.1, diversity: -1},
		"to 10000":                {size: 4, immigration: 0.1, diversity: 1e9},
	} {
		for _, err := range []error{h.experiment(1).Validate(), h.study(2).Validate()} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%+v: error %v, want %q", h, err, want)
			}
		}
	}
}
