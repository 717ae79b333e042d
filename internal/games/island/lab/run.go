package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// The actions under a run.
const (
	newRunAction   = "island-new"
	againAction    = "island-again"
	settleAction   = "island-settle"
	filmAction     = "island-film"
	runChartAction = "island-chart"
	runSheetAction = "island-sheet"
	asideAction    = "island-aside"
)

// largestFilm keeps a time-lapse quick to load, where Discord would allow more.
const largestFilm = 8 << 20

func (s slash) runCommand() bot.Command {
	return bot.Command{
		Name: "run", Description: "Grow one island and count its species", Handle: s.run,
		Options: []bot.Option{
			{Name: "size", Description: fmt.Sprintf("Plants along a side, up to %d (default: %d)", largestInChat, defaultSize), Kind: bot.IntOption},
			{Name: "mutation", Description: "Chance that a plant founds a species in a step, as 1e-3, 0.1% or 1/1000 (default: " + defaultMutation + ")", Max: 40},
			{Name: "start", Description: "What grows there at first (default: both)", Choices: []bot.Choice{
				{Name: "single: one species", Value: string(island.Single)},
				{Name: "distinct: every plant its own species", Value: string(island.Distinct)},
				{Name: "both: watch the two meet", Value: string(island.Both)},
			}},
			{Name: "steps", Description: "Stop after this many steps (default: run to equilibrium)", Kind: bot.IntOption, Max: chat.LargestOption},
			seedOption,
			{Name: "animate", Description: "Add a time-lapse", Kind: bot.BoolOption},
			immigrationOption, mainlandOption,
		},
		Actions: map[string]bot.Handler{
			newRunAction:   s.run,
			againAction:    s.rerun(false, func(e *island.Experiment, r *bot.Request) { e.Seed = seedOf(r) }),
			settleAction:   s.rerun(false, func(e *island.Experiment, _ *bot.Request) { e.Steps = island.ToEquilibrium }),
			filmAction:     s.rerun(true, func(*island.Experiment, *bot.Request) {}),
			runChartAction: showing(s, decodeRun, s.showChart),
			runSheetAction: showing(s, decodeRun, s.showSheet),
			asideAction:    showing(s, decodeRun, s.showChartAside),
			howAction:      s.howItWorks,
		},
	}
}

// GrowButton runs the default experiment.
func GrowButton() bot.Button {
	return bot.Button{Label: "Grow an island", Action: bot.Do(newRunAction)}
}

func (s slash) run(_ context.Context, r *bot.Request) (bot.Reply, error) {
	var read reader
	e := read.experiment(r.String("mutation"), r.String("immigration"), r.String("mainland"))
	if read.err != nil {
		return bot.Reply{}, refusal(read.err)
	}
	e.Start, e.Seed = cmp.Or(island.Start(r.String("start")), e.Start), seedOf(r)
	if r.Has("size") {
		e.Size = narrow(r.Int("size"))
	}
	if r.Has("steps") {
		e.Steps = r.Int("steps")
	}
	return s.grow(r, e, r.Bool("animate"), read.notes)
}

// rerun returns a handler that runs a button's experiment with one change, in a new message.
func (s slash) rerun(animate bool, change func(*island.Experiment, *bot.Request)) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		w, err := pressed(ctx, s, r, decodeRun)
		if err != nil {
			return bot.Reply{}, err
		}
		change(&w.Experiment, r)
		return s.grow(r, w.Experiment, animate, nil)
	}
}

func (s slash) grow(r *bot.Request, e island.Experiment, animate bool, notes []string) (bot.Reply, error) {
	w := runWork{Experiment: e}
	if animate {
		w.film = &timeLapse{experiment: e}
	}
	return s.start(r, w, func(ctx context.Context, done result) (bot.Reply, error) {
		reply, err := s.firstReply(done, notes)
		if err != nil || !animate {
			return reply, err
		}
		return withTimeLapse(ctx, reply, w.film, min(r.FileLimit, largestFilm)), ctx.Err()
	})
}

type runWork struct {
	island.Experiment
	film *timeLapse // or nil
}

func (w runWork) args() []string {
	args := []string{chat.Arg(w.Size), rateText(w.Mutation), string(w.Start), chat.Arg(w.Steps), strconv.FormatUint(w.Seed, 10)}
	if w.Immigration > 0 {
		args = append(args, rateText(w.Immigration), diversityText(w.Mainland))
	}
	return args
}

func decodeRun(args []string) (runWork, bool) {
	if len(args) == 5 {
		args = append(slices.Clip(args), "", "")
	}
	if len(args) != 7 {
		return runWork{}, false
	}
	var read reader
	e := read.experiment(args[1], args[5], args[6])
	e.Size, e.Start, e.Steps = sizeKind.one(&read, "size", args[0]), island.Start(args[2]), read.count("steps", args[3])
	seed, err := strconv.ParseUint(args[4], 10, 64)
	e.Seed = seed
	return runWork{Experiment: e}, cmp.Or(read.err, err) == nil
}

func (w runWork) check(l limits) error { return l.checkRun(w.Experiment, w.film != nil) }

func (w runWork) job(l limits) chat.Job {
	title := fmt.Sprintf("Growing an island of %s × %[1]s plants", humanize.Comma(int64(w.Size)))
	return chat.Job{Title: title, Cost: l.runNeed(w.Experiment, w.film != nil).time}
}

func (w runWork) do(ctx context.Context, options island.Options) (result, error) {
	watched := w.Experiment
	if w.film != nil {
		watched.Watch = w.film.add
	}
	outcome, err := watched.Run(ctx, options)
	return runReport{w.Experiment, outcome}, err
}

func (r runReport) bytes() int { return 16<<10 + 4*len(r.Map) + 9*len(r.Populations) }

func (r runReport) reply(s slash, c chart) (bot.Reply, error) {
	e, w := r.Experiment, runWork{Experiment: r.Experiment}
	reply := chat.Card(c.title, c.detail)
	reply.Text, reply.Embeds[0].Footer = r.opening(), runParameters(e)

	var next []bot.Button
	e.Steps = island.ToEquilibrium
	if !r.Settled && s.limits.checkRun(e, false) == nil {
		next = append(next, bot.Button{Label: "Run to equilibrium", Action: action(settleAction, w)})
	}
	reply = chat.Offering(reply, append(next,
		bot.Button{Label: "Time-lapse", Action: action(filmAction, w)},
		bot.Button{Label: "Whole sheet", Action: action(runSheetAction, w)},
		bot.Button{Label: "Compare sizes", Action: compareAction(e)})...)
	reply = chat.Offering(reply, howButton(), bot.Button{Label: "Another island", Style: bot.Success, Action: action(againAction, w)})
	return s.withChart(reply, "island.png", r.figure(), c, action(runChartAction, w)), nil
}

// withTimeLapse puts a time-lapse in the place of its button, within what the reply's other files leave of a limit.
func withTimeLapse(ctx context.Context, reply bot.Reply, film *timeLapse, limit int) bot.Reply {
	for i, row := range reply.Buttons {
		reply.Buttons[i] = slices.DeleteFunc(row, func(b bot.Button) bool { return b.Action.Name == filmAction })
	}
	for _, f := range reply.Files {
		limit -= len(f.Data)
	}
	data, err := film.gif(ctx, limit)
	if err != nil {
		reply.Embeds[0].Text += "\n\nThe time-lapse is too large to send here. A smaller island's would fit."
		return reply
	}
	if reply.Select != nil {
		reply.Select.Placeholder, reply.Select.Action.Name = "Show another chart, in private", asideAction
	}
	const name = "island.gif"
	reply.Embeds = append(reply.Embeds, bot.Embed{Title: "Time-lapse", Colour: chat.HouseColour, Image: name})
	reply.Files = append(reply.Files, bot.File{Name: name, Alt: "The island from its first step to its last, as species arise, spread and die out.", Data: data})
	return reply
}
