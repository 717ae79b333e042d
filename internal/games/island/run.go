package island

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// The buttons under a run. Each carries its whole experiment, so anyone may
// press it at any time, and each answers in a new message.
const (
	islandAgainAction  = "island-again"
	islandSettleAction = "island-settle"
	islandFilmAction   = "island-film"
)

// largestFilm keeps a time-lapse quick to load, where Discord would allow more.
const largestFilm = 8 << 20

func (s slash) islandRunCommand() bot.Command {
	return bot.Command{
		Name: "run", Description: "Grow one island and count its species", Handle: s.islandRun,
		Options: []bot.Option{
			{Name: "size", Description: fmt.Sprintf("Plants along a side, up to %d (default: %d)", islandLimit.Size, defaultSize), Kind: bot.IntOption},
			{Name: "mutation", Description: "Chance that a plant founds a species in a step, as 1e-3, 0.1% or 1/1000 (default: " + defaultMutation + ")", Max: 40},
			{Name: "start", Description: "What grows there at first (default: both)", Choices: []bot.Choice{
				{Name: "single: one species", Value: string(island.Single)},
				{Name: "distinct: every plant its own species", Value: string(island.Distinct)},
				{Name: "both: watch the two meet", Value: string(island.Both)},
			}},
			{Name: "steps", Description: "Stop after this many steps (default: run to equilibrium)", Kind: bot.IntOption, Max: chat.LargestOption},
			islandSeedOption,
			{Name: "animate", Description: "Add a time-lapse", Kind: bot.BoolOption},
		},
		Actions: map[string]bot.Handler{
			"island-new":       s.islandRun,
			islandAgainAction:  s.islandButton(false, func(e *island.Experiment, r *bot.Request) { e.Seed = islandSeed(r) }),
			islandSettleAction: s.islandButton(false, func(e *island.Experiment, _ *bot.Request) { e.Steps = island.ToEquilibrium }),
			islandFilmAction:   s.islandButton(true, func(*island.Experiment, *bot.Request) {}),
		},
	}
}

// growIslandButton runs the default experiment.
func growIslandButton() bot.Button {
	return bot.Button{Label: "Grow an island", Action: bot.Do("island-new")}
}

func (s slash) islandRun(_ context.Context, r *bot.Request) (bot.Reply, error) {
	mutation, err := island.ParseMutation(cmp.Or(r.String("mutation"), defaultMutation))
	if err != nil {
		return bot.Reply{}, islandRefusal(err)
	}
	e := island.Experiment{
		Size: defaultSize, Mutation: mutation, Start: cmp.Or(island.Start(r.String("start")), island.Both),
		Steps: island.ToEquilibrium, Seed: islandSeed(r),
	}
	if r.Has("size") {
		e.Size = islandCount(r.Int("size"))
	}
	if r.Has("steps") {
		e.Steps = r.Int("steps")
	}
	return s.growIsland(r, e, r.Bool("animate"))
}

func islandArgs(e island.Experiment) []string {
	return []string{chat.Arg(e.Size), rateText(e.Mutation), string(e.Start), chat.Arg(e.Steps), strconv.FormatUint(e.Seed, 10)}
}

// islandButton returns a handler that runs a button's experiment with one change.
func (s slash) islandButton(animate bool, change func(*island.Experiment, *bot.Request)) bot.Handler {
	return func(_ context.Context, r *bot.Request) (bot.Reply, error) {
		mutation, err := island.ParseMutation(r.Arg(1))
		if err != nil || chat.NumberArg(r, 4) < 0 {
			return bot.Reply{}, bot.Refuse("That button no longer works. Use `/island run`.")
		}
		e := island.Experiment{
			Size: islandCount(chat.NumberArg(r, 0)), Mutation: mutation, Start: island.Start(r.Arg(2)),
			Steps: chat.NumberArg(r, 3), Seed: uint64(chat.NumberArg(r, 4)),
		}
		change(&e, r)
		return s.growIsland(r, e, animate)
	}
}

func (s slash) growIsland(r *bot.Request, e island.Experiment, animate bool) (bot.Reply, error) {
	if err := islandLimit.CheckRun(e); err != nil {
		return bot.Reply{}, islandRefusal(err)
	}
	return s.StartJob(r, chat.Job{
		Title: fmt.Sprintf("Growing an island of %s × %[1]s plants", humanize.Comma(int64(e.Size))),
		Run: func(ctx context.Context, cores int, progress func(float64)) (bot.Reply, error) {
			var film *timeLapse
			if animate {
				film = newTimeLapse(e)
				e.Watch = film.Add
			}
			outcome, err := e.Run(ctx, island.Options{Cores: cores, Progress: progress})
			if err != nil {
				return bot.Reply{}, err
			}
			reply := s.islandReply(runReport{Experiment: e, Outcome: outcome}, animate)
			if animate {
				return withIslandFilm(ctx, reply, film, min(r.FileLimit, largestFilm)), ctx.Err()
			}
			return reply, nil
		},
	})
}

func (s slash) islandReply(run runReport, animated bool) bot.Reply {
	reply := chat.Card(run.Headline(), chat.Paragraphs(run.Notes()...))
	reply.Embeds[0].Footer = run.Parameters()

	args := islandArgs(run.Experiment)
	var buttons []bot.Button
	toEquilibrium := run.Experiment
	toEquilibrium.Steps = island.ToEquilibrium
	if !run.Settled && islandLimit.CheckRun(toEquilibrium) == nil {
		buttons = append(buttons, bot.Button{Label: "Run to equilibrium", Action: bot.Do(islandSettleAction, args...)})
	}
	if !animated {
		buttons = append(buttons, bot.Button{Label: "Time-lapse", Action: bot.Do(islandFilmAction, args...)})
	}
	buttons = append(buttons,
		bot.Button{Label: "Another island", Action: bot.Do(islandAgainAction, args...)},
		bot.Button{Label: "Compare sizes", Action: bot.Do(islandStudyAction)})
	reply = chat.Offering(reply, buttons...)

	alt := fmt.Sprintf("A map of a square island in its sea, coloured by species: %s. Charts show species over time and by population. %s.", run.Headline(), run.Status())
	return s.IllustrateLarge(reply, "island.png", alt, func() ([]byte, error) { return drawRun(run) })
}

// withIslandFilm adds the time-lapse to a reply, within what its other files leave of a limit.
func withIslandFilm(ctx context.Context, reply bot.Reply, film *timeLapse, limit int) bot.Reply {
	for _, f := range reply.Files {
		limit -= len(f.Data)
	}
	data, err := film.GIF(ctx, limit)
	if err != nil {
		reply.Embeds[0].Text += "\n\nThe time-lapse is too large to send here. A smaller island's would fit."
		return reply
	}
	const name = "island.gif"
	reply.Embeds = append(reply.Embeds, bot.Embed{Title: "Time-lapse", Colour: chat.HouseColour, Image: name})
	reply.Files = append(reply.Files, bot.File{Name: name, Alt: "The island from its first step to its last, as species arise, spread and die out.", Data: data})
	return reply
}
