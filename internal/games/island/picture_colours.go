package island

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/saloon/saloon/internal/canvas"
)

// speciesColours are those of Okabe and Ito and of Paul Tol, which were chosen
// for colour-blind readers. A species on a ragged map touches dozens of others,
// so no set is enough by itself: colourSpecies also keeps look-alikes apart.
var speciesColours = [...]color.RGBA{
	canvas.RGB(0x009e73), canvas.RGB(0xe69f00), canvas.RGB(0x56b4e9), canvas.RGB(0xd55e00), canvas.RGB(0xf0e442), canvas.RGB(0xcc79a7), canvas.RGB(0x0072b2),
	canvas.RGB(0x117733), canvas.RGB(0xddcc77), canvas.RGB(0x882255), canvas.RGB(0x44aa99), canvas.RGB(0x999933), canvas.RGB(0x332288), canvas.RGB(0xcc6677),
	canvas.RGB(0x99ddff), canvas.RGB(0xbbcc33), canvas.RGB(0xee8866), canvas.RGB(0xaa4499), canvas.RGB(0xffaabb), canvas.RGB(0x225522), canvas.RGB(0xeeeebb),
	canvas.RGB(0x663333), canvas.RGB(0x77aadd), canvas.RGB(0x997700),
}

const unpainted = 0xff

// colourVisions map linear RGB to what is seen with full colour vision and
// with each of the three kinds of dichromacy (Machado, Oliveira and Fernandes).
var colourVisions = [4][3][3]float64{
	{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
	{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
}

// seenApart is the distance between two colours, up to about 1, for the kind
// of eye to which they are most alike.
func seenApart(a, b color.RGBA) float64 {
	channel := func(c color.RGBA, mixture [3]float64) float64 {
		light := 0.0
		for i, v := range []uint8{c.R, c.G, c.B} {
			light += mixture[i] * math.Pow(float64(v)/255, 2.2)
		}
		return math.Pow(max(light, 0), 1/2.2)
	}
	least := math.Inf(1)
	for _, vision := range colourVisions {
		squares := 0.0
		for i, weight := range []float64{0.3, 0.5, 0.2} {
			d := channel(a, vision[i]) - channel(b, vision[i])
			squares += weight * d * d
		}
		least = min(least, math.Sqrt(squares))
	}
	return least
}

// speciesClashes says how bad it is for two colours to share a plant's length of border.
var speciesClashes = sync.OnceValue(func() (clash [len(speciesColours)][len(speciesColours)]int64) {
	const enough = 0.22 // colours this far apart are plainly different
	for i, a := range speciesColours {
		for j, b := range speciesColours {
			alike := max(0, 1-seenApart(a, b)/enough)
			clash[i][j] = int64(100 * alike * alike)
		}
		clash[i][i] = 1 << 30
	}
	return clash
})

// colourSpecies returns an index into speciesColours for each species. Those
// with the longest borders choose first, and each takes the colour that clashes
// least with its neighbours'. A species that is in earlier, by number, keeps
// that colour unless a neighbour has it.
func (m speciesMap) colourSpecies(earlier map[uint32]uint8) []uint8 {
	n := len(m.numbers)
	from := make([]int32, n+1) // species s touches neighbours[from[s]:from[s+1]]
	m.borders(func(s, _ int32) { from[s]++ })
	for s := range n {
		from[s+1] += from[s]
	}
	neighbours := make([]int32, from[n])
	m.borders(func(s, other int32) { from[s]--; neighbours[from[s]] = other })

	order := make([]int32, n)
	for s := range order {
		order[s] = int32(s)
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(from[b+1]-from[b], from[a+1]-from[a]), cmp.Compare(a, b))
	})

	clashes := speciesClashes()
	colours := slices.Repeat([]uint8{unpainted}, n)
	for turn, s := range order {
		var touching, clash [len(speciesColours)]int64
		for _, other := range neighbours[from[s]:from[s+1]] {
			if c := colours[other]; c != unpainted {
				touching[c]++
			}
		}
		if c, ok := earlier[m.numbers[s]]; ok && touching[c] == 0 {
			colours[s] = c
			continue
		}
		for c, length := range touching {
			for i := 0; length > 0 && i < len(clash); i++ {
				clash[i] += length * clashes[c][i]
			}
		}
		// Among equals the first choice varies, so that every colour is used.
		first := turn
		if turn >= len(clash) {
			first = int(uint32(turn) * 0x9e3779b1 >> 16)
		}
		best := first % len(clash)
		for i := range clash {
			if c := (first + i) % len(clash); clash[c] < clash[best] {
				best = c
			}
		}
		colours[s] = uint8(best)
	}
	return colours
}
