package poker

import (
	"math"
	"slices"
)

// addBest makes the addition that gains most over its price, if any gains.
func (d *draft) addBest(onlyMade bool) bool {
	var (
		sums       = make([]int64, len(d.patterns))
		most       int64
		best, spot int
	)
	for at, l := range slices.Backward(d.lines) {
		for id, gain := range l.gains {
			sums[id] += gain
			if net := sums[id] - d.patterns[id].price; net > most && d.place[id] == absent && (!onlyMade || d.patterns[id].made()) {
				most, best, spot = net, id, at
			}
		}
	}
	if most > 0 {
		d.insert(patternID(best), spot)
		d.tidy()
	}
	return most > 0
}

func (d *draft) addUpTo(lines int, onlyMade bool) {
	for lines > 0 && d.addBest(onlyMade) {
		lines--
	}
}

// split looks for a line that is better as two: a narrower one, and the line
// itself further down. Neither change would gain alone. It tries the most
// promising pair for each line, and keeps those that gain.
func (d *draft) split() {
	for _, old := range slices.Clone(d.lines) {
		p := &d.patterns[old.id]
		if p.made() || p.form == formRest {
			continue
		}
		before, was := d.worth, d.place[old.id]
		d.remove(was)
		narrow, upper, lower := d.bestSplit(old.id)
		if narrow >= 0 {
			d.insert(old.id, lower)
			d.insert(patternID(narrow), upper)
			if d.worth > before {
				d.tidy()
				continue
			}
			d.remove(upper)
			d.remove(lower)
		}
		d.insert(old.id, was)
	}
}

// bestSplit returns a pattern within an absent one, and a place for each. The
// narrow one is -1 if no pair beats the wide one alone.
func (d *draft) bestSplit(wide patternID) (narrow, upper, lower int) {
	gainsOf := func(id int) []int64 { // by the place where it goes in
		gain := make([]int64, len(d.lines)+1)
		for at, l := range slices.Backward(d.lines) {
			gain[at] = gain[at+1] + l.gains[id]
		}
		return gain
	}
	wides := gainsOf(int(wide))
	narrow, most := -1, slices.Max(wides)
	for id := range d.patterns {
		if d.place[id] != absent || !d.patterns[id].within(&d.patterns[wide]) {
			continue
		}
		gain, top := gainsOf(id), 0
		for at := range d.lines {
			if gain[at] >= gain[top] {
				top = at
			}
			if both := gain[top] + wides[at] - gain[at] - d.patterns[id].price; both > most {
				most, narrow, upper, lower = both, id, top, at
			}
		}
	}
	return narrow, upper, lower
}

// polish takes out each line in turn and makes the best addition in its place,
// which may be the same line elsewhere, until that gains nothing.
func (d *draft) polish() {
	for before := int64(math.MinInt64); d.worth > before; {
		before = d.worth
		for _, l := range slices.Clone(d.lines) {
			if d.patterns[l.id].form == formRest {
				continue
			}
			d.remove(d.place[l.id])
			d.addBest(d.patterns[l.id].made())
		}
		d.addUpTo(len(d.patterns), true)
	}
}

// grow adds every line that is worth its price, up to a bound that only strange pays reach.
func (d *draft) grow() {
	const mostLines = 90
	for range 2 {
		d.addUpTo(mostLines-len(d.lines), false)
		d.split()
		d.polish()
	}
}

// shrink drops lines until so many are printed, letting the others make up for each few.
func (d *draft) shrink(limit int) {
	for over := len(d.card()) - limit; over > 0; over = len(d.card()) - limit {
		for range (over + 3) / 4 {
			if !d.dropWeakest() {
				return
			}
		}
		d.polish()
	}
}

// best returns the best card found of at most so many lines. Where that limit
// bites, it goes a little under and a little over for as long as that gains.
func (d *draft) best(limit int) [][]candidate {
	d.grow()
	if card := d.card(); len(card) <= limit {
		return card
	}
	d.shrink(limit)
	for {
		card, worth := d.card(), d.worth
		d.shrink(limit - 2)
		d.addUpTo(4, false)
		d.shrink(limit)
		if d.worth <= worth {
			return card
		}
	}
}

// dropWeakest removes the line, other than a made hand, that would be missed least.
func (d *draft) dropWeakest() bool {
	weakest, least := -1, int64(math.MaxInt64)
	for at, l := range d.lines {
		if p := &d.patterns[l.id]; p.made() || p.form == formRest {
			continue
		}
		loss := l.worth - d.patterns[l.id].price
		for _, i := range l.decides {
			s, next, worth := &d.situations[i], absent, int64(0)
			for i, id := range s.fits {
				if place := d.place[id]; place < next && id != l.id {
					next, worth = place, s.worth[i]
				}
			}
			loss -= worth
		}
		if loss < least {
			weakest, least = at, loss
		}
	}
	if weakest >= 0 {
		d.remove(weakest)
	}
	return weakest >= 0
}
