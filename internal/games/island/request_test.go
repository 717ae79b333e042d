package island

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/island"
)

func TestListsAsTyped(t *testing.T) {
	t.Parallel()
	if got, err := parseSizes(" 32, 8;16 8,"); err != nil || sizesText(got) != "8,16,32" {
		t.Errorf("sizes = %v, %v", got, err)
	}
	if got, err := parseMutations("0.1 %  1 / 3000, 1e-5 0.001 0"); err != nil || ratesText(got) != "0,1e-5,1/3000,0.001" {
		t.Errorf("mutations = %v, %v", got, err)
	}
	if _, err := parseSizes("8,big"); err == nil || !strings.Contains(err.Error(), `"big"`) {
		t.Errorf("a bad size: %v", err)
	}
}

func TestARateRetypesAsItself(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"0", "1", "1/3", "2/7", "1/30000001", "1e-12", "0.123456789012345", "7%"} {
		rate, _ := island.ParseMutation(typed)
		if again, err := island.ParseMutation(rateText(rate)); err != nil || again != rate {
			t.Errorf("%s is written %s, which reads as %v, %v", typed, rateText(rate), again, err)
		}
	}
}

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

// suggested returns the value that a refusal suggests for an option.
func suggested(t *testing.T, err error, option string) string {
	t.Helper()
	match := regexp.MustCompile(option + ` ([\d,]+) (or|would)`).FindStringSubmatch(fmt.Sprint(err))
	if match == nil {
		t.Fatalf("no %s is suggested by: %v", option, err)
	}
	return match[1]
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func TestWhatARefusalSuggestsFitsAndLittleMoreWould(t *testing.T) {
	t.Parallel()
	limit := limits{Size: 1024, Cost: 20 * time.Second}
	e := island.Experiment{Size: 900, Mutation: 1e-5, Start: island.Both, Steps: island.ToEquilibrium}
	err := limit.CheckRun(e)
	if !strings.Contains(fmt.Sprint(err), "the limit here is 20 seconds") {
		t.Errorf("the refusal names no limit: %v", err)
	}
	s := island.Study{Sizes: []int{8, 64, 512}, Mutations: []float64{0.001}, Islands: 5000}
	errStudy := limit.CheckStudy(s)
	for factor, want := range map[float64]bool{1: true, 1.2: false} {
		smaller, shorter, fewer := e, e, s
		smaller.Size = int(factor * float64(number(suggested(t, err, "size"))))
		shorter.Steps = int64(factor * float64(number(suggested(t, err, "steps"))))
		fewer.Islands = int(factor * float64(number(suggested(t, errStudy, "islands"))))
		for _, err := range []error{limit.CheckRun(smaller), limit.CheckRun(shorter), limit.CheckStudy(fewer)} {
			if (err == nil) != want {
				t.Errorf("%v times what was suggested: %v", factor, err)
			}
		}
	}
	if got := suggested(t, errStudy, "sizes"); got != "8,64" {
		t.Errorf("suggested sizes %s", got)
	}
}

func TestAbsurdRequestsAreRefusedInWords(t *testing.T) {
	t.Parallel()
	limit := limits{Size: 1024, Cost: 20 * time.Second}
	for want, err := range map[string]error{
		"size is 1024 here. With the rest unchanged, size 1024 would fit": limit.CheckRun(island.Experiment{Size: math.MaxInt, Start: island.Both}),
		"over a century":            limit.CheckRun(island.Experiment{Size: 8, Start: island.Both, Steps: math.MaxInt64}),
		"at least 1, not -3":        limit.CheckRun(island.Experiment{Size: -3, Start: island.Both}),
		"sizes 8,1024 would fit":    limit.CheckStudy(island.Study{Sizes: []int{8, 5000, math.MaxInt}, Mutations: []float64{0.01}}),
		"from 1 to 32 sizes, not 0": limit.CheckStudy(island.Study{Mutations: []float64{0.01}}),
		"begin from the defaults":   limit.CheckStudy(island.Study{Sizes: []int{5000}, Mutations: []float64{0.01}, Islands: 1e6}),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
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
		"16 species; one size":             {Sizes: []int{4}, Mutations: []float64{1}},
	} {
		r := report(t, s)
		if got := r.Headline(); !strings.Contains(got, want) {
			t.Errorf("%s: %q, want %q", r.Parameters(), got, want)
		}
		if text := fmt.Sprint(r.Answers()); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Errorf("%s: %s", r.Parameters(), text)
		}
	}
}

func TestCSVHoldsTheNumbers(t *testing.T) {
	t.Parallel()
	r := report(t, island.Study{Sizes: []int{2, 8}, Mutations: []float64{0, 0.1, 1}, Islands: 20, Seed: 5})
	data, err := r.CSV()
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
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
