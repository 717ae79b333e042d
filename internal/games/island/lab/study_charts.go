package lab

import (
	"github.com/saloon/saloon/internal/canvas"
)

// figure returns a chart for each of the study's questions. The first is the one that the headline answers.
func (r studyReport) figure() figure {
	of := func(key string, a answer, alt string, draw func(canvas.Sheet, string)) chart {
		return chart{key: key, question: a.Question, brief: a.Brief, title: a.Question + " " + a.Brief, detail: a.Detail, alt: alt, draw: draw}
	}
	a, root, textbook := r.answers(), claim{0.5, "√area"}, claim{0.25, "textbook"}
	f := figure{parameters: studyParameters(r.Study), charts: []chart{
		of("area", a[0], "A log-log chart of species against area, with lines for the square root and the textbook's slope.", r.byArea(textbook, root).drawSpecies),
		of("textbook", r.textbookAnswer(), "A chart of the local slope against area, with levels at 0.25 and 0.5.", r.byArea(textbook, root).drawSlopes),
		of("mutation", a[1], "A log-log chart of species against mutation, with a line for proportion.", r.byMutation().drawSpecies),
		of("time", a[2], "A chart of the steps to equilibrium from each start.", r.drawTime),
		of("populations", a[3], "A bar chart of species by their number of plants.", r.drawPopulations),
	}}
	oneSize, oneRate := len(r.Area.Slopes) == 0, len(r.Mutation.Slopes) == 0
	f.charts[0].empty, f.charts[1].empty, f.charts[2].empty = oneSize, oneSize, oneRate
	f.extras = []chart{{title: "The slope against mutation", empty: oneRate, draw: r.byMutation().drawSlopes}}
	switch first := &f.charts[0]; {
	case oneSize && oneRate:
		*first, f.charts[4] = f.charts[4], *first
	case oneSize:
		*first, f.charts[2] = f.charts[2], *first
	case r.Study.Immigration > 0:
		*first, f.charts[1] = f.charts[1], *first
	}
	return f
}
