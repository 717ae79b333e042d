package western

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
)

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
	slices.SortFunc(tickets, func(a, b ticket) int { return cmp.Compare(a.lot, b.lot) })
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
