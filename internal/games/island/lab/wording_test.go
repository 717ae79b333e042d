package lab

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/island"
)

func TestMeasure(t *testing.T) {
	t.Parallel()
	for want, e := range map[string]island.Estimate{
		"377.8 ± 1.5":   {Value: 377.83, SE: 1.49},
		"1,516 ± 6":     {Value: 1515.8, SE: 5.8},
		"3,160 ± 30":    {Value: 3157, SE: 31},
		"-0.02 ± 0.03":  {Value: -0.021, SE: 0.03},
		"1,024":         {Value: 1024},
		"0.068 ± 0.005": {Value: 0.0683, SE: 0.0052},
	} {
		if got := measureText(e); got != want {
			t.Errorf("Measure(%v) = %q, want %q", e, got, want)
		}
	}
}

func report(t *testing.T, s island.Study) studyReport {
	t.Helper()
	findings, err := s.Run(t.Context(), island.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return studyReport{s, findings}
}

func TestHeadlinesComeFromTheData(t *testing.T) {
	t.Parallel()
	for want, s := range map[string]island.Study{
		"in step with area":                {Sizes: []int{16, 32}, Mutations: []float64{0.01}, Islands: 100},
		"do not follow the square root":    {Sizes: []int{2, 4}, Mutations: []float64{1e-4}, Islands: 100},
		"cannot tell whether":              {Sizes: []int{8, 16}, Mutations: []float64{1e-4}, Islands: 2},
		"not proportional to the mutation": {Sizes: []int{16}, Mutations: []float64{0.01, 0.1}, Islands: 100},
		"cannot tell how species depend":   {Sizes: []int{4}, Mutations: []float64{0, 0.1}, Islands: 2},
		"near the textbook's 0.25":         {Sizes: []int{8, 16, 32, 64}, Mutations: []float64{0}, Immigration: 0.1, Islands: 40},
		"above the textbook's 0.25":        {Sizes: []int{16, 32}, Mutations: []float64{0.01}, Immigration: 0.1, Islands: 40},
		"below the textbook's 0.25":        {Sizes: []int{8, 16}, Mutations: []float64{0}, Immigration: 1, Mainland: 0.5, Islands: 400},
		"16 species; one size":             {Sizes: []int{4}, Mutations: []float64{1}},
	} {
		r := report(t, s)
		if got := r.headline(); !strings.Contains(got, want) {
			t.Errorf("%s: %q, want %q", studyParameters(s), got, want)
		}
		if text := studyText(r); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Errorf("%s: %s", studyParameters(s), text)
		}
	}
}

func TestCSVHoldsTheNumbers(t *testing.T) {
	t.Parallel()
	r := report(t, island.Study{Sizes: []int{2, 8}, Mutations: []float64{0, 0.1, 1}, Islands: 20, Seed: 5})
	var data bytes.Buffer
	if err := r.writeCSV(&data); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&data).ReadAll()
	if err != nil || len(rows) != 7 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, c := range []struct {
		row          int
		column, want string
	}{
		{6, "area", "64"}, {6, "seed", "5"}, {6, "mean", "64"}, {6, "area_slope", "1"}, {6, "species_of_1_to_1", "64"},
		{6, "species_of_64_to_127", "0"}, {4, "species_of_64_to_127", "1"}, {1, "area_slope", ""}, {5, "mutation_slope", ""},
		{5, "mean", fmt.Sprint(r.Cells[4].Species.Value)},
	} {
		if got := rows[c.row][slices.Index(rows[0], c.column)]; got != c.want {
			t.Errorf("row %d, %s = %q, want %q", c.row, c.column, got, c.want)
		}
	}
}

func TestGainsAndLossesAddUpAndComeToBalance(t *testing.T) {
	t.Parallel()
	for _, start := range []island.Start{island.Single, island.Distinct} {
		r := grownIsland(t, island.Experiment{Size: 24, Mutation: 0.002, Immigration: 0.1, Start: start, Steps: island.ToEquilibrium})
		species, step := map[island.Start]float64{island.Single: 1, island.Distinct: 24 * 24}[start], int64(0)
		for _, stretch := range r.turnover() {
			if stretch.From != step || stretch.Lost < 0 {
				t.Errorf("from %s, after step %d: %+v", start, step, stretch)
			}
			species, step = species+(stretch.Arisen+stretch.Arrived-stretch.Lost)*float64(stretch.To-stretch.From), stretch.To
		}
		end := r.lately()
		if int(species+0.5) != len(r.Populations) || step != r.Steps || math.Abs(end.Lost/(end.Arisen+end.Arrived)-1) > 0.02 {
			t.Errorf("from %s: they add up to %v species of %d, and end as %+v", start, species, len(r.Populations), end)
		}
	}
}
