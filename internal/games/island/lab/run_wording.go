package lab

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

// headline says what lives on the island.
func (r runReport) headline() string {
	if len(r.Map) == 1 {
		return "One plant, one species"
	}
	return fmt.Sprintf("%s species among %s", humanize.Comma(int64(len(r.Populations))), chat.Counted(len(r.Map), "plant"))
}

// status says in a few words whether the island reached equilibrium.
func (r runReport) status() string {
	switch {
	case !r.Settled:
		return "Equilibrium not reached in " + chat.Counted(r.Steps, "step")
	case r.SettledBy == 0:
		return "At equilibrium from the start"
	}
	return "Equilibrium reached by step " + humanize.Comma(r.SettledBy)
}

// band is the range of species that holds about 95% of such islands at equilibrium.
func (r runReport) band() (low, high float64) {
	mean, spread := r.Equilibrium.Species.Value, 2*r.Equilibrium.SD
	return max(1, mean-spread), min(float64(len(r.Map)), mean+spread)
}

// notes describe the run in a few short paragraphs of plain text, some of which may be empty.
func (r runReport) notes() []string {
	return []string{r.origins(), r.settling(), r.comparison(), r.balance(), r.populations()}
}

func (r runReport) settling() string {
	last := r.History[len(r.History)-1]
	switch {
	case !r.Settled && last.Single == last.Distinct:
		return r.status() + ": a species that was there at the start still lives. Leave out steps to run to equilibrium."
	case !r.Settled:
		single, distinct := " (this island)", ""
		if r.Experiment.Start == island.Distinct {
			single, distinct = distinct, single
		}
		return fmt.Sprintf("%s: the start still matters, with %s species from a single one%s and %s from all distinct%s. Leave out steps to run to equilibrium.",
			r.status(), humanize.Comma(int64(last.Single)), single, humanize.Comma(int64(last.Distinct)), distinct)
	case r.Experiment.Size == 1:
		return r.status() + ": one plant is always one species."
	case r.SettledBy == 0:
		return r.status() + ": without mutation, one species stays one species."
	}
	return fmt.Sprintf("%s: by then a single species and all distinct had grown into the very same island. It ran for %s in all.", r.status(), chat.Counted(r.Steps, "step"))
}

func (r runReport) comparison() string {
	low, high := r.band()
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

// figure returns the run's charts, with the map first.
func (r runReport) figure() figure {
	mapAlt := "A map of a square island in its sea, coloured by species. " + r.status() + "."
	if r.Experiment.Immigration > 0 {
		mapAlt += " Immigrants are light, and species that arose there are dark."
	}
	return figure{parameters: runParameters(r.Experiment), charts: []chart{
		{
			key: "map", question: "What lives on the island?", title: r.headline(), detail: chat.Paragraphs(r.origins(), r.settling()),
			alt: mapAlt, draw: r.drawMap,
		},
		{
			key: "history", question: "Does the start matter?", title: r.status(), detail: chat.Paragraphs(r.settling(), r.comparison()),
			alt: "A chart of species against steps, with the band of equilibrium.", draw: r.drawHistory,
		},
		{
			key: "balance", question: "Do arrivals and extinctions balance?", title: r.balanceTitle(), detail: r.balance(),
			alt: "A chart of the species gained and lost in a step, against steps.", draw: r.drawBalance,
		},
		{
			key: "populations", question: "How common is each species?", title: r.populationsTitle(), detail: r.populations(),
			alt: "A bar chart of species by their number of plants.", draw: r.drawPopulations,
		},
	}}
}

// opening says what happened in one plain sentence.
func (r runReport) opening() string {
	e, species := r.Experiment, "**"+humanize.Comma(int64(len(r.Populations)))+" species**"
	arrivals := "new species appear"
	switch {
	case e.Immigration > 0 && e.Mutation > 0:
		arrivals = "new species appear or blow in from the mainland"
	case e.Immigration > 0:
		arrivals = "new species blow in from the mainland"
	}
	switch plants := chat.Counted(len(r.Map), "plant"); {
	case e.Size == 1:
		return "An island with room for one plant can only ever hold " + species + "."
	case !r.Settled:
		return fmt.Sprintf("After %s of plants replacing their neighbours at random, this island of %s holds %s, and has not settled yet.", chat.Counted(r.Steps, "step"), plants, species)
	case e.Immigration == 0 && e.Mutation == 0:
		return fmt.Sprintf("With no new species appearing, this island of %s ends up with just %s.", plants, species)
	default:
		return fmt.Sprintf("This island of %s settled at %s: plants keep replacing their neighbours at random, and %s as fast as old ones die out.", plants, species, arrivals)
	}
}

// immigrants counts the species that came from the mainland, and their plants.
func (r runReport) immigrants() (species, plants int) {
	for i, immigrant := range r.Immigrant {
		if immigrant {
			species, plants = species+1, plants+r.Populations[i]
		}
	}
	return species, plants
}

// origins is empty for a closed island.
func (r runReport) origins() string {
	species, plants := r.immigrants()
	switch {
	case r.Experiment.Immigration == 0:
		return ""
	case species == len(r.Populations):
		return "Every species came from the mainland."
	}
	return fmt.Sprintf("%s species came from the mainland, with %s of the plants, and %s arose here.",
		humanize.Comma(int64(species)), share(plants, len(r.Map)), humanize.Comma(int64(len(r.Populations)-species)))
}

func (r runReport) populationsTitle() string {
	return "The median species has " + chat.Counted(r.Populations[len(r.Populations)/2], "plant")
}
