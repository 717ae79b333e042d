package poker

import (
	"encoding/binary"
	"slices"
)

// A candidate is a pattern that a card may use.
type candidate struct {
	pattern
	entries []node // those that it fits, in order
	price   int64  // what it must gain to be worth reading
}

// within reports whether a candidate fits only holds that a wider one fits too.
func (c *candidate) within(wide *candidate) bool {
	return len(c.entries) < len(wide.entries) && !slices.ContainsFunc(c.entries, func(entry node) bool {
		_, found := slices.BinarySearch(wide.entries, entry)
		return !found
	})
}

// candidates returns the patterns that are worth trying at these pays, the
// plainest first. One with conditions, other than a flush draw, must be mostly
// of holds that are best in some deal, and of those that fit the same holds only the first stays.
func (t *table) candidates() []candidate {
	best := make([]bool, len(t.totals))
	for a := range t.everyDeal {
		best[a.subsets.entry(a.best)] = true
	}
	patterns := t.family.patterns()
	slices.SortStableFunc(patterns, func(a, b pattern) int { return a.conditions(t.family) - b.conditions(t.family) })
	var kept []candidate
	seen := map[string]bool{}
	for id, entries := range t.entriesOf(patterns) {
		p, good, key := patterns[id], 0, []byte(nil)
		for _, entry := range entries {
			good, key = good+int(bit(best[entry])), binary.LittleEndian.AppendUint16(key, entry)
		}
		mostlyGood := good > 0 && (p.conditions(t.family) == 0 || p.form == formFlush || 4*good >= 3*len(entries))
		if p.form == formRest || p.made() && entries != nil || mostlyGood && !seen[string(key)] {
			kept, seen[string(key)] = append(kept, candidate{pattern: p, entries: entries}), true
		}
	}
	return kept
}

// entriesOf returns the entries that each pattern fits.
func (c *census) entriesOf(patterns []pattern) [][]node {
	var bySize [5][6][]int // by wilds and naturals
	for id, p := range patterns {
		bySize[p.wilds][p.naturals] = append(bySize[p.wilds][p.naturals], id)
	}
	entries := make([][]node, len(patterns))
	for entry := range 2 * len(c.ranks) {
		s := c.family.shapeOfRanks(&c.ranks[entry/2])
		naturals := -s.wilds
		for _, n := range c.ranks[entry/2] {
			naturals += int(n)
		}
		s.suited = entry%2 == 1
		if s.suited && s.most > 1 || !s.suited && naturals < 2 {
			continue // no cards are so
		}
		for _, id := range bySize[s.wilds][naturals] {
			if patterns[id].fits(c.family, &s) {
				entries[id] = append(entries[id], node(entry))
			}
		}
	}
	return entries
}

// patterns lists every pattern that a card for these games may use. None has
// over two conditions, so that it can be checked at a glance.
func (f *family) patterns() []pattern {
	var all []pattern
	mostWilds := 0
	if f.wildRank != 0 {
		mostWilds = f.copies(f.wildRank)
	}
	for wilds := range mostWilds + 1 {
		section := append(f.madePatterns(wilds), pattern{form: formRest, ranks: anyRank})
		for naturals := 1; naturals+wilds < 5; naturals++ {
			section = slices.Concat(section, f.groupPatterns(naturals), f.drawPatterns(wilds, naturals), f.namedPatterns(naturals))
		}
		for _, p := range section {
			p.wilds = wilds
			if p.conditions(f) <= 2 {
				all = append(all, p)
			}
		}
	}
	return all
}

// madePatterns lists the hands that take five cards, two pair, and the draws to a kicker's line.
func (f *family) madePatterns(wilds int) (all []pattern) {
	for line, r := range f.rules {
		if r.kickers != 0 || r.alike == 5 || r.test != nil && r.key != "two-pair" && r.key != "four-deuces" {
			all = append(all, pattern{form: formDealt, naturals: 5 - wilds, ranks: anyRank, line: line})
		}
		if r.kickers != 0 {
			for _, naturals := range []int{4, 3} {
				all = append(all, pattern{form: formKicker, naturals: naturals, ranks: r.ranks, kickers: r.kickers})
			}
		}
	}
	if wilds == 0 {
		all = append(all, pattern{form: formTwoPair, naturals: 4, ranks: anyRank})
	}
	return all
}

// groupPatterns lists the patterns of some cards of one rank.
func (f *family) groupPatterns(naturals int) (all []pattern) {
	sets := []rankSet{span(Jack, King), span(5, 10), span(6, 10), span(5, Jack), span(3, 5)}
	for r := Rank(2); r <= Ace; r++ {
		if naturals > 1 {
			sets = append(sets, span(2, r))
		}
		if naturals > 1 || r >= 10 {
			sets = append(sets, only(r), span(r, Ace))
		}
	}
	for _, ranks := range slices.Compact(sets) {
		if p := (pattern{form: formGroup, naturals: naturals, ranks: ranks}); !slices.Contains(all, p) {
			all = append(all, p)
		}
	}
	return all
}

// drawPatterns lists the draws to a royal, a straight flush, a flush and a straight.
func (f *family) drawPatterns(wilds, naturals int) (all []pattern) {
	if naturals == 1 {
		return nil
	}
	add := func(form form, ranks rankSet, width int) {
		for highs := range min(naturals, f.highRanks().size()) + 1 {
			all = append(all, pattern{form: form, naturals: naturals, ranks: ranks, highs: highs, width: width})
		}
	}
	for _, ranks := range []rankSet{royalRanks, span(10, King), span(10, Queen), span(Jack, Ace), span(Jack, King)} {
		if ranks.size() > naturals {
			add(formRoyal, ranks, 0)
		}
	}
	add(formFlush, anyRank, 0)
	for _, ranks := range f.drawRanks() {
		for width := 5; width >= naturals; width-- {
			add(formStraightFlush, ranks, width%5)
			if wilds+naturals > 2 {
				add(formStraight, ranks, width%5)
			}
		}
	}
	return all
}

// drawRanks lists the limits that a line may set on the ranks of a straight
// draw. Most leave out the draws that run into the end of the ranks.
func (f *family) drawRanks() []rankSet {
	switch f.wildRank {
	case 0:
		return []rankSet{anyRank, span(2, King), span(3, Ace), span(3, King), span(8, Ace)}
	case 2:
		return []rankSet{anyRank, span(2, King), span(4, King), span(5, Queen), span(6, Jack), span(4, Ace), span(5, Ace), span(6, Ace), span(7, Ace), span(8, Ace)}
	}
	return []rankSet{anyRank, span(2, King), span(3, King), span(4, Queen), span(5, Jack), span(4, Ace)}
}

// namedPatterns lists the patterns that name their cards, from the 9 up, or ask only for high ones.
func (f *family) namedPatterns(naturals int) (all []pattern) {
	for ranks := only(9); ranks < only(jokerRank) && naturals > 1; ranks += only(9) {
		highCards := ranks.size() > naturals && ranks|only(Ace) == f.highRanks()
		if s := (shape{ranks: ranks}); highCards || ranks.size() == naturals && s.straight() {
			all = append(all, pattern{form: formSuited, naturals: naturals, ranks: ranks}, pattern{form: formLoose, naturals: naturals, ranks: ranks})
		}
	}
	return all
}
