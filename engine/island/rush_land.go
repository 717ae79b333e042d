package island

import "slices"

// fieldArea is how many plots of a rush are land.
const fieldArea = 2200

// raiseLand makes a round island with bays and lakes, all in one piece. Like
// the rest of a rush it uses only integers, so every CPU makes the same one.
func (f *Field) raiseLand(random *source) {
	const middle = FieldSize / 2
	broad, fine := newNoise(9, random), newNoise(4, random)
	for at := range f.Plots {
		f.Plots[at] = Water
	}
	depth := func(at int) int {
		x, y := at%FieldSize, at/FieldSize
		edge := min(x, y, FieldSize-1-x, FieldSize-1-y)
		if edge == 0 {
			return blocked
		}
		return distanceSquared(at, middle*FieldSize+middle) + 8*broad.at(x, y) + 2*fine.at(x, y) + 1500/edge
	}
	for _, at := range flood(middle*FieldSize+middle, fieldArea, depth) {
		f.Plots[at] = Bare
	}
}

// A noise is a smooth random surface, from 0 to 255, with hills of one width.
type noise struct {
	width   int
	corners [FieldSize/4 + 2][FieldSize/4 + 2]int
}

func newNoise(width int, random *source) *noise {
	n := &noise{width: width}
	for y := range FieldSize/width + 2 {
		for x := range FieldSize/width + 2 {
			n.corners[y][x] = random.IntN(256)
		}
	}
	return n
}

func (n *noise) at(x, y int) int {
	w := n.width
	across := func(row int) int { return n.corners[row][x/w]*(w-x%w) + n.corners[row][x/w+1]*(x%w) }
	return (across(y/w)*(w-y%w) + across(y/w+1)*(y%w)) / (w * w)
}

func distanceSquared(a, b int) int {
	dx, dy := a%FieldSize-b%FieldSize, a/FieldSize-b/FieldSize
	return dx*dx + dy*dy
}

// blocked is the cost of a plot that a flood cannot enter.
const blocked = -1

// flood returns up to n connected plots, from a first one, taking always the
// cheapest plot beside those that it has. The map's edge must be blocked.
func flood(first, n int, cost func(at int) int) []int {
	const area = FieldSize * FieldSize
	var seen [area]bool
	seen[first] = true
	plots := make([]int, 0, n)
	frontier := []int{-first} // minus (cost × area + plot), in rising order
	for len(plots) < n && len(frontier) > 0 {
		at := -frontier[len(frontier)-1] % area
		frontier, plots = frontier[:len(frontier)-1], append(plots, at)
		for _, offset := range beside {
			next := at + offset
			if seen[next] {
				continue
			}
			seen[next] = true
			c := cost(next)
			if c != blocked {
				place, _ := slices.BinarySearch(frontier, -(c*area + next))
				frontier = slices.Insert(frontier, place, -(c*area + next))
			}
		}
	}
	return plots
}
