package island

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Findings are a study's measurements and what follows from them.
type Findings struct {
	// Sizes and Mutations are those of the study, in rising order.
	Sizes     []int
	Mutations []float64
	// Cells go by size and then by mutation rate.
	Cells []Cell
	// Area tests whether species are proportional to the square root of area,
	// and Mutation whether they are proportional to the mutation rate.
	Area, Mutation PowerLaw
	// Textbook tests the exponent of area that is often quoted for real islands, 0.25.
	Textbook PowerLaw
	// Fits holds, for each mutation rate, the slope of the least-squares line
	// through log species against log area. It is empty if there is one size.
	Fits []Estimate
}

// A Verdict is what the data say of a claim.
type Verdict string

// The verdicts.
const (
	Supported    Verdict = "supported"
	Refuted      Verdict = "refuted"
	Inconclusive Verdict = "inconclusive"
)

// A PowerLaw is the claim that species go as a given power of some quantity.
// It is judged by local slopes, because one line fitted through a curve that
// bends can have any slope that the curve passes through.
type PowerLaw struct {
	Exponent float64
	Slopes   []Slope
	// Verdict is Refuted if some slope is surely more than 0.05 from the
	// exponent, and Supported if all are surely within that, along curves of
	// at least three points. Surely means with 99% confidence for all at once.
	Verdict Verdict
}

// A Slope is the exponent that joins two neighbouring cells on log-log axes.
type Slope struct {
	From, To *Cell
	Estimate
}

const (
	slopeTolerance = 0.05
	doubt          = 0.01
)

func conclude(sizes []int, mutations []float64, cells []Cell) *Findings {
	var byArea, byMutation []Slope
	for i := range cells {
		from := &cells[i]
		if j := i + len(mutations); j < len(cells) {
			to := &cells[j]
			byArea = append(byArea, newSlope(from, to, float64(to.Size*to.Size)/float64(from.Size*from.Size)))
		}
		if (i+1)%len(mutations) != 0 && from.Mutation > 0 {
			to := &cells[i+1]
			byMutation = append(byMutation, newSlope(from, to, to.Mutation/from.Mutation))
		}
	}
	return &Findings{
		Sizes: sizes, Mutations: mutations, Cells: cells,
		Area:     judge(0.5, byArea, len(mutations)),
		Mutation: judge(1, byMutation, len(sizes)),
		Textbook: judge(0.25, byArea, len(mutations)),
		Fits:     fits(sizes, cells),
	}
}

func fits(sizes []int, cells []Cell) []Estimate {
	if len(sizes) < 2 {
		return nil
	}
	logArea := func(size int) float64 { return ln(float64(size * size)) }
	middle, squares := 0.0, 0.0
	for _, size := range sizes {
		middle += logArea(size) / float64(len(sizes))
	}
	for _, size := range sizes {
		squares += float64((logArea(size) - middle) * (logArea(size) - middle))
	}
	slopes := make([]Estimate, len(cells)/len(sizes))
	for i := range cells {
		slope, weight := &slopes[i%len(slopes)], (logArea(cells[i].Size)-middle)/squares
		slope.Value += float64(weight * ln(cells[i].Species.Value))
		slope.SE = math.Sqrt(float64(slope.SE*slope.SE) + float64(weight*weight*cells[i].relativeVariance()))
	}
	return slopes
}

// newSlope joins two cells that differ by the given factor in one quantity.
func newSlope(from, to *Cell, factor float64) Slope {
	run := ln(factor)
	rise := ln(to.Species.Value / from.Species.Value)
	return Slope{from, to, Estimate{rise / run, math.Sqrt(from.relativeVariance()+to.relativeVariance()) / run}}
}

// relativeVariance is the variance of the logarithm of the mean. A few islands
// that happen to agree prove little, so unless the model leaves nothing to
// chance, it is at least what it would be had one of them differed by one.
func (c *Cell) relativeVariance() float64 {
	se := c.Species.SE
	if c.Size > 1 && (c.Mutation > 0 || c.Immigration > 0) && c.Mutation < 1 {
		se = max(se, 1/float64(c.Islands))
	}
	relative := se / c.Species.Value
	return float64(relative * relative)
}

// judge tests an exponent against the slopes along a number of curves.
func judge(exponent float64, slopes []Slope, curves int) PowerLaw {
	law := PowerLaw{Exponent: exponent, Slopes: slopes, Verdict: Inconclusive}
	allClose := len(slopes) >= 2*curves
	for _, s := range slopes {
		student := distuv.StudentsT{Sigma: 1, Nu: float64(min(s.From.Islands, s.To.Islands) - 1)}
		margin := float64(s.SE * student.Quantile(1-doubt/float64(2*len(slopes))))
		miss := math.Abs(s.Value - exponent)
		if miss-margin > slopeTolerance {
			law.Verdict = Refuted
			return law
		}
		allClose = allClose && miss+margin <= slopeTolerance
	}
	if allClose {
		law.Verdict = Supported
	}
	return law
}
