package lab

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/saloon/saloon/engine/island"
)

// What a request means when it leaves something out.
const (
	defaultSize        = 128
	defaultMutation    = "0.001"
	defaultSizes       = "4,8,16,32,64,128,256"
	defaultMutations   = "0.0001,0.001,0.01"
	exampleImmigration = "0.1"
)

// The descriptions of the mainland's options, in the chat and the terminal.
const (
	immigrationHelp = "Chance that a coastal plant gives way to a mainland seedling in a step, such as 0.1 (default: 0)"
	mainlandHelp    = "How diverse the mainland is: its θ, up to 10,000 (default: 10)"
)

// source reads a request's immigration and mainland, either of which may be empty.
func (r *reader) source(immigration, mainland string) (rate, diversity float64) {
	rate = rateKind.one(r, "immigration", cmp.Or(immigration, "0"))
	diversity = readOne(r, "mainland", cmp.Or(mainland, strconv.Itoa(island.DefaultMainland)), readDiversity, diversityText)
	if rate > 0 {
		return rate, diversity
	}
	if immigration == "" && mainland != "" {
		r.err = cmp.Or(r.err, errors.New("nothing comes from a mainland without immigration: give that too, such as "+exampleImmigration))
	}
	return 0, 0
}

// diversityText writes the mainland's θ so that it reads back the same.
func diversityText(diversity float64) string {
	text := strconv.FormatFloat(diversity, 'g', -1, 64)
	if pointedThousands.MatchString(text) {
		text += "0"
	}
	return text
}

// count reads a whole number that is not a size.
func (r *reader) count(name, typed string) int64 {
	return readOne(r, name, typed, readCount, func(n int64) string { return strconv.FormatInt(n, 10) })
}

// experiment reads the options of a run that are text in both the chat and the terminal.
func (r *reader) experiment(mutation, immigration, mainland string) island.Experiment {
	e := island.Experiment{Size: defaultSize, Start: island.Both, Steps: island.ToEquilibrium}
	e.Mutation = rateKind.one(r, "mutation", cmp.Or(mutation, defaultMutation))
	e.Immigration, e.Mainland = r.source(immigration, mainland)
	return e
}

// study is to a study what experiment is to a run.
func (r *reader) study(sizes, mutations, immigration, mainland string) island.Study {
	s := island.Study{Sizes: sizeKind.list(r, "size", cmp.Or(sizes, defaultSizes))}
	s.Immigration, s.Mainland = r.source(immigration, mainland)
	if mutations == "" && s.Immigration > 0 {
		mutations = "0," + defaultMutations // the textbook's island has none
	}
	s.Mutations = rateKind.list(r, "mutation", cmp.Or(mutations, defaultMutations))
	return s
}

// sourceParameters lists the mainland's options as they would be typed, if there is one.
func sourceParameters(immigration, mainland float64) string {
	if immigration == 0 {
		return ""
	}
	return fmt.Sprintf(" · immigration %s · mainland %s", rateText(immigration), diversityText(cmp.Or(mainland, island.DefaultMainland)))
}

// runParameters lists an experiment's options as they would be typed.
func runParameters(e island.Experiment) string {
	steps := ""
	if e.Steps != island.ToEquilibrium {
		steps = fmt.Sprintf(" · steps %d", e.Steps)
	}
	return fmt.Sprintf("size %d · mutation %s%s · start %s%s · seed %d",
		e.Size, rateText(e.Mutation), sourceParameters(e.Immigration, e.Mainland), e.Start, steps, e.Seed)
}

// studyParameters lists a study's options as they would be typed.
func studyParameters(s island.Study) string {
	islands := ""
	if s.Islands > 0 {
		islands = fmt.Sprintf(" · islands %d", s.Islands)
	}
	return fmt.Sprintf("sizes %s · mutations %s%s%s · seed %d",
		sizeKind.text(s.Sizes), rateKind.text(s.Mutations), sourceParameters(s.Immigration, s.Mainland), islands, s.Seed)
}
