package scenery

import (
	"image"
	"image/color"
	"math"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/internal/canvas"
)

// DrawCoast draws the shelf, shallows and beach around a square of land. They
// reach out by about three times the width of the beach, and wander by seed.
func DrawCoast(c canvas.Canvas, land image.Rectangle, beach float64, seed uint64) {
	half, phase := float64(land.Dx())/2, float64(seed%1000)
	cx, cy := float64(land.Min.X)+half, float64(land.Min.Y)+half
	for i, ring := range []struct {
		out    float64
		colour color.RGBA
	}{{2.9, Shelf}, {1.9, Shallow}, {1.2, canvas.Ivory}, {1, Sand}} {
		const perSide = 60
		var shore []gg.Point
		for n := range 4 * perSide {
			turn := 2 * math.Pi * float64(n) / (4 * perSide)
			shift := phase + float64(min(i, 2))*0.5
			out := beach * (ring.out + 0.2*math.Sin(7*turn+shift) + 0.14*math.Sin(17*turn+2*shift) + 0.07*math.Sin(31*turn+3*phase))
			// A point goes round a square a little smaller than the ring, and is pushed outward.
			along := (float64(n%perSide)/perSide*2 - 1) * (half + beach)
			x, y := min(max(along, -half), half), -half
			angle := (along - x) / beach * math.Pi / 4
			x, y = x+out*math.Sin(angle), y-out*math.Cos(angle)
			for range n / perSide {
				x, y = -y, x
			}
			shore = append(shore, gg.Point{X: cx + x, Y: cy + y})
		}
		c.Shape(shore, color.NRGBA(ring.colour))
	}
}

// DrawShore draws the shelf, shallows and beach around the plots on a coast, which are then to be drawn over them.
func DrawShore(c canvas.Canvas, plots []image.Rectangle) {
	for _, ring := range []struct {
		out    int
		colour color.RGBA
	}{{12, Shelf}, {6, Shallow}, {2, Sand}} {
		for _, plot := range plots {
			c.Flood(plot.Inset(-ring.out).Intersect(image.Rect(0, 0, MapSide-4, MapSide)), ring.colour)
		}
	}
}
