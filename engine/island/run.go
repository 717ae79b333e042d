package island

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
)

// A Start is what grows on an island at step 0.
type Start string

// The starts.
const (
	Single   Start = "single"   // one species everywhere
	Distinct Start = "distinct" // every plant its own species
	Both     Start = "both"     // the two, on the same random numbers
)

// ToEquilibrium is the value of [Experiment.Steps] that runs for as long as equilibrium takes.
const ToEquilibrium = -1

// An Experiment is one island to run forward in time.
type Experiment struct {
	Size     int     // plants along a side
	Mutation float64 // the chance that a plant founds a species in a step
	Start    Start
	Steps    int64 // or ToEquilibrium
	Seed     uint64

	// Watch, if set, is shown some sixty frames from the first step to the last.
	Watch func(Frame)

	// Immigration is the chance that a coastal plant gives way in a step to a
	// seedling from the mainland. Zero closes the island.
	Immigration float64
	// Mainland is the mainland's diversity, θ. Zero means [DefaultMainland].
	Mainland float64
}

// A Count is the number of species at one step, from each start.
type Count struct {
	Step             int64
	Single, Distinct int
}

// A Frame is the island at one step. Its slices are valid only during the call
// that it is passed to, and must not be changed.
type Frame struct {
	Count
	// Rows hold the species number of each plant from the distinct start.
	// A species keeps its number for life.
	Rows [][]uint32
	// Founder says by number whether a species was there at step 0. From the
	// single start, all founders are one species and the rest is the same.
	Founder []bool
	// Native is the lowest number that is not that of a species from the mainland.
	Native uint32
}

// A Turnover counts the species that an island has gained since step 0. Those
// that it has lost follow from these and the species that it has.
type Turnover struct {
	// Arisen counts mutations.
	Arisen int64
	// Arrived counts the times that a mainland species landed, and was absent at
	// the latest count of species. That is exact while counts are a step apart,
	// as they are at first, and an estimate afterwards.
	Arrived int64
}

// An Outcome is how an experiment ended.
type Outcome struct {
	Steps int64
	// Populations holds the plants of each living species, largest first, and
	// Map each plant's index in it, row by row. If Both starts still differ,
	// these are from the single one.
	Populations []int
	Map         []uint32
	// History samples the run, ever less often, from step 0 to the last.
	History []Count
	// Settled says that equilibrium was reached: by step SettledBy, every
	// possible start had led to the same island.
	Settled   bool
	SettledBy int64
	// Equilibrium describes other islands like this one, drawn by the backward method.
	Equilibrium Cell
	// Immigrant says of each population whether its species is from the mainland.
	Immigrant []bool
	// Turnover has an entry for each in History.
	Turnover []Turnover
}

// Classes counts the species by doubling class: those with 1 plant, 2 to 3, 4 to 7, and so on.
func (o *Outcome) Classes() []int {
	classes := make([]int, class(o.Populations[0])+1)
	for _, plants := range o.Populations {
		classes[class(plants)]++
	}
	return classes
}

const maxClasses = 27 // up to MaxSize² plants

func class(plants int) int { return bits.Len(uint(plants)) - 1 }

// Validate returns an error, fit to show to a user, if the experiment cannot be run.
func (e Experiment) Validate() error {
	if e.Start != Single && e.Start != Distinct && e.Start != Both {
		return fmt.Errorf("the start is single, distinct or both, not %q", e.Start)
	}
	if e.Steps < ToEquilibrium {
		return errors.New("steps cannot be negative")
	}
	return cmp.Or(checkSize(e.Size), checkMutation(e.Mutation), checkMainland(e.Immigration, e.Mainland))
}

func (e Experiment) habitat() habitat {
	return newHabitat(e.Size, e.Mutation, e.Immigration, e.Mainland)
}

// Run carries out the experiment, or returns the context's error if that ends first.
func (e Experiment) Run(ctx context.Context, opts Options) (*Outcome, error) {
	if err := e.Validate(); err != nil {
		return nil, err
	}
	m := &meter{total: e.cost(), report: opts.Progress}
	cells, err := e.comparison().sample(ctx, opts.Cores, m)
	if err != nil {
		return nil, err
	}
	o, err := e.forward(ctx, newGrid(e.habitat(), e.Seed), m)
	if err != nil {
		return nil, err
	}
	o.Equilibrium = cells[0]
	m.finish()
	return o, nil
}

// comparison is the study that tells where the equilibrium lies.
func (e Experiment) comparison() Study {
	islands := min(max(1<<20/(e.Size*e.Size), 6), 400)
	return Study{Sizes: []int{e.Size}, Mutations: []float64{e.Mutation}, Islands: islands, Seed: e.Seed, Immigration: e.Immigration, Mainland: e.Mainland}
}

// planned returns the steps asked for, or else a number fixed in advance
// within which all but about one island in a thousand settle. Stopping as soon
// as an island settled would favour those that have just lost a species.
func (e Experiment) planned() int64 {
	if e.Steps != ToEquilibrium {
		return e.Steps
	}
	if e.changeless() {
		return 0
	}
	if h := e.habitat(); h.open() {
		// Settling takes the last founder's lineage to end.
		rate := h.endingRate()
		return 1 + int64((ln(2+float64(6*h.area()*rate))+6.2)/rate)
	}
	// Settling takes the last two founders to meet or one of them to mutate,
	// and longer the more founders outlive their first mutations.
	rate := float64(2*e.Mutation) + 1/meetingTime(e.Size)
	founders := 2 + float64(float64(6*e.Size*e.Size)*e.Mutation)
	return 1 + int64((float64(2*ln(founders))+7)/rate)
}

// changeless reports whether the island is one species for ever, and so at equilibrium from the outset.
func (e Experiment) changeless() bool {
	return e.Start == Single && e.Mutation == 0 && e.Immigration == 0
}

// meetingTime is about how many steps two lineages wander before they meet.
func meetingTime(size int) float64 {
	return float64(size*size) * (0.7 + float64(0.75*ln(float64(size))))
}

func (e Experiment) forward(ctx context.Context, g *grid, m *meter) (*Outcome, error) {
	o := &Outcome{}
	planned := e.planned()
	end := planned
	stepsPerReport := 1 + int64(meterInterval/e.stepCost())
	for {
		species, founders := g.census()
		count := Count{Step: o.Steps, Single: species - founders + min(founders, 1), Distinct: species}
		// With a mainland even one founder matters, as another start could have made it a mainland species.
		if !o.Settled && (founders == 0 || founders == 1 && g.shore == nil || e.changeless()) {
			o.Settled, o.SettledBy = true, o.Steps
		}
		if o.Steps == end && !o.Settled && e.Steps == ToEquilibrium {
			end += planned
		}
		if e.Watch != nil && (len(o.History)%censusesPerFrame(planned) == 0 || o.Steps == end) {
			e.Watch(g.frame(count))
		}
		o.History, o.Turnover = append(o.History, count), append(o.Turnover, g.turnover())
		if o.Steps == end {
			o.Populations, o.Map, o.Immigrant = g.ranked(species, e.Start != Distinct)
			return o, nil
		}
		for next := min(nextCensus(o.Steps, planned), end); o.Steps < next; {
			steps := min(stepsPerReport, next-o.Steps)
			for range steps {
				g.step()
			}
			o.Steps += steps
			if err := m.add(ctx, float64(steps)*e.stepCost()); err != nil {
				return nil, err
			}
		}
	}
}

// nextCensus spaces counts evenly on a logarithmic axis, but never so far
// apart that the step of settling is vague.
func nextCensus(step, planned int64) int64 { return step + max(1, min(step/8, planned/100)) }

func censuses(planned int64) int {
	n := 1
	for step := int64(0); step < planned && step < never; step = nextCensus(step, planned) {
		n++
	}
	return n
}

func censusesPerFrame(planned int64) int { return 1 + censuses(planned)/70 }
