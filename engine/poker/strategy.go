package poker

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// A Level is how long a strategy card may be.
type Level string

// The levels. A simple card has up to 16 lines, or 26 with wild cards. A full
// one has every line that is worth reading, up to 60.
const (
	Simple Level = "simple"
	Full   Level = "full"
)

// A Strategy is a card to play by: an ordered list of patterns, of which the
// first that fits a hand is held. It is safe for concurrent use.
type Strategy struct {
	game  *Game
	rules []Rule
	back  *big.Rat
	// first has, for each entry, the first pattern that fits it, and ruleOf has each pattern's rule.
	first  []uint8
	ruleOf []int
}

// A Rule is one line of a strategy card.
type Rule struct {
	// Section says which hands the rule is for, in a game with wild cards: "With 2 deuces".
	Section string
	// Text says what to hold: "4 to a flush".
	Text string
	// Example is a hand that is played by this rule, and Keep what it holds.
	Example Hand
	Keep    Hold
}

// String returns the rule's text, after its section if it has one.
func (r Rule) String() string {
	if r.Section == "" {
		return r.Text
	}
	return r.Section + ": " + r.Text
}

// Strategy derives a card, which takes some tenths of a second. The same pays
// always give the same card.
func (g *Game) Strategy(ctx context.Context, level Level) (*Strategy, error) {
	if level != Simple && level != Full {
		return nil, fmt.Errorf("there is no level called %s; choose %s or %s", quote(string(level)), Simple, Full)
	}
	// In a draft, best play is worth about a million a deal whatever the pays.
	const perDeal = 1e6
	t := g.table()
	patterns := t.candidates()
	situations, err := t.situations(ctx, patterns, perDeal/float64(t.denominator)/max(ratFloat(g.analysis().Return), 1e-9))
	if err != nil {
		return nil, err
	}
	var point int64 // a hundredth of what best play is worth over all deals
	for _, s := range situations {
		point += s.deals * perDeal / 100
	}
	for id, p := range patterns {
		if !p.made() && p.form != formRest {
			patterns[id].price = point / 10_000 * int64(1+p.conditions(g.family))
		}
	}
	limit := 60
	if level == Simple {
		limit = 16 + 10*int(bit(g.family.wildRank != 0))
	}
	return g.newStrategy(newDraft(patterns, situations).best(limit)), nil
}

// newStrategy words a card and plays it on every deal, for its return and its examples.
func (g *Game) newStrategy(card [][]candidate) *Strategy {
	t := g.table()
	s := &Strategy{game: g, first: slices.Repeat([]uint8{math.MaxUint8}, len(t.totals))}
	for i, line := range card {
		slices.SortFunc(line, func(a, b candidate) int { return g.family.payLine(&a.pattern) - g.family.payLine(&b.pattern) })
		var texts []string
		for _, p := range line {
			for _, entry := range p.entries {
				s.first[entry] = min(s.first[entry], uint8(len(s.ruleOf)))
			}
			texts, s.ruleOf = append(texts, g.family.patternText(&p.pattern)), append(s.ruleOf, i)
		}
		text := english.WordSeries(texts, "or")
		s.rules = append(s.rules, Rule{Section: g.family.sectionText(line[0].wilds), Text: strings.ToUpper(text[:1]) + text[1:]})
	}
	played := t.newOutcomes()
	scores := make([]uint32, len(card))
	var lot uint32
	for a, deals := range t.everyDeal {
		hold, rule := s.play(a)
		played.add(a, hold, deals)
		// An example is best play if it can be, then as common as can be, then as the lot falls.
		lot = lot*1664525 + 1013904223
		score := bit(a.IsBest(hold))<<31 | uint32(min(deals, 24))<<24 | lot>>8
		if score > scores[rule] {
			scores[rule], s.rules[rule].Example = score, a.hand
		}
	}
	for i := range s.rules {
		r := &s.rules[i]
		for at, c := range r.Example { // the deals of everyDeal are mostly in clubs
			if c != Joker {
				r.Example[at] = cardOf(c.Rank(), (c.Suit()+Suit(3*i+3))%4)
			}
		}
		slices.Reverse(r.Example[:])
		r.Keep, _ = s.Play(r.Example)
	}
	s.back = played.analysis(g).Return
	return s
}

// Rules returns the card's lines in order.
func (s *Strategy) Rules() []Rule { return slices.Clone(s.rules) }

// Return is the exact expected pay for each chip bet, when every hand is played by the card.
func (s *Strategy) Return() *big.Rat { return new(big.Rat).Set(s.back) }

// Play returns what the card holds, and the index of the rule that says so.
// If that rule fits in two ways it takes the one whose highest card is lower,
// or failing that its next, with aces high; and then the one worth more.
func (s *Strategy) Play(h Hand) (hold Hold, rule int) { return s.play(s.game.Advise(h)) }

func (s *Strategy) play(a *Advice) (hold Hold, rule int) {
	first := uint8(math.MaxUint8)
	for h := range s.game.family.wildsOf(&a.hand).supersets() {
		at := s.first[a.subsets.entry(h)]
		if at < first || at == first && at != math.MaxUint8 && a.lower(h, hold) {
			first, hold = at, h
		}
	}
	return hold, s.ruleOf[first]
}

// lower reports whether a hold goes before another that fits the same rule.
func (a *Advice) lower(hold, other Hold) bool {
	these, those := a.height(hold), a.height(other)
	return these < those || these == those && a.values[hold] > a.values[other]
}
