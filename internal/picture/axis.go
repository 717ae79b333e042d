package picture

import "math"

// An axis maps values to fractions of a chart's width or height.
type axis struct {
	low, high float64
	log       bool
	ticks     []float64
	percent   bool // values are shares of 1
}

// logAxis spans the values with a little room, and marks at most so many round numbers.
func logAxis(low, high float64, most int) axis {
	room := max(1.3, math.Pow(high/low, 0.05))
	a := axis{low: low / room, high: high * room, log: true}
	if a.high/a.low < 4 {
		a.low, a.high = a.low/1.6, a.high*1.6
	}
	first, last := int(math.Floor(math.Log10(a.low))), int(math.Ceil(math.Log10(a.high)))
	mark := func(every int, multiples ...float64) {
		a.ticks = nil
		for power := first; power <= last; power++ {
			for _, m := range multiples {
				if v := m * math.Pow10(power); power%every == 0 && v >= a.low && v <= a.high {
					a.ticks = append(a.ticks, v)
				}
			}
		}
	}
	mark(1, 1, 2, 5)
	if len(a.ticks) > most {
		mark(1, 1, 3)
	}
	for every := 1; len(a.ticks) > most; every++ {
		mark(every, 1)
	}
	return a
}

// countLogAxis is a logAxis for what cannot be less than 1.
func countLogAxis(low, high float64, most int) axis {
	a := logAxis(low, high, most)
	for len(a.ticks) > 0 && a.ticks[0] < 1 {
		a.ticks = a.ticks[1:]
	}
	return a
}

// linearAxis marks the multiples of a step, of which low must be one.
func linearAxis(low, high, step float64) axis {
	a := axis{low: low, high: high}
	for i := math.Round(low / step); i*step <= high; i++ {
		a.ticks = append(a.ticks, i*step)
	}
	return a
}

// roundAxis runs between round numbers that take in low and high.
func roundAxis(low, high float64) axis {
	step := roundStep((high - low) / 5)
	return linearAxis(math.Floor(low/step)*step, math.Ceil(high/step)*step, step)
}

// countAxis runs from zero to high, and marks whole numbers in at most so many steps.
func countAxis(high, steps float64) axis {
	return linearAxis(0, high, max(roundStep(high/steps), 1))
}

// fraction is where a value lies along the axis; what lies beyond is held at the end.
func (a axis) fraction(v float64) float64 {
	v = min(max(v, a.low), a.high)
	if a.log {
		return math.Log(v/a.low) / math.Log(a.high/a.low)
	}
	return (v - a.low) / (a.high - a.low)
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is at least the step.
func roundStep(step float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(step)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= step {
			return multiple * power
		}
	}
	return 10 * power
}

// label writes a value beside its mark.
func (a axis) label(v float64) string {
	if a.percent {
		return Short(100*v) + "%"
	}
	return Short(v)
}
