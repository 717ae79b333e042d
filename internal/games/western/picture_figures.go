package western

import (
	"image/color"
	"math"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/internal/canvas"
)

// Figures are silhouettes in the current colour. Each stands at (x, y) and is
// drawn on a grid on which a person is 100 tall and up is negative.

// polygon fills the shape through the points, given as x and y in turn.
func (p *poster) polygon(x, y, across, down float64, points ...float64) {
	corners := make([]gg.Point, len(points)/2)
	for i := range corners {
		corners[i] = gg.Point{X: x + points[2*i]*across, Y: y + points[2*i+1]*down}
	}
	p.Shape(corners, color.NRGBA(p.brush))
}

// limb strokes a thick line through the points.
func (p *poster) limb(x, y, across, down, width float64, points ...float64) {
	for i := 0; i < len(points); i += 2 {
		p.LineTo(x+points[i]*across, y+points[i+1]*down)
	}
	p.SetLineWidth(width * down * p.zoom)
	p.Stroke()
}

// cowboy stands ready to draw, in shirtsleeves, a poncho or a long coat.
func (p *poster) cowboy(x, y, scale float64) {
	coat := p.rng.IntN(3)
	for _, across := range []float64{-scale, scale} {
		p.polygon(x, y, across, scale, -1, -99, 3, -101, 6, -100, 7.5, -92, 13, -92.5, 17.5, -96, 16.5, -91, 12, -88, 5.5, -87, 5.3, -82,
			3.8, -79, 12, -76, 15, -73, 22.5, -59, 22, -47, 23, -42, 21, -39, 18.5, -41, 18, -47, 17.5, -58, 11.5, -66, 9.5, -54,
			11, -51, 14.5, -52, 15, -38, 13, -36, 16, -22, 15.5, -6, 21, -2, 21, 0, 10, 0, 10, -7, 8, -22, -1, -46)
		switch coat {
		case 1:
			p.polygon(x, y, across, scale, -1, -79, 13, -76, 27, -55, -1, -42)
		case 2:
			p.polygon(x, y, across, scale, -1, -60, 10, -60, 22, -20, 5, -18, -1, -40)
		}
	}
}

func (p *poster) rider(x, y, facing, scale float64) {
	across := facing * scale
	p.polygon(x, y, across, scale, -36, -55, -28, -62, -14, -61, 0, -59, 14, -63, 24, -73, 34, -82, 40, -84, 41, -90, 44, -84, 48, -79,
		57, -64, 56, -60, 51, -59, 43, -67, 39, -68, 33, -56, 30, -44, 24, -36, 8, -33, -10, -35, -20, -39, -32, -38, -38, -46)
	for _, leg := range [][]float64{{22, -40, 23, -20, 22, -2}, {25, -42, 36, -27, 32, -12}, {-30, -42, -37, -22, -38, -2}, {-25, -42, -26, -22, -19, -2}} {
		p.limb(x, y, across, scale, 8, leg[:4]...)
		p.limb(x, y, across, scale, 4.6, leg[2:]...)
	}
	p.polygon(x, y, across, scale, -34, -58, -43, -55, -48, -42, -52, -24, -44, -32, -41, -46, -36, -51)
	p.polygon(x, y, across, scale, -11, -58, -8, -74, -8, -87, -3, -91, -4, -98, -12, -99, -15, -104, -10, -102, -5, -102, -4, -109,
		0, -108, 4, -109, 5, -102, 10, -102, 15, -104, 12, -99, 5, -98, 5, -93, 3, -91, 7, -87, 7, -72, 9, -58)
	p.limb(x, y, across, scale, 4.5, 3, -85, 9, -74, 18, -73)
	p.limb(x, y, across, scale, 0.8, 18, -73, 34, -63, 52, -62)
	p.limb(x, y, across, scale, 5, 8, -45, 7, -30, 12, -28)
}

func (p *poster) longhorn(x, y, facing, scale float64) {
	across := facing * scale
	p.polygon(x, y, across, scale, -36, -50, -28, -53, 0, -51, 16, -55, 30, -53, 34, -58, 46, -58, 48, -50, 45, -36, 39, -34, 34, -41,
		27, -28, 18, -22, -6, -20, -24, -24, -35, -28)
	for _, leg := range [][]float64{{20, -28, 22, -2}, {13, -28, 10, -2}, {-31, -32, -35, -16, -34, -2}, {-24, -30, -25, -16, -21, -2}} {
		p.limb(x, y, across, scale, 5.5, leg...)
	}
	p.limb(x, y, across, scale, 1.6, -35, -50, -41, -42, -42, -22)
	p.polygon(x, y, across, scale, 40, -54, 24, -58, 14, -63, 10, -73, 17, -66, 26, -62, 40, -59, 54, -62, 63, -66, 70, -73, 66, -63, 56, -58)
	p.limb(x, y, across, scale, 3.5, 40, -52, 53, -52)
}

func (p *poster) cactus(x, y, scale float64) {
	left, right := p.between(35, 55), p.between(35, 55)
	p.limb(x, y, scale, scale, 12, 0, 0, 0, -94)
	p.limb(x, y, scale, scale, 8.5, 0, -left, -14, -left, -18, -left-5, -18, -left-27)
	p.limb(x, y, scale, scale, 8.5, 0, -right, 14, -right, 18, -right-5, 18, -right-33)
}

// storefront is a false front with a porch roof and lit windows.
func (p *poster) storefront(x, y, scale float64, wall color.RGBA) {
	h, gable := p.between(100, 135), float64(p.rng.IntN(2))*12
	p.setBrush(wall)
	p.polygon(x, y, scale, scale, -38, 0, -38, -42, -50, -42, -38, -52, -38, -h, -41, -h, -41, -h-4, -20, -h-4, -20, -h-13, 0, -h-13-gable,
		20, -h-13, 20, -h-4, 41, -h-4, 41, -h, 38, -h, 38, -52, 50, -42, 38, -42, 38, 0)
	for _, post := range []float64{-47, 47} {
		p.limb(x, y, scale, scale, 2, post, -43, post, 0)
	}
	for _, window := range []float64{-25, -6, 13} {
		p.block(x+window*scale, y-88*scale, x+(window+12)*scale, y-68*scale, canvas.Mix(wall, p.inks.sun, p.between(0.15, 0.75)))
	}
}

func (p *poster) locomotive(x, y, facing, scale float64) {
	across := facing * scale
	p.polygon(x, y, across, scale, -62, -20, -62, -76, -68, -78, -68, -83, -22, -83, -22, -78, -27, -76, -27, -58, -10, -58, -9, -69, -3, -72,
		3, -69, 4, -58, 22, -58, 23, -66, 31, -66, 32, -58, 50, -58, 50, -74, 41, -92, 45, -99, 65, -99, 69, -92, 60, -74, 60, -58,
		64, -58, 64, -70, 76, -71, 76, -58, 70, -56, 73, -42, 70, -26, 76, -24, 98, -2, 68, -2, 66, -20)
	p.polygon(x, y, across, scale, -62, -22, -62, -26, -70, -26, -70, -55, -80, -63, -100, -66, -125, -58, -125, -14, -70, -14, -70, -22)
	for _, wheel := range [][2]float64{{-112, 9}, {-84, 9}, {-42, 19}, {0, 19}, {34, 10}, {56, 10}} {
		cx, r := wheel[0], wheel[1]
		p.DrawCircle(x+cx*across, y-r*scale, (r-1.5)*scale)
		p.SetLineWidth(3 * scale * p.zoom)
		p.Stroke()
		for spoke := range 5 {
			dy, dx := math.Sincos(float64(spoke) * math.Pi / 5)
			p.limb(x+cx*across, y-r*scale, scale, scale, 1.4, -dx*(r-2), -dy*(r-2), dx*(r-2), dy*(r-2))
		}
	}
	p.limb(x, y, across, scale, 3, -42, -13, 0, -13, 44, -22)
	p.setBrush(p.inks.sun)
	p.polygon(x, y, across, scale, -54, -72, -35, -72, -35, -56, -54, -56)
}
