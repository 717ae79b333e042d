package poker

import "slices"

// A Penalty is a discard that changes the answer. A discard cannot be drawn,
// so one that a hold could have used makes that hold worth less.
type Penalty struct {
	// Card is the discard, and Spoils the hold that would be best without it.
	Card   Card
	Spoils Hold
	// Draw is what the card takes a chance of from that hold: "flush", "straight" or "pair".
	Draw string
	// Nearest is the hand with only that card changed, and as little as can be, that is played by Spoils.
	Nearest Hand
}

// Penalties returns the cards of a hand that each turn another hold into the
// best one. Most hands have none.
func (g *Game) Penalties(h Hand) []Penalty {
	a := g.Advise(h)
	// Changing one discard moves a hold's value by a few percent.
	const closeCall = 0.9
	var rivals Hold // the cards that some close rival discards
	for hold := range HoldAll + 1 {
		if !a.IsBest(hold) && a.values[hold] > closeCall*a.values[a.best] {
			rivals |= ^hold
		}
	}
	var found []Penalty
	for i, c := range h {
		if rivals.Keeps(i) && !a.best.Keeps(i) && !g.Wild(c) {
			if p, ok := g.penalty(a, i); ok {
				found = append(found, p)
			}
		}
	}
	return found
}

// penalty tries other cards in the place of a discard, the most alike first.
func (g *Game) penalty(a *Advice, at int) (Penalty, bool) {
	card := a.hand[at]
	for _, other := range alikeFirst[card] {
		if g.Wild(other) || slices.Contains(a.hand[:], other) {
			continue
		}
		hand := a.hand
		hand[at] = other
		// The rival must rise above what the best hold is worth now, and not merely see it fall.
		changed := g.Advise(hand)
		if rival := changed.best; !rival.Keeps(at) && !a.IsBest(rival) && !changed.IsBest(a.best) && changed.values[rival] > a.values[a.best] {
			if draw := g.family.spoiledDraw(a.hand.Kept(rival), card, other); draw != "" {
				return Penalty{Card: card, Spoils: rival, Draw: draw, Nearest: hand}, true
			}
		}
	}
	return Penalty{}, false
}

// spoiledDraw names what a card could make with some held cards, and another could not or not so well.
func (f *family) spoiledDraw(held []Card, card, other Card) string {
	with := f.shapeOf(append(slices.Clone(held), card))
	switch {
	case len(held) > 0 && with.suited && card.Suit() != other.Suit():
		return "flush"
	case card.Rank() == other.Rank():
		return ""
	case len(held) > 0 && with.straight():
		return "straight"
	case with.most > 1 && with.mostRank == card.Rank() || f.highRanks().has(card.Rank()):
		return "pair"
	}
	return ""
}

// alikeFirst has, for each card, the others from the nearest in rank outward, and of its own suit first.
var alikeFirst = func() (order [Joker][]Card) {
	for card := range Joker {
		distance := func(c Card) int {
			apart := int(c.Rank()) - int(card.Rank())
			return 2*max(apart, -apart) + int(bit(c.Suit() != card.Suit()))
		}
		for c := range Joker {
			order[card] = append(order[card], c)
		}
		slices.SortStableFunc(order[card], func(a, b Card) int { return distance(a) - distance(b) })
	}
	return order
}()
