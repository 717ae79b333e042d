package scenery

import "image"

// A SpeciesMap is a square of plants, or an even sample of one that has more
// plants than there are pixels to show them.
type SpeciesMap struct {
	Side    int
	Plants  []int32  // indexes into Numbers, row by row
	Numbers []uint32 // the engine's number for each species shown
}

// SampleSpecies reads a square of plants by rows, or at most so many pixels of it along a side.
func SampleSpecies(size, pixels int, row func(y int) []uint32) SpeciesMap {
	m := SpeciesMap{Side: min(size, pixels)}
	m.Plants = make([]int32, 0, m.Side*m.Side)
	indexes := map[uint32]int32{}
	for y := range m.Side {
		plants := row(y * size / m.Side)
		for x := range m.Side {
			number := plants[x*size/m.Side]
			if x > 0 && number == m.Numbers[m.Plants[len(m.Plants)-1]] { // most plants are like the last, and need no search
				m.Plants = append(m.Plants, m.Plants[len(m.Plants)-1])
				continue
			}
			index, seen := indexes[number]
			if !seen {
				index = int32(len(m.Numbers))
				indexes[number], m.Numbers = index, append(m.Numbers, number)
			}
			m.Plants = append(m.Plants, index)
		}
	}
	return m
}

// borders calls visit for each side of each edge between two species.
func (m SpeciesMap) borders(visit func(species, other int32)) {
	for i, a := range m.Plants {
		if (i+1)%m.Side != 0 && m.Plants[i+1] != a {
			visit(a, m.Plants[i+1])
			visit(m.Plants[i+1], a)
		}
		if below := i + m.Side; below < len(m.Plants) && m.Plants[below] != a {
			visit(a, m.Plants[below])
			visit(m.Plants[below], a)
		}
	}
}

// Paint covers a square of the given width with blocks, and gives the species
// in each. Where plants are large, it gives -1 for a line between species.
func (m SpeciesMap) Paint(pixels int, fill func(block image.Rectangle, species int32)) {
	line := min(pixels/m.Side/10, 3)
	plant := func(pixel int) int { return min(pixel*m.Side/pixels, m.Side-1) }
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
		row, lower := m.Plants[y.on*m.Side:], m.Plants[y.next*m.Side:]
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
