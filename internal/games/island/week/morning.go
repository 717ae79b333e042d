package week

import (
	"slices"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// A morning is an island as it stands between two dawns. It is shared, and never changed.
type morning struct {
	// week has no dawn later than this morning's.
	week    island.Week
	land    *island.Land
	surveys [island.Regions]island.Survey
	// order lists the species that have been planted or seated, most plants first, and places gives each one's from 1.
	order  []island.Species
	places []int
	// seal is the round's, and members has each seat's player. An island that nobody has planted on has neither.
	seal    string
	members []casino.MemberID
}

// morningOf regrows a week up to a number of dawns.
func morningOf(w island.Week, dawns int) *morning {
	w.Planted = w.Planted[:dawns]
	m := &morning{week: w, land: w.Grow(nil)}
	for region := range m.surveys {
		m.surveys[region] = m.land.Survey(region)
	}
	for _, species := range match.BestFirst(m.land.Plants) {
		if species >= island.Regulars || m.land.Spent[species] != 0 {
			m.order = append(m.order, island.Species(species))
		}
	}
	m.places = match.Ranks(m.land.Plants)
	return m
}

func (m *morning) dawns() int { return m.week.Dawns() }

func (m *morning) over() bool { return m.dawns() == island.Days }

// forecast is for the next dawn, of a week that is not over.
func (m *morning) forecast() island.Forecast { return m.week.Forecasts[m.dawns()] }

// report tells of the latest dawn, after the first.
func (m *morning) report() island.Report { return m.land.Reports[m.dawns()-1] }

// has reports whether a species has been on the island for a dawn.
func (m *morning) has(species island.Species) bool {
	return species >= 0 && int(species) < len(m.places)
}

// namedLeaders is how many species the map and the standings name.
const namedLeaders = 6

func (m *morning) leaders() []island.Species { return m.order[:min(len(m.order), namedLeaders)] }

// gain is how many more plants a species has than before the latest dawn.
func (m *morning) gain(species island.Species) int {
	return m.land.Plants[species] - m.report().Before[species]
}

func (m *morning) overrun(species island.Species) int { return m.report().Overrun[species] }

func (m *morning) cleared(species island.Species) int { return m.report().Cleared[species] }

// most returns the species that is highest by some measure, and of equals the best placed.
func (m *morning) most(measure func(island.Species) int) island.Species {
	return slices.MaxFunc(m.order, func(a, b island.Species) int { return measure(a) - measure(b) })
}

// inTheNews lists the species that the morning's words or picture may name.
func (m *morning) inTheNews() []island.Species {
	if m.dawns() == 0 {
		return nil
	}
	return append(slices.Clone(m.leaders()), m.most(m.gain), m.most(m.overrun), m.most(m.cleared))
}
