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

func (lib *library) pile(deck string, seed uint64) *pile {
	series := seed / seriesLength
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

// A plot is the cards of one film. A live film has several plans, each with
// its reversal, and several habits, each with its ending; any other has one.
type plot struct {
	want, obstacle   *card
	plans, reversals []*card
	habits, endings  []*card
	subplot          *card
	// Some films have a plan that fails before the first of plans, and a retry that leads from one to the other.
	firstTry, retry *card
}

// plotDecks are dealt in this order, each card to fit those before it.
var plotDecks = [...]string{"want", "obstacle", "plan", "reversal", "habit", "ending", "subplot"}

// deal returns a seed's plot. It deals every earlier film of the series first,
// so no card comes again while another that fits has waited much longer.
func (lib *library) deal(seed uint64, given conditions, choices int) (plot, error) {
	var piles [len(plotDecks)]*pile
	for i, deck := range plotDecks {
		piles[i] = lib.pile(deck, seed)
	}
	var hand [len(plotDecks)]*card
	var firstTry, retry *card
	retries, caught, failures := lib.pile("retry", seed), lib.given("caught"), 0
	for range seed%seriesLength + 1 {
		soFar := given
		firstTry, retry = nil, nil
		for i, p := range piles {
			if hand[i] = p.draw(soFar); hand[i] == nil {
				return plot{}, fmt.Errorf("%s: no %s fits after this", hand[max(i-1, 0)].source, plotDecks[i])
			}
			if hand[i].gives&caught != 0 { // every other plan that fails is followed by a second
				if failures++; failures%2 == 0 {
					firstTry, retry, hand[i] = hand[i], retries.draw(soFar), p.draw(soFar)
				}
			}
			soFar |= hand[i].gives
		}
	}
	p := plot{hand[0], hand[1], []*card{hand[2]}, []*card{hand[3]}, []*card{hand[4]}, []*card{hand[5]}, hand[6], firstTry, retry}
	for range choices - 1 {
		p.addChoices(given|p.want.gives|p.obstacle.gives, piles)
	}
	return p, nil
}

// addChoices adds another plan and another habit, where there are any that fit.
func (p *plot) addChoices(given conditions, piles [len(plotDecks)]*pile) {
	plans, reversals, habits, endings := piles[2], piles[3], piles[4], piles[5]
	// The habits are planted before the first vote, so every reversal must leave the same trouble.
	trouble := p.reversals[0].gives
	reversalAfter := func(plan *card) *card {
		same := func(c *card) bool { return c.gives == trouble }
		if c := reversals.spare(given|plan.gives, func(c *card) bool { return same(c) && !slices.Contains(p.reversals, c) }); c != nil {
			return c
		}
		return reversals.spare(given|plan.gives, same)
	}
	if c := plans.spare(given, func(c *card) bool { return !slices.Contains(p.plans, c) && reversalAfter(c) != nil }); c != nil {
		p.plans, p.reversals = append(p.plans, c), append(p.reversals, reversalAfter(c))
	}
	habit := habits.spare(given|trouble, func(c *card) bool { return !slices.Contains(p.habits, c) })
	ending := endings.spare(given|trouble, func(c *card) bool {
		return !slices.ContainsFunc(p.endings, func(e *card) bool { return e.gives == c.gives })
	})
	if habit != nil && ending != nil {
		p.habits, p.endings = append(p.habits, habit), append(p.endings, ending)
	}
}

// wantOf returns a seed's want, which depends on nothing else.
func (lib *library) wantOf(seed uint64) (want *card) {
	p := lib.pile("want", seed)
	for range seed%seriesLength + 1 {
		want = p.draw(0)
	}
	return want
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
