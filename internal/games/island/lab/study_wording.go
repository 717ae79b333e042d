package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// A studyReport is a study with its findings.
type studyReport struct {
	Study island.Study
	*island.Findings
}

// An answer settles one of a study's questions, in brief and with figures.
type answer struct {
	Question string `json:"question"`
	Brief    string `json:"answer"`
	Detail   string `json:"detail"`
}

// islands is how many were drawn in all.
func (r studyReport) islands() int64 {
	var n int64
	for _, c := range r.Cells {
		n += int64(c.Islands)
	}
	return n
}

// headline is the main finding, or says that the data cannot tell.
func (r studyReport) headline() string {
	switch {
	case r.Study.Immigration > 0 && r.bends():
		first, last := r.endSlopes()
		return fmt.Sprintf("With a mainland and mutation %s, the slope of species against area goes from %.2f to %.2f as islands grow, and averages %.2f, %s the textbook's 0.25",
			rateText(r.Mutations[0]), first.Value, last.Value, r.Fits[0].Value, r.textbookFit())
	case r.Study.Immigration > 0 && len(r.Fits) > 0:
		return fmt.Sprintf("With a mainland, species grow as area to the power %.2f at mutation %s, %s the textbook's 0.25", r.Fits[0].Value, rateText(r.Mutations[0]), r.textbookFit())
	case r.Area.Verdict == island.Refuted && r.endsLinear():
		return "On big islands, species grow in step with area, not with its square root"
	case r.Area.Verdict == island.Refuted:
		return "Species do not follow the square root of area"
	case r.Area.Verdict == island.Supported:
		return "Over these sizes, species follow the square root of area"
	case len(r.Area.Slopes) > 0:
		return "These data cannot tell whether species follow the square root of area"
	case r.Mutation.Verdict == island.Refuted:
		return "Species are not proportional to the mutation rate"
	case r.Mutation.Verdict == island.Supported:
		return "Over these rates, species are proportional to mutation"
	case len(r.Cells) == 1:
		return measureText(r.Cells[0].Species) + " species; one size and one rate cannot tell how that scales"
	}
	return "These data cannot tell how species depend on area or mutation"
}

// endsLinear reports whether, between the two largest sizes, the exponent is
// surely within 0.1 of 1 at some rate and surely further from it at none.
// Rates of 0 and 1 say nothing of large islands.
func (r studyReport) endsLinear() bool {
	linear := false
	for _, s := range r.Area.Slopes[len(r.Area.Slopes)-len(r.Mutations):] {
		if s.To.Mutation == 0 || s.To.Mutation == 1 {
			continue
		}
		miss := math.Abs(s.Value - 1)
		if miss-3*s.SE > 0.1 {
			return false
		}
		linear = linear || miss+3*s.SE < 0.1
	}
	return linear
}

// focus is the cell that illustrates time and populations: the largest size,
// at the rate nearest to 0.001.
func (r studyReport) focus() island.Cell {
	distance := func(c island.Cell) float64 { return max(c.Mutation/0.001, 0.001/c.Mutation) }
	return slices.MinFunc(r.Cells[len(r.Cells)-len(r.Mutations):], func(a, b island.Cell) int {
		return cmp.Compare(distance(a), distance(b))
	})
}

// answers are about area, mutation, time and populations, in that order.
func (r studyReport) answers() [4]answer {
	area := lawAnswer(r.Area, "sizes", func(s island.Slope) string {
		return fmt.Sprintf("sizes %d to %d, mutation %s", s.From.Size, s.To.Size, rateText(s.From.Mutation))
	})
	area.Question = "Are species proportional to √area?"
	mutation := lawAnswer(r.Mutation, "rates above 0", func(s island.Slope) string {
		return fmt.Sprintf("size %d, mutation %s to %s", s.From.Size, rateText(s.From.Mutation), rateText(s.To.Mutation))
	})
	mutation.Question = "Are species proportional to mutation?"
	return [4]answer{area, mutation, r.timeAnswer(), populationAnswer(r.focus())}
}

func lawAnswer(law island.PowerLaw, points string, where func(island.Slope) string) answer {
	a := answer{Brief: map[island.Verdict]string{island.Supported: "Yes, here", island.Refuted: "No", island.Inconclusive: "Cannot tell"}[law.Verdict]}
	if len(law.Slopes) == 0 {
		a.Detail = fmt.Sprintf("A slope takes at least two %s.", points)
		return a
	}
	// The ends of the range are the slopes that are most surely low and high.
	low := slices.MinFunc(law.Slopes, func(a, b island.Slope) int { return cmp.Compare(a.Value+4*a.SE, b.Value+4*b.SE) })
	high := slices.MaxFunc(law.Slopes, func(a, b island.Slope) int { return cmp.Compare(a.Value-4*a.SE, b.Value-4*b.SE) })
	a.Detail = fmt.Sprintf("That needs a log-log slope of %g throughout. ", law.Exponent)
	if low.Value < high.Value {
		a.Detail += fmt.Sprintf("It runs from %s (%s) to %s (%s).", measureText(low.Estimate), where(low), measureText(high.Estimate), where(high))
	} else {
		a.Detail += fmt.Sprintf("It is %s (%s).", measureText(low.Estimate), where(low))
	}
	if law.Verdict == island.Inconclusive {
		a.Detail += fmt.Sprintf(" To tell, take more islands, and three or more %s.", points)
	}
	return a
}

func describe(c island.Cell) string {
	return fmt.Sprintf("At size %d and mutation %s", c.Size, rateText(c.Mutation))
}

func (r studyReport) timeAnswer() answer {
	c := r.focus()
	single, distinct := twoDigits(c.FromSingle.Value), twoDigits(c.FromDistinct.Value)
	brief := chat.Counted(max(single, distinct), "step")
	if single != distinct {
		brief = fmt.Sprintf("%s to %s, by start", humanize.Comma(min(single, distinct)), brief)
	}
	a := answer{
		Question: "How long does equilibrium take?",
		Brief:    brief,
		Detail: fmt.Sprintf("%s, species come within 1%% of it in %s steps from a single species and %s from all distinct.",
			describe(c), measureText(c.FromSingle), measureText(c.FromDistinct)),
	}
	if c.Mutation > 0 && c.Immigration == 0 && c.FromSingle.Value > 1 {
		a.Detail += fmt.Sprintf(" That is %.2g and %.2g divided by the mutation rate.", c.FromSingle.Value*c.Mutation, c.FromDistinct.Value*c.Mutation)
	}
	return a
}

// twoDigits rounds a number of steps to two significant digits.
func twoDigits(steps float64) int64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Ceil(steps), 'e', 1, 64), 64)
	return int64(rounded)
}

func populationAnswer(c island.Cell) answer {
	a := answer{Question: "How do populations vary?"}
	area := c.Size * c.Size
	switch c.Species.Value {
	case 1:
		a.Brief, a.Detail = "One species has all", describe(c)+", every island drawn had a single species."
		return a
	case float64(area):
		a.Brief, a.Detail = "Every species is one plant", describe(c)+", every plant drawn was a species of its own."
		return a
	}
	median := 0
	for below := c.Classes[0].Value; below <= c.Species.Value/2; below += c.Classes[median].Value {
		median++
	}
	a.Brief = "Most have under " + chat.Counted(2<<median, "plant")
	if median == 0 {
		a.Brief = "Most are a single plant"
	}
	a.Detail = fmt.Sprintf("%s, %s%% of species are a single plant. The average species has %s, and the largest seen had at least %s.",
		describe(c), measureText(scaled(c.Singletons, 100)), chat.Counted(int(math.Round(float64(area)/c.Species.Value)), "plant"), chat.Counted(1<<(len(c.Classes)-1), "plant"))
	return a
}
