package poker

import (
	"math/big"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// This file is the plain twin of a strategy card. It knows only the card's
// words, reads them as a player would, and plays every deal by them.

// held is some cards as a player sees them.
type held struct {
	cards  []Card
	ranks  []int // of the natural ones, from the highest
	wilds  int
	suited bool
}

// A plainDeal stands for the deals that differ from it by renaming suits.
type plainDeal struct {
	hand  Hand
	deals int64
	holds [32]uint16 // indexes in a list of held
	wilds Hold
}

type plainDeck struct {
	deals []plainDeal
	holds []held
}

var plainDecks = map[Rank]func() plainDeck{
	0:         sync.OnceValue(func() plainDeck { return newPlainDeck("classic") }),
	2:         sync.OnceValue(func() plainDeck { return newPlainDeck("deuces-nsu") }),
	jokerRank: sync.OnceValue(func() plainDeck { return newPlainDeck("joker-kings") }),
}

// newPlainDeck lists the deals whose suits hold falling sets of ranks.
func newPlainDeck(name string) (deck plainDeck) {
	g, _ := Lookup(name)
	index := map[uint64]uint16{}
	add := func(h Hand, deals int64) {
		d := plainDeal{hand: h, deals: deals}
		for hold := range HoldAll + 1 {
			var key uint64
			suits := 0
			for i, c := range h {
				if hold.Keeps(i) && g.Wild(c) {
					key, d.wilds = key+2, d.wilds|1<<i
				} else if hold.Keeps(i) {
					key, suits = key+1<<(3*c.Rank()), suits|1<<c.Suit()
				}
			}
			key += uint64(bit(suits&(suits-1) == 0))
			at, ok := index[key]
			if !ok {
				cards := held{cards: h.Kept(hold), suited: key&1 == 1}
				for _, c := range cards.cards {
					if !g.Wild(c) {
						cards.ranks = append(cards.ranks, int(c.Rank()))
					}
				}
				slices.SortFunc(cards.ranks, func(a, b int) int { return b - a })
				cards.wilds = len(cards.cards) - len(cards.ranks)
				at, index[key], deck.holds = uint16(len(deck.holds)), uint16(len(deck.holds)), append(deck.holds, cards)
			}
			d.holds[hold] = at
		}
		deck.deals = append(deck.deals, d)
	}
	var bySize [6][]uint
	for set := range uint(1 << 13) {
		if n := bits.OnesCount(set); n <= 5 {
			bySize[n] = append(bySize[n], set)
		}
	}
	var deal func(cards []Card, suit Suit, last uint, ways, run int64)
	deal = func(cards []Card, suit Suit, last uint, ways, run int64) {
		if suit == 4 {
			add(Hand(cards), ways)
			return
		}
		for size, sets := range bySize[:6-len(cards)] {
			for _, set := range sets {
				if set > last || suit == 3 && len(cards)+size < 5 {
					break
				}
				more := slices.Clone(cards)
				for rest := set; rest != 0; rest &= rest - 1 {
					more = append(more, Card(4*bits.TrailingZeros(rest))+Card(suit))
				}
				same := 1 + run*int64(bit(set == last))
				deal(more, suit+1, set, ways/same, same)
			}
		}
	}
	deal(nil, 0, 1<<13, 24, 0)
	if g.Wild(Joker) {
		deal([]Card{Joker}, 0, 1<<13, 24, 0)
	}
	return deck
}

// plainCardReturn plays every deal by the words of a card.
func plainCardReturn(t *testing.T, card *Strategy) *big.Rat {
	g := card.game
	deck, plain := plainDecks[g.family.wildRank](), newPlainGame(g)
	var tests []func(h *held) bool
	for _, rule := range card.Rules() {
		tests = append(tests, readRule(t, plain, rule)...)
	}
	first := make([]int, len(deck.holds))
	for i := range deck.holds {
		first[i] = slices.IndexFunc(tests, func(fits func(*held) bool) bool { return fits(&deck.holds[i]) })
	}
	var deals int64
	sum, part, times := new(big.Int), new(big.Int), new(big.Int)
	for _, d := range deck.deals {
		a := g.Advise(d.hand)
		line, value, ranks := len(tests), 0.0, []int(nil)
		for hold, cards := range d.holds {
			if at := first[cards]; at >= 0 && at <= line && Hold(hold)&d.wilds == d.wilds {
				if order := slices.Compare(deck.holds[cards].ranks, ranks); at < line || order < 0 || order == 0 && a.values[hold] > value {
					line, value, ranks = at, a.values[hold], deck.holds[cards].ranks
				}
			}
		}
		deals += d.deals
		sum.Add(sum, part.Mul(part.SetInt64(int64(value)), times.SetInt64(d.deals)))
	}
	return new(big.Rat).SetFrac(sum, big.NewInt(deals*g.table().denominator))
}

// readRule returns a test for each pattern in a rule.
func readRule(t *testing.T, g plainGame, rule Rule) (tests []func(h *held) bool) {
	wilds := int(bit(rule.Section == "With the joker"))
	if digit := regexp.MustCompile(`\d`).FindString(rule.Section); digit != "" {
		wilds, _ = strconv.Atoi(digit)
	}
	text := regexp.MustCompile(`^the (joker|deuces?) and `).ReplaceAllString(strings.ToLower(rule.Text), "")
	phrases := []string{text}
	if readPhrase(g, text) == nil {
		phrases = regexp.MustCompile(`, | or `).Split(text, -1)
	}
	for _, phrase := range phrases {
		fits := readPhrase(g, phrase)
		if fits == nil {
			t.Fatalf("cannot read %q in %q", phrase, rule)
		}
		tests = append(tests, func(h *held) bool { return h.wilds == wilds && fits(h) })
	}
	return tests
}
