package poker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A payRow is a line of a typed table that has the hands' names.
type payRow struct {
	name string
	keys []string // the lines that the name may mean, the likeliest first
	pay  float64
}

// fitNamedLines reads a table whose lines have names, which say what family it is.
func (s paysSearch) fitNamedLines(t typedPays) ([]fit, error) {
	cuts, err := t.rows()
	if err != nil {
		return nil, err
	}
	best, faults := fitBestRows(games(), cuts)
	if s.named != nil {
		own, ownFaults := fitBestRows([]*Game{s.named}, cuts)
		if ownFaults != nil && faults == nil {
			return nil, fmt.Errorf("these are the lines of %s, not of %s; leave out the game", best.like.series.title, s.named.series.title)
		}
		best, faults = own, ownFaults
	}
	if faults != nil {
		const mostTold = 2
		return nil, fmt.Errorf("those lines are not a whole machine's: %s %s", best.like.series.title, strings.Join(faults[:min(len(faults), mostTold)], ", and "))
	}
	return []fit{best}, nil
}

// fitBestRows returns the fit of some rows to some game that has the fewest faults.
func fitBestRows(games []*Game, cuts [][]payRow) (best fit, fewest []string) {
	for _, rows := range cuts {
		for _, g := range games {
			f, faults := fitRows(g, rows)
			if best.like == nil || len(faults) < len(fewest) || len(faults) == len(fewest) && f.betterThan(best) {
				best, fewest = f, faults
			}
		}
	}
	return best, fewest
}

// fitRows gives each row to a line of a game, and words every row or line that is left over.
func fitRows(g *Game, rows []payRow) (f fit, faults []string) {
	f = fit{like: g, pays: make([]float64, len(g.family.rules))}
	taken := make([]bool, len(f.pays))
	for _, row := range rows {
		at := slices.IndexFunc(row.keys, func(key string) bool { return g.family.lineOf(key) >= 0 && !taken[g.family.lineOf(key)] })
		if at < 0 {
			faults = append(faults, "has no line left for "+quote(row.name))
			continue
		}
		line := g.family.lineOf(row.keys[at])
		f.pays[line], taken[line] = row.pay, true
	}
	for line, r := range g.family.rules {
		if !taken[line] {
			faults = append(faults, "also pays for "+r.inSentence())
		}
	}
	f.coins = coinsOf(f.pays)
	return f, faults
}

// rows returns the ways to cut a table into names and pays, after any title. Names have numbers
// in them, as in "Straight 4 4 Aces 80", so it looks for the layouts in which every row is whole.
func (t typedPays) rows() ([][]payRow, error) {
	const longestTitle = 8
	c := rowCutter{stuck: t.byCommas, called: map[string][]string{}}
	for title := range min(longestTitle, len(t.byWords)) {
		if title > 0 && gamesByKey()[nameKey(strings.Join(t.byWords[:title], " "))] == nil {
			continue
		}
		for _, words := range [][]string{t.byWords[title:], t.byCommas[title:]} {
			for _, size := range rowSizes {
				for _, payFirst := range []bool{false, true} {
					c.size, c.payFirst, c.failed = size, payFirst, map[int]bool{}
					c.cut(nil, words)
				}
			}
		}
	}
	if c.cuts != nil {
		return c.cuts, nil
	}
	if words := slices.DeleteFunc(slices.Clone(t.byCommas), decimal.MatchString); len(words) == 1 && linesCalled(words) == nil {
		return nil, notAPay(words[0])
	}
	return nil, fmt.Errorf("there is no hand and pay like %s; give each hand's name and its pay, as in Full House 9, or the pays alone", quote(strings.Join(c.stuck, " ")))
}

// A rowCutter cuts words into rows, each a name before or after so many numbers.
type rowCutter struct {
	size     int
	payFirst bool
	failed   map[int]bool        // the numbers of words left that cannot be cut in this layout
	called   map[string][]string // what linesCalled has said
	stuck    []string            // the fewest words that were left
	cuts     [][]payRow
}

// cut adds the ways to go on from some rows, and reports whether there are any.
func (c *rowCutter) cut(rows []payRow, words []string) (found bool) {
	const longestName, mostRows, mostCuts = 14, 30, 64
	switch {
	case len(c.cuts) == mostCuts || len(rows) > mostRows || c.failed[len(words)]:
		return false
	case len(words) == 0:
		// A vague name takes the line that is left by exact ones and by those that pay more.
		c.cuts = append(c.cuts, slices.SortedStableFunc(slices.Values(rows), func(a, b payRow) int {
			return cmp.Or(len(a.keys)-len(b.keys), cmp.Compare(b.pay, a.pay))
		}))
		return true
	}
	for end := c.size + 1; end <= min(len(words), c.size+longestName); end++ {
		if row, ok := c.row(words[:end]); ok {
			found = c.cut(append(rows, row), words[end:]) || found
		}
	}
	c.failed[len(words)] = !found
	if len(words) < len(c.stuck) {
		c.stuck = words
	}
	return found
}

func (c *rowCutter) row(words []string) (payRow, bool) {
	name, pays := words[:len(words)-c.size], words[len(words)-c.size:]
	if c.payFirst {
		pays, name = words[:c.size], words[c.size:]
	}
	if slices.ContainsFunc(pays, isWord) {
		return payRow{}, false
	}
	pay, isRow := payOfRow(numbers(pays))
	if !isRow {
		return payRow{}, false
	}
	text := strings.Join(name, " ")
	keys, ok := c.called[text]
	if !ok {
		keys = linesCalled(name)
		c.called[text] = keys
	}
	return payRow{text, keys, pay}, keys != nil
}
