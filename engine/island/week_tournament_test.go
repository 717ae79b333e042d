package island

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A morningView is what every player sees before a dawn.
type morningView struct {
	day      int
	forecast Forecast
	surveys  [Regions]Survey
	prospect [Regions]int
	plants   []int
	spent    []Planting
	// byRank and byName add up the seeds so far, by how good their region looked and by which it was.
	byRank, byName [Regions]float64
	// crowd is how many seeds those lead one to expect in each region.
	crowd [Regions]float64
}

// yield is the part of a share that a species' seed would cover in a region.
func (v *morningView) yield(own Species, region int) float64 {
	if int(own) < len(v.spent) && v.spent[own].Has(region) {
		return 1 - 1.0/spentPart
	}
	return 1
}

// byProspect returns the regions, worst first.
func (v *morningView) byProspect() []int {
	regions := Planting(1<<Regions - 1).Regions()
	slices.SortStableFunc(regions, func(a, b int) int { return v.prospect[a] - v.prospect[b] })
	return regions
}

// look surveys the land, and recalls how it looked a day before.
func look(l *Land, f Forecast, yesterday *morningView) *morningView {
	v := &morningView{day: len(l.Reports), forecast: f, plants: l.Plants, spent: l.Spent}
	for region := range Regions {
		v.surveys[region], v.prospect[region] = l.Survey(region), l.Prospect(region, f)
	}
	if yesterday == nil {
		return v
	}
	v.byRank, v.byName = yesterday.byRank, yesterday.byName
	for rank, region := range yesterday.byProspect() {
		seeds := float64(l.Reports[v.day-1].Seeds[region])
		v.byRank[rank] += seeds
		v.byName[region] += seeds
	}
	for rank, region := range v.byProspect() {
		v.crowd[region] = (3*v.byRank[rank] + v.byName[region]) / float64(4*v.day)
	}
	return v
}

// A planter likes each region by some amount, and plants its seeds in those that it likes most.
type planter struct {
	like func(v *morningView, own Species, region int, luck *rand.Rand) float64
	// from is the first day on which it plants, counted from 0, and saves says that it keeps all the seeds that it can for the last.
	from  int
	saves bool
}

func (p planter) plant(v *morningView, own Species, seeds int, luck *rand.Rand) (planting Planting) {
	if p.saves && v.day < Days-1 {
		seeds -= MostSeeds - 1
	}
	liking := make([]float64, Regions)
	for region := range liking {
		liking[region] = p.like(v, own, region, luck) + luck.Float64()/100
	}
	for range seeds {
		best := slices.Index(liking, slices.Max(liking))
		planting, liking[best] = planting.With(best), -1e9
	}
	return planting
}

func byLiking(like func(v *morningView, own Species, region int) int) planter {
	return planter{like: func(v *morningView, own Species, region int, _ *rand.Rand) float64 {
		return float64(like(v, own, region))
	}}
}

var blind = byLiking(func(*morningView, Species, int) int { return 0 })

// oneOf returns one of some readers, who weigh the room, the forecast and the crowd, and shun regions that they have
// spent. Each leans to the best by chance, and the more so the more of them there are, so that they do not all pick alike.
func oneOf(readers int) planter {
	return planter{like: func(v *morningView, own Species, region int, luck *rand.Rand) float64 {
		share, whim := float64(v.prospect[region])/(2+v.crowd[region]), min(0.4, 0.12*math.Log(float64(readers)))
		return 1000 * share * math.Pow(v.yield(own, region), 1+4*whim) * math.Pow(luck.ExpFloat64(), -whim)
	}}
}

// weekTricks are fixed rules, which take no notice of how the others play.
var weekTricks = map[string]planter{
	"most room":     byLiking(func(v *morningView, _ Species, region int) int { return v.surveys[region].Room() }),
	"best prospect": byLiking(func(v *morningView, _ Species, region int) int { return v.prospect[region] }),
	"chase the forecast": byLiking(func(v *morningView, _ Species, region int) int {
		if region == v.forecast.Region && v.forecast.Event != Storm {
			return 1
		}
		return 0
	}),
	"safe ground": byLiking(func(v *morningView, _ Species, region int) int {
		if region == v.forecast.Region {
			return 0
		}
		return v.surveys[region].Room()
	}),
	"somewhere new": byLiking(func(v *morningView, own Species, region int) int { return int(100 * v.yield(own, region)) }),
	"stay inland":   byLiking(func(_ *morningView, _ Species, region int) int { return -min(region, 1) }),
	"the leader's border": byLiking(func(v *morningView, own Species, region int) int {
		rivals := slices.Clone(v.plants)
		if int(own) < len(rivals) {
			rivals[own] = -1
		}
		return v.surveys[region].Plants[slices.Index(rivals, slices.Max(rivals))]
	}),
	"save seeds": {like: blind.like, saves: true},
}

// playWeek returns the seats that led after the first dawn and after the last. Players must be in the order of their first days.
func playWeek(players []planter, luck *rand.Rand) (leader, winner int) {
	w := NewWeek(luck.Uint64(), luck)
	l := newLand(w.Chart)
	best := func() int {
		most, seats := slices.Max(l.Plants), []int(nil)
		for species, plants := range l.Plants {
			if plants == most {
				seats = append(seats, Species(species).Seat())
			}
		}
		return seats[luck.IntN(len(seats))]
	}
	var v *morningView
	for day := range Days {
		v = look(l, w.Forecasts[day], v)
		var plantings []Planting
		for seat, p := range players {
			if p.from <= day {
				plantings = append(plantings, p.plant(v, SpeciesOf(seat), w.Seeds(seat), luck))
			}
		}
		w.Planted = append(w.Planted, plantings)
		l.dawn(w, plantings, nil)
		if day == 0 {
			leader = best()
		}
	}
	return leader, best()
}

// forEachIsland runs a check at each size, with the number of weeks that it has time for.
func forEachIsland(t *testing.T, check func(t *testing.T, seats, weeks int, luck *rand.Rand)) {
	if raceDetector {
		t.Skip("the tournament is slow under the race detector, and has no goroutines")
	}
	t.Parallel()
	for seats, weeks := range map[int]float64{3: 200, 20: 80, 200: 24} {
		t.Run(fmt.Sprint(seats, " players"), func(t *testing.T) {
			t.Parallel()
			check(t, seats, int(effort()*weeks), rand.New(rand.NewPCG(31, uint64(seats))))
		})
	}
}

// readersBeat plays some readers against others who all play one way. It stops once the readers
// have won three standard errors more than an even share, and fails if they never do.
func readersBeat(t *testing.T, name string, others planter, readers, seats, leastWeeks int, luck *rand.Rand) {
	t.Helper()
	players := slices.Concat(slices.Repeat([]planter{others}, seats-readers), slices.Repeat([]planter{oneOf(readers)}, readers))
	even, won := float64(readers)/float64(seats), 0.0
	for weeks := 1.0; weeks < float64(40*leastWeeks); weeks++ {
		if _, winner := playWeek(players, luck); winner >= seats-readers {
			won++
		}
		if weeks >= float64(leastWeeks) && won/weeks > even+3*math.Sqrt(even*(1-even)/weeks) {
			t.Logf("against %q, readers in %.0f%% of the seats win %.0f%% of %.0f weeks", name, 100*even, 100*won/weeks, weeks)
			return
		}
	}
	t.Errorf("against %q, readers in %.0f%% of the seats win only %.0f of %d weeks", name, 100*even, won, 40*leastWeeks)
}

// Reading must pay when few do it, and still pay when so many do that they crowd each other.
func TestReadingTheMapBeatsChanceInAWeek(t *testing.T) {
	forEachIsland(t, func(t *testing.T, seats, weeks int, luck *rand.Rand) {
		for _, readers := range []int{max(1, seats/20), (seats + 1) / 2} {
			readersBeat(t, "random", blind, readers, seats, weeks/2, luck)
		}
	})
}

func TestEveryTrickCanBeBeatenInAWeek(t *testing.T) {
	forEachIsland(t, func(t *testing.T, seats, weeks int, luck *rand.Rand) {
		for _, name := range slices.Sorted(maps.Keys(weekTricks)) {
			readersBeat(t, name, weekTricks[name], max(1, seats/20), seats, weeks/6, luck)
		}
	})
}

func TestAWeekStaysOpenToTheEnd(t *testing.T) {
	forEachIsland(t, func(t *testing.T, seats, weeks int, luck *rand.Rand) {
		reader, latecomer, late := oneOf(seats), oneOf(seats), seats/3
		latecomer.from = 2
		players := slices.Concat(slices.Repeat([]planter{reader}, seats-late), slices.Repeat([]planter{latecomer}, late))
		weeks = max(weeks, 100) // fewer could not tell a latecomer's one week in ten from none
		var leaderWon, lateWon float64
		for range weeks {
			leader, winner := playWeek(players, luck)
			if winner == leader {
				leaderWon += 1 / float64(weeks)
			}
			if winner >= seats-late {
				lateWon += 1 / float64(weeks)
			}
		}
		t.Logf("the first day's leader wins %.0f%% of weeks, and the third who join on day 3 win %.0f%%", 100*leaderWon, 100*lateWon)
		if leaderWon >= 0.5 || lateWon < 0.05 || lateWon > 0.5 {
			t.Error("the leader should usually lose, and a latecomer should sometimes win, but not usually")
		}
	})
}
