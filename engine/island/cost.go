package island

import (
	"math"
	"slices"
	"time"
)

// What the parts of the work take, in nanoseconds on one core of a recent
// server. A Pace scales them to the machine at hand.
const (
	plantCost    = 0.25 // to copy one plant
	coastCost    = 2    // more, for one on the coast
	mutationCost = 20
	seedlingCost = 14
	censusCost   = 3   // to count one plant
	rankCost     = 200 // to sort one species
	traceCost    = 500 // to begin and end tracing an island
)

// Cost predicts how long a valid experiment keeps one core of a recent server busy.
func (e Experiment) Cost() time.Duration { return duration(e.cost()) }

// Cost predicts how long a valid study would keep one core of a recent server busy.
func (s Study) Cost() time.Duration { return duration(s.cost()) }

func duration(nanoseconds float64) time.Duration { return time.Duration(min(nanoseconds, never)) }

func (e Experiment) cost() float64 {
	h, steps := e.habitat(), e.planned()
	counted := h.area() + farthestSeedling*h.diversity
	return float64(steps)*e.stepCost() + float64(censuses(steps))*counted*censusCost + e.species()*rankCost + e.comparison().cost()
}

// species is about how many the island ends with from the distinct start, or somewhat more.
func (e Experiment) species() float64 {
	h := e.habitat()
	immigrants := min(farthestSeedling*h.diversity, float64(h.coast())*h.immigration*movesPerPlant(h))
	return min(h.area(), immigrants+h.area()*movesPerPlant(h)*(e.Mutation+1/(float64(e.planned())+1)))
}

func (e Experiment) stepCost() float64 {
	side := float64(e.Size)
	return 50 + side*(side+8)*plantCost + 4*side*(coastCost+e.Immigration*seedlingCost) + side*side*e.Mutation*mutationCost
}

func (s Study) cost() float64 {
	total := 0.0
	for _, h := range s.habitats() {
		island := traceCost + h.area()*movesPerPlant(h)*(float64(moveCost(h))+h.mutation*mutationCost)
		total += float64(s.islands(h.size)) * island
	}
	return total
}

// moveCost is what it takes to move one lineage back a step. Small islands are
// mostly coast, and large ones outgrow the CPU's caches.
func moveCost(h habitat) int64 {
	cost := 4 + int64(max(0, h.size-1024)/200)
	if h.size <= 32 {
		cost = 6
	}
	if h.open() {
		cost++
	}
	return cost
}

// movesPerPlant is about how many steps back a lineage goes before it merges
// or ends. On a small island its size, not mutation, cuts the wandering short.
func movesPerPlant(h habitat) float64 {
	l := ln(4.8 / (h.endingRate() + 0.5/meetingTime(h.size)))
	return max(1, l*l/math.Pi)
}

// What the parts of the work hold, in bytes.
const (
	fixedBytes    = 1 << 20
	plantBytes    = 19 // on the grid, in the census and on the final map
	mutantBytes   = 5
	speciesBytes  = 21
	mainlandBytes = 24 // for each of its species
	lineageBytes  = 13
	batchBytes    = 12 << 10
	sampleBytes   = 12
)

// Memory predicts the bytes that a valid experiment allocates on a number of
// cores. It counts on no garbage being collected, so the peak is no higher.
func (e Experiment) Memory(cores int) int64 {
	h := e.habitat()
	forward := h.area()*(plantBytes+h.mutation*mutantBytes) + e.species()*speciesBytes + farthestSeedling*h.diversity*mainlandBytes
	return int64(forward) + e.comparison().Memory(cores)
}

// Memory is to a valid study what [Experiment.Memory] is to an experiment.
func (s Study) Memory(cores int) int64 {
	side := int64(slices.Max(s.Sizes)) + 2
	total := fixedBytes + int64(s.workers(cores))*side*side*lineageBytes
	for _, h := range s.habitats() {
		total += int64(min(s.islands(h.size), batchesPerCell)) * batchBytes
		if s.Raw {
			total += int64(s.islands(h.size)) * sampleBytes
		}
	}
	return total
}
