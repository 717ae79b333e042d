package poker

import (
	"slices"
	"strings"
	"sync"
)

// A family is the games that have the same deck and lines.
type family struct {
	rules    []rule // top line first
	wildRank Rank   // 0 if nothing is wild
	highRank Rank   // the lowest rank whose pair pays; 0 if no pair does
	census   func() *census
}

// A rule is a pay line. It need only tell its hands from those of lower lines:
// by a test of its own, or else as a number of cards of one rank.
type rule struct {
	key, name string
	test      func(s *shape) bool
	alike     int     // how many of a kind, wild cards included
	ranks     rankSet // the ranks that they may have
	kickers   rankSet // if not empty, the ranks that the fifth card may have
}

const jokerRank = Ace + 1

// rules has every pay line that a family may use.
var rules = []rule{
	{key: "royal", name: "Royal flush", test: func(s *shape) bool { return s.royal() && s.wilds == 0 }},
	{key: "wild-royal", name: "Wild royal", test: (*shape).royal},
	{key: "four-deuces+A", name: "Four deuces with A", test: func(s *shape) bool { return s.wilds == 4 && s.mostRank == Ace }},
	{key: "four-deuces", name: "Four deuces", test: func(s *shape) bool { return s.wilds == 4 }},
	{key: "straight-flush", name: "Straight flush", test: func(s *shape) bool { return s.suited && s.straight() }},
	{key: "full-house", name: "Full house", test: func(s *shape) bool { return s.most+s.next+s.wilds == 5 }},
	{key: "flush", name: "Flush", test: func(s *shape) bool { return s.suited }},
	{key: "straight", name: "Straight", test: (*shape).straight},
	{key: "two-pair", name: "Two pair", test: func(s *shape) bool { return s.next == 2 }},
	{key: "five-aces", name: "Five aces", alike: 5, ranks: only(Ace)},
	{key: "five-3-5", name: "Five 3s–5s", alike: 5, ranks: span(3, 5)},
	{key: "five-kind+1wild", name: "Five with one deuce", test: func(s *shape) bool { return s.most == 4 && s.wilds == 1 }},
	{key: "five-kind", name: "Five of a kind", alike: 5, ranks: anyRank},
	{key: "four-aces+2-4", name: "Four aces with 2–4", alike: 4, ranks: only(Ace), kickers: span(2, 4)},
	{key: "four-2-4+A-4", name: "Four 2s–4s with A–4", alike: 4, ranks: span(2, 4), kickers: only(Ace) | span(2, 4)},
	{key: "four-2-4+A", name: "Four 2s–4s with A", alike: 4, ranks: span(2, 4), kickers: only(Ace)},
	{key: "four-aces+J-K", name: "Four aces with J–K", alike: 4, ranks: only(Ace), kickers: span(Jack, King)},
	{key: "four-J-K+J-A", name: "Four Js–Ks with J–A", alike: 4, ranks: span(Jack, King), kickers: span(Jack, Ace)},
	{key: "four-aces", name: "Four aces", alike: 4, ranks: only(Ace)},
	{key: "four-aces-or-8s", name: "Four aces or 8s", alike: 4, ranks: only(Ace) | only(8)},
	{key: "four-J-K", name: "Four Js–Ks", alike: 4, ranks: span(Jack, King)},
	{key: "four-7s", name: "Four 7s", alike: 4, ranks: only(7)},
	{key: "four-2-4", name: "Four 2s–4s", alike: 4, ranks: span(2, 4)},
	{key: "four-kind", name: "Four of a kind", alike: 4, ranks: anyRank},
	{key: "three-kind", name: "Three of a kind", alike: 3, ranks: anyRank},
	{key: "aces-or-better", name: "Aces or better", alike: 2, ranks: only(Ace)},
	{key: "kings-or-better", name: "Kings or better", alike: 2, ranks: span(King, Ace)},
	{key: "jacks-or-better", name: "Jacks or better", alike: 2, ranks: span(Jack, Ace)},
	{key: "tens-or-better", name: "Tens or better", alike: 2, ranks: span(10, Ace)},
}

func (r *rule) matches(s *shape) bool {
	if r.test != nil {
		return r.test(s)
	}
	return s.most+s.wilds >= r.alike && r.ranks.has(s.mostRank) && (r.kickers == 0 || r.kickers.has(s.nextRank))
}

// newFamily makes a family from the keys of its lines, top line first.
func newFamily(wild Rank, keys string) *family {
	f := &family{wildRank: wild}
	for key := range strings.FieldsSeq(keys) {
		r := rules[slices.IndexFunc(rules, func(r rule) bool { return r.key == key })]
		f.rules = append(f.rules, r)
		if r.alike == 2 {
			f.highRank = r.ranks.lowest()
		}
	}
	f.census = sync.OnceValue(func() *census { return newCensus(f) })
	return f
}

// lineOf returns the index of the line with this key, or -1.
func (f *family) lineOf(key string) int {
	return slices.IndexFunc(f.rules, func(r rule) bool { return r.key == key })
}

func (f *family) wild(c Card) bool { return c.Rank() == f.wildRank }

func (f *family) deckSize() int {
	if f.wildRank == jokerRank {
		return 53
	}
	return 52
}

// copies returns how many cards of a rank the deck holds.
func (f *family) copies(r Rank) int {
	if r == jokerRank {
		return f.deckSize() - 52
	}
	return 4
}

// line returns the index of the highest line that five cards make, or the
// number of lines if they make none.
func (f *family) line(s *shape) int {
	for i := range f.rules {
		if f.rules[i].matches(s) {
			return i
		}
	}
	return len(f.rules)
}
