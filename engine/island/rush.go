package island

import (
	"cmp"
	"errors"
	"slices"

	"github.com/saloon/saloon/engine/internal/rank"
)

// Plantings is how many seeds each seat plants in a rush.
const Plantings = 3

// Luck picks a number from 0 to n-1, for n up to 256.
type Luck interface {
	IntN(n int) int
}

// RushRules number the rules of a rush. The numbers are stored.
type RushRules int

const (
	// FirstRules had sites that overlap, seeds that choke, and borders that drift. Stored rushes finish and replay by them.
	FirstRules RushRules = iota
	// SplitRules are those that [Rush] describes.
	SplitRules
)

// A Rush is a game for the most plants on a bare island. In each planting, every
// seat secretly picks one of the marked sites. The seeds on a site split it
// equally, and the smallest site that has any grows to twice its size.
//
// A Rush holds only its chance and its picks. [Rush.Tally] scores them, and
// [Rush.Grow] makes the map. Its methods return a changed copy.
type Rush struct {
	Rules RushRules `json:"rules,omitempty"`
	// Seed decides the coast and the sites. It is hidden.
	Seed uint64 `json:"seed,string"`
	// Absent holds, by planting and seat, the site for a seat that does not pick. It is hidden.
	Absent [Plantings][]int `json:"absent"`
	// Planted holds each seat's site in each finished planting.
	Planted [][]int `json:"planted"`
	// Missed holds, for each finished planting, the seats that did not pick.
	Missed [][]int `json:"missed"`
	// Picks holds each seat's site in this planting, or -1 for none yet. It is hidden.
	Picks []int `json:"picks"`
}

const noPick = -1

// NewRush returns a rush for 2 to 25 seats, with all its chance drawn.
func NewRush(rules RushRules, seats int, luck Luck) Rush {
	r := Rush{Rules: rules, Picks: slices.Repeat([]int{noPick}, seats)}
	for range 8 {
		r.Seed = r.Seed<<8 | uint64(luck.IntN(256))
	}
	for planting := range r.Absent {
		for range seats {
			r.Absent[planting] = append(r.Absent[planting], luck.IntN(r.siteCount()))
		}
	}
	return r
}

// siteCount is how many sites are marked for each planting.
func (r Rush) siteCount() int {
	if r.Rules == FirstRules {
		return firstSiteCount(len(r.Picks))
	}
	return min(len(r.Picks)+3, MostSites)
}

// Step is the number of plantings that are finished.
func (r Rush) Step() int { return len(r.Planted) }

// Waiting returns the seats that have yet to pick in this planting.
func (r Rush) Waiting() []int {
	var seats []int
	for seat, site := range r.Picks {
		if site == noPick && r.Step() < Plantings {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Move picks a site for a seat, in place of any earlier pick in this planting.
// The last seat's pick finishes the planting. An error is fit to show to a user.
func (r Rush) Move(seat, site int) (Rush, error) {
	switch {
	case r.Step() == Plantings:
		return r, errors.New("the last seeds have been planted")
	case seat < 0 || seat >= len(r.Picks):
		return r, errors.New("you have no seat in this rush")
	case site < 0 || site >= r.siteCount():
		return r, errors.New("that site is not on the map")
	}
	r.Picks = slices.Clone(r.Picks)
	r.Picks[seat] = site
	if len(r.Waiting()) == 0 {
		return r.Timeout(), nil
	}
	return r, nil
}

// Timeout finishes the planting, with the sites drawn at the start for the seats that have not picked.
func (r Rush) Timeout() Rush {
	if r.Step() == Plantings {
		return r
	}
	picks := slices.Clone(r.Picks)
	for _, seat := range r.Waiting() {
		picks[seat] = r.Absent[r.Step()][seat]
	}
	r.Planted, r.Missed = append(slices.Clip(r.Planted), picks), append(slices.Clip(r.Missed), r.Waiting())
	r.Picks = slices.Repeat([]int{noPick}, len(picks))
	return r
}

// Ranks returns each seat's place by plants, from 1 with ties equal, or nil until the rush is over.
func (r Rush) Ranks() []int {
	if r.Step() < Plantings {
		return nil
	}
	return rank.Places(r.Tally().Plants, cmp.Compare)
}
