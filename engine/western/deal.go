package western

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// seriesLength is the number of consecutive seeds that share one shuffle of the decks.
const seriesLength = 1000

// A pile is a deck in the order of dealing. A card that is drawn goes to the bottom.
type pile struct {
	cards []*card
	luck  *rand.PCG
}

func (lib *library) pile(deck string, series uint64) *pile {
	return &pile{
		cards: shuffled(series, lib.decks[deck], func(c *card) string { return c.name }),
		luck:  rand.NewPCG(series, fingerprint(deck)),
	}
}

// draw takes the first card that fits, or nil if none does. Half the time it
// takes the second if that is near the top, so that the decks drift out of step.
func (p *pile) draw(given conditions) *card {
	at, skip := -1, p.luck.Uint64()&1 == 1
	for i, c := range p.cards {
		if at >= 0 && (!skip || i > len(p.cards)/8) {
			break
		}
		if c.fits(given) {
			at, skip = i, skip && at < 0
		}
	}
	if at < 0 {
		return nil
	}
	c := p.cards[at]
	copy(p.cards[at:], p.cards[at+1:])
	p.cards[len(p.cards)-1] = c
	return c
}

// spare returns a card that fits without drawing it. It looks from the middle
// of the pile, among cards that have not come up lately and will not soon.
func (p *pile) spare(given conditions, ok func(*card) bool) *card {
	for _, c := range cutAt(p.cards, uint64(len(p.cards)/3)) {
		if c.fits(given) && ok(c) {
			return c
		}
	}
	return nil
}

// A heist is the cards of a film about something stolen. It has several plans,
// each with its reversal, and several habits, each with its ending.
type heist struct {
	want, obstacle   *card
	plans, reversals []*card
	habits, endings  []*card
}

// heistDecks are dealt in this order, each card to fit those before it.
var heistDecks = [...]string{"heist/want", "heist/obstacle", "heist/plan", "heist/reversal", "heist/habit", "heist/ending"}

// dealHeist returns the nth heist of a series. It deals every earlier one first,
// so no card comes again while another that fits has waited much longer.
func (lib *library) dealHeist(series, n uint64, given conditions) (heist, error) {
	var piles [len(heistDecks)]*pile
	for i, deck := range heistDecks {
		piles[i] = lib.pile(deck, series)
	}
	var hand [len(heistDecks)]*card
	for range n + 1 {
		soFar := given
		for i, p := range piles {
			hand[i] = p.draw(soFar)
			if hand[i] == nil {
				return heist{}, fmt.Errorf("%s: no %s fits after this", hand[max(i-1, 0)].source, heistDecks[i])
			}
			soFar |= hand[i].gives
		}
	}
	h := heist{hand[0], hand[1], []*card{hand[2]}, []*card{hand[3]}, []*card{hand[4]}, []*card{hand[5]}}
	for range Choices - 1 {
		h.addChoices(given|h.want.gives|h.obstacle.gives, piles)
	}
	return h, nil
}

// addChoices adds another plan and another habit, where there are any that fit.
func (h *heist) addChoices(given conditions, piles [len(heistDecks)]*pile) {
	plans, reversals, habits, endings := piles[2], piles[3], piles[4], piles[5]
	// The habits are planted before the first vote, so every reversal must leave the same trouble.
	trouble := h.reversals[0].gives
	reversalAfter := func(plan *card) *card {
		same := func(c *card) bool { return c.gives == trouble }
		if c := reversals.spare(given|plan.gives, func(c *card) bool { return same(c) && !slices.Contains(h.reversals, c) }); c != nil {
			return c
		}
		return reversals.spare(given|plan.gives, same)
	}
	if c := plans.spare(given, func(c *card) bool { return !slices.Contains(h.plans, c) && reversalAfter(c) != nil }); c != nil {
		h.plans, h.reversals = append(h.plans, c), append(h.reversals, reversalAfter(c))
	}
	habit := habits.spare(given|trouble, func(c *card) bool { return !slices.Contains(h.habits, c) })
	ending := endings.spare(given|trouble, func(c *card) bool {
		return !slices.ContainsFunc(h.endings, func(e *card) bool { return e.gives == c.gives })
	})
	if habit != nil && ending != nil {
		h.habits, h.endings = append(h.habits, habit), append(h.endings, ending)
	}
}

// arcOf returns the plot and the card of a seed's screenplay, which depend on nothing else. A series goes
// round every card in one order, in which the plots take turns and the villain's end differs from the last two if it can.
func (lib *library) arcOf(seed uint64) (plot string, arc *card) {
	series, total := seed/seriesLength, 0
	order := shuffled(series, plots, func(name string) string { return name })
	left := map[string][]*card{}
	for _, plot := range order {
		left[plot] = lib.pile("plots/"+plot, series).cards
		total += len(left[plot])
	}
	var last [2]action
	for turn, n := 0, int(seed%seriesLength)%total; n >= 0; turn++ {
		plot = order[turn%len(order)]
		if len(left[plot]) == 0 {
			continue
		}
		at := max(0, slices.IndexFunc(left[plot], func(c *card) bool { return !slices.Contains(last[:], c.villainsEnd) }))
		arc, left[plot] = left[plot][at], slices.Concat(left[plot][:at], left[plot][at+1:])
		last = [2]action{last[1], arc.villainsEnd}
		n--
	}
	return plot, arc
}

func (lib *library) fitting(deck string, given conditions) []*card {
	return slices.DeleteFunc(slices.Clone(lib.decks[deck]), func(c *card) bool { return !c.fits(given) })
}

// inTurn returns the nth of a deck's cards that fit, going round, or nil if none does.
func (lib *library) inTurn(deck string, given conditions, seed, n uint64) *card {
	fit := lib.fitting(deck, given)
	if len(fit) == 0 {
		return nil
	}
	return shuffled(seed/seriesLength, fit, func(c *card) string { return c.name })[n%uint64(len(fit))]
}
