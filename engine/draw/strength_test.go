package draw

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/poker"
)

// eachChoice calls a function with every choice of some cards from a deck.
func eachChoice(deck, chosen []poker.Card, count int, visit func([]poker.Card)) {
	if count == 0 {
		visit(chosen)
		return
	}
	for i := range deck {
		eachChoice(deck[i+1:], append(chosen, deck[i]), count-1, visit)
	}
}

// deckWithout returns a new deck less some cards.
func deckWithout(gone ...poker.Card) (deck []poker.Card) {
	for card := range poker.Joker {
		if !slices.Contains(gone, card) {
			deck = append(deck, card)
		}
	}
	return deck
}

// plainOrder rates a hand as the rules read: by its category, then by its ranks from the most often held and the highest.
func plainOrder(hand poker.Hand) []int {
	held, suits := map[int]int{}, map[poker.Suit]bool{}
	var ranks []int
	for _, card := range hand {
		held[int(card.Rank())]++
		suits[card.Suit()] = true
		ranks = append(ranks, int(card.Rank()))
	}
	slices.SortFunc(ranks, func(a, b int) int { return cmp.Or(held[b]-held[a], b-a) })
	if slices.Equal(ranks, []int{14, 5, 4, 3, 2}) {
		ranks = []int{5, 4, 3, 2, 1}
	}
	straight, flush, most := len(held) == 5 && ranks[0]-ranks[4] == 4, len(suits) == 1, held[ranks[0]]
	category := 0
	for c, is := range []bool{true, most == 2, most == 2 && len(held) == 3, most == 3, straight, flush, len(held) == 2, most == 4, straight && flush} {
		if is {
			category = c
		}
	}
	return append([]int{category}, ranks...)
}

func TestEveryHandIsRanked(t *testing.T) {
	var hands, distinct [StraightFlush + 1]int
	examples := map[Strength]poker.Hand{}
	eachChoice(deckWithout(), make([]poker.Card, 0, 5), 5, func(cards []poker.Card) {
		strength := Rate(poker.Hand(cards))
		hands[strength.Category()]++
		examples[strength] = poker.Hand(cards)
	})
	var strengths []Strength
	for strength := range examples {
		distinct[strength.Category()]++
		strengths = append(strengths, strength)
	}
	if want := [...]int{1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40}; hands != want {
		t.Errorf("hands in each category: %v, want %v", hands, want)
	}
	if want := [...]int{1277, 2860, 858, 858, 10, 1277, 156, 156, 10}; distinct != want || len(strengths) != 7462 {
		t.Errorf("%d strengths, by category %v, want 7,462 as %v", len(strengths), distinct, want)
	}
	slices.Sort(strengths)
	for i, strength := range strengths[1:] {
		if lower, higher := examples[strengths[i]], examples[strength]; slices.Compare(plainOrder(lower), plainOrder(higher)) >= 0 {
			t.Errorf("%s is rated above %s", higher, lower)
		}
	}
}

func TestHandsAreNamed(t *testing.T) {
	for hand, want := range map[string]string{
		"2c 9d Jh 4s 7c": "jack high",
		"Kc 9d Kh 4s 7c": "a pair of kings",
		"6c 9d 6h 9s Ac": "two pair, nines and sixes",
		"2c 2d 2h 9s Ac": "three twos",
		"3c 2d 5h 4s Ac": "a straight to the five",
		"Qc Kd 2h 3s Ac": "ace high",
		"3c 2c 5c 4c Qc": "a flush, queen high",
		"3c 3d Ah As 3h": "a full house, threes over aces",
		"Tc Td Th Ts 3h": "four tens",
		"3c 2c 5c 4c Ac": "a straight flush to the five",
		"Ts Js Qs Ks As": "a royal flush",
	} {
		if got := Rate(handOf(hand)).String(); got != want {
			t.Errorf("%s is %q, want %q", hand, got, want)
		}
	}
	better := Rate(handOf("Kc Kd Ah 9s 3c"))
	if own, other, ok := better.Kickers(Rate(handOf("Kh Ks Ad 8s 7c"))); !ok || own != "nine" || other != "eight" {
		t.Errorf("the kickers are %q and %q, %t", own, other, ok)
	}
	for _, other := range []string{"Kh Ks Ad 9c 3d", "Qh Qs Ad 8s 7c"} {
		if _, _, ok := better.Kickers(Rate(handOf(other))); ok {
			t.Errorf("a kicker is said to beat %s", other)
		}
	}
}

func TestAdvice(t *testing.T) {
	for hand, want := range map[string]string{
		"2c 9d Jh 4s 7c": "[9d Jh]",
		"Kc 9c Kh 4c 7c": "[Kc Kh]",
		"6c 9d 6h 9s Ac": "[6c 9d 6h 9s]",
		"2c 2d Ah 2s Kc": "[2c 2d 2s]",
		"2c 9c Ah 4c 7c": "[2c 9c 4c 7c]",
		"5c 6d Ah 7c 8c": "[5c 6d 7c 8c]",
		"Jc Qd Ah Kc 8c": "[Ah Kc]",
		"3c 2d 5h 4s Ac": "[3c 2d 5h 4s Ac]",
	} {
		hold, _ := Advise(handOf(hand))
		if got := fmt.Sprintf("%v", handOf(hand).Kept(hold)); got != want {
			t.Errorf("of %s the advice keeps %s, want %s", hand, got, want)
		}
	}
}

// The advised hold is measured against every legal one, by its exact chance of beating a rival who was dealt a pair or better and drew as advised.
func TestAdviceIsNearTheBestHold(t *testing.T) {
	luck := rand.New(rand.NewPCG(3, 3))
	var rivals []Strength
	for len(rivals) < 4000 {
		cards := deal(CardsPerSeat, luck)
		if hold, _ := Advise(poker.Hand(cards)); Rate(poker.Hand(cards)).Category() >= Pair {
			rivals = append(rivals, Rate(poker.Hand(cards).Replace(hold, cards[5:])))
		}
	}
	slices.Sort(rivals)
	hands, lost := scaled(20), 0.0
	for range hands {
		hand := poker.Hand(deal(5, luck))
		var wins [poker.HoldAll + 1]float64
		for hold := range poker.HoldAll + 1 {
			if Swaps(hold) > MaxDraw {
				continue
			}
			var beaten, draws int
			eachChoice(deckWithout(hand[:]...), make([]poker.Card, 0, MaxDraw), Swaps(hold), func(spares []poker.Card) {
				below, _ := slices.BinarySearch(rivals, Rate(hand.Replace(hold, spares)))
				beaten, draws = beaten+below, draws+1
			})
			wins[hold] = float64(beaten) / float64(draws*len(rivals))
		}
		advised, _ := Advise(hand)
		lost += (slices.Max(wins[:]) - wins[advised]) / float64(hands)
	}
	t.Logf("over %d hands the advice gives up %.2f points of winning chance", hands, 100*lost)
	if lost > 0.005 {
		t.Error("that is over half a point")
	}
}

// Of all deals, 1,302,540 have no pair, and each pair is dealt 84,480 times.
func TestBeats(t *testing.T) {
	jacks := handOf("Jc Jd 2h 5s 9c")
	if got, want := Beats(jacks, false), (1302540+9.5*84480)/2598960; got < want-0.01 || got > want+0.01 {
		t.Errorf("jacks beat %.3f of hands as dealt, want %.3f", got, want)
	}
	if got := Beats(jacks, true); got < 0.55 || got > 0.7 {
		t.Errorf("jacks beat %.3f of hands after the draw", got)
	}
}
