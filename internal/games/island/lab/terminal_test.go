package lab_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/cli/clitest"
)

func TestIslandRunJSON(t *testing.T) {
	t.Parallel()
	type result struct {
		Species     int
		Populations []int
		Steps       int
		Settled     bool
	}
	run := func(args string) result {
		return clitest.JSON[result](t, strings.Fields("island run --size 16 --seed 3 "+args)...)
	}
	want, plants := run("--mutation 0.01"), 0
	for _, n := range want.Populations {
		plants += n
	}
	if plants != 256 || want.Species != len(want.Populations) || want.Steps == 0 || !want.Settled {
		t.Errorf("run = %+v", want)
	}
	for _, args := range []string{"--mutation 1e-2 --start single", "--mutation 1% --start distinct", "--mutation 1/100 --cores 3"} {
		if got := run(args); !slices.Equal(got.Populations, want.Populations) {
			t.Errorf("%s gives another island: %v", args, got.Populations)
		}
	}
	if got := run("--start distinct --steps 0"); got.Species != 256 || got.Steps != 0 || got.Settled {
		t.Errorf("no steps = %+v", got)
	}
}

func TestIslandStudyJSON(t *testing.T) {
	t.Parallel()
	type cell struct {
		Size               int
		Mutation, Mean, SE float64
	}
	cells := clitest.JSON[struct{ Cells []cell }](t, strings.Fields("island study --sizes 2,3 --mutations 1e-2,1e-3 --islands 3000 --seed 1")...).Cells
	if c := cells[len(cells)-1]; len(cells) != 4 || c.Size != 3 || c.Mutation != 0.01 || math.Abs(c.Mean-1.60919) > 4*c.SE || c.SE > 0.02 {
		t.Errorf("cells = %+v", cells)
	}
}

func TestIslandSavesItsFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := func(name string) string { return filepath.Join(dir, name) }
	run := clitest.Run(t, "", "island", "run", "--size", "8", "--steps", "3", "--image", path("run"), "--animate", path("film"))
	study := clitest.Run(t, "", "island", "study", "--sizes", "2,4", "--islands", "9", "--image", path("study"), "--csv", path("numbers"))
	if !strings.Contains(run.Stdout, "Equilibrium not reached in 3 steps") || !strings.Contains(study.Stdout, "How do populations vary?") || run.Stderr+study.Stderr != "" {
		t.Errorf("run = %+v\nstudy = %+v", run, study)
	}
	for name, start := range map[string]string{"run": "\x89PNG", "film": "GIF89a", "study": "\x89PNG", "numbers": "size,area,"} {
		if data, err := os.ReadFile(path(name)); err != nil || !strings.HasPrefix(string(data), start) {
			t.Errorf("%s: %.10q, %v", name, data, err)
		}
	}
}

func TestIslandKeepsItsResultWhenAFileCannotBeSaved(t *testing.T) {
	t.Parallel()
	got := clitest.Run(t, "", "island", "run", "--size", "4", "--image", filepath.Join(t.TempDir(), "missing", "run.png"))
	if got.Status != 1 || !strings.Contains(got.Stdout, "among 16 plants") || !strings.Contains(got.Stderr, "run.png") {
		t.Errorf("got %+v", got)
	}
}

func TestIslandRefusals(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"run --mutation often":                 "0.001, 1e-3",
		"run --size 0":                         "at least 1",
		"run --size 100000":                    "size is 8192 here",
		"run --mainland 20":                    "without immigration",
		"run --immigration 2":                  "immigration is a chance",
		"study --immigration 0.1 --mainland 0": "a number above 0",
		"study --mutations 0,1":                "the comma in 0,1",
		"run --steps=-1":                       "leave out --steps",
		"run --size 8000 --mutation 0":         "the limit here is 12 hours",
		"study --sizes 8,x":                    "such as 8,16,32",
		"study --islands 0":                    "at least 2",
		"study --mutations 2":                  "a chance",
		"study --sizes 4096 --islands 1e":      "--islands",
	} {
		if got := clitest.Run(t, "", strings.Fields("island "+args)...); got.Status == 0 || got.Stdout != "" || !strings.Contains(got.Stderr, want) {
			t.Errorf("%s: %+v, want %q", args, got, want)
		}
	}
}

func TestTheRawDataHasARowForEachIsland(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "raw.csv")
	type cell struct{ Mean, Immigration, Mainland float64 }
	args := append(strings.Fields("island study --sizes 4,8 --mutations 1/3000 --immigration 10% --islands 50 --seed 7 --raw"), path)
	cells := clitest.JSON[struct{ Cells []cell }](t, args...).Cells
	data, err := os.ReadFile(path)
	rows, errCSV := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || errCSV != nil || len(rows) != 101 {
		t.Fatalf("%d rows, %v, %v", len(rows), err, errCSV)
	}
	const want = "[seed island size area mutation immigration mainland species singletons largest] [7 49 8 64 0.000333333333333 0.1 10]"
	if got := fmt.Sprint(rows[0], rows[100][:7]); got != want {
		t.Errorf("the header and the last row are %s", got)
	}
	species := 0.0
	for _, row := range rows[51:] {
		n, _ := strconv.ParseFloat(row[7], 64)
		species += n
	}
	if got := (cell{species / 50, 0.1, 10}); got != cells[1] {
		t.Errorf("the rows give %v, and the study %v", got, cells[1])
	}
}

// testdata/released.jsonl holds commands, each with what the first release printed for it.
func TestAClosedIslandIsWhatItWasInTheFirstRelease(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/released.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var released struct {
			Args   string
			Output map[string]json.RawMessage
		}
		if err := json.Unmarshal(line, &released); err != nil || len(released.Output) == 0 {
			t.Fatalf("%s: %v", line, err)
		}
		now := clitest.JSON[map[string]json.RawMessage](t, strings.Fields(released.Args)...)
		for key, want := range released.Output {
			if !bytes.Equal(now[key], want) {
				t.Errorf("%s: %s is\n%s, and was\n%s", released.Args, key, now[key], want)
			}
		}
	}
}
