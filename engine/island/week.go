package island

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"sort"
)

// The measures of a week.
const (
	// Days is how many dawns a week has.
	Days = 7
	// MostSeeds is how many unused seeds a player can keep.
	MostSeeds = 3
	// MostSeats is how many players one island holds.
	MostSeats = 1000
	// Regulars is how many of the house's players plant beside a lone player.
	Regulars = 3
)

// A Week is a game for the most plants on one island, among players who join at any
// time. Each gets a seed a day and plants it, in secret, in one of the island's regions.
// At dawn the seeds in a region split its room, the island runs on by the neutral
// rule, and the forecast event may strike.
//
// A Week holds its chance and its plantings; [Week.Grow] makes the map from them.
// Its methods return a changed copy.
type Week struct {
	// Chart decides the coast, the regions and the first forecast. It is public, so
	// that an island can be shown before anyone has planted on it.
	Chart uint64 `json:"chart,string"`
	// Seed decides where seeds take root, the regulars' picks and the drift. It is hidden.
	Seed uint64 `json:"seed,string"`
	// Forecasts are by dawn. Those after the next dawn's are hidden.
	Forecasts [Days]Forecast `json:"forecasts"`
	// Rolls are by dawn, from 0 to 99: the event strikes if its chance is greater. They are hidden.
	Rolls [Days]int `json:"rolls"`
	// Planted holds each seat's planting at each dawn so far.
	Planted [][]Planting `json:"planted"`
	// Plantings holds each seat's planting for the next dawn. It is hidden.
	Plantings []Planting `json:"plantings"`
	// Plants counts the plants of each [Species] after the latest dawn.
	Plants []int `json:"plants"`
}

// A Planting is the set of regions in which one player plants a seed on one day, a bit for each.
type Planting uint8

// abandoned is the planting of a player who has left for good.
const abandoned Planting = 1 << Regions

// With adds a region.
func (p Planting) With(region int) Planting { return p | 1<<region }

// Has reports whether there is a seed in a region.
func (p Planting) Has(region int) bool { return p>>region&1 == 1 }

// Seeds is how many seeds it takes.
func (p Planting) Seeds() int { return bits.OnesCount8(uint8(p)) }

// Regions lists the regions in order.
func (p Planting) Regions() (regions []int) {
	for region := range Regions {
		if p.Has(region) {
			regions = append(regions, region)
		}
	}
	return regions
}

// A Species is a player's, one of the regulars', from 0 to Regulars-1, or a kind of plot that is neither.
type Species int16

// The plots that belong to nobody.
const (
	Sea    Species = -3
	Ground Species = -2
	Wild   Species = -1
)

// SpeciesOf returns the species of the player in a seat.
func SpeciesOf(seat int) Species { return Species(Regulars + seat) }

// Seat returns the seat whose species this is. It is negative for any other.
func (s Species) Seat() int { return int(s) - Regulars }

// Preview returns the week of a chart before its chance is drawn: enough to show the island and check a planting.
func Preview(chart uint64) Week {
	w, random := Week{Chart: chart}, newSource(chart, 1)
	w.Forecasts[0] = newForecast([]Event{Storm, NewGround}[random.IntN(2)], random.IntN)
	return w
}

// NewWeek returns a week with no players, and all its chance drawn. No region is in the forecast two days running.
func NewWeek(chart uint64, luck Luck) Week {
	w := Preview(chart)
	for range 8 {
		w.Seed = w.Seed<<8 | uint64(luck.IntN(256))
	}
	events := []Event{Storm, Storm, Fire, Fire, NewGround, NewGround}
	for day := range Days {
		if day > 0 {
			next := luck.IntN(len(events))
			for again := true; again; again = w.Forecasts[day].Region == w.Forecasts[day-1].Region {
				w.Forecasts[day] = newForecast(events[next], luck.IntN)
			}
			events = slices.Delete(events, next, next+1)
		}
		w.Rolls[day] = luck.IntN(100)
	}
	return w
}

// Dawns is how many dawns have passed.
func (w Week) Dawns() int { return len(w.Planted) }

// Seats is how many players have joined.
func (w Week) Seats() int { return len(w.Plantings) }

// Admit gives a new player the next seat.
func (w Week) Admit() (Week, error) {
	if w.Seats() == MostSeats {
		return w, fmt.Errorf("this island is full, with %d players", MostSeats)
	}
	w.Plantings = append(slices.Clip(w.Plantings), 0)
	return w, nil
}

// Seeds is how many seeds a seat has for the next dawn. A seat that is not taken yet has those that it missed.
func (w Week) Seeds(seat int) int {
	held := 1
	for _, plantings := range w.Planted {
		if seat >= 0 && seat < len(plantings) {
			held -= plantings[seat].Seeds()
		}
		held = min(held+1, MostSeeds)
	}
	return held
}

// Check returns an error, fit to show to a user, if a seat may not make a planting. The seat need not be taken yet.
func (w Week) Check(seat int, p Planting) error {
	switch {
	case w.Dawns() == Days:
		return errors.New("this island's week is over")
	case p>>Regions != 0:
		return errors.New("that region is not on the map")
	case p.Seeds() > w.Seeds(seat):
		return errors.New("you do not have that many seeds")
	}
	return nil
}

// Plant sets a seat's planting for the next dawn, in place of any earlier one.
func (w Week) Plant(seat int, p Planting) (Week, error) {
	if seat < 0 || seat >= w.Seats() {
		return w, errors.New("you have no seat on this island")
	}
	if err := w.Check(seat, p); err != nil {
		return w, err
	}
	w.Plantings = slices.Clone(w.Plantings)
	w.Plantings[seat] = p
	return w, nil
}

// Abandon withdraws a seat's planting, and turns its plants wild at the next dawn.
func (w Week) Abandon(seat int) (Week, error) {
	w, err := w.Plant(seat, 0)
	if err == nil {
		w.Plantings[seat] = abandoned
	}
	return w, err
}

// Dawn lands the plantings, and runs the island on by a day.
func (w Week) Dawn() Week {
	if w.Dawns() == Days {
		return w
	}
	w.Planted, w.Plantings = append(slices.Clip(w.Planted), w.Plantings), make([]Planting, w.Seats())
	w.Plants = w.Grow(nil).Plants
	return w
}

// Ranks returns each seat's place by plants, from 1 with ties equal, or nil until the week is over.
// A regular who has more plants takes a place ahead.
func (w Week) Ranks() []int {
	if w.Dawns() < Days {
		return nil
	}
	sorted, places := slices.Sorted(slices.Values(w.Plants)), make([]int, w.Seats())
	for seat := range places {
		places[seat] = 1 + len(sorted) - sort.SearchInts(sorted, w.Plants[SpeciesOf(seat)]+1)
	}
	return places
}

// An Event is what a forecast warns of.
type Event string

// The events.
const (
	// A Storm clears a region on the coast, with that day's seedlings.
	Storm Event = "storm"
	// A Fire clears a region of all but that day's seedlings, which then spread into the ashes.
	Fire Event = "fire"
	// NewGround rises off a region on the coast, and that day's seedlings there spread over it.
	NewGround Event = "ground"
)

// A Forecast is an event that may strike one region at one dawn.
type Forecast struct {
	Event  Event `json:"event"`
	Region int   `json:"region"`
	// Chance is a percentage.
	Chance int `json:"chance"`
}

func newForecast(event Event, intN func(int) int) Forecast {
	f := Forecast{Event: event, Chance: 30 + 10*intN(6)}
	if event == Fire {
		f.Region = intN(Regions)
	} else {
		f.Region = 1 + intN(Regions-1)
	}
	return f
}
