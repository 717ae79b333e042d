package island

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// A runReport is an experiment with its outcome.
type runReport struct {
	Experiment island.Experiment
	*island.Outcome
}

// Headline says what lives on the island.
func (r runReport) Headline() string {
	if len(r.Map) == 1 {
		return "One plant, one species"
	}
	return fmt.Sprintf("%s species among %s", humanize.Comma(int64(len(r.Populations))), chat.Counted(len(r.Map), "plant"))
}

// Status says in a few words whether the island reached equilibrium.
func (r runReport) Status() string {
	switch {
	case !r.Settled:
		return "Equilibrium not reached in " + chat.Counted(r.Steps, "step")
	case r.SettledBy == 0:
		return "At equilibrium from the start"
	}
	return "Equilibrium reached by step " + humanize.Comma(r.SettledBy)
}

// Parameters is all that it takes to repeat the run.
func (r runReport) Parameters() string { return runParameters(r.Experiment) }

// runParameters lists an experiment's options as they would be typed.
func runParameters(e island.Experiment) string {
	steps := ""
	if e.Steps != island.ToEquilibrium {
		steps = fmt.Sprintf(" · steps %d", e.Steps)
	}
	return fmt.Sprintf("size %d · mutation %s · start %s%s · seed %d", e.Size, rateText(e.Mutation), e.Start, steps, e.Seed)
}

// Band is the range of species that holds about 95% of such islands at equilibrium.
func (r runReport) Band() (low, high float64) {
	mean, spread := r.Equilibrium.Species.Value, 2*r.Equilibrium.SD
	return max(1, mean-spread), min(float64(len(r.Map)), mean+spread)
}

// Notes describe the run in a few short paragraphs of plain text.
func (r runReport) Notes() []string { return []string{r.settling(), r.comparison(), r.populations()} }

func (r runReport) settling() string {
	last := r.History[len(r.History)-1]
	switch {
	case !r.Settled:
		single, distinct := " (this island)", ""
		if r.Experiment.Start == island.Distinct {
			single, distinct = distinct, single
		}
		return fmt.Sprintf("%s: the start still matters, with %s species from a single one%s and %s from all distinct%s. Leave out steps to run to equilibrium.",
			r.Status(), humanize.Comma(int64(last.Single)), single, humanize.Comma(int64(last.Distinct)), distinct)
	case r.Experiment.Size == 1:
		return r.Status() + ": one plant is always one species."
	case r.SettledBy == 0:
		return r.Status() + ": without mutation, one species stays one species."
	}
	return fmt.Sprintf("%s: by then a single species and all distinct had grown into the very same island. It ran for %s in all.", r.Status(), chat.Counted(r.Steps, "step"))
}

func (r runReport) comparison() string {
	low, high := r.Band()
	if r.Equilibrium.SD == 0 {
		return fmt.Sprintf("Each of %d islands like this, drawn at equilibrium, held %s species.", r.Equilibrium.Islands, measureText(r.Equilibrium.Species))
	}
	usual := humanize.Comma(int64(math.Round(low)))
	if math.Round(high) > math.Round(low) {
		usual += " to " + humanize.Comma(int64(math.Round(high)))
	}
	return fmt.Sprintf("At equilibrium, islands like this usually hold %s species (mean of %d islands: %s).",
		usual, r.Equilibrium.Islands, measureText(r.Equilibrium.Species))
}

func (r runReport) populations() string {
	species, plants, singletons := len(r.Populations), len(r.Map), r.Classes()[0]
	switch species {
	case 1:
		return "One species has the island to itself."
	case plants:
		return "Every plant is a species of its own."
	}
	return fmt.Sprintf("The largest species has %s, %s of the island. The median one has %s, and %s of species are a single plant.",
		chat.Counted(r.Populations[0], "plant"), share(r.Populations[0], plants), humanize.Comma(int64(r.Populations[species/2])), share(singletons, species))
}
