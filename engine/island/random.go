package island

import (
	"math"
	"math/bits"
)

// A source is Wang Yi's wyrand generator. The generators of math/rand would
// cost more than the rest of a step, and this one is five instructions that
// the assembly kernel can repeat exactly. It is a value, so that hot loops
// keep it in a register.
type source uint64

const (
	sourceStride = 0xa0761d6478bd642f
	sourceMask   = 0xe7037ed1a0b428db
)

// newSource returns the stream that these keys name.
func newSource(keys ...uint64) source {
	var word uint64
	for _, key := range keys {
		_, word = source(word ^ key).next()
		_, word = source(word).next()
	}
	return source(word)
}

// next returns the advanced source and 64 random bits.
func (s source) next() (source, uint64) {
	s += sourceStride
	hi, lo := bits.Mul64(uint64(s), uint64(s)^sourceMask)
	return s, hi ^ lo
}

// IntN advances the source and returns a number from 0 to n-1. Its bias is under n in 2⁶⁴.
func (s *source) IntN(n int) int {
	var word uint64
	*s, word = s.next()
	pick, _ := bits.Mul64(word, uint64(n))
	return int(pick)
}

// uniform makes of random bits a number between 0 and 1, and never either.
func uniform(word uint64) float64 { return float64(int64(word>>11|1)) / (1 << 53) }

// never is a gap longer than any run.
const never = 1 << 62

// A mutator draws the gaps between mutations, so that the plants which do not
// mutate cost nothing.
type mutator struct {
	random source
	scale  float64 // 1 / ln(1 - mutation), or -Inf for no mutation
}

func newMutator(mutation float64, random source) mutator {
	switch {
	case mutation == 0:
		return mutator{random, math.Inf(-1)}
	case mutation == 1:
		return mutator{random, 0}
	case mutation < 0.25: // where 1 - mutation would lose digits
		return mutator{random, 1 / lnRatio(mutation/(mutation-2))}
	}
	return mutator{random, 1 / ln(1-mutation)}
}

// gap returns how many plants are passed over before the next one mutates.
func (m *mutator) gap() int64 {
	var word uint64
	m.random, word = m.random.next()
	if gap := ln(uniform(word)) * m.scale; gap < never {
		return int64(gap)
	}
	return never
}

// ln is the natural logarithm of a positive number, good to 12 digits.
// Unlike math.Log, it gives the same bits on every architecture.
//
// Here and throughout the package, a product is wrapped in float64() before it
// is added to anything. That forbids the fused multiply-add of some CPUs,
// which rounds differently.
func ln(x float64) float64 {
	const halfRoot2 = 0x3fe6a09e667f3bcd // the bits of √½
	exponent := int64(math.Float64bits(x)-halfRoot2) >> 52
	f := math.Float64frombits(math.Float64bits(x) - uint64(exponent)<<52) // from √½ to √2
	return float64(float64(exponent)*math.Ln2) + lnRatio((f-1)/(f+1))
}

// lnRatio is ln((1+s) / (1-s)) by its power series, for s within 0.18 of zero.
func lnRatio(s float64) float64 {
	z := float64(s * s)
	sum := 2.0/13 + float64(z*(2.0/15))
	sum = 2.0/11 + float64(z*sum)
	sum = 2.0/9 + float64(z*sum)
	sum = 2.0/7 + float64(z*sum)
	sum = 2.0/5 + float64(z*sum)
	sum = 2.0/3 + float64(z*sum)
	return float64(s * (2 + float64(z*sum)))
}
