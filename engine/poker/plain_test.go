package poker

import (
	"math/big"
	"slices"
)

// This file is the plain twin of the fast path: it plays out every draw, and
// shares no code with the rules.

// plainMakes reports whether five cards make the line with this key.
// The natural cards' ranks are counted in byRank.
func plainMakes(key string, byRank *[16]int, wilds int, flush bool) bool {
	within := func(ranks ...int) bool {
		n := wilds
		for _, r := range ranks {
			n += min(byRank[r], 1)
		}
		return n == 5
	}
	straight := func() bool {
		for low := 2; low <= 10; low++ {
			if within(low, low+1, low+2, low+3, low+4) {
				return true
			}
		}
		return within(14, 2, 3, 4, 5)
	}
	groups := func(size int) (n int) {
		for _, count := range byRank {
			if count >= size {
				n++
			}
		}
		return n
	}
	most := func(low, high int) int { return slices.Max(byRank[low:high+1]) + wilds }
	switch key {
	case "royal":
		return flush && wilds == 0 && within(10, 11, 12, 13, 14)
	case "wild-royal":
		return flush && within(10, 11, 12, 13, 14)
	case "four-deuces":
		return wilds == 4
	case "four-deuces+A":
		return wilds == 4 && byRank[14] == 1
	case "five-aces":
		return most(14, 14) == 5
	case "five-3-5":
		return most(3, 5) == 5
	case "four-aces-or-8s":
		return byRank[14] == 4 || byRank[8] == 4
	case "four-7s":
		return byRank[7] == 4
	case "four-J-K":
		return most(11, 13) == 4
	case "tens-or-better":
		return most(10, 14) == 2
	case "five-kind":
		return most(2, 14) == 5
	case "straight-flush":
		return flush && straight()
	case "four-aces+2-4":
		return byRank[14] == 4 && most(2, 4) == 1
	case "four-2-4+A-4":
		return most(2, 4) == 4 && byRank[14]+byRank[2]+byRank[3]+byRank[4] == 5
	case "four-2-4+A":
		return most(2, 4) == 4 && byRank[14] == 1
	case "four-aces+J-K":
		return byRank[14] == 4 && most(11, 13) == 1
	case "four-J-K+J-A":
		return most(11, 13) == 4 && byRank[11]+byRank[12]+byRank[13]+byRank[14] == 5
	case "five-kind+1wild":
		return wilds == 1 && most(2, 14) == 5
	case "aces-or-better":
		return most(14, 14) == 2
	case "four-aces":
		return byRank[14] == 4
	case "four-2-4":
		return most(2, 4) == 4
	case "four-kind":
		return most(2, 14) == 4
	case "full-house":
		return groups(1) == 2
	case "flush":
		return flush
	case "straight":
		return straight()
	case "three-kind":
		return most(2, 14) == 3
	case "two-pair":
		return groups(2) == 2
	case "jacks-or-better":
		return most(11, 14) == 2
	case "kings-or-better":
		return most(13, 14) == 2
	}
	panic("unknown line " + key)
}

// A plainGame judges hands, remembering the sets of ranks that it has met lately.
type plainGame struct {
	*Game
	lines  []Line
	judged *[1 << 16]judgement // by a hash of the key, since a map took most of the tests' time
}

type judgement struct {
	key  uint64
	line int
}

func newPlainGame(g *Game) plainGame { return plainGame{g, g.Lines(), new([1 << 16]judgement)} }

// A heap is some cards: three bits for the count of each rank, and one for each suit of the natural ones.
type heap struct{ ranks, suits uint64 }

func (h heap) plus(more heap) heap { return heap{h.ranks + more.ranks, h.suits | more.suits} }

func (p plainGame) heapOf(cards ...Card) (h heap) {
	for _, c := range cards {
		h.ranks += 1 << (3 * c.Rank())
		if !p.Wild(c) {
			h.suits |= 1 << c.Suit()
		}
	}
	return h
}

func (p plainGame) line(h *Hand) int { return p.lineOf(p.heapOf(h[:]...)) }

// lineOf returns the index of the line that five cards make, or the number of lines for a loser.
func (p *plainGame) lineOf(h heap) int {
	flush := h.suits&(h.suits-1) == 0
	key := h.ranks + uint64(bit(flush))
	known := &p.judged[key*0x9e3779b97f4a7c15>>48]
	if known.key != key {
		*known = judgement{key, p.judge(h.ranks, flush)}
	}
	return known.line
}

func (p plainGame) judge(ranks uint64, flush bool) (line int) {
	var byRank [16]int
	wilds := 0
	for r := Rank(2); r <= jokerRank; r++ {
		if n := int(ranks >> (3 * r) & 7); p.Wild(cardOf(r, Clubs)) {
			wilds = n
		} else {
			byRank[r] = n
		}
	}
	for line < len(p.lines) && !plainMakes(p.lines[line].Key, &byRank, wilds, flush) {
		line++
	}
	return line
}

// play returns a hold's value and its chance of each line, from every draw.
func (p plainGame) play(h Hand, hold Hold) (value *big.Rat, chances []*big.Rat) {
	var stub []heap
	for c := range Card(p.family.deckSize()) {
		if !slices.Contains(h[:], c) {
			stub = append(stub, p.heapOf(c))
		}
	}
	var draws, pay int64
	counts := make([]int64, len(p.lines)+1)
	var draw func(have heap, more int, stub []heap)
	draw = func(have heap, more int, stub []heap) {
		for i, c := range stub {
			if more > 1 {
				draw(have.plus(c), more-1, stub[i+1:])
			} else {
				counts[p.lineOf(have.plus(c))]++
				draws++
			}
		}
	}
	if hold == HoldAll {
		stub = []heap{{}} // one draw, of nothing
	}
	draw(p.heapOf(h.Kept(hold)...), len(h)-hold.size(), stub)
	for i, n := range counts {
		chances = append(chances, big.NewRat(n, draws))
		if i < len(p.lines) {
			pay += n * p.lines[i].Pay
		}
	}
	return big.NewRat(pay, draws), chances
}
