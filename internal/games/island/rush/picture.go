package rush

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/island/scenery"
	"github.com/saloon/saloon/internal/match"
)

const plotPixels = scenery.MapSide / island.FieldSize

// Bare ground is dull, so that plants stand out. A site's is lighter.
var bareEarth, siteEarth = canvas.RGB(0x55483a), canvas.RGB(0x94805f)

func plotBox(at int) image.Rectangle {
	return image.Rect(0, 0, plotPixels, plotPixels).Add(image.Pt(at%island.FieldSize*plotPixels, 1+at/island.FieldSize*plotPixels))
}

// plotCentre is held far enough inside the map for a marker to fit.
func plotCentre(at int) image.Point {
	const room = 24
	p := plotBox(at).Min.Add(image.Pt(plotPixels/2, plotPixels/2))
	return image.Pt(min(max(p.X, room), scenery.MapSide-room), min(max(p.Y, room), scenery.MapSide-room))
}

// drawRushMap draws the island before a planting, with its sites and who planted where last time.
func drawRushMap(r island.Rush, names []string) ([]byte, error) {
	f := r.Grow(nil)
	c := canvas.NewCanvas(canvas.Width, canvas.MaxHeight, scenery.Deep)
	defer c.Recycle()
	planting := len(f.Seasons)
	drawIsland(c, f)
	drawSiteGround(c, f.Sites[planting])
	drawPlants(c, f)
	if planting > 0 {
		drawSeeds(c, f.Plants, func(seat int) int { return f.Roots[planting-1][seat] })
	}
	drawSiteMarkers(c, f.Sites[planting])
	drawScores(c, plantingHeading(planting), f.Plants, names)
	if r.Rules == island.SplitRules && len(names) <= 5 { // more leave no room
		lines := []string{"Share a site and", "you split it.", "Smallest picked", "counts double."}
		c.Pen(canvas.Regular, 17, canvas.Brass).WriteLines(lines, scenery.PanelLeft-2, canvas.MaxHeight-76, 21, canvas.FlushLeft)
	}
	return c.CommonestPNG(nil)
}

func plantingHeading(planting int) string {
	return fmt.Sprintf("Planting %d of %d", planting+1, island.Plantings)
}

// drawIsland draws the bare island on its sea.
func drawIsland(c canvas.Canvas, f *island.Field) {
	var shore []image.Rectangle
	for at, plot := range &f.Plots {
		if plot != island.Water && min(f.Plots[at-1], f.Plots[at+1], f.Plots[at-island.FieldSize], f.Plots[at+island.FieldSize]) == island.Water {
			shore = append(shore, plotBox(at))
		}
	}
	scenery.DrawShore(c, shore)
	floodPlots(c, f, func(plot island.Plot) (color.RGBA, bool) { return bareEarth, plot != island.Water })
}

func drawPlants(c canvas.Canvas, f *island.Field) {
	floodPlots(c, f, func(plot island.Plot) (color.RGBA, bool) { return canvas.PlayerColour(max(int(plot), 0)), plot >= 0 })
}

// floodPlots colours each stretch of like plots that is to be drawn.
func floodPlots(c canvas.Canvas, f *island.Field, colourOf func(island.Plot) (_ color.RGBA, drawn bool)) {
	for from, to := 0, 1; from < len(f.Plots); from, to = to, to+1 {
		for to < len(f.Plots) && f.Plots[to] == f.Plots[from] { // the water at the map's edge ends each row
			to++
		}
		if colour, drawn := colourOf(f.Plots[from]); drawn {
			c.Flood(plotBox(from).Union(plotBox(to-1)), colour)
		}
	}
}

// drawSiteGround lightens and outlines each site.
func drawSiteGround(c canvas.Canvas, sites []island.Site) {
	var siteAt [island.FieldSize * island.FieldSize]int // one more than the site
	for i, site := range sites {
		for _, at := range site {
			c.Flood(plotBox(at), siteEarth)
			siteAt[at] = i + 1
		}
	}
	for at, site := range &siteAt {
		for _, side := range []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if site > 0 && siteAt[at+side.X+side.Y*island.FieldSize] < site {
				box := plotBox(at)
				c.Flood(box.Intersect(box.Add(side.Mul(plotPixels-2))), canvas.Paper)
			}
		}
	}
}

// drawSiteMarkers gives each site its letter and its number.
func drawSiteMarkers(c canvas.Canvas, sites []island.Site) {
	for i, site := range slices.Backward(sites) {
		p := plotCentre(site[0])
		box := image.Rect(-17, -19, 17, 19).Add(p)
		c.Flood(box.Inset(-2), canvas.Ink)
		c.Flood(box, canvas.Ivory)
		c.Pen(canvas.Bold, 21, canvas.Ink).Write(siteLetter(i), p.X, box.Min.Y+19, canvas.Centred)
		c.Pen(canvas.Bold, 17, canvas.Ink).Write(strconv.Itoa(len(site)), p.X, box.Max.Y-3, canvas.Centred)
	}
}

// drawSeeds puts each seat's number on one of its plots. Only the leaders of a large table have one, or they would hide the island.
func drawSeeds(c canvas.Canvas, plants []int, rootOf func(seat int) int) {
	for _, seat := range match.BestFirst(plants)[:min(len(plants), scenery.RoomyPanel)] {
		if root := rootOf(seat); root >= 0 {
			scenery.DrawMarker(c, plotCentre(root), strconv.Itoa(seat+1), canvas.PlayerColour(seat))
		}
	}
}

func drawScores(c canvas.Canvas, heading string, plants []int, names []string) {
	var scores []scenery.Score
	for _, seat := range match.BestFirst(plants) {
		scores = append(scores, scenery.Score{Marker: strconv.Itoa(seat + 1), Name: names[seat], Colour: canvas.PlayerColour(seat), Plants: plants[seat]})
	}
	scenery.DrawPanel(c, heading, scores, canvas.MaxHeight)
}
