package poker

// A pattern describes cards to hold, as one line of a strategy card does. It
// applies to the hands that have exactly its number of wild cards, and keeps
// them all. It means what its words say and no less: four to a flush may be
// four to a straight flush too.
type pattern struct {
	form     form
	wilds    int
	naturals int     // how many other cards it holds
	ranks    rankSet // the ranks that those may have
	highs    int     // the fewest high cards among them
	width    int     // if not 0, the most ranks that a straight draw may span
	line     int     // of a dealt hand
	kickers  rankSet // of a group with a kicker
}

type form uint8

const (
	formRest   form = iota // no natural card
	formDealt              // five cards that make a line
	formGroup              // cards of one rank
	formKicker             // a pair or three of a kind, and a kicker
	formTwoPair
	formRoyal // this and the next three are draws
	formStraightFlush
	formFlush
	formStraight
	formSuited // cards of different ranks in one suit
	formLoose  // cards of different ranks in any suits
)

// fits reports whether the right number of cards, wild and natural, are the pattern.
func (p *pattern) fits(f *family, s *shape) bool {
	switch p.form {
	case formRest:
		return true
	case formDealt:
		return f.line(s) == p.line
	case formGroup:
		return s.most == p.naturals && p.ranks.has(s.mostRank)
	case formKicker:
		return s.most == p.naturals-1 && p.ranks.has(s.mostRank) && p.kickers.has(s.nextRank)
	case formTwoPair:
		return s.next == 2
	}
	return s.most == 1 && s.ranks&^p.ranks == 0 && (s.ranks&f.highRanks()).size() >= p.highs &&
		(s.suited || p.form == formStraight || p.form == formLoose) &&
		(p.form != formStraight && p.form != formStraightFlush || s.straight() && (p.width == 0 || s.width() <= p.width))
}

// width counts the ranks spanned by cards that could belong to one straight.
func (s *shape) width() int {
	ranks := s.ranks
	if ranks.has(Ace) && ranks.lowest() <= 5 {
		ranks ^= only(Ace) | only(1)
	}
	return int(ranks.highest()-ranks.lowest()) + 1
}

// highRanks returns the ranks whose pair pays.
func (f *family) highRanks() rankSet {
	if f.highRank == 0 {
		return 0
	}
	return span(f.highRank, Ace)
}

// made reports whether the pattern is a whole line of the pay table, above a
// pair. A card lists a few of those together.
func (p *pattern) made() bool {
	return p.ranks == anyRank && (p.form == formDealt || p.form == formTwoPair || p.form == formGroup && p.naturals > 1 && p.naturals+p.wilds > 2)
}

// payLine returns the place in the pay table of a made hand.
func (f *family) payLine(p *pattern) int {
	switch p.form {
	case formDealt:
		return p.line
	case formTwoPair:
		return len(f.rules)
	}
	return f.lineOf(numberWord(p.wilds+p.naturals) + "-kind")
}

// conditions counts what a reader must check beyond the form.
func (p *pattern) conditions(f *family) int {
	n := int(bit(p.highs > 0) + bit(p.width > 0))
	plain := p.ranks == anyRank || p.ranks == f.highRanks() || p.form == formRoyal && p.ranks == royalRanks
	return n + int(bit(!plain))
}
