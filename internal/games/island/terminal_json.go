package island

import (
	"github.com/saloon/saloon/engine/island"
)

type islandEstimateJSON struct {
	Value float64 `json:"value"`
	SE    float64 `json:"se"`
}

type islandCellJSON struct {
	Size         int                  `json:"size"`
	Mutation     float64              `json:"mutation"`
	Islands      int                  `json:"islands"`
	Mean         float64              `json:"mean"`
	SE           float64              `json:"se"`
	SD           float64              `json:"sd"`
	FromSingle   islandEstimateJSON   `json:"steps_from_single"`
	FromDistinct islandEstimateJSON   `json:"steps_from_distinct"`
	Singletons   islandEstimateJSON   `json:"singleton_share"`
	Classes      []islandEstimateJSON `json:"classes"`
}

func islandCell(c island.Cell) islandCellJSON {
	cell := islandCellJSON{
		Size: c.Size, Mutation: c.Mutation, Islands: c.Islands, Mean: c.Species.Value, SE: c.Species.SE, SD: c.SD,
		FromSingle: islandEstimateJSON(c.FromSingle), FromDistinct: islandEstimateJSON(c.FromDistinct), Singletons: islandEstimateJSON(c.Singletons),
	}
	for _, class := range c.Classes {
		cell.Classes = append(cell.Classes, islandEstimateJSON(class))
	}
	return cell
}

type islandSlopeJSON struct {
	Sizes     [2]int     `json:"sizes"`
	Mutations [2]float64 `json:"mutations"`
	islandEstimateJSON
}

type islandLawJSON struct {
	Exponent float64           `json:"exponent"`
	Verdict  island.Verdict    `json:"verdict"`
	Slopes   []islandSlopeJSON `json:"slopes"`
}

func islandLaw(law island.PowerLaw) islandLawJSON {
	slopes := make([]islandSlopeJSON, len(law.Slopes))
	for i, s := range law.Slopes {
		slopes[i] = islandSlopeJSON{[2]int{s.From.Size, s.To.Size}, [2]float64{s.From.Mutation, s.To.Mutation}, islandEstimateJSON(s.Estimate)}
	}
	return islandLawJSON{law.Exponent, law.Verdict, slopes}
}

type islandStudyJSON struct {
	Seed        uint64           `json:"seed"`
	Headline    string           `json:"headline"`
	Answers     [4]answer        `json:"answers"`
	AreaLaw     islandLawJSON    `json:"area_law"`
	MutationLaw islandLawJSON    `json:"mutation_law"`
	Cells       []islandCellJSON `json:"cells"`
}

func islandStudy(r studyReport) islandStudyJSON {
	result := islandStudyJSON{Seed: r.Study.Seed, Headline: r.Headline(), Answers: r.Answers(), AreaLaw: islandLaw(r.Area), MutationLaw: islandLaw(r.Mutation)}
	for _, c := range r.Cells {
		result.Cells = append(result.Cells, islandCell(c))
	}
	return result
}
