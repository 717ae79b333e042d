package sevens

import (
	"context"
	"math"
	"math/rand/v2"
)

// A Sample is the outcome of many games: element s counts those that scored s.
// The last element belongs to the best score.
type Sample []int64

// Simulate plays games from a seed, which gives the same sample on every CPU.
// About once a million games it calls progress, if that is not nil, with the
// number played, and stops if the context has ended.
func Simulate(ctx context.Context, games int64, seed uint64, progress func(played int64)) (Sample, error) {
	// Each random byte is one roll. The four bytes above 7 × 36 would favour
	// some rolls, so they score nothing and end nothing.
	const seven = -1
	var points [256]int
	for b := range 7 * 36 {
		points[b] = rollOf(b % 36).Points()
		if points[b] == 0 {
			points[b] = seven
		}
	}

	var sample Sample
	random := rand.NewPCG(seed, 0)
	played, score := int64(0), 0
	for words := 1; played < games; words++ {
		word := random.Uint64()
		for i := 0; i < 8 && played < games; i, word = i+1, word>>8 {
			if p := points[uint8(word)]; p != seven {
				score += p
				continue
			}
			for len(sample) <= score {
				sample = append(sample, 0)
			}
			sample[score]++
			played, score = played+1, 0
		}
		if words%(1<<20) == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if progress != nil {
				progress(played)
			}
		}
	}
	return sample, nil
}

// Games returns the number of games played.
func (s Sample) Games() (games int64) {
	for _, n := range s {
		games += n
	}
	return games
}

// Best returns the highest score.
func (s Sample) Best() int { return len(s) - 1 }

// Mean returns the mean score.
func (s Sample) Mean() float64 {
	var total int64
	for score, n := range s {
		total += int64(score) * n
	}
	return float64(total) / float64(s.Games())
}

// StandardError returns the standard error of the mean, from the sample's own
// spread. A single game has no spread, so the exact variance stands in for it.
func (s Sample) StandardError() float64 {
	games, mean := float64(s.Games()), s.Mean()
	if games < 2 {
		return math.Sqrt(Variance())
	}
	var squares float64
	for score, n := range s {
		off := float64(score) - mean
		// The conversion forbids a fused multiply-add, which differs between CPUs.
		squares += float64(float64(n) * off * off)
	}
	return math.Sqrt(squares / (games - 1) / games)
}
