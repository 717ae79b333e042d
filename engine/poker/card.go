// Package poker is video poker: 46 games, the exact value of every hold, and for
// any pay table its exact return, a strategy card, the price of a jackpot and the risk of a trip.
//
// Five cards are dealt, any of them are held, and the rest are replaced from
// the remaining deck. Pays are for each chip bet and include the stake.
package poker

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// A Card is its place in a new deck: 2c 2d 2h 2s 3c … As, then the joker.
type Card uint8

// Joker is the 53rd card, in the games that have one.
const Joker Card = 52

// A Rank runs from 2 to [Ace].
type Rank uint8

// The ranks that have no numeral.
const (
	Jack Rank = 11 + iota
	Queen
	King
	Ace
)

// A Suit is one of the four, in deck order.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

const (
	rankLetters = "23456789TJQKA"
	suitLetters = "cdhs"
)

func cardOf(r Rank, s Suit) Card { return Card(r-2)*4 + Card(s) }

// Rank returns the card's rank. The joker's is above [Ace].
func (c Card) Rank() Rank { return Rank(c/4) + 2 }

// Suit returns the card's suit, which means nothing for the joker.
func (c Card) Suit() Suit { return Suit(c % 4) }

// String returns the card in two letters: "Td", "Qs", "Jk".
func (c Card) String() string {
	if c >= Joker {
		return "Jk"
	}
	return string([]byte{rankLetters[c/4], suitLetters[c%4]})
}

// Symbol returns the card as players read it: "10♦", "Q♠", "Joker".
func (c Card) Symbol() string {
	if c >= Joker {
		return "Joker"
	}
	return c.Rank().String() + [...]string{"♣", "♦", "♥", "♠"}[c.Suit()]
}

// String returns the rank as a card's corner shows it: "7", "10", "Q".
func (r Rank) String() string {
	switch {
	case r == 10:
		return "10"
	case r < 2 || r > Ace:
		return "?"
	}
	return rankLetters[r-2 : r-1]
}

// A Hand is five different cards of one game's deck, in the order dealt.
type Hand [5]Card

// String returns the hand as "As Qd Jh 7c 3s".
func (h Hand) String() string { return fmt.Sprintf("%v %v %v %v %v", h[0], h[1], h[2], h[3], h[4]) }

// Kept returns the cards that a hold keeps, in order.
func (h Hand) Kept(hold Hold) []Card {
	kept := make([]Card, 0, len(h))
	for i, c := range h {
		if hold.Keeps(i) {
			kept = append(kept, c)
		}
	}
	return kept
}

// A Hold is a choice of cards to keep: bit i keeps the card at index i.
type Hold uint8

// HoldAll keeps every card. The 32 holds run from 0 to HoldAll.
const HoldAll Hold = 31

// Keeps reports whether the hold keeps the card at index i.
func (h Hold) Keeps(i int) bool { return h>>i&1 == 1 }

func (h Hold) size() int { return bits.OnesCount8(uint8(h)) }

// supersets yields each hold that keeps at least h's cards, with its sign in
// an inclusion and exclusion: 1 if it keeps an even number more, else -1.
func (h Hold) supersets() iter.Seq2[Hold, int64] {
	return func(yield func(Hold, int64) bool) {
		for s := h; s <= HoldAll; s = (s + 1) | h {
			if !yield(s, 1-2*int64((s^h).size()&1)) {
				return
			}
		}
	}
}

// A Source picks a number from 0 to n-1. It is never asked for n above 256.
type Source interface{ IntN(n int) int }

// A Deal is all the cards that one hand can need: the five dealt, then the
// five that replace discards.
type Deal [10]Card

// Deal lays out a new deck in the order of [Card] and ten times takes out the
// card at index src.IntN(cards left), closing the gap.
func (g *Game) Deal(src Source) Deal { return Deal(TakeCards(src, len(Deal{}), g.family.deckSize())) }

// Deals returns n deals of the same five cards, for playing n hands at once.
// The first is [Game.Deal]'s. Each of the others lays out a new deck without
// those five, and takes its own five replacements from it in the same way.
func (g *Game) Deals(src Source, n int) []Deal {
	deals := slices.Repeat([]Deal{g.Deal(src)}, n)
	for i := 1; i < n; i++ {
		copy(deals[i][5:], TakeCards(src, 5, g.family.deckSize(), deals[0][:5]...))
	}
	return deals
}

// TakeCards lays out a new deck without the cards that are gone, and takes some from it as [Game.Deal] does.
func TakeCards(src Source, count, deckSize int, gone ...Card) []Card {
	deck, taken := make([]Card, 0, deckSize), make([]Card, count)
	for c := range Card(deckSize) {
		if !slices.Contains(gone, c) {
			deck = append(deck, c)
		}
	}
	for i := range taken {
		at := src.IntN(len(deck))
		taken[i] = deck[at]
		deck = slices.Delete(deck, at, at+1)
	}
	return taken
}

// Hand returns the five cards dealt.
func (d Deal) Hand() Hand { return Hand(d[:5]) }

// Draw returns the final hand.
func (d Deal) Draw(hold Hold) Hand { return d.Hand().Replace(hold, d[5:]) }

// Replace puts new cards, in order, in the places of those not held, from the left.
func (h Hand) Replace(hold Hold, stub []Card) Hand {
	for i := range h {
		if !hold.Keeps(i) {
			h[i], stub = stub[0], stub[1:]
		}
	}
	return h
}
