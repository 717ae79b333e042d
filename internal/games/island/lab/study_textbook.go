package lab

import (
	"fmt"
	"math"
	"strings"

	"github.com/saloon/saloon/engine/island"
)

// nearTextbook is how far a fitted slope may be from the textbook's and still be called near it.
const nearTextbook = 0.05

// textbookFit compares the line through the least mutation rate's islands with the textbook's slope.
func (r studyReport) textbookFit() string {
	fit := r.Fits[0]
	switch miss := fit.Value - r.Textbook.Exponent; {
	case fit.SE > nearTextbook && math.Abs(miss) < nearTextbook+3*fit.SE:
		return "too uncertain to set against"
	case math.Abs(miss) <= nearTextbook:
		return "near"
	case miss > 0 && miss <= 2*nearTextbook:
		return "a little above"
	case miss > 0:
		return "above"
	}
	return "below"
}

// endSlopes returns the slopes against area on the smallest and the largest islands, at the least mutation rate.
func (r studyReport) endSlopes() (first, last island.Slope) {
	return r.Area.Slopes[0], r.Area.Slopes[len(r.Area.Slopes)-len(r.Mutations)]
}

// bends reports whether those two surely differ, so that no one power of area fits.
func (r studyReport) bends() bool {
	if len(r.Sizes) < 3 {
		return false
	}
	first, last := r.endSlopes()
	return math.Abs(first.Value-last.Value) > max(nearTextbook, 3*math.Hypot(first.SE, last.SE))
}

// textbookAnswer says how the slope against area compares with 0.25, and why a closed island differs.
func (r studyReport) textbookAnswer() answer {
	a := answer{Question: "Is the slope the textbook's 0.25?", Brief: "Cannot tell", Detail: "A slope takes at least two sizes."}
	if len(r.Fits) == 0 {
		return a
	}
	rates := len(r.Mutations)
	a.Brief = fmt.Sprintf("It is %.2f at mutation %s, %s 0.25", r.Fits[0].Value, shortRate(r.Mutations[0]), r.textbookFit())
	a.Detail = fmt.Sprintf("One line through log species against log area, from size %d to %d, has a slope of %s at mutation %s",
		r.Sizes[0], r.Sizes[len(r.Sizes)-1], measureText(r.Fits[0]), rateText(r.Mutations[0]))
	if rates > 1 {
		a.Detail += fmt.Sprintf(", and %s at mutation %s", measureText(r.Fits[rates-1]), rateText(r.Mutations[rates-1]))
	}
	a.Detail += ". "
	if len(r.Sizes) > 2 {
		first, last := r.endSlopes()
		a.Detail += fmt.Sprintf("Size by size at mutation %s, it goes from %s on the smallest islands to %s on the largest",
			rateText(r.Mutations[0]), measureText(first.Estimate), measureText(last.Estimate))
		if r.bends() {
			a.Detail += ", so the curve bends and is no power law"
			a.Brief = fmt.Sprintf("On average %.2f, %s 0.25, but it bends", r.Fits[0].Value, r.textbookFit())
			if r.Study.Immigration == 0 { // one line could then have any slope, by the choice of sizes
				a.Brief = fmt.Sprintf("No, it goes from %.2f to %.2f as islands grow", first.Value, last.Value)
			}
		}
		a.Detail += ". "
	}
	a.Detail = strings.TrimSpace(a.Detail) + "\n\n" + whyClosedDiffers(r.Study)
	return a
}

func whyClosedDiffers(s island.Study) string {
	if s.Immigration == 0 {
		return "A closed island gets species only by mutation, and every plant can mutate, so on a big one they grow in step with area. " +
			"The textbook's islands get theirs from a mainland: try immigration " + exampleImmigration + " with mutation 0."
	}
	return "Seedlings land only on the coast, and more and more are of species already there, so more area adds few. " +
		"A closed island differs: it gets species only by mutation, and every plant can mutate, so on a big one they grow in step with area."
}
