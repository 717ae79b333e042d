package poker

import (
	"math"
	"slices"
)

// A draft is a strategy card under improvement. It keeps what any pattern
// would gain by going ahead of any line, so the best addition is found without
// playing a deal, and a change replays only the situations that it affects.
type draft struct {
	patterns   []candidate
	situations []situation
	fitted     [][]uint64   // by pattern: a bit for each situation that it fits
	lines      []*draftLine // in order; those for each number of wild cards end with a formRest
	place      []int        // by pattern: its index in lines, or absent
	worth      int64        // of all deals as the draft plays them, less the prices of its lines
}

const absent = math.MaxInt

type draftLine struct {
	id           patternID
	decides      []int32 // the situations in which it is the first to fit
	worth, deals int64   // their totals
	gains        []int64 // by pattern: what that would add in those situations
	shared       []int32 // by pattern: how many of them it fits
}

// newDraft returns the card that keeps nothing but wild cards.
func newDraft(patterns []candidate, situations []situation) *draft {
	d := &draft{patterns: patterns, situations: situations, place: slices.Repeat([]int{absent}, len(patterns))}
	for id, p := range patterns {
		d.fitted = append(d.fitted, make([]uint64, len(situations)/64+1))
		if p.form == formRest {
			d.lines = append(d.lines, d.newLine(patternID(id)))
		}
	}
	d.renumber()
	for i, s := range situations {
		for _, id := range s.fits {
			d.fitted[id][i/64] |= 1 << (i % 64)
		}
		d.decide(int32(i))
	}
	d.tidy()
	return d
}

func (d *draft) newLine(id patternID) *draftLine {
	d.worth -= d.patterns[id].price
	return &draftLine{id: id, gains: make([]int64, len(d.patterns)), shared: make([]int32, len(d.patterns))}
}

func (d *draft) renumber() {
	for i, l := range d.lines {
		d.place[l.id] = i
	}
}

// decide gives a situation to the first line that fits it.
func (d *draft) decide(at int32) {
	first := absent
	s := &d.situations[at]
	for _, id := range s.fits {
		first = min(first, d.place[id])
	}
	l := d.lines[first]
	l.decides = append(l.decides, at)
	d.count(l, s, 1)
}

// count adds a situation to a line's totals, or with a sign of -1 takes it out.
func (d *draft) count(l *draftLine, s *situation, sign int64) {
	own, _ := slices.BinarySearch(s.fits, l.id)
	worth := s.worth[own]
	d.worth, l.worth, l.deals = d.worth+sign*worth, l.worth+sign*worth, l.deals+sign*s.deals
	for i, id := range s.fits {
		l.gains[id] += sign * (s.worth[i] - worth)
		l.shared[id] += int32(sign)
	}
}

func (d *draft) insert(id patternID, at int) {
	added := d.newLine(id)
	for _, l := range d.lines[at:] {
		if l.shared[id] == 0 {
			continue
		}
		l.decides = slices.DeleteFunc(l.decides, func(i int32) bool {
			fits := d.fitted[id][i/64]>>(i%64)&1 == 1
			if fits {
				d.count(l, &d.situations[i], -1)
				d.count(added, &d.situations[i], 1)
				added.decides = append(added.decides, i)
			}
			return fits
		})
	}
	d.lines = slices.Insert(d.lines, at, added)
	d.renumber()
}

func (d *draft) remove(at int) {
	l := d.lines[at]
	d.lines, d.place[l.id] = slices.Delete(d.lines, at, at+1), absent
	d.renumber()
	d.worth += d.patterns[l.id].price - l.worth
	for _, i := range l.decides {
		d.decide(i)
	}
}

// tidy reorders lines wherever that changes no hold: those for more wild cards
// first, and then the more valuable. Besides reading well, that leaves room
// for a new line where it belongs.
func (d *draft) tidy() {
	richer := func(a, b *draftLine) bool {
		if these, those := d.patterns[a.id].wilds, d.patterns[b.id].wilds; these != those {
			return these > those
		}
		return a.worth/max(a.deals, 1) > b.worth/max(b.deals, 1)
	}
	left := slices.Clone(d.lines)
	for at := range d.lines {
		next := 0
		for i, l := range left {
			if richer(l, left[next]) && !slices.ContainsFunc(left[:i], func(above *draftLine) bool { return above.shared[l.id] > 0 }) {
				next = i
			}
		}
		d.lines[at] = left[next]
		left = slices.Delete(left, next, next+1)
	}
	d.renumber()
}

// card returns the draft as it is printed, with neighbouring made hands on one line.
func (d *draft) card() [][]candidate {
	const mostTogether = 4
	var card [][]candidate
	for _, l := range d.lines {
		p, last := d.patterns[l.id], len(card)-1
		switch {
		case l.deals == 0:
		case last >= 0 && p.made() && card[last][0].made() && card[last][0].wilds == p.wilds && len(card[last]) < mostTogether:
			card[last] = append(card[last], p)
		default:
			card = append(card, []candidate{p})
		}
	}
	return card
}
