package western

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
)

// reelLength is the number of consecutive seeds that share one shuffle of the writing.
const reelLength = 1_000_000

func fingerprint(name string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(name))
	return h.Sum64()
}

// lot returns a random number that depends on nothing but its arguments.
func lot(seed uint64, purpose string) uint64 {
	return rand.NewPCG(seed, fingerprint(purpose)).Uint64()
}

// shuffled orders items by the lots of their names, so that adding an item
// leaves the others in their order.
func shuffled[T any](seed uint64, items []T, name func(T) string) []T {
	type ticket struct {
		item T
		lot  uint64
	}
	tickets := make([]ticket, len(items))
	for i, item := range items {
		tickets[i] = ticket{item, lot(seed, name(item))}
	}
	slices.SortStableFunc(tickets, func(a, b ticket) int { return cmp.Compare(a.lot, b.lot) })
	order := make([]T, len(items))
	for i, t := range tickets {
		order[i] = t.item
	}
	return order
}

// cutAt returns the items from position n onward, and round again to it.
func cutAt[T any](items []T, n uint64) []T {
	n %= uint64(len(items))
	return slices.Concat(items[n:], items[:n])
}

// A frame is a seed's place on its reel. The arcs come round in a fixed order
// and each takes the next cards of the decks, so what a seed is dealt can be
// worked out without writing the films before it, and no card comes again
// until its deck is used up.
type frame struct {
	reel, film uint64
	lap        uint64  // how often the arcs have come round
	arcs       []*card // in the reel's order
	turn       int     // this film's arc
}

func (lib *library) frame(seed uint64) frame {
	f := frame{reel: seed / reelLength, film: seed % reelLength}
	f.arcs = f.order(lib.arcs)
	n := uint64(len(f.arcs))
	f.lap, f.turn = f.film/n, int(f.film%n)
	return f
}

func (f frame) order(cards []*card) []*card {
	return shuffled(f.reel, cards, func(c *card) string { return c.name })
}

func (f frame) arc() *card { return f.arcs[f.turn] }

// endings returns the arc's endings, starting with the one whose turn it is.
func (f frame) endings() [][]line {
	return cutAt(f.arc().endings, f.lap+lot(f.reel, "ending of "+f.arc().name)%reelLength)
}

// dealt returns how many cards of a deck the arcs before this film have taken.
func (f frame) dealt(deck string) uint64 {
	var before, perLap uint64
	for i, arc := range f.arcs {
		if i == f.turn {
			before = perLap
		}
		perLap += uint64(arc.deals[deck])
	}
	return f.lap*perLap + before
}

// deal returns a deck with the card on top that follows this many others.
// Each lap burns a card, so that an arc does not keep meeting the same one.
func (f frame) deal(deck []*card, dealt uint64) []*card {
	return cutAt(f.order(deck), dealt+f.lap)
}
