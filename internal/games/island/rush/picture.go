package rush

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/island/scenery"
	"github.com/saloon/saloon/internal/match"
)

// A rush's map is plotPixels to a plot, with the shares in a column to its right.
const (
	plotPixels  = 7
	sharesLeft  = island.FieldSize*plotPixels + 2
	sharesWidth = canvas.Width - sharesLeft - 8
)

// Bare ground is dull, so that plants stand out. A site's is lighter, and what two sites share is lighter again.
var bareEarth = [...]color.RGBA{canvas.RGB(0x55483a), canvas.RGB(0x7d6b52), canvas.RGB(0xb39b72)}

// roomyTable is the most seats that pictures and replies tell of in full.
const roomyTable = 8

// shareBarShade dims a bar that has lettering over it.
const shareBarShade = 0.62

// siteLetter names a site, from A for the largest.
func siteLetter(site int) string { return string(rune('A' + site)) }

func plotBox(at int) image.Rectangle {
	return image.Rect(0, 0, plotPixels, plotPixels).Add(image.Pt(at%island.FieldSize*plotPixels, 1+at/island.FieldSize*plotPixels))
}

// plotCentre is held far enough inside the map for a marker to fit.
func plotCentre(at int) image.Point {
	p := plotBox(at).Min.Add(image.Pt(plotPixels/2, plotPixels/2))
	return image.Pt(min(max(p.X, 16), sharesLeft-18), min(max(p.Y, 14), canvas.MaxHeight-14))
}

// drawRushMap draws the island before a planting, with its sites and who planted where last time.
func drawRushMap(f *island.Field, names []string) ([]byte, error) {
	c := newRushCanvas(f)
	defer c.Recycle()
	drawSiteGround(c, f.Sites)
	drawPlants(c, f)
	if n := len(f.Seasons); n > 0 {
		drawSeeds(c, f.Seasons[n-1])
	}
	drawSiteMarkers(c, f.Sites)
	drawShares(c, "Planting "+strconv.Itoa(len(f.Seasons)+1)+" of "+strconv.Itoa(island.Plantings), f.Plants, names, false)
	if len(names) <= 5 {
		drawSiteKey(c)
	}
	return c.CommonestPNG(nil)
}

// newRushCanvas draws the bare island in its sea.
func newRushCanvas(f *island.Field) canvas.Canvas {
	c := canvas.NewCanvas(canvas.Width, canvas.MaxHeight, scenery.Deep)
	for _, ring := range []struct {
		out    int
		colour color.RGBA
	}{{12, scenery.Shelf}, {6, scenery.Shallow}, {2, scenery.Sand}, {0, bareEarth[0]}} {
		for at, plot := range &f.Plots {
			if plot != island.Water && (ring.out == 0 || onShore(f, at)) {
				c.Flood(plotBox(at).Inset(-ring.out).Intersect(c.RGBA.Rect), ring.colour)
			}
		}
	}
	return c
}

func onShore(f *island.Field, at int) bool {
	return min(f.Plots[at-1], f.Plots[at+1], f.Plots[at-island.FieldSize], f.Plots[at+island.FieldSize]) == island.Water
}

func drawPlants(c canvas.Canvas, f *island.Field) {
	for at, plot := range &f.Plots {
		if plot >= 0 {
			c.Flood(plotBox(at), canvas.PlayerColour(int(plot)))
		}
	}
}

// drawSiteGround lightens each site's ground, and outlines what it would get if every site had one seed.
func drawSiteGround(c canvas.Canvas, sites []island.Site) {
	var smallest [island.FieldSize * island.FieldSize]int // one more than the site
	for i, site := range sites {
		for _, at := range site.Ground {
			c.Flood(plotBox(at), bareEarth[1+min(smallest[at], 1)])
			smallest[at] = i + 1
		}
	}
	for at, site := range &smallest {
		for _, side := range []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if box := plotBox(at); site > 0 && smallest[at+side.X+side.Y*island.FieldSize] < site {
				c.Flood(box.Intersect(box.Add(side.Mul(plotPixels-2))), canvas.Paper)
			}
		}
	}
}

// drawSiteKey explains the lightest ground, under the shares.
func drawSiteKey(c canvas.Canvas) {
	const top = canvas.MaxHeight - 82
	c.Flood(image.Rect(0, 0, 18, 18).Add(image.Pt(sharesLeft+2, top)), bareEarth[2])
	pen := c.Pen(canvas.Regular, 17, canvas.Ivory)
	pen.Write("Shared ground", sharesLeft+26, top+15, canvas.FlushLeft)
	pen.WriteLines([]string{"goes to the", "smaller site, if", "both are planted."}, sharesLeft+2, top+35, 19, canvas.FlushLeft)
}

// drawSiteMarkers letters the sites, and gives their ground if there are few enough to leave room.
func drawSiteMarkers(c canvas.Canvas, sites []island.Site) {
	const roomy = 13
	for i, site := range slices.Backward(sites) {
		p := plotCentre(site.Ground[0])
		box := image.Rect(-12, -12, 12, 12).Add(p)
		if len(sites) <= roomy {
			box = image.Rect(-17, -20, 17, 19).Add(p)
			box = box.Add(image.Pt(0, max(0, -box.Min.Y)+min(0, canvas.MaxHeight-box.Max.Y)))
		}
		c.Flood(box.Inset(-2).Intersect(c.RGBA.Rect), canvas.Ink)
		c.Flood(box, canvas.Ivory)
		c.Pen(canvas.Bold, 22, canvas.Ink).Write(siteLetter(i), p.X, box.Min.Y+20, canvas.Centred)
		if len(sites) <= roomy {
			c.Pen(canvas.Regular, 16, canvas.Ink).Write(strconv.Itoa(len(site.Ground)), p.X, box.Max.Y-4, canvas.Centred)
		}
	}
}

// drawSeeds puts each seat's number where it planted, so that colour alone need not tell whose plants are whose.
func drawSeeds(c canvas.Canvas, season island.Season) {
	for i, site := range season.Sites {
		seats := seatsAt(season, i)
		for n, seat := range seats {
			const pitch, perRow = 21, 3
			offset := image.Pt(n%perRow*pitch-(min(len(seats), perRow)-1)*pitch/2, n/perRow*pitch-(len(seats)-1)/perRow*pitch/2)
			drawSeatNumber(c, plotCentre(site.Ground[0]).Add(offset), seat)
		}
	}
}

func drawSeatNumber(c canvas.Canvas, p image.Point, seat int) {
	c.Disc(float64(p.X), float64(p.Y), 12, canvas.Ink)
	c.Disc(float64(p.X), float64(p.Y), 10.3, canvas.PlayerColour(seat))
	c.Pen(canvas.Bold, canvas.MinType, canvas.Ink).Write(strconv.Itoa(seat+1), p.X, p.Y+5, canvas.Centred)
}

// drawShares charts each seat's plants, as a number or as a share of all. A large table gets one line a seat.
func drawShares(c canvas.Canvas, heading string, plants []int, names []string, asShare bool) {
	const top = 34
	c.Flood(image.Rect(sharesLeft-4, 0, canvas.Width, canvas.MaxHeight), scenery.Night)
	c.Pen(canvas.Bold, 19, canvas.Brass).WriteFitted(sharesWidth, heading, sharesLeft+2, 24, canvas.FlushLeft)
	total, pitch := 0, min((canvas.MaxHeight-top)/len(plants), 64)
	for _, n := range plants {
		total += n
	}
	for row, seat := range match.BestFirst(plants) {
		y, score, colour := top+row*pitch, strconv.Itoa(plants[seat]), canvas.PlayerColour(seat)
		if asShare {
			score = strconv.Itoa((200*plants[seat]+total)/max(2*total, 1)) + "%"
		}
		bar := func(width int) int { return width * plants[seat] / max(slices.Max(plants), 1) }
		if len(plants) > roomyTable {
			pen, right := c.Pen(canvas.Regular, canvas.MinType, canvas.Ivory), sharesLeft+sharesWidth+4
			c.Flood(image.Rect(sharesLeft+20, y, sharesLeft+20+bar(sharesWidth-16), y+15), canvas.Mix(colour, scenery.Night, shareBarShade))
			c.Flood(image.Rect(sharesLeft-2, y, sharesLeft+20, y+15), colour)
			c.Pen(canvas.Bold, canvas.MinType, canvas.Ink).Write(strconv.Itoa(seat+1), sharesLeft+9, y+13, canvas.Centred)
			pen.Write(pen.Legible(names[seat], sharesWidth-54), sharesLeft+23, y+13, canvas.FlushLeft)
			pen.Write(score, right, y+13, canvas.FlushRight)
			continue
		}
		pen := c.Pen(canvas.Bold, 19, canvas.Ivory)
		drawSeatNumber(c, image.Pt(sharesLeft+12, y+16), seat)
		pen.Write(pen.Legible(names[seat], sharesWidth-24), sharesLeft+28, y+23, canvas.FlushLeft)
		end := sharesLeft + 4 + bar(sharesWidth-48)
		c.Flood(image.Rect(sharesLeft+2, y+31, end, y+47), colour)
		c.Pen(canvas.Regular, 18, canvas.Ivory).Write(score, end+5, y+46, canvas.FlushLeft)
	}
}

// seatsAt returns those who picked a site.
func seatsAt(season island.Season, site int) []int {
	var seats []int
	for seat, pick := range season.Picks {
		if pick == site {
			seats = append(seats, seat)
		}
	}
	return seats
}
