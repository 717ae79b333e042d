package western

import (
	"image/color"
	"math"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/internal/canvas"
)

// sky is printed in bands, as a screen print would be, with rays by day and stars by night.
func (p *poster) sky(night bool) {
	const bands = 12
	const height = float64(posterHorizon-paintingTop) / bands
	for i := range bands {
		t := float64(i) / (bands - 1)
		top := paintingTop + float64(i)*height
		p.block(0, top, posterWidth, top+height, canvas.Mix(p.inks.zenith, p.inks.glow, t*t))
	}
	x, y := p.between(200, 400), p.between(400, 430)
	if night {
		for range 50 {
			left, top, size := p.between(0, posterWidth), p.between(paintingTop, 400), p.between(1.5, 3)
			p.block(left, top, left+size, top+size, p.inks.sun)
		}
	} else {
		const reach = 590 // past the farthest corner of the sky
		toward := func(angle float64) gg.Point {
			return gg.Point{X: x + reach*math.Cos(angle), Y: y + reach*math.Sin(angle)}
		}
		rays := 5 + p.rng.IntN(5)
		for i := range rays {
			from := math.Pi * (1 + (float64(i)+0.25)/float64(rays))
			p.Shape([]gg.Point{{X: x, Y: y}, toward(from), toward(from + math.Pi/2/float64(rays))}, color.NRGBA{R: 255, G: 242, B: 204, A: 18})
		}
	}
	p.Disc(x, y, p.between(90, 115), p.inks.sun)
}

// land draws mesas along the horizon and the plain in front of them.
func (p *poster) land() {
	p.setBrush(canvas.Mix(p.inks.far, p.inks.glow, 0.55))
	for x := p.between(-90, -20); x < posterWidth; x += p.between(150, 260) {
		w, h := p.between(35, 120), p.between(40, 90)
		p.polygon(x, posterHorizon+1, 1, 1, -h*0.7, 0, -8, -h*0.4, 0, -h, w*0.6, -h, w*0.62, -h*0.9, w, -h*0.9, w+7, -h*0.4, w+h*0.7, 0)
	}
	p.block(0, posterHorizon, posterWidth, paintingFoot, p.inks.ground)
	p.setBrush(p.inks.far)
}

// facing is 1 or -1: half of all scenery is laid out the other way round.
func (p *poster) facing() float64 { return float64(2*p.rng.IntN(2) - 1) }

func (p *poster) streetScenery() {
	for _, side := range []float64{-1, 1} {
		for i, x := range []float64{95, 160, 250} {
			depth := float64(i)
			p.storefront(posterWidth/2+side*x, posterHorizon+2+depth*4, 0.65+0.3*depth, canvas.Mix(p.inks.far, p.inks.near, 0.1*depth))
		}
	}
}

func (p *poster) desertScenery() {
	for x := p.between(50, 90); x < posterWidth; x += p.between(130, 190) {
		p.cactus(x, posterHorizon+6, p.between(1, 1.8))
	}
	p.buzzards()
}

func (p *poster) cattleScenery() {
	side := p.facing()
	for x := p.between(60, 90); x < posterWidth; x += p.between(140, 165) {
		p.longhorn(x, posterHorizon+4, side, 1.45)
	}
	p.buzzards()
}

func (p *poster) canyonScenery() {
	p.setBrush(canvas.Mix(p.inks.far, p.inks.near, 0.35))
	for _, side := range []float64{-1, 1} {
		h := p.between(135, 170)
		p.polygon(posterWidth/2, posterHorizon+1, side, 1, 300, 0, 300, -h, 130, -h+4, 118, -h+14, 150, -h+40, 140, -90, 105, -66, 112, -34, 70, 0)
	}
	p.rider(posterWidth/2-200, posterHorizon-132, 1, 0.55)
	p.buzzards()
}

func (p *poster) railroadScenery() {
	side := p.facing()
	for i := range 5 {
		puff := float64(i)
		p.Disc(posterWidth/2+side*(85-puff*puff*6-puff*30), 310-puff*6, 14+puff*4, canvas.Mix(p.inks.sun, p.inks.far, 0.45))
	}
	p.block(0, posterHorizon, posterWidth, posterHorizon+6, p.inks.far)
	p.locomotive(posterWidth/2, posterHorizon, side, 1.65)
}

func (p *poster) buzzards() {
	for range 2 + p.rng.IntN(3) {
		size := p.between(0.7, 1.2)
		p.polygon(p.between(170, 430), p.between(315, 360), size, size, 0, 3, -9, -4, -22, -2, -10, -8, 0, -2, 10, -8, 22, -2, 9, -4)
	}
}
