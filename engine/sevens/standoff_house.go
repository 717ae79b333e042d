package sevens

import "slices"

// A Temperament is a way of playing a standoff.
type Temperament int

// The temperaments of the house's characters.
const (
	Cautious Temperament = iota // banks early, whatever the standings
	Bold                        // holds out for a big score
	Shrewd                      // plays the standings, and tries for the double
)

// HouseMove returns what a temperament chooses for a seat. It reads only what
// the players can see, and takes its whims from a source of its own.
func (s Standoff) HouseMove(seat int, t Temperament, whim Source) Choice {
	if s.wouldBank(seat, t, whim) {
		return Bank
	}
	return RollOn
}

func (s Standoff) wouldBank(seat int, t Temperament, whim Source) bool {
	score, in, needs := s.Score(), s.In(), s.Needs(seat)
	if s.Leg == Legs-1 {
		switch {
		case len(in) == 1: // nobody is left to pass it, and less than the lead is worth nothing
			return score >= needs
		case 2*score < needs && t != Cautious:
			return false
		}
	}
	switch {
	case t == Cautious:
		return score >= 12+whim.IntN(16)
	case t == Bold:
		return score >= 40+whim.IntN(30)
	case len(in) == 1:
		return score >= max(bestBank, needs)
	}

	// In the last leg a bank is only as good as the distance that it leaves
	// those who roll on. Before that, a wide range makes it hard to spoil its double.
	if s.Leg == Legs-1 {
		totals := s.Totals()
		chaser := 0
		for _, other := range slices.DeleteFunc(in, func(other int) bool { return other == seat }) {
			chaser = max(chaser, totals[other])
		}
		return totals[seat]+score-chaser >= 15+whim.IntN(10+4*len(in))
	}
	return score >= 8+whim.IntN(12+8*len(s.Choices))
}

// bestBank is the score at which banking has the highest [MeanBanked].
const bestBank = 42
