package island

import "slices"

// A Temperament is how one of the house's characters plays.
type Temperament int

// The temperaments, and what each goes for in a rush.
const (
	Bold Temperament = iota // the largest sites
	Sly                     // the small ones, in the hope of doubling
	Wary                    // the middle ones, which fewest want
)

// Pick chooses among sites by their sizes, largest first, which are all that it sees. It
// leans to those that its temperament likes, by chance, so that it cannot be read outright.
func (t Temperament) Pick(sizes []int, luck Luck) int {
	liking := make([]int, len(sizes))
	for i, size := range sizes {
		switch t {
		case Bold:
			liking[i] = size
		case Sly:
			liking[i] = size + 4*size*i*i/(len(sizes)*len(sizes))
		case Wary:
			liking[i] = min(size, 2*sizes[len(sizes)/3]-size)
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
