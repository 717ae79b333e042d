package lab

import "image"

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
			if x > 0 && number == m.numbers[m.plants[len(m.plants)-1]] { // most plants are like the last, and need no search
				m.plants = append(m.plants, m.plants[len(m.plants)-1])
				continue
			}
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

// paint covers a square of the given width with blocks, and gives the species
// in each. Where plants are large, it gives -1 for a line between species.
func (m speciesMap) paint(pixels int, fill func(block image.Rectangle, species int32)) {
	line := min(pixels/m.side/10, 3)
	plant := func(pixel int) int { return min(pixel*m.side/pixels, m.side-1) }
	// A band is the pixels along either axis that lie on one plant, with the same plant a line's width on.
	type band struct{ from, to, on, next int }
	var bands []band
	for i := range pixels {
		if last := len(bands) - 1; last >= 0 && bands[last].on == plant(i) && bands[last].next == plant(i+line) {
			bands[last].to++
		} else {
			bands = append(bands, band{i, i + 1, plant(i), plant(i + line)})
		}
	}
	for _, y := range bands {
		row, lower := m.plants[y.on*m.side:], m.plants[y.next*m.side:]
		from, species := 0, int32(0)
		for _, x := range bands {
			s := row[x.on]
			if s != row[x.next] || s != lower[x.on] || s != lower[x.next] {
				s = -1
			}
			if s != species && x.from > from {
				fill(image.Rect(from, y.from, x.from, y.to), species)
				from = x.from
			}
			species = s
		}
		fill(image.Rect(from, y.from, pixels, y.to), species)
	}
}
