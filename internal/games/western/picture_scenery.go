package western

import (
	"image"
	"image/color"
	"math"

	"git.sr.ht/~sbinet/gg"

	"github.com/saloon/saloon/internal/canvas"
)

// sky is printed in bands, as a screen print would be, with rays by day and stars by night.
func (p *poster) sky(night bool) {
	const bands = 14
	const height = (posterHorizon - paintingTop) / bands
	for i := range bands {
		t := float64(i) / (bands - 1)
		top := paintingTop + i*height
		p.Flood(image.Rect(0, top, posterWidth, top+height), canvas.Mix(p.inks.zenith, p.inks.glow, t*t))
	}
	x, y := p.between(250, 350), p.between(510, 550)
	if night {
		p.dip(p.inks.sun)
		for range 70 {
			p.DrawCircle(p.between(0, posterWidth), p.between(paintingTop, 520), p.between(0.6, 1.7))
		}
		p.Fill()
	} else {
		const reach = 590 // past the farthest corner of the sky
		toward := func(angle float64) gg.Point {
			return gg.Point{X: x + reach*math.Cos(angle), Y: y + reach*math.Sin(angle)}
		}
		rays := 9 + p.rng.IntN(7)
		for i := range rays {
			from := math.Pi * (1 + (float64(i)+0.25)/float64(rays))
			p.Shape([]gg.Point{{X: x, Y: y}, toward(from), toward(from + math.Pi/2/float64(rays))}, color.NRGBA{R: 255, G: 242, B: 204, A: 18})
		}
	}
	p.Disc(x, y, p.between(105, 135), p.inks.sun)
}

// land draws mesas along the horizon and the plain in front of them.
func (p *poster) land() {
	for _, layer := range []struct {
		colour color.RGBA
		height float64
	}{{canvas.Mix(p.inks.far, p.inks.glow, 0.5), 120}, {p.inks.far, 75}} {
		p.dip(layer.colour)
		for x := p.between(-90, -20); x < posterWidth; x += p.between(110, 230) {
			w, h := p.between(35, 120), layer.height*p.between(0.55, 1)
			if x > 150 && x < 380 { // keep the sun clear
				h *= 0.35
			}
			p.polygon(x, posterHorizon+1, 1, 1, -h*0.7, 0, -8, -h*0.4, 0, -h, w*0.6, -h, w*0.62, -h*0.9, w, -h*0.9, w+7, -h*0.4, w+h*0.7, 0)
		}
	}
	p.Flood(image.Rect(0, posterHorizon, posterWidth, paintingFoot), p.inks.ground)
	p.dip(canvas.Mix(p.inks.ground, p.inks.far, 0.6))
	for range 26 {
		depth := p.rng.Float64()
		p.DrawEllipse(p.between(0, posterWidth), posterHorizon+6+depth*130, 8+depth*26, 0.6+depth*1.4)
	}
	p.Fill()
}

// facing is 1 or -1: half of all posters are laid out the other way round.
func (p *poster) facing() float64 { return float64(2*p.rng.IntN(2) - 1) }

// streetScenery looks down the street from behind one party to a gunfight.
func (p *poster) streetScenery() {
	p.land()
	for _, side := range []float64{-1, 1} {
		for i, x := range []float64{105, 160, 245} {
			scale := 0.55 + 0.42*float64(i)
			p.storefront(posterWidth/2+side*x, posterHorizon+10+float64(i*i)*9, scale, canvas.Mix(p.inks.far, p.inks.near, 0.3+0.22*float64(i)))
		}
	}
	side := p.facing()
	p.dip(p.inks.near)
	p.cowboy(posterWidth/2+side*38, 672, 1.25)
	p.cowboy(posterWidth/2-side*95, 772, 3.3)
	p.tumbleweed(posterWidth/2+side*p.between(100, 180), 728, 20)
}

func (p *poster) desertScenery() {
	p.land()
	side := p.facing()
	p.dip(p.inks.near)
	p.polygon(posterWidth/2, paintingFoot, side, 1, -300, 0, -300, -48, -150, -62, 40, -60, 170, -42, 300, -25, 300, 0)
	p.rider(posterWidth/2-side*35, 704, side, 2.35)
	p.cactus(posterWidth/2+side*p.between(190, 225), 740, p.between(2, 2.7))
	p.cactus(posterWidth/2-side*p.between(215, 245), 710, p.between(0.9, 1.3))
	p.buzzards()
}

func (p *poster) cattleScenery() {
	p.land()
	side := p.facing()
	p.dip(canvas.Mix(p.inks.far, p.inks.near, 0.55))
	for x := 40.0; x < posterWidth; x += p.between(55, 85) {
		p.longhorn(x, p.between(650, 668), side, 0.6)
	}
	p.dip(p.inks.near)
	p.Flood(image.Rect(0, 738, posterWidth, paintingFoot), p.inks.near)
	p.rider(posterWidth/2-side*140, 740, side, 2.25)
	p.longhorn(posterWidth/2+side*130, 740, side, 2.1)
	p.buzzards()
}

func (p *poster) canyonScenery() {
	p.land()
	side := p.facing()
	for i := range 4 {
		f := float64(i)
		p.dip(canvas.Mix(p.inks.far, p.inks.near, 0.15+0.12*f))
		p.polygon(posterWidth/2, posterHorizon+f*30, 1, 1, -300, 0, -120, 4, -40, 14+f*5, 30, 8, 300, -2, 300, 140, -300, 140)
	}
	p.dip(p.inks.near)
	p.polygon(posterWidth/2, paintingFoot, side, 1, -300, 0, -300, -150, -60, -146, -48, -138, -85, -112, -80, -84, -118, -60, -112, -30, -135, 0)
	p.polygon(posterWidth/2, paintingFoot, side, 1, 300, 0, 300, -128, 62, -124, 56, -116, 110, -96, 104, -66, 140, -40, 138, 0)
	p.rider(posterWidth/2-side*170, 615, side, 1.75)
	p.Push()
	p.RotateAbout(-side*0.22, posterWidth/2+side*84, 640) // on the brink
	p.cowboy(posterWidth/2+side*84, 640, 1.45)
	p.Pop()
	p.cactus(posterWidth/2+side*225, 640, 1.4)
	p.buzzards()
}

func (p *poster) railroadScenery() {
	p.land()
	side := p.facing()
	p.dip(canvas.Mix(p.inks.sun, p.inks.far, 0.45))
	for i := range 7 {
		f := float64(i)
		p.DrawCircle(posterWidth/2+side*(40-f*f*5-f*22), 492-f*15+f*f, 17+f*5)
	}
	p.Fill()
	p.Flood(image.Rect(0, 712, posterWidth, 719), p.inks.near)
	for x := 0; x < posterWidth; x += 26 {
		p.Flood(image.Rect(x, 719, x+14, 727), p.inks.near)
	}
	p.dip(p.inks.near)
	p.locomotive(posterWidth/2-side*70, 712, side, 2)
	p.cowboy(posterWidth/2+side*205, 755, 2.3)
}

func (p *poster) buzzards() {
	p.dip(p.inks.near)
	for range 2 + p.rng.IntN(3) {
		size := p.between(0.6, 1.1)
		p.polygon(p.between(70, 530), p.between(395, 450), size, size, 0, 3, -9, -4, -22, -2, -10, -8, 0, -2, 10, -8, 22, -2, 9, -4)
	}
}
