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

// neighbours lists, for each species, the one across each edge of its border.
func (m SpeciesMap) neighbours() [][]int32 {
	across := make([][]int32, len(m.Numbers))
	touch := func(a, b int32) {
		if a != b {
			across[a], across[b] = append(across[a], b), append(across[b], a)
		}
	}
	for i, a := range m.Plants {
		if (i+1)%m.Side != 0 {
			touch(a, m.Plants[i+1])
		}
		if below := i + m.Side; below < len(m.Plants) {
			touch(a, m.Plants[below])
		}
	}
	return across
}

// Paint gives the species at each pixel of a square. Where plants are large, it gives -1 for a line between species.
func (m SpeciesMap) Paint(square image.Rectangle, set func(x, y int, species int32)) {
	pixels := square.Dx()
	line := min(pixels/m.Side/10, 3)
	plantAt := make([]int, pixels+line) // along either axis
	for i := range plantAt {
		plantAt[i] = min(i*m.Side/pixels, m.Side-1)
	}
	at := func(x, y int) int32 { return m.Plants[plantAt[y]*m.Side+plantAt[x]] }
	for y := range pixels {
		for x := range pixels {
			s := at(x, y)
			if line > 0 && (s != at(x+line, y) || s != at(x, y+line) || s != at(x+line, y+line)) {
				s = -1
			}
			set(square.Min.X+x, square.Min.Y+y, s)
		}
	}
}
