package picture

import "slices"

// A speciesMap is a square of plants, or an even sample of one that has more
// plants than there are pixels to show them.
type speciesMap struct {
	side    int
	plants  []int32  // indexes into numbers, row by row
	numbers []uint32 // the engine's number for each species shown
}

func sampleSpecies(size, pixels int, row func(y int) []uint32) speciesMap {
	m := speciesMap{side: min(size, pixels)}
	m.plants = make([]int32, 0, m.side*m.side)
	indexes := map[uint32]int32{}
	for y := range m.side {
		plants := row(y * size / m.side)
		for x := range m.side {
			number := plants[x*size/m.side]
			index, seen := indexes[number]
			if !seen {
				index = int32(len(m.numbers))
				indexes[number], m.numbers = index, append(m.numbers, number)
			}
			m.plants = append(m.plants, index)
		}
	}
	return m
}

// borders calls visit for each side of each edge between two species.
func (m speciesMap) borders(visit func(species, other int32)) {
	for i, a := range m.plants {
		if (i+1)%m.side != 0 && m.plants[i+1] != a {
			visit(a, m.plants[i+1])
			visit(m.plants[i+1], a)
		}
		if below := i + m.side; below < len(m.plants) && m.plants[below] != a {
			visit(a, m.plants[below])
			visit(m.plants[below], a)
		}
	}
}

// joined returns the map with all founders as one species, whose index follows the others'.
func (m speciesMap) joined(founder []bool) speciesMap {
	m.plants = slices.Clone(m.plants)
	for i, s := range m.plants {
		if founder[m.numbers[s]] {
			m.plants[i] = int32(len(m.numbers))
		}
	}
	return m
}

// paint calls set for each pixel of a square of the given width with the
// species there. Where plants are large, it gives -1 for a line between species.
func (m speciesMap) paint(pixels int, set func(x, y int, species int32)) {
	line := min(pixels/m.side/10, 3)
	plant := make([]int, pixels+line) // by pixel, along either axis
	for i := range plant {
		plant[i] = min(i*m.side/pixels, m.side-1)
	}
	for y := range pixels {
		row, lower := m.plants[plant[y]*m.side:], m.plants[plant[y+line]*m.side:]
		for x := range pixels {
			s := row[plant[x]]
			if s != row[plant[x+line]] || s != lower[plant[x]] || s != lower[plant[x+line]] {
				s = -1
			}
			set(x, y, s)
		}
	}
}
