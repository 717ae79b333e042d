package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island/lab/machine"
	"github.com/saloon/saloon/internal/terminal"
)

type islandCmd struct {
	Run   runCmd   `cmd:"" help:"Grow one island and count its species."`
	Study studyCmd `cmd:"" help:"Measure species against area and mutation rate."`
}

// terminalVars give the flags the defaults and the help of the slash commands.
var terminalVars = map[string]string{
	"island_size": strconv.Itoa(defaultSize), "island_mutation": defaultMutation,
	"island_sizes": defaultSizes, "island_mutations": defaultMutations,
	"island_immigration": immigrationHelp, "island_mainland": mainlandHelp,
}

// terminalFilmLimit is the size of file that Discord takes from anyone.
const terminalFilmLimit = 10 << 20

// labFlags are those of both a run and a study.
type labFlags struct {
	Immigration string `placeholder:"RATE" help:"${island_immigration}."`
	Mainland    string `placeholder:"THETA" help:"${island_mainland}."`
	terminal.SeedFlag
	Image string `placeholder:"FILE" type:"path" help:"Save a sheet of all the charts, or the one that --chart names."`
	Cores int    `placeholder:"N" help:"Use at most this many cores (default: all). The result is the same."`
}

// limits stop only what the machine cannot hold, and a slip of the finger from running for days.
func (f labFlags) limits() limits {
	return limits{size: island.MaxSize, time: 12 * time.Hour, memory: machine.Memory(), cores: cmp.Or(f.Cores, runtime.GOMAXPROCS(0)), pace: machine.Pace}
}

// begin says how anything unusual was read, and returns how to run the work and what to call when it ends.
func (f labFlags) begin(t *terminal.Terminal, read reader, what string) (island.Options, func()) {
	for _, note := range read.notes {
		fmt.Fprintln(t.Err, note)
	}
	progress, done := t.ProgressBar(what)
	return island.Options{Cores: f.limits().cores, Progress: progress}, done
}

func (f labFlags) saveImage(result figure, key string) error {
	return terminal.ImageFlag{Image: f.Image}.SaveImage(func() ([]byte, error) {
		if key == "sheet" {
			return result.sheet()
		}
		c, err := result.chart(key)
		if err != nil {
			return nil, err
		}
		return result.picture(c)
	})
}

type runCmd struct {
	Size     string `default:"${island_size}" placeholder:"N" help:"Plants along a side (default: ${default})."`
	Mutation string `default:"${island_mutation}" placeholder:"RATE" help:"Chance that a plant founds a species in a step, as 1e-3, 0.1% or 1/1000 (default: ${default})."`
	Start    string `default:"both" enum:"single,distinct,both" placeholder:"KIND" help:"One species (single), every plant its own (distinct), or both (default: ${default})."`
	Steps    string `placeholder:"N" help:"Stop after this many steps (default: run to equilibrium)."`
	labFlags
	Chart   string `default:"sheet" enum:"sheet,map,history,balance,populations" placeholder:"NAME" help:"What --image shows: ${enum}."`
	Animate string `placeholder:"FILE" type:"path" help:"Save a time-lapse GIF."`
}

func (c runCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	var read reader
	e := read.experiment(c.Mutation, c.Immigration, c.Mainland)
	e.Size, e.Start, e.Seed = sizeKind.one(&read, "size", c.Size), island.Start(c.Start), c.SeedOrFresh()
	if c.Steps != "" {
		e.Steps = read.count("--steps", c.Steps)
		if e.Steps < 0 {
			return errors.New("steps cannot be negative: leave out --steps to run to equilibrium")
		}
	}
	if err := cmp.Or(read.err, c.limits().checkRun(e, c.Animate != "")); err != nil {
		return err
	}
	film := &timeLapse{experiment: e}
	if c.Animate != "" {
		e.Watch = film.add
	}
	options, done := c.begin(t, read, "Growing")
	outcome, err := e.Run(ctx, options)
	done()
	if err != nil {
		return err
	}

	r := runReport{e, outcome}
	text := chat.Paragraphs(chat.Unbolded(r.opening()), chat.Lines(r.headline(), runParameters(e)), chat.Lines(r.notes()...))
	// A file that cannot be saved must not lose the result of a long run, or the other file.
	return errors.Join(
		terminal.Report(t, newRunJSON(r), text),
		c.saveImage(r.figure(), c.Chart),
		terminal.ImageFlag{Image: c.Animate}.SaveImage(func() ([]byte, error) { return film.gif(ctx, terminalFilmLimit) }),
	)
}

type studyCmd struct {
	Sizes     string `default:"${island_sizes}" placeholder:"N,..." help:"Sizes to compare (default: ${default})."`
	Mutations string `placeholder:"RATE,..." help:"Mutation rates to compare (default: ${island_mutations}, and 0 too with --immigration)."`
	Islands   string `placeholder:"N" help:"Islands for each size and rate (default: from 2,000 small ones down to 8 large)."`
	labFlags
	Chart string `default:"sheet" enum:"sheet,area,textbook,mutation,time,populations" placeholder:"NAME" help:"What --image shows: ${enum}."`
	CSV   string `placeholder:"FILE" type:"path" help:"Save the means as CSV, a row for each size and rate."`
	Raw   string `placeholder:"FILE" type:"path" help:"Save the raw data as CSV, a row for each island."`
}

func (c studyCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	var read reader
	s := read.study(c.Sizes, c.Mutations, c.Immigration, c.Mainland)
	s.Seed, s.Raw = c.SeedOrFresh(), c.Raw != ""
	if c.Islands != "" {
		s.Islands = narrow(read.count("--islands", c.Islands))
		if s.Islands == 0 {
			read.err = cmp.Or(read.err, errors.New("a study takes at least 2 islands, for error bars"))
		}
	}
	if err := cmp.Or(read.err, c.limits().checkStudy(s)); err != nil {
		return err
	}
	options, done := c.begin(t, read, "Sampling")
	findings, err := s.Run(ctx, options)
	done()
	if err != nil {
		return err
	}
	r := studyReport{s, findings}
	return errors.Join(
		terminal.Report(t, newStudyJSON(r), studyText(r)),
		c.saveImage(r.figure(), c.Chart), saveCSV(c.CSV, r.writeCSV), saveCSV(c.Raw, r.writeRaw),
	)
}

// saveCSV writes a file if one was asked for.
func saveCSV(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil {
		return fmt.Errorf("saving the CSV: %w", err)
	}
	return nil
}

func studyText(r studyReport) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n%s\n\n", r.headline(), studyParameters(r.Study))
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "size\tmutation\tislands\tspecies ± standard error\t")
	for _, c := range r.Cells {
		fmt.Fprintf(table, "%d\t%s\t%d\t%s\t\n", c.Size, rateText(c.Mutation), c.Islands, measureText(c.Species))
	}
	table.Flush()
	for _, c := range r.figure().charts {
		fmt.Fprintf(&b, "\n%s.\n%s\n", c.title, c.detail)
	}
	return b.String()
}
