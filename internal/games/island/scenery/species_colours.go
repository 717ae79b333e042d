package scenery

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
)

// SpeciesColours are those of Okabe and Ito and of Paul Tol, which were chosen
// for colour-blind readers. A species on a ragged map touches dozens of others,
// so no set is enough by itself: ColourSpecies also keeps look-alikes apart.
var SpeciesColours = [...]color.RGBA{
	canvas.RGB(0x009e73), canvas.RGB(0xe69f00), canvas.RGB(0x56b4e9), canvas.RGB(0xd55e00), canvas.RGB(0xf0e442), canvas.RGB(0xcc79a7), canvas.RGB(0x0072b2),
	canvas.RGB(0x117733), canvas.RGB(0xddcc77), canvas.RGB(0x882255), canvas.RGB(0x44aa99), canvas.RGB(0x999933), canvas.RGB(0x332288), canvas.RGB(0xcc6677),
	canvas.RGB(0x99ddff), canvas.RGB(0xbbcc33), canvas.RGB(0xee8866), canvas.RGB(0xaa4499), canvas.RGB(0xffaabb), canvas.RGB(0x225522), canvas.RGB(0xeeeebb),
	canvas.RGB(0x663333), canvas.RGB(0x77aadd), canvas.RGB(0x997700),
}

const unpainted = 0xff

// A Shade is one of the three sets of SpeciesColours in MapColours.
type Shade uint8

// Where there is a mainland, lightness tells a species' origin.
const (
	PlainShade Shade = iota
	ImmigrantShade
	NativeShade
)

// MapColours are all that a map of species is painted in.
var MapColours = func() (all []color.RGBA) {
	for _, mix := range []struct {
		with color.RGBA
		part float64
	}{PlainShade: {}, ImmigrantShade: {canvas.RGB(0xffffff), 0.38}, NativeShade: {canvas.RGB(0x0b1410), 0.66}} {
		for _, c := range SpeciesColours {
			all = append(all, canvas.Mix(c, mix.with, mix.part))
		}
	}
	return all
}()

// ShadeFor returns the shade of a species in an experiment.
func ShadeFor(e island.Experiment, immigrant bool) Shade {
	switch {
	case e.Immigration == 0:
		return PlainShade
	case immigrant:
		return ImmigrantShade
	}
	return NativeShade
}

// Of returns the index in MapColours of one of SpeciesColours.
func (s Shade) Of(colour uint8) uint8 { return uint8(s)*uint8(len(SpeciesColours)) + colour }

// colourVisions map linear RGB to what is seen with full colour vision and
// with each of the three kinds of dichromacy (Machado, Oliveira and Fernandes).
var colourVisions = [4][3][3]float64{
	{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
	{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
}

// SeenApart is the distance between two colours, up to about 1, for the kind
// of eye to which they are most alike.
func SeenApart(a, b color.RGBA) float64 {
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
var speciesClashes = sync.OnceValue(func() (clash [len(SpeciesColours)][len(SpeciesColours)]int64) {
	const enough = 0.22 // colours this far apart are plainly different
	for i, a := range SpeciesColours {
		for j, b := range SpeciesColours {
			alike := max(0, 1-SeenApart(a, b)/enough)
			clash[i][j] = int64(100 * alike * alike)
		}
		clash[i][i] = 1 << 30
	}
	return clash
})

// ColourSpecies returns an index into SpeciesColours for each species. Those
// with the longest borders choose first, and each takes the colour that clashes
// least with its neighbours'. No colour is used twice while another is unused.
// Before all that, a species that is in kept, by number, takes that colour
// unless a neighbour has it, or there are enough for all and any other has.
func (m SpeciesMap) ColourSpecies(kept map[uint32]uint8) []uint8 {
	n, neighbours := len(m.Numbers), m.neighbours()
	order := make([]int32, n)
	for s := range order {
		order[s] = int32(s)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(len(neighbours[b])-len(neighbours[a]), int(a-b)) })

	colours := slices.Repeat([]uint8{unpainted}, n)
	var used uint32 // a bit for each colour
	for _, s := range order {
		c, ok := kept[m.Numbers[s]]
		taken := func(other int32) bool { return colours[other] == c }
		if ok && (n > len(SpeciesColours) || used>>c&1 == 0) && !slices.ContainsFunc(neighbours[s], taken) {
			colours[s], used = c, used|1<<c
		}
	}
	for turn, s := range order {
		if colours[s] != unpainted {
			continue
		}
		var touching [len(SpeciesColours)]int64
		for _, other := range neighbours[s] {
			if c := colours[other]; c != unpainted {
				touching[c]++
			}
		}
		colours[s] = leastClashing(&touching, used, turn)
		used |= 1 << colours[s]
	}
	return colours
}

// leastClashing picks a colour, given the length of border with each. It picks an unused one if there is any.
func leastClashing(touching *[len(SpeciesColours)]int64, used uint32, turn int) uint8 {
	var clash [len(SpeciesColours)]int64
	clashes := speciesClashes()
	for c, length := range touching {
		for i := 0; length > 0 && i < len(clash); i++ {
			clash[i] += length * clashes[c][i]
		}
	}
	// Among equals the first choice varies, so that all are used about as often.
	first, best := turn, -1
	if used == 1<<len(clash)-1 {
		first, used = int(uint32(turn)*0x9e3779b1>>16), 0
	}
	for i := range clash {
		if c := (first + i) % len(clash); used>>c&1 == 0 && (best < 0 || clash[c] < clash[best]) {
			best = c
		}
	}
	return uint8(best)
}
