package island

import "slices"

// A Temperament is how one of the house's characters plays a rush.
type Temperament int

// The temperaments.
const (
	Bold Temperament = iota // goes for the largest sites
	Sly                     // goes for sites that take ground from the largest
	Wary                    // goes for sites that no smaller one can take much from
)

// Pick chooses among the marked sites, which are all that it sees. It leans to
// those that its temperament likes, by chance, so that it cannot be read outright.
func (t Temperament) Pick(sites []Site, luck Luck) int {
	liking := make([]int, len(sites))
	for i, site := range sites {
		liking[i] = len(site.Ground)
		switch t {
		case Sly:
			liking[i] += 2 * site.Shared[0]
		case Wary:
			liking[i] = max(1, liking[i]-slices.Max(site.Shared[i:]))
		case Bold:
		}
	}
	return lean(liking, luck)
}

// lean picks an index with a chance in proportion to the fourth power of its liking.
func lean(liking []int, luck Luck) int {
	most := slices.Max(liking)
	for {
		i := luck.IntN(len(liking))
		share := 16 * liking[i] / most
		if luck.IntN(256) < share*share*share*share/256 {
			return i
		}
	}
}
