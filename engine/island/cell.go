package island

import (
	"math"
	"math/big"
)

// An Estimate is a measured value and its standard error.
type Estimate struct {
	Value float64 `json:"value"`
	SE    float64 `json:"se"`
}

// A Cell sums up islands of one size and mutation rate at equilibrium.
type Cell struct {
	Size     int
	Mutation float64
	Islands  int
	// Immigration and Mainland are zero for a closed island.
	Immigration, Mainland float64

	// Species is the mean number on an island, and SD its spread between islands.
	Species Estimate
	SD      float64
	// FromSingle and FromDistinct are the steps that the mean number of
	// species takes to come within 1% of equilibrium from each start.
	FromSingle, FromDistinct Estimate
	// Classes are the mean numbers of species with 1 plant, 2 to 3, 4 to 7, and so on.
	Classes []Estimate
	// Singletons is the share of all species that are a single plant.
	Singletons Estimate
	// Samples describe each island in turn, if the study asked for them.
	Samples []Sample
}

// A Sample is one island at equilibrium.
type Sample struct {
	Species    int32
	Singletons int32 // the species that are a single plant
	Largest    int32 // the plants of the commonest species
}

// A tally adds up islands. It holds only integers, so that no rounding
// depends on the order in which they were added.
type tally struct {
	islands, species int64
	squares          big.Int // of each island's species
	classes          [maxClasses]int64
	// short and over hold, by checkpoint, how far the single start is below
	// equilibrium and the distinct start above it.
	short, over []int64
}

func (t *tally) add(a *ancestry) {
	species := int64(a.species)
	t.islands++
	t.species += species
	t.squares.Add(&t.squares, big.NewInt(species*species))
	for i, n := range a.classes {
		t.classes[i] += int64(n)
	}
	t.grow(len(a.past))
	for i, c := range a.past {
		t.short[i] += species - int64(c.Single)
		t.over[i] += int64(c.Distinct) - species
	}
}

func (t *tally) merge(other *tally) {
	t.islands += other.islands
	t.species += other.species
	t.squares.Add(&t.squares, &other.squares)
	for i, n := range other.classes {
		t.classes[i] += n
	}
	t.grow(len(other.short))
	for i := range other.short {
		t.short[i] += other.short[i]
		t.over[i] += other.over[i]
	}
}

func (t *tally) grow(checkpoints int) {
	for len(t.short) < checkpoints {
		t.short, t.over = append(t.short, 0), append(t.over, 0)
	}
}

func (t *tally) variance() float64 {
	n, sum := big.NewInt(t.islands), big.NewInt(t.species)
	spread := n.Mul(n, &t.squares)
	scaled, _ := spread.Sub(spread, sum.Mul(sum, sum)).Float64()
	return scaled / float64(t.islands*(t.islands-1))
}

// settlingTime returns the step from which a gap, summed over the islands at
// each checkpoint, stays within 1% of their species. Past its last checkpoint
// a gap is zero. With a mainland it can change sign, as the founder lingers.
func (t *tally) settlingTime(gaps []int64) float64 {
	goal, settled := float64(t.species)/100, 0.0
	for i, step := 0, int64(0); i < len(gaps); i, step = i+1, nextCheckpoint(step) {
		before, after := float64(gaps[i]), 0.0
		if i+1 < len(gaps) {
			after = float64(gaps[i+1])
		}
		if math.Abs(before) > goal && math.Abs(after) <= goal {
			settled = float64(step) + float64(nextCheckpoint(step)-step)*(before-math.Copysign(goal, before))/(before-after)
		}
	}
	return settled
}

func newCell(h habitat, parts []tally) Cell {
	var all tally
	allBut := make([]tally, len(parts))
	for i := range parts {
		all.merge(&parts[i])
		for j := range allBut {
			if j != i {
				allBut[j].merge(&parts[i])
			}
		}
	}
	// jackknife takes a statistic's error from how it moves as each part is left out.
	jackknife := func(statistic func(*tally) float64) Estimate {
		value, squares := statistic(&all), 0.0
		for i := range allBut {
			d := statistic(&allBut[i]) - value
			squares += float64(d * d)
		}
		return Estimate{value, math.Sqrt(squares * float64(len(parts)-1) / float64(len(parts)))}
	}

	n := float64(all.islands)
	c := Cell{
		Size: h.size, Mutation: h.mutation, Immigration: h.immigration, Mainland: h.diversity, Islands: int(all.islands),
		Species:      Estimate{float64(all.species) / n, math.Sqrt(all.variance() / n)},
		SD:           math.Sqrt(all.variance()),
		FromSingle:   jackknife(func(t *tally) float64 { return t.settlingTime(t.short) }),
		FromDistinct: jackknife(func(t *tally) float64 { return t.settlingTime(t.over) }),
		Singletons:   jackknife(func(t *tally) float64 { return float64(t.classes[0]) / float64(t.species) }),
	}
	for i, left := 0, all.species; left > 0; i++ {
		left -= all.classes[i]
		c.Classes = append(c.Classes, jackknife(func(t *tally) float64 { return float64(t.classes[i]) / float64(t.islands) }))
	}
	return c
}
