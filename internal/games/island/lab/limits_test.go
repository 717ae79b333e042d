package lab

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/games/island/lab/machine"
)

// The tests of this package see a host as fast as the reference, whatever runs them.
func TestMain(m *testing.M) {
	machine.Pace = func() island.Pace { return island.Pace{Forward: 1, Backward: 1} }
	m.Run()
}

func testLimits() limits {
	return limits{size: 1024, time: 20 * time.Second, memory: 200e6, cores: 1, pace: machine.Pace}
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
	limit := testLimits()
	e := island.Experiment{Size: 900, Mutation: 1e-5, Start: island.Both, Steps: island.ToEquilibrium}
	err := limit.checkRun(e, false)
	if !strings.Contains(fmt.Sprint(err), "the limit here is 20 seconds") {
		t.Errorf("the refusal names no limit: %v", err)
	}
	s := island.Study{Sizes: []int{8, 64, 512}, Mutations: []float64{0.001}, Islands: 5000}
	errStudy := limit.checkStudy(s)
	for factor, want := range map[float64]bool{1: true, 1.3: false} {
		smaller, shorter, fewer := e, e, s
		smaller.Size = int(factor * float64(number(suggested(t, err, "size"))))
		shorter.Steps = int64(factor * float64(number(suggested(t, err, "steps"))))
		fewer.Islands = int(factor * float64(number(suggested(t, errStudy, "islands"))))
		for _, err := range []error{limit.checkRun(smaller, false), limit.checkRun(shorter, false), limit.checkStudy(fewer)} {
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
	limit := testLimits()
	for want, err := range map[string]error{
		"size is 1024 here. With the rest unchanged, size 1024 would fit": limit.checkRun(island.Experiment{Size: math.MaxInt, Start: island.Both}, false),
		"over a century":            limit.checkRun(island.Experiment{Size: 8, Start: island.Both, Steps: math.MaxInt64}, false),
		"at least 1, not -3":        limit.checkRun(island.Experiment{Size: -3, Start: island.Both}, false),
		"sizes 8,1024 would fit":    limit.checkStudy(island.Study{Sizes: []int{8, 5000, math.MaxInt}, Mutations: []float64{0.01}}),
		"from 1 to 32 sizes, not 0": limit.checkStudy(island.Study{Mutations: []float64{0.01}}),
		"begin from the defaults":   limit.checkStudy(island.Study{Sizes: []int{5000}, Mutations: []float64{0.01}, Islands: 1e6}),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASlowerHostAllowsLess(t *testing.T) {
	t.Parallel()
	e := island.Experiment{Size: 512, Mutation: 0.001, Start: island.Both, Steps: 100_000}
	s := island.Study{Sizes: []int{256}, Mutations: []float64{0.001}, Islands: 2000}
	for pace, want := range map[island.Pace][2]bool{{Forward: 1, Backward: 1}: {true, true}, {Forward: 4, Backward: 1}: {false, true}, {Forward: 1, Backward: 4}: {true, false}} {
		limit := testLimits()
		limit.pace = func() island.Pace { return pace }
		if run, study := limit.checkRun(e, false), limit.checkStudy(s); [2]bool{run == nil, study == nil} != want {
			t.Errorf("at pace %v: the run gives %v, and the study %v", pace, run, study)
		}
	}
}

func TestWorkThatTheMemoryCannotHoldIsRefusedWithWhatFits(t *testing.T) {
	t.Parallel()
	limit := testLimits()
	limit.size = largestInChat
	e := island.Experiment{Size: largestInChat, Mutation: 1, Start: island.Both, Steps: island.ToEquilibrium}
	for _, animate := range []bool{false, true} {
		err, smaller := limit.checkRun(e, animate), e
		smaller.Size = number(suggested(t, err, "size"))
		if !strings.Contains(err.Error(), "of memory, and the limit here is 200 MB") || limit.checkRun(smaller, animate) != nil || smaller.Size < 1000 {
			t.Errorf("animate %v: %v", animate, err)
		}
	}
	limit.cores = 16
	if err := limit.checkStudy(island.Study{Sizes: []int{8, 1024}, Mutations: []float64{0.1, 0.2}}); !strings.Contains(fmt.Sprint(err), "sizes 8 or islands 2 or cores 1 would fit") {
		t.Errorf("a study on many cores: %v", err)
	}
}
