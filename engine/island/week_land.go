package island

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// Regions is how many regions a week's island has. The first lies inland, and the others go clockwise round the coast from the north.
const Regions = 7

// A Land is all that the players of a week can see.
type Land struct {
	// Side is the number of plots along a side of the map, whose edge is all sea. It rises as players join.
	Side int
	// Plots is the map, row by row, and RegionAt the region of each plot that is not sea.
	Plots    []Species
	RegionAt []uint8
	// Regions lists each region's plots.
	Regions [Regions][]int32
	// Plants counts the plants of each species.
	Plants []int
	// Spent holds the regions in which each species has planted.
	Spent []Planting
	// Reports tell of the dawns so far.
	Reports []Report

	shape  shape
	radius int
}

// The island has about leastLand plots, and landPerSeat more for each seat beyond those of a lone player and the regulars.
const leastLand, landPerSeat = 1100, 120

// unit is an island's radius in the coordinates of its shape. Like a rush, a
// week uses only integers and exact square roots, so every CPU makes the same one.
const unit = 1024

// A shape is an island's outline and regions at any size.
type shape struct {
	centres                   [Regions]image.Point
	bays, coves, bendX, bendY surface
}

func newShape(chart uint64) (s shape) {
	random := newSource(chart, 2)
	for region, centre := range [Regions]image.Point{{0, 0}, {0, -740}, {640, -370}, {640, 370}, {0, 740}, {-640, 370}, {-640, -370}} {
		s.centres[region] = centre.Add(image.Pt(random.IntN(201)-100, random.IntN(201)-100))
	}
	for _, surface := range []*surface{&s.bays, &s.coves, &s.bendX, &s.bendY} {
		for i := range surface {
			surface[i] = uint8(random.IntN(256))
		}
	}
	return s
}

// A surface is smooth and random, from -128 to 127, and repeats every 16 hills.
type surface [16 * 16]uint8

// at returns the height at a point, for hills that are 1<<shift wide.
func (s *surface) at(p image.Point, shift int) int {
	width := 1 << shift
	across := func(row int) int {
		left, part := p.X>>shift, p.X&(width-1)
		return int(s[row&15*16+left&15])*(width-part) + int(s[row&15*16+(left+1)&15])*part
	}
	top, part := p.Y>>shift, p.Y&(width-1)
	return (across(top)*(width-part)+across(top+1)*part)>>(2*shift) - 128
}

// depth is how far out to sea a point lies. It is negative on land.
func (s *shape) depth(p image.Point) int {
	return (p.X*p.X+p.Y*p.Y)/unit - unit + 4*s.bays.at(p, 9) + 3*s.coves.at(p, 8)/2
}

func (s *shape) region(p image.Point) (nearest uint8) {
	p = p.Add(image.Pt(s.bendX.at(p, 8), s.bendY.at(p, 8)).Mul(3).Div(4))
	least := math.MaxInt
	for region, centre := range s.centres {
		if d := p.Sub(centre); d.X*d.X+d.Y*d.Y < least {
			nearest, least = uint8(region), d.X*d.X+d.Y*d.Y
		}
	}
	return nearest
}

// pointOf returns a plot's place on the island's shape.
func (l *Land) pointOf(x, y int) image.Point {
	return image.Pt(x-l.Side/2, y-l.Side/2).Mul(unit).Div(l.radius)
}

// fit raises bare ground round the coast until there is room for a number of seats,
// and draws the regions again to the same plan. Land never sinks, and plants stay where they are.
func (l *Land) fit(seats int) {
	l.Plants = append(l.Plants, make([]int, Regulars+seats-len(l.Plants))...)
	l.Spent = append(l.Spent, make([]Planting, len(l.Plants)-len(l.Spent))...)
	area := leastLand + landPerSeat*max(seats-1-Regulars, 0)
	radius := int(math.Sqrt(float64(area * 113 / 355)))
	if radius <= l.radius {
		return
	}
	old, oldSide := l.Plots, l.Side
	l.radius, l.Side = radius, radius*3/2*2+3 // which leaves sea for new ground to rise from
	l.Plots, l.RegionAt, l.Regions = slices.Repeat([]Species{Sea}, l.Side*l.Side), make([]uint8, l.Side*l.Side), [Regions][]int32{}
	for y, shift := 0, (l.Side-oldSide)/2; y < oldSide; y++ {
		copy(l.Plots[(y+shift)*l.Side+shift:], old[y*oldSide:][:oldSide])
	}
	for y := 1; y < l.Side-1; y++ {
		for x := 1; x < l.Side-1; x++ {
			at, p := y*l.Side+x, l.pointOf(x, y)
			if l.Plots[at] == Sea && l.shape.depth(p) < 0 {
				l.Plots[at] = Ground
			}
			if l.Plots[at] != Sea {
				l.join(at, l.shape.region(p))
			}
		}
	}
}

func (l *Land) join(at int, region uint8) {
	l.RegionAt[at], l.Regions[region] = region, append(l.Regions[region], int32(at))
}

// Area is how many plots are not sea.
func (l *Land) Area() (plots int) {
	for _, region := range l.Regions {
		plots += len(region)
	}
	return plots
}

// Windfall is how many more plots the seedlings in a region share after a fire or new ground there.
func (l *Land) Windfall() int { return l.Area() / 20 }

// Shallows returns the plots of sea that new ground off a region would raise.
func (l *Land) Shallows(region int) []int32 {
	type candidate struct{ at, depth int32 }
	var all []candidate
	for y := 1; y < l.Side-1; y++ {
		for x := 1; x < l.Side-1; x++ {
			if l.Plots[y*l.Side+x] != Sea {
				continue
			}
			p := l.pointOf(x, y)
			d := p.Sub(l.shape.centres[region].Mul(4).Div(3))
			if far := (d.X*d.X + d.Y*d.Y) / unit; far < unit && int(l.shape.region(p)) == region {
				all = append(all, candidate{int32(y*l.Side + x), int32(l.shape.depth(p) + 2*far)})
			}
		}
	}
	slices.SortFunc(all, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.at, b.at)) })
	plots := make([]int32, min(len(all), l.Windfall()))
	for i := range plots {
		plots[i] = all[i].at
	}
	return plots
}

func (l *Land) neighbours() [4]int32 { return [4]int32{-int32(l.Side), int32(l.Side), -1, 1} }

// A Survey is how one region stands before a dawn.
type Survey struct {
	// Open and Contested are the plots that the next dawn's seeds can take there: a part of its bare ground, and of its plants.
	Open, Contested int
	// Plants counts the plants of each species there.
	Plants []int
}

// Room is how many plots the seeds in a region split.
func (s Survey) Room() int { return s.Open + s.Contested }

// Survey counts what is in a region.
func (l *Land) Survey(region int) Survey {
	bare, plants := 0, make([]int, len(l.Plants))
	for _, at := range l.Regions[region] {
		if plot := l.Plots[at]; plot == Ground {
			bare++
		} else if plot >= 0 {
			plants[plot]++
		}
	}
	return Survey{Open: bare / openPart, Contested: (len(l.Regions[region]) - bare) / contestedPart, Plants: plants}
}
