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
				seats = slices.Insert(seats, random.IntN(len(seats)+1), seat)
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
	for range contestSteps {
		before := f.Plots
		for at, plot := range &before {
			parents := make([]Plot, 0, len(beside))
			for _, offset := range beside {
				if plot >= 0 && before[at+offset] >= 0 {
					parents = append(parents, before[at+offset])
				}
			}
			if len(parents) == 0 {
				continue
			}
			if choice := random.IntN(2 * len(parents)); choice%2 == 1 {
				f.Plots[at] = parents[choice/2]
				f.Plants[f.Plots[at]]++
				f.Plants[plot]--
			}
		}
	}
}
