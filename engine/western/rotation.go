package western

import (
	"slices"
	"strings"
)

// partsOf returns the parts that someone has played in the town, the latest first.
func (t *Town) partsOf(id string) []string {
	if i := slices.IndexFunc(t.Facts, func(f Fact) bool { return f.Kind == partsFact && f.Who == id }); i >= 0 {
		return strings.Fields(t.Facts[i].Detail)
	}
	return nil
}

func (t *Town) played(id string, part Part) {
	parts := append([]string{string(part)}, t.partsOf(id)...)
	t.keep(Fact{Kind: partsFact, Who: id, Detail: strings.Join(parts[:min(len(parts), mostParts)], " "), Film: t.Films})
}

// rotate swaps the parts that were drawn for those who asked for none. The
// villain is whoever has waited longest to be, and nobody keeps a part from
// their last two films, where that can be helped.
func (t *Town) rotate(drawn, asked []Actor, ids []string) []Actor {
	// cost is how unfair it would be to give the ith of the cast the jth's part.
	cost := func(i, j int) int {
		ago := slices.Index(t.partsOf(ids[i]), string(drawn[j].Part))
		switch {
		case ago < 0:
			return 0
		case drawn[j].Part == Villain:
			return 100 * (mostParts - ago)
		}
		return max(0, 3-2*ago)
	}
	for improved := true; improved; {
		improved = false
		for i := range drawn {
			for j := range i {
				if asked[i].Part == "" && asked[j].Part == "" && cost(i, j)+cost(j, i) < cost(i, i)+cost(j, j) {
					drawn[i].Part, drawn[j].Part, improved = drawn[j].Part, drawn[i].Part, true
				}
			}
		}
	}
	return drawn
}
