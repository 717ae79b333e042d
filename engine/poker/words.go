package poker

import (
	"strings"
)

// A Kind is a sort of hold, as a strategy card would group them.
// Its text reads as a plural or a topic, and is stored with training records.
type Kind string

// The kinds of hold. Only kindOdd is never the best.
const (
	kindMade          Kind = "made hands"
	kindPair          Kind = "pairs"
	kindRoyal         Kind = "royal draws"
	kindStraightFlush Kind = "straight flush draws"
	kindFlush         Kind = "flush draws"
	kindStraight      Kind = "straight draws"
	kindHigh          Kind = "high cards"
	kindWild          Kind = "wild cards"
	kindNothing       Kind = "fresh starts"
	kindOdd           Kind = "odd cards"
)

func numberWord(n int) string { return [...]string{"no", "one", "two", "three", "four", "five"}[n] }

// Word returns the rank as it is said: "seven", "queen".
func (r Rank) Word() string {
	return [...]string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"}[r-2]
}

// Plural returns "sixes" or "queens".
func (r Rank) Plural() string {
	if r == 6 {
		return "sixes"
	}
	return r.Word() + "s"
}

func withArticle(noun string) string {
	if strings.ContainsRune("aeiou", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}

// counted returns "one high card" or "two high cards".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return numberWord(n) + " " + noun
}

// loserName names five cards that make no line.
func (s *shape) loserName() string {
	switch {
	case s.next == 2:
		return "Two pair"
	case s.most+s.wilds == 2:
		return "Pair of " + s.mostRank.Plural()
	}
	word := s.mostRank.Word()
	return strings.ToUpper(word[:1]) + word[1:] + " high"
}

// Describe returns a hold in a player's words, such as "two high cards" or
// "four to a flush", and its kind.
func (g *Game) Describe(h Hand, hold Hold) (string, Kind) {
	f, size := g.family, hold.size()
	s := f.shapeOf(h.Kept(hold))
	switch {
	case size == 0:
		return "five new cards", kindNothing
	case size == 5:
		if result := g.Judge(h); result.Line >= 0 {
			return strings.ToLower(result.Name[:1]) + result.Name[1:] + ", as dealt", kindMade
		}
		return "all five, which make nothing", kindOdd
	case s.most == 0:
		return f.wildWords(s.wilds) + " alone", kindWild
	case s.most > 1:
		return f.describeGroups(&s, size)
	case s.wilds > 0 && size == s.wilds+1:
		return f.wildWords(s.wilds) + " and " + withArticle(s.mostRank.Word()), kindWild
	}
	return f.describeDraw(&s, size)
}

func (f *family) wildWords(n int) string {
	if f.wildRank == jokerRank {
		return "the joker"
	}
	return counted(n, "deuce")
}

// describeGroups words up to four cards that include a natural pair.
func (f *family) describeGroups(s *shape, size int) (words string, kind Kind) {
	matched := s.most + s.wilds
	switch {
	case s.next == 2:
		return "two pair", kindPair
	case matched > 2:
		words, kind = numberWord(matched)+" "+s.mostRank.Plural(), kindMade
	case f.highRank == 0:
		words, kind = "a pair", kindPair
	case s.mostRank >= f.highRank:
		words, kind = "a high pair", kindPair
	default:
		words, kind = "a low pair", kindPair
	}
	return words + [...]string{"", " and a kicker", " and two kickers"}[size-matched], kind
}

// describeDraw words up to four cards of different ranks.
func (f *family) describeDraw(s *shape, size int) (string, Kind) {
	high, to := (s.ranks & f.highRanks()).size(), numberWord(size)+" to "
	switch {
	case size == 1 && high == 0:
		return "a lone " + s.mostRank.Word(), kindOdd
	case size == 1:
		return "one high card", kindHigh
	case s.royal() && s.wilds > 0:
		return to + "a wild royal", kindRoyal
	case s.royal():
		return to + "a royal", kindRoyal
	case s.suited && s.straight() && (size > 2 || high == 0):
		return to + "a straight flush", kindStraightFlush
	case s.suited:
		return to + "a flush", kindFlush
	case s.straight() && size == 4:
		return to + s.straightWords(), kindStraight
	case high == size:
		return counted(size, "high card"), kindHigh
	case s.straight() && (size > 2 || high == 0):
		return to + "a straight", kindStraight
	case s.wilds > 0:
		return f.wildWords(s.wilds) + " and " + counted(size-s.wilds, "odd card"), kindWild
	case high > 0:
		return counted(high, "high card") + " and " + counted(size-high, "low card"), kindOdd
	}
	return counted(size, "odd card"), kindOdd
}

// straightWords tells a four-card draw that two ranks fill from one that only one does.
func (s *shape) straightWords() string {
	switch {
	case s.wilds > 0:
		return "a straight"
	case s.ranks>>s.ranks.lowest() == 0b1111 && s.mostRank != Ace:
		return "an open straight"
	}
	return "an inside straight"
}
