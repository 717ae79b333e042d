package chat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/saloon/saloon/internal/casino"
)

// A Title is an honour that can be won many times, and is counted in a record.
type Title struct {
	Record string
	// Words gives it for a count: "2 game nights won".
	Words func(count int64) string
	// Bounty is what each adds to the price on a player's poster.
	Bounty int64
}

// Trophies returns each trophy of every family and its games once, largest bounty first.
func (v *Views) Trophies() (all []casino.Trophy) {
	for _, f := range v.Families {
		all = append(all, f.Trophies...)
		for _, g := range f.Games {
			all = append(all, g.Listing().Trophies...)
		}
	}
	slices.SortFunc(all, func(a, b casino.Trophy) int {
		return cmp.Or(cmp.Compare(b.Bounty, a.Bounty), cmp.Compare(a.Name, b.Name))
	})
	return slices.CompactFunc(all, func(a, b casino.Trophy) bool { return a.Name == b.Name && a.Deed == b.Deed })
}

// TrophyLine announces a trophy that has just been won. The names must be in markdown already.
func TrophyLine(names string, t casino.Trophy) string {
	return fmt.Sprintf("🏆 **%s**, for `/wanted`: %s %s.", t.Title, names, t.Deed)
}
