package poker

import (
	"context"

	"gonum.org/v1/gonum/floats"
)

// A walk convolves a sequence with one step again and again. After each step it sets
// the values just under a floor, which no step can jump over, to a fixed number.
//
// What is too far above the floor to reach it within some steps takes them all in one
// convolution. The rest takes half of them at a time in the same way, down to a short run.
type walk struct {
	// depth is how far under the floor a step can land, and fill is the number put there.
	depth int64
	fill  float64
	// floor returns the floor after so many steps. It only rises, or only falls.
	floor func(steps int) int64
	// replaced is told of each value that fill replaces, and progress of the steps done.
	replaced func(steps int, at int64, value float64)
	progress func(steps int)

	run     int             // the most steps in a short run
	powers  map[int]*kernel // so many steps in one
	reaches map[int]int64   // how far down so many steps or fewer can go
	convolver
}

func (w *walk) setStep(step sequence, run int) {
	w.run, w.convolver = run, convolver{}
	w.powers = map[int]*kernel{0: newKernel(certainly(0)), 1: newKernel(step)}
	w.reaches = map[int]int64{0: 0, 1: max(-step.low, 0)}
}

func (w *walk) power(steps int) *kernel {
	if w.powers[steps] == nil {
		last := steps / 2
		if steps <= w.run { // a run needs every power, and one step has few terms
			last = 1
		}
		w.powers[steps] = newKernel(w.convolve(w.power(steps-last).sequence, w.power(last)))
		w.reaches[steps] = max(-w.powers[steps].low, w.reaches[steps-last])
	}
	return w.powers[steps]
}

// advance takes a sequence through some more steps, after those that are done.
func (w *walk) advance(ctx context.Context, s sequence, done, steps int) (sequence, error) {
	if err := ctx.Err(); err != nil {
		return s, err
	}
	all := w.power(steps)
	near, far := s.split(max(w.floor(done), w.floor(done+steps)) + w.reaches[steps])
	if len(near.values) > 0 && steps <= w.run {
		return w.shortRun(s, done, steps), nil
	}
	var err error
	for _, half := range [][2]int{{done, steps / 2}, {done + steps/2, steps - steps/2}} {
		if len(near.values) > 0 && err == nil {
			near, err = w.advance(ctx, near, half[0], half[1])
		}
	}
	w.progress(done + steps)
	return w.convolve(far, all).plus(near), err
}

// shortRun lets the sequence move as if there were no floor. It then adds, for each value
// that was to be replaced, the difference that this makes over the rest of the run.
func (w *walk) shortRun(s sequence, done, steps int) sequence {
	type change struct {
		at int64
		by float64
	}
	changes, powers := make([][]change, steps+1), make([]sequence, steps+1)
	mirrored := s.mirrored()
	for step := 1; step <= steps; step++ {
		powers[step] = w.power(step).sequence
		floor := w.floor(done + step)
		for at := floor - w.depth; at < floor; at++ {
			value := floats.Dot(powers[step].overlap(mirrored, at))
			for earlier := 1; earlier < step; earlier++ {
				for _, c := range changes[earlier] {
					value += c.by * powers[step-earlier].at(at-c.at)
				}
			}
			if value != w.fill {
				w.replaced(done+step, at, value)
				changes[step] = append(changes[step], change{at, w.fill - value})
			}
		}
	}
	floor := w.floor(done + steps)
	_, moved := w.convolve(s, w.power(steps)).split(floor)
	end := floor
	for step, made := range changes {
		if made != nil {
			end = max(end, made[len(made)-1].at+w.power(steps-step).end())
		}
	}
	moved = moved.widened(floor-w.depth, end)
	for step, made := range changes {
		for _, c := range made {
			moved.add(w.power(steps-step).sequence, c.at, c.by)
		}
	}
	for i := range w.depth {
		moved.values[i] = w.fill
	}
	return moved.trimmed()
}
