package poker

import (
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/floats"
)

// A sequence has a chance for each whole number from low upward, and 0 for any other.
type sequence struct {
	low    int64
	values []float64
}

func certainly(n int64) sequence { return sequence{n, []float64{1}} }

// end returns the number after the last.
func (s sequence) end() int64 { return s.low + int64(len(s.values)) }

func (s sequence) at(n int64) float64 {
	if i := uint64(n - s.low); i < uint64(len(s.values)) {
		return s.values[i]
	}
	return 0
}

// split cuts the sequence before a number.
func (s sequence) split(n int64) (below, from sequence) {
	i := min(max(n-s.low, 0), int64(len(s.values)))
	return sequence{s.low, s.values[:i]}, sequence{s.low + i, s.values[i:]}
}

// mirrored returns the sequence of the negatives.
func (s sequence) mirrored() sequence {
	values := slices.Clone(s.values)
	slices.Reverse(values)
	return sequence{1 - s.end(), values}
}

// overlap returns the values of two sequences where both have some, once the other is moved up by a shift.
func (s sequence) overlap(other sequence, shift int64) (these, those []float64) {
	low, end := max(s.low, other.low+shift), min(s.end(), other.end()+shift)
	if low >= end {
		return nil, nil
	}
	return s.values[low-s.low : end-s.low], other.values[low-shift-other.low : end-shift-other.low]
}

// add adds a multiple of another sequence, moved up by a shift, as far as this one reaches.
func (s sequence) add(other sequence, shift int64, times float64) {
	these, those := s.overlap(other, shift)
	floats.AddScaled(these, times, those)
}

// widened returns a copy that has values from low to end too.
func (s sequence) widened(low, end int64) sequence {
	if len(s.values) > 0 {
		low, end = min(low, s.low), max(end, s.end())
	}
	wide := sequence{low, make([]float64, max(end-low, 0))}
	wide.add(s, 0, 1)
	return wide
}

func (s sequence) plus(other sequence) sequence {
	if len(other.values) == 0 {
		return s
	}
	sum := s.widened(other.low, other.end())
	sum.add(other, 0, 1)
	return sum
}

// trimmed drops from each end the values that are too small to matter, or to tell from the rounding of the largest.
func (s sequence) trimmed() sequence {
	least := 1e-17
	for _, v := range s.values {
		if v*1e-14 > least {
			least = v * 1e-14
		}
	}
	for len(s.values) > 0 && math.Abs(s.values[0]) < least {
		s.low, s.values = s.low+1, s.values[1:]
	}
	for len(s.values) > 0 && math.Abs(s.values[len(s.values)-1]) < least {
		s.values = s.values[:len(s.values)-1]
	}
	return s
}

// A kernel is a sequence that others are convolved with, often many times.
type kernel struct {
	sequence
	terms int // how many values are not 0
	// spectra has its Fourier transform at each size so far.
	spectra map[int][]complex128
}

func newKernel(s sequence) *kernel {
	return &kernel{s, floats.Count(func(v float64) bool { return v != 0 }, s.values), map[int][]complex128{}}
}

// A convolver keeps a Fourier transform of each size so far.
type convolver map[int]*fourier.FFT

// transformCost is the time of a convolution by transforms, for each value and in multiplications of a direct one.
const transformCost = 150

// convolve returns the sequence of the sums of two independent numbers.
func (c convolver) convolve(s sequence, k *kernel) sequence {
	if len(s.values) == 0 {
		return s
	}
	n := len(s.values) + len(k.values) - 1
	if k.terms*len(s.values) <= transformCost*n {
		sum := sequence{s.low + k.low, make([]float64, n)}
		for i, v := range k.values {
			if v != 0 {
				sum.add(s, k.low+int64(i), v)
			}
		}
		return sum.trimmed()
	}
	size := transformSize(n)
	if c[size] == nil {
		c[size] = fourier.NewFFT(size)
	}
	values := make([]float64, size)
	if k.spectra[size] == nil {
		floats.ScaleTo(values[:len(k.values)], 1/float64(size), k.values)
		k.spectra[size] = c[size].Coefficients(nil, values)
		clear(values)
	}
	copy(values, s.values)
	spectrum := c[size].Coefficients(nil, values)
	for i, factor := range k.spectra[size] {
		spectrum[i] *= factor
	}
	return sequence{s.low + k.low, c[size].Sequence(values, spectrum)[:n]}.trimmed()
}

// transformSize returns the least power of two, or three quarters of one, that is at least n.
func transformSize(n int) int {
	size := 1 << bits.Len(uint(n-1))
	if size/4*3 >= n {
		return size / 4 * 3
	}
	return size
}
