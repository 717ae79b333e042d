package lab

import (
	"github.com/saloon/saloon/engine/island"
)

// sourceJSON is left out for a closed island.
type sourceJSON struct {
	Immigration float64 `json:"immigration,omitzero"`
	Mainland    float64 `json:"mainland,omitzero"`
}

type cellJSON struct {
	Size         int               `json:"size"`
	Mutation     float64           `json:"mutation"`
	Islands      int               `json:"islands"`
	Mean         float64           `json:"mean"`
	SE           float64           `json:"se"`
	SD           float64           `json:"sd"`
	FromSingle   island.Estimate   `json:"steps_from_single"`
	FromDistinct island.Estimate   `json:"steps_from_distinct"`
	Singletons   island.Estimate   `json:"singleton_share"`
	Classes      []island.Estimate `json:"classes"`
	sourceJSON
}

func newCellJSON(c island.Cell) cellJSON {
	return cellJSON{
		Size: c.Size, Mutation: c.Mutation, Islands: c.Islands, Mean: c.Species.Value, SE: c.Species.SE, SD: c.SD, sourceJSON: sourceJSON{c.Immigration, c.Mainland},
		FromSingle: c.FromSingle, FromDistinct: c.FromDistinct, Singletons: c.Singletons, Classes: c.Classes,
	}
}

type slopeJSON struct {
	Sizes     [2]int     `json:"sizes"`
	Mutations [2]float64 `json:"mutations"`
	island.Estimate
}

type lawJSON struct {
	Exponent float64        `json:"exponent"`
	Verdict  island.Verdict `json:"verdict"`
	Slopes   []slopeJSON    `json:"slopes"`
}

func newLawJSON(law island.PowerLaw) lawJSON {
	slopes := make([]slopeJSON, len(law.Slopes))
	for i, s := range law.Slopes {
		slopes[i] = slopeJSON{[2]int{s.From.Size, s.To.Size}, [2]float64{s.From.Mutation, s.To.Mutation}, s.Estimate}
	}
	return lawJSON{law.Exponent, law.Verdict, slopes}
}

type studyJSON struct {
	Seed        uint64       `json:"seed"`
	Headline    string       `json:"headline"`
	Answers     [4]answer    `json:"answers"`
	AreaLaw     lawJSON      `json:"area_law"`
	MutationLaw lawJSON      `json:"mutation_law"`
	Cells       []cellJSON   `json:"cells"`
	Textbook    textbookJSON `json:"textbook"`
	sourceJSON
}

type textbookJSON struct {
	answer
	Verdict island.Verdict `json:"verdict"`
	Fits    []fitJSON      `json:"fits"`
}

type fitJSON struct {
	Mutation float64 `json:"mutation"`
	island.Estimate
}

func newStudyJSON(r studyReport) studyJSON {
	result := studyJSON{Seed: r.Study.Seed, Headline: r.headline(), Answers: r.answers(), AreaLaw: newLawJSON(r.Area), MutationLaw: newLawJSON(r.Mutation)}
	result.sourceJSON = sourceJSON{r.Study.Immigration, r.Study.Mainland}
	result.Textbook = textbookJSON{r.textbookAnswer(), r.Textbook.Verdict, []fitJSON{}}
	for i, fit := range r.Fits {
		result.Textbook.Fits = append(result.Textbook.Fits, fitJSON{r.Mutations[i], fit})
	}
	for _, c := range r.Cells {
		result.Cells = append(result.Cells, newCellJSON(c))
	}
	return result
}

type runJSON struct {
	Size        int          `json:"size"`
	Mutation    float64      `json:"mutation"`
	Start       island.Start `json:"start"`
	Seed        uint64       `json:"seed"`
	Steps       int64        `json:"steps"`
	Species     int          `json:"species"`
	Settled     bool         `json:"settled"`
	SettledBy   *int64       `json:"settled_by"`
	Equilibrium cellJSON     `json:"equilibrium"`
	Populations []int        `json:"populations"`
	sourceJSON
	// Immigrant says of each population whether it is from the mainland.
	Immigrant []bool     `json:"immigrant,omitzero"`
	Turnover  []turnover `json:"turnover"`
}

func newRunJSON(r runReport) runJSON {
	e := r.Experiment
	result := runJSON{
		Size: e.Size, Mutation: e.Mutation, Start: e.Start, Seed: e.Seed, Steps: r.Steps, Species: len(r.Populations),
		Settled: r.Settled, Equilibrium: newCellJSON(r.Equilibrium), Populations: r.Populations, Turnover: r.turnover(),
	}
	if r.Settled {
		result.SettledBy = &r.SettledBy
	}
	if e.Immigration > 0 {
		result.sourceJSON, result.Immigrant = sourceJSON{e.Immigration, e.Mainland}, r.Immigrant
	}
	return result
}
