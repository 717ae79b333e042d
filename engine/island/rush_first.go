package island

import "slices"

// By the first rules, smaller sites sprout first, and so take any ground that they share with a larger one.
// Seeds on one site split half of its ground. Then all plants compete by the island's own rule.

// contestSteps is how many steps of that rule follow each planting.
const contestSteps = 10

func (r Rush) growByFirstRules(f *Field, random *source, watch func(*Field)) {
	f.markFirstSites(random)
	for _, picks := range r.Planted {
		claims, season := f.firstClaims(picks, random), Season{Sizes: f.Sizes, Picks: picks, Doubled: -1}
		for _, plots := range claims {
			season.Won = append(season.Won, len(plots))
		}
		f.spread(season, claims, watch)
		f.compete(random)
		f.Sizes = nil
		if len(f.Seasons) < Plantings {
			f.markFirstSites(random)
		}
	}
}

// firstClaims returns the plots that each seat's seed will cover, nearest first.
func (f *Field) firstClaims(picks []int, random *source) [][]int {
	claims := make([][]int, len(picks))
	var taken [len(f.Plots)]bool
	for i, ground := range slices.Backward(f.Sites[len(f.Seasons)]) {
		var seats []int
		for seat, pick := range picks {
			if pick == i { // in a random order, so that no seat gets the odd plot more often
				seats = slices.Insert(seats, random.intN(len(seats)+1), seat)
			}
		}
		if len(seats) == 0 {
			continue
		}
		if len(seats) > 1 {
			ground = ground[:len(ground)/2]
		}
		turn := 0
		for _, at := range ground {
			if !taken[at] {
				seat := seats[turn%len(seats)]
				taken[at], claims[seat] = true, append(claims[seat], at)
				turn++
			}
		}
	}
	return claims
}

// compete applies the island's rule, without mutation: in each step, with
// chance one half, a plant takes the species that one of the plants beside it
// had a step before. Water and bare ground are like the sea to a coastal plant.
func (f *Field) compete(random *source) {
	type plant struct {
		at         uint16
		neighbours uint16
		parents    [4]uint16
	}
	plants := make([]plant, 0, len(f.Plots)-f.count(Water)-f.count(Bare))
	for at, plot := range &f.Plots {
		if plot < 0 {
			continue
		}
		p := plant{at: uint16(at)}
		for _, offset := range beside {
			if f.Plots[at+offset] >= 0 {
				p.parents[p.neighbours] = uint16(at + offset)
				p.neighbours++
			}
		}
		if p.neighbours > 0 {
			plants = append(plants, p)
		}
	}
	for range contestSteps {
		before := f.Plots
		for i := range plants {
			p := &plants[i]
			choice := random.intN(2 * int(p.neighbours))
			choices := [2]uint16{p.at, p.parents[choice/2]}
			now := before[choices[choice%2]]
			if now != before[p.at] {
				f.Plots[p.at] = now
				f.Plants[now]++
				f.Plants[before[p.at]]--
			}
		}
	}
}

func (f *Field) count(kind Plot) int {
	n := 0
	for _, plot := range &f.Plots {
		if plot == kind {
			n++
		}
	}
	return n
}
