package poker

// An Edge is the chance that does most to put one hold ahead of another: that of being paid at least so much.
type Edge struct {
	// Line pays just that much, and is a hand that the better hold can make.
	Line Line
	// Ours and Theirs are the chances of that pay or more, for the better hold and the worse.
	Ours, Theirs float64
	// Alone is set if neither hold can be paid that much by any other line.
	Alone bool
}

// Edge explains why the best hold of a hand beats another. It reports false if it does not.
//
// A hold's value is the sum, over every amount, of its chance of being paid at least that much. So the difference
// is cut at each pay that the best hold can reach, and no line gets credit for what the other hold wins another way.
func (g *Game) Edge(h Hand, worse Hold) (Edge, bool) {
	a := g.Advise(h)
	if a.IsBest(worse) {
		return Edge{}, false
	}
	ours, theirs := a.outcomes(a.best), a.outcomes(worse)
	best, most := -1, int64(0)
	for line := range g.family.rules {
		var below int64 // the next lower pay that the best hold can reach
		for other, pay := range g.pays {
			if ours[other] > 0 && pay < g.pays[line] {
				below = max(below, pay)
			}
		}
		var gain int64
		for other, pay := range g.pays {
			gain += (ours[other] - theirs[other]) * (min(max(pay, below), g.pays[line]) - below)
		}
		// Of lines that pay the same, the one to name is that which the best hold makes more often.
		if ours[line] > 0 && (gain > most || gain == most && best >= 0 && ours[line]-theirs[line] > ours[best]-theirs[best]) {
			best, most = line, gain
		}
	}
	edge := Edge{Line: g.Lines()[best], Alone: true}
	for line, pay := range g.pays {
		if pay >= edge.Line.Pay {
			edge.Ours += float64(ours[line])
			edge.Theirs += float64(theirs[line])
			edge.Alone = edge.Alone && (line == best || ours[line]+theirs[line] == 0)
		}
	}
	edge.Ours /= float64(a.table.denominator)
	edge.Theirs /= float64(a.table.denominator)
	return edge, true
}
