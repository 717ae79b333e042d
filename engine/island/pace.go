package island

import (
	"context"
	"time"
)

// A Pace says how many times longer than [Experiment.Cost] and [Study.Cost]
// one machine takes over each method.
type Pace struct {
	Forward, Backward float64
}

// MeasurePace runs each method for about a millisecond under a stopwatch,
// several times. It keeps the quickest, which other work disturbed least.
func MeasurePace(stopwatch func(work func()) time.Duration) Pace {
	const trials, steps = 5, 200
	e := Experiment{Size: 128, Mutation: 0.001}
	s := Study{Sizes: []int{e.Size}, Mutations: []float64{e.Mutation}, Islands: 1}
	g, t := newGrid(e.habitat(), 0), newTracer(e.Size, &meter{})
	forward, backward := time.Duration(never), time.Duration(never)
	for range trials {
		forward = min(forward, stopwatch(func() {
			for range steps {
				g.step()
			}
		}))
		backward = min(backward, stopwatch(func() {
			_ = t.trace(context.Background(), e.habitat(), newSource(0), &ancestry{}) // only its context could stop it
		}))
	}
	return Pace{float64(forward) / (steps * e.stepCost()), float64(backward) / s.cost()}
}

// Experiment predicts how long a valid experiment keeps one core busy at this pace.
func (p Pace) Experiment(e Experiment) time.Duration {
	backward := e.comparison().cost()
	return duration((e.cost()-backward)*p.Forward + backward*p.Backward)
}

// Study predicts how long a valid study keeps one core busy at this pace.
func (p Pace) Study(s Study) time.Duration { return duration(s.cost() * p.Backward) }
