package island

import (
	"cmp"
	"slices"
)

// census counts every population and frees the numbers of extinct species.
// It returns how many species live, and how many of them are founders.
func (g *grid) census() (species, founders int) {
	populations := g.populations[:max(g.top, g.cursor)]
	clear(populations)
	for y := range g.size {
		for _, s := range g.row(y) {
			populations[s]++
		}
	}
	for s, plants := range populations {
		if plants == 0 {
			continue
		}
		species++
		g.top = uint32(s + 1)
		if g.founder[s] {
			founders++
		}
	}
	g.spare, g.cursor = 2*g.size*g.size-species, g.native
	return species, founders
}

func (g *grid) turnover() Turnover {
	if g.shore == nil {
		return Turnover{Arisen: g.arisen}
	}
	return Turnover{Arisen: g.arisen, Arrived: g.shore.arrivals}
}

func (g *grid) frame(c Count) Frame {
	rows := make([][]uint32, g.size)
	for y := range rows {
		rows[y] = g.row(y)
	}
	return Frame{Count: c, Rows: rows, Founder: g.founder, Native: g.native}
}

// ranked returns the populations of the living species, largest first, the map
// of their indexes, and which are immigrants. Ties go by first appearance, so
// none of these depends on how numbers were reused. It writes over the last census.
func (g *grid) ranked(living int, mergeFounders bool) (populations []int, plants []uint32, immigrant []bool) {
	type species struct {
		first, plants uint32
		immigrant     bool
	}
	found := make([]species, 0, living)
	seen := g.populations // by number: one more than the index in found
	clear(seen)
	var seenFounder int32
	plants = make([]uint32, 0, g.size*g.size)
	for y := range g.size {
		for _, s := range g.row(y) {
			place := &seen[s]
			if mergeFounders && g.founder[s] {
				place = &seenFounder
			}
			if *place == 0 {
				found = append(found, species{first: uint32(len(found)), immigrant: s < g.native})
				*place = int32(len(found))
			}
			found[*place-1].plants++
			plants = append(plants, uint32(*place-1))
		}
	}
	slices.SortFunc(found, func(a, b species) int {
		return cmp.Or(cmp.Compare(b.plants, a.plants), cmp.Compare(a.first, b.first))
	})
	rank := seen[:len(found)]
	populations, immigrant = make([]int, len(found)), make([]bool, len(found))
	for i, s := range found {
		rank[s.first], populations[i], immigrant[i] = int32(i), int(s.plants), s.immigrant
	}
	for i, first := range plants {
		plants[i] = uint32(rank[first])
	}
	return populations, plants, immigrant
}
