package island

import (
	"math"
	"time"
)

// What the parts of the work take, in nanoseconds on one core of a recent
// server. They are fixed, so that every host allows the same requests.
const (
	plantCost    = 0.25 // to copy one plant
	coastCost    = 2    // more, for one on the coast
	mutationCost = 20
	censusCost   = 3   // to count one plant
	rankCost     = 200 // to sort one species
	traceCost    = 500 // to begin and end tracing an island
)

// Cost predicts how long a valid experiment keeps one core busy.
func (e Experiment) Cost() time.Duration { return duration(e.cost()) }

// Cost predicts how long a valid study would keep one core busy.
func (s Study) Cost() time.Duration { return duration(s.cost()) }

func duration(nanoseconds float64) time.Duration { return time.Duration(min(nanoseconds, never)) }

func (e Experiment) cost() float64 {
	area, steps := float64(e.Size*e.Size), e.planned()
	species := area * min(1, movesPerPlant(e.Size, e.Mutation)*(e.Mutation+1/float64(steps+1)))
	return float64(steps)*e.stepCost() + float64(censuses(steps))*area*censusCost + species*rankCost + e.comparison().cost()
}

func (e Experiment) stepCost() float64 {
	side := float64(e.Size)
	return 50 + side*(side+8)*plantCost + 4*side*coastCost + side*side*e.Mutation*mutationCost
}

func (s Study) cost() float64 {
	total := 0.0
	for _, size := range s.sizes() {
		for _, mutation := range s.mutations() {
			moves := movesPerPlant(size, mutation)
			island := traceCost + float64(size*size)*moves*(float64(moveCost(size))+mutation*mutationCost)
			total += float64(s.islands(size)) * island
		}
	}
	return total
}

// moveCost is what it takes to move one lineage back a step. Small islands are
// mostly coast, and large ones outgrow the CPU's caches.
func moveCost(size int) int64 {
	if size <= 32 {
		return 6
	}
	return 4 + int64(max(0, size-1024)/200)
}

// movesPerPlant is about how many steps back a lineage goes before it merges
// or ends. On a small island its size, not mutation, cuts the wandering short.
func movesPerPlant(size int, mutation float64) float64 {
	l := ln(4.8 / (mutation + 0.5/meetingTime(size)))
	return max(1, l*l/math.Pi)
}
