package island

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gonum.org/v1/gonum/stat"
)

func mustStudy(t *testing.T, s Study) *Findings {
	t.Helper()
	f, err := s.Run(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAStudyFindsWhatIsKnown(t *testing.T) {
	t.Parallel()
	f := mustStudy(t, Study{Sizes: []int{4, 8, 64, 128}, Mutations: []float64{1e-4, 1e-3}, Islands: 60, Seed: 1})
	if f.Area.Verdict != Refuted || f.Mutation.Verdict != Refuted {
		t.Errorf("verdicts: area %s, mutation %s", f.Area.Verdict, f.Mutation.Verdict)
	}
	c := f.Cells[7] // size 128, mutation 0.001
	for what, x := range map[string]struct{ got, want, within float64 }{
		"area slope on tiny islands":  {f.Area.Slopes[0].Value, 0.07, 0.1},
		"area slope on large islands": {f.Area.Slopes[5].Value, 0.99, 0.03},
		"mutation slope":              {f.Mutation.Slopes[3].Value, 0.78, 0.03},
		"steps from single":           {c.FromSingle.Value, 3000, 400},
		"steps from distinct":         {c.FromDistinct.Value, 1300, 200},
		"share of singletons":         {c.Singletons.Value, 0.13, 0.01},
	} {
		if math.Abs(x.got-x.want) > x.within {
			t.Errorf("%s = %.3f, want %v ± %v", what, x.got, x.want, x.within)
		}
	}
}

func TestVerdictsFollowTheData(t *testing.T) {
	t.Parallel()
	sizes, mutations := []int{10, 20, 40}, []float64{0.001, 0.002, 0.004}
	invented := func(areaPower, mutationPower, relativeError float64) *Findings {
		var cells []Cell
		for _, size := range sizes {
			for _, m := range mutations {
				mean := 1e4 * math.Pow(float64(size*size), areaPower) * math.Pow(m, mutationPower)
				cells = append(cells, Cell{Size: size, Mutation: m, Islands: 100, Species: Estimate{mean, mean * relativeError}})
			}
		}
		return conclude(sizes, mutations, cells)
	}
	for name, c := range map[string]struct {
		findings       *Findings
		area, mutation Verdict
	}{
		"both laws hold":   {invented(0.5, 1, 0.001), Supported, Supported},
		"one law holds":    {invented(1, 1, 0.001), Refuted, Supported},
		"the other holds":  {invented(0.5, 0.8, 0.001), Supported, Refuted},
		"too noisy":        {invented(0.6, 0.9, 0.2), Inconclusive, Inconclusive},
		"a single cell":    {mustStudy(t, Study{Sizes: []int{8}, Mutations: []float64{0.01}}), Inconclusive, Inconclusive},
		"two islands each": {mustStudy(t, Study{Sizes: []int{2, 3, 4}, Mutations: []float64{1e-6, 1e-5}, Islands: 2}), Inconclusive, Inconclusive},
		"no mutation":      {mustStudy(t, Study{Sizes: []int{2, 4}, Mutations: []float64{0}, Islands: 2}), Refuted, Inconclusive},
	} {
		if got := c.findings; got.Area.Verdict != c.area || got.Mutation.Verdict != c.mutation {
			t.Errorf("%s: area %s, mutation %s; want %s, %s", name, got.Area.Verdict, got.Mutation.Verdict, c.area, c.mutation)
		}
	}
}

// Between sizes 8 and 256 at this rate, a curve that bends from 0 to 1 has a chord of about ½.
func TestOneChordCannotConfirmALaw(t *testing.T) {
	t.Parallel()
	law := conclude([]int{8, 256}, []float64{1e-5}, []Cell{
		{Size: 8, Mutation: 1e-5, Islands: 50000, Species: Estimate{1.0122, 0.0005}},
		{Size: 256, Mutation: 1e-5, Islands: 200, Species: Estimate{36.67, 0.3796}},
	}).Area
	if math.Abs(law.Slopes[0].Value-0.518) > 0.001 || law.Verdict != Inconclusive {
		t.Errorf("slope %v, verdict %s", law.Slopes[0].Value, law.Verdict)
	}
}

func TestErrorBarsMatchTheScatterBetweenStudies(t *testing.T) {
	t.Parallel()
	values, errs := map[string][]float64{}, map[string][]float64{}
	for seed := range uint64(80) {
		f := mustStudy(t, Study{Sizes: []int{6, 12}, Mutations: []float64{0.03}, Islands: 100, Seed: seed})
		c := f.Cells[1]
		for what, e := range map[string]Estimate{
			"species": c.Species, "from single": c.FromSingle, "from distinct": c.FromDistinct,
			"singletons": c.Singletons, "class": c.Classes[2], "slope": f.Area.Slopes[0].Estimate,
		} {
			values[what], errs[what] = append(values[what], e.Value), append(errs[what], e.SE)
		}
	}
	for what := range values {
		if ratio := stat.Mean(errs[what], nil) / stat.StdDev(values[what], nil); ratio < 0.7 || ratio > 1.4 {
			t.Errorf("%s: error bars are %.2f times the real scatter", what, ratio)
		}
	}
}

func TestACellDoesNotDependOnTheRestOfTheStudy(t *testing.T) {
	t.Parallel()
	alone := mustStudy(t, Study{Sizes: []int{9}, Mutations: []float64{0.01}, Islands: 30, Seed: 3})
	among := mustStudy(t, Study{Sizes: []int{9, 4, 9}, Mutations: []float64{0.01, 0}, Islands: 30, Seed: 3})
	if diff := cmp.Diff(alone.Cells, among.Cells[3:]); diff != "" {
		t.Error(diff)
	}
}

func TestStampsMayRunOut(t *testing.T) {
	t.Parallel()
	var found [2]ancestry
	for i, base := range []uint32{1, sea - 1000} {
		tracer := newTracer(16, &meter{})
		tracer.prepare(habitat{size: 16})
		tracer.base = base
		if err := tracer.trace(t.Context(), habitat{size: 16, mutation: 0.01}, 5, &found[i]); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(found[0], found[1], cmp.AllowUnexported(ancestry{})); diff != "" {
		t.Error(diff)
	}
}

func TestBadStudiesAreRefused(t *testing.T) {
	t.Parallel()
	for want, s := range map[string]Study{
		"sizes, not 0":          {Mutations: []float64{0}},
		"mutation rates, not 0": {Sizes: []int{4}},
		"for error bars":        {Sizes: []int{4}, Mutations: []float64{0}, Islands: 1},
		"not -4":                {Sizes: []int{-4}, Mutations: []float64{0}},
		"NaN will not do":       {Sizes: []int{4}, Mutations: []float64{math.NaN()}},
	} {
		if _, err := s.Run(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error %v, want %q", s, err, want)
		}
	}
}
