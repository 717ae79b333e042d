package canvas

import (
	"math"
)

// An Axis maps values to fractions of a chart's width or height.
type Axis struct {
	Low, High float64
	Log       bool
	Ticks     []float64
	percent   bool // values are shares of 1
}

// LogAxis spans the values with a little room, and marks at most so many round numbers.
func LogAxis(low, high float64, most int) Axis {
	room := max(1.3, math.Pow(high/low, 0.05))
	a := Axis{Low: low / room, High: high * room, Log: true}
	if a.High/a.Low < 4 {
		a.Low, a.High = a.Low/1.6, a.High*1.6
	}
	first, last := int(math.Floor(math.Log10(a.Low))), int(math.Ceil(math.Log10(a.High)))
	mark := func(every int, multiples ...float64) {
		a.Ticks = nil
		for power := first; power <= last; power++ {
			for _, m := range multiples {
				if v := m * math.Pow10(power); power%every == 0 && v >= a.Low && v <= a.High {
					a.Ticks = append(a.Ticks, v)
				}
			}
		}
	}
	mark(1, 1, 2, 5)
	if len(a.Ticks) > most {
		mark(1, 1, 3)
	}
	for every := 1; len(a.Ticks) > most; every++ {
		mark(every, 1)
	}
	return a
}

// CountLogAxis is a LogAxis for what cannot be less than 1.
func CountLogAxis(low, high float64, most int) Axis {
	a := LogAxis(low, high, most)
	for len(a.Ticks) > 0 && a.Ticks[0] < 1 {
		a.Ticks = a.Ticks[1:]
	}
	return a
}

// linearAxis marks the multiples of a step, of which low must be one.
func linearAxis(low, high, step float64) Axis {
	a := Axis{Low: low, High: high}
	for i := math.Round(low / step); i*step <= high; i++ {
		a.Ticks = append(a.Ticks, i*step)
	}
	return a
}

// RoundAxis runs between round numbers that take in low and high.
func RoundAxis(low, high float64) Axis {
	step := roundStep((high - low) / 5)
	return linearAxis(math.Floor(low/step)*step, math.Ceil(high/step)*step, step)
}

// CountAxis runs from zero to high, and marks whole numbers in at most so many steps.
func CountAxis(high, steps float64) Axis {
	return linearAxis(0, high, max(roundStep(high/steps), 1))
}

// fraction is where a value lies along the axis; what lies beyond is held at the end.
func (a Axis) fraction(v float64) float64 {
	v = min(max(v, a.Low), a.High)
	if a.Log {
		return math.Log(v/a.Low) / math.Log(a.High/a.Low)
	}
	return (v - a.Low) / (a.High - a.Low)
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
func (a Axis) label(v float64) string {
	if a.percent {
		return Short(100*v) + "%"
	}
	return Short(v)
}

// ChanceAxis runs from no chance to a round one that takes in high.
func ChanceAxis(high float64) Axis {
	a := RoundAxis(0, high)
	a.percent = true
	return a
}
