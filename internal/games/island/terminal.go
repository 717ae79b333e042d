package island

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/terminal"
)

type islandCmd struct {
	Run   islandRunCmd   `cmd:"" help:"Grow one island and count its species."`
	Study islandStudyCmd `cmd:"" help:"Measure species against area and mutation rate."`
}

// islandDefaults gives the flags the defaults of the slash commands.
func islandDefaults() map[string]string {
	return map[string]string{
		"island_size": strconv.Itoa(defaultSize), "island_mutation": defaultMutation,
		"island_sizes": defaultSizes, "island_mutations": defaultMutations,
	}
}

// terminalLimit only stops a slip of the finger from running for days.
var terminalLimit = limits{Size: island.MaxSize, Cost: 12 * time.Hour}

// islandFilmLimit is the size of file that Discord takes from anyone.
const islandFilmLimit = 10 << 20

type islandCores struct {
	Cores int `placeholder:"N" help:"Use at most this many cores (default: all). The result is the same."`
}

// options returns how to run the work, and what to call when it ends.
func (f islandCores) options(t *terminal.Terminal, what string) (island.Options, func()) {
	progress, done := t.ProgressBar(what)
	return island.Options{Cores: cmp.Or(f.Cores, runtime.GOMAXPROCS(0)), Progress: progress}, done
}

type islandRunCmd struct {
	Size     int    `default:"${island_size}" placeholder:"N" help:"Plants along a side (default: ${default})."`
	Mutation string `default:"${island_mutation}" placeholder:"RATE" help:"Chance that a plant founds a species in a step, as 1e-3, 0.1% or 1/1000 (default: ${default})."`
	Start    string `default:"both" enum:"single,distinct,both" placeholder:"KIND" help:"One species (single), every plant its own (distinct), or both (default: ${default})."`
	Steps    *int64 `placeholder:"N" help:"Stop after this many steps (default: run to equilibrium)."`
	Animate  string `placeholder:"FILE" type:"path" help:"Save a time-lapse GIF."`
	terminal.SeedFlag
	terminal.ImageFlag
	islandCores
}

type islandRunJSON struct {
	Size        int            `json:"size"`
	Mutation    float64        `json:"mutation"`
	Start       island.Start   `json:"start"`
	Seed        uint64         `json:"seed"`
	Steps       int64          `json:"steps"`
	Species     int            `json:"species"`
	Settled     bool           `json:"settled"`
	SettledBy   *int64         `json:"settled_by"`
	Equilibrium islandCellJSON `json:"equilibrium"`
	Populations []int          `json:"populations"`
}

func (c islandRunCmd) experiment() (island.Experiment, error) {
	mutation, err := island.ParseMutation(c.Mutation)
	if err != nil {
		return island.Experiment{}, err
	}
	e := island.Experiment{Size: c.Size, Mutation: mutation, Start: island.Start(c.Start), Steps: island.ToEquilibrium, Seed: c.SeedOrFresh()}
	if c.Steps != nil {
		if e.Steps = *c.Steps; e.Steps < 0 {
			return e, errors.New("steps cannot be negative: leave out --steps to run to equilibrium")
		}
	}
	return e, terminalLimit.CheckRun(e)
}

func (c islandRunCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	e, err := c.experiment()
	if err != nil {
		return err
	}
	var film *timeLapse
	if c.Animate != "" {
		film = newTimeLapse(e)
		e.Watch = film.Add
	}
	options, done := c.options(t, "Growing")
	outcome, err := e.Run(ctx, options)
	done()
	if err != nil {
		return err
	}

	run := runReport{Experiment: e, Outcome: outcome}
	result := islandRunJSON{
		Size: e.Size, Mutation: e.Mutation, Start: e.Start, Seed: e.Seed, Steps: run.Steps, Species: len(run.Populations),
		Settled: run.Settled, Equilibrium: islandCell(run.Equilibrium), Populations: run.Populations,
	}
	if run.Settled {
		result.SettledBy = &run.SettledBy
	}
	// A file that cannot be saved must not lose the result of a long run, or the other file.
	return errors.Join(
		terminal.Report(t, result, run.Headline()+"\n"+run.Parameters()+"\n\n"+strings.Join(run.Notes(), "\n")),
		c.SaveImage(func() ([]byte, error) { return drawRun(run) }),
		terminal.ImageFlag{Image: c.Animate}.SaveImage(func() ([]byte, error) { return film.GIF(ctx, islandFilmLimit) }),
	)
}

type islandStudyCmd struct {
	Sizes     string `default:"${island_sizes}" placeholder:"N,..." help:"Sizes to compare (default: ${default})."`
	Mutations string `default:"${island_mutations}" placeholder:"RATE,..." help:"Mutation rates to compare (default: ${default})."`
	Islands   *int   `placeholder:"N" help:"Islands for each size and rate (default: from 2,000 small ones down to 8 large)."`
	CSV       string `placeholder:"FILE" type:"path" help:"Save the numbers as CSV."`
	terminal.SeedFlag
	terminal.ImageFlag
	islandCores
}

func (c islandStudyCmd) study() (island.Study, error) {
	sizes, errSizes := parseSizes(c.Sizes)
	mutations, errMutations := parseMutations(c.Mutations)
	s := island.Study{Sizes: sizes, Mutations: mutations, Seed: c.SeedOrFresh()}
	if err := cmp.Or(errSizes, errMutations); err != nil {
		return s, err
	}
	if c.Islands != nil {
		if s.Islands = *c.Islands; s.Islands == 0 {
			return s, errors.New("a study takes at least 2 islands, for error bars")
		}
	}
	return s, terminalLimit.CheckStudy(s)
}

func (c islandStudyCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	s, err := c.study()
	if err != nil {
		return err
	}
	options, done := c.options(t, "Sampling")
	findings, err := s.Run(ctx, options)
	done()
	if err != nil {
		return err
	}
	r := studyReport{Study: s, Findings: findings}
	return errors.Join(
		terminal.Report(t, islandStudy(r), islandStudyText(r)),
		c.SaveImage(func() ([]byte, error) { return drawStudy(r) }),
		c.saveCSV(r),
	)
}

func (c islandStudyCmd) saveCSV(r studyReport) error {
	if c.CSV == "" {
		return nil
	}
	data, err := r.CSV()
	if err == nil {
		err = os.WriteFile(c.CSV, data, 0o644)
	}
	if err != nil {
		return fmt.Errorf("saving the CSV: %w", err)
	}
	return nil
}

func islandStudyText(r studyReport) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n%s\n\n", r.Headline(), r.Parameters())
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "size\tmutation\tislands\tspecies ± standard error\t")
	for _, c := range r.Cells {
		fmt.Fprintf(table, "%d\t%s\t%d\t%s\t\n", c.Size, rateText(c.Mutation), c.Islands, measureText(c.Species))
	}
	table.Flush()
	for _, a := range r.Answers() {
		fmt.Fprintf(&b, "\n%s %s.\n%s\n", a.Question, a.Brief, a.Detail)
	}
	return b.String()
}
