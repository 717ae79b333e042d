package week

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

var eventColours = map[island.Event]color.RGBA{island.Storm: canvas.RGB(0xcfe8ff), island.Fire: canvas.RGB(0xff7a45), island.NewGround: scenery.Sand}

// forecastTop is where the panel's scores end, and its forecast begins.
const forecastTop = canvas.MaxHeight - 72

// drawMap draws the island, its leaders and, until the week is over, the forecast.
func (s scene) drawMap() ([]byte, error) {
	c := canvas.NewCanvas(canvas.Width, canvas.MaxHeight, scenery.Deep)
	defer c.Recycle()
	threatened := s.threatened()
	v := viewportOf(s.land, threatened)
	v.drawLand(c, s.land, s.colours())
	if s.has(s.own) {
		v.pickOut(c, s.land, s.own)
	}
	heading := chat.Counted(island.Days-s.dawns(), "dawn") + " to go"
	if s.over() {
		heading = finalHeading
	} else {
		v.hatch(c, s.land, threatened, eventColours[s.forecast().Event])
	}
	scores := s.scores()
	s.drawMarkers(c, v, scores, s.drawRegionNames(c, v))
	scenery.DrawPanel(c, heading, scores, forecastTop)
	if s.dawns() == 0 {
		lines := []string{"A bare island.", "", "Seeds land", "at dawn.", "Most plants after", "seven dawns wins."}
		c.Pen(canvas.Regular, 17, canvas.Ivory).WriteLines(lines, scenery.PanelLeft-2, 60, 22, canvas.FlushLeft)
	}
	if !s.over() {
		drawForecast(c, s.forecast())
	}
	return c.CommonestPNG(s.colours()[:min(len(s.land.Plants), len(plantNames))])
}

const finalHeading = "The last dawn"

// threatened returns the plots that the forecast is for.
func (s scene) threatened() []int32 {
	switch {
	case s.over():
		return nil
	case s.forecast().Event == island.NewGround:
		return s.land.Shallows(s.forecast().Region)
	}
	return s.land.Regions[s.forecast().Region]
}

// colours gives each species'. Among more than can be told apart, only those that are named keep theirs.
func (s scene) colours() []color.RGBA {
	const distinct = 12
	colours, shown := make([]color.RGBA, len(s.land.Plants)), s.shown()
	for species := range island.Species(len(colours)) {
		switch {
		case s.gone(species):
			colours[species] = wildPlants
		case len(s.order) > distinct && !slices.Contains(shown, species):
			colours[species] = faded(plantColour(species))
		default:
			colours[species] = plantColour(species)
		}
	}
	return colours
}

// scores has a row for each species shown.
func (s scene) scores() (scores []scenery.Score) {
	markers, names := s.markers()
	for i, species := range s.shown() {
		scores = append(scores, scenery.Score{Marker: markers[i], Name: names[i], Colour: plantColour(species), Plants: s.land.Plants[species]})
		if s.gone(species) {
			scores[i].Colour = canvas.Mix(wildPlants, canvas.Ivory, 0.5)
		}
	}
	return scores
}

// drawMarkers puts each score's marker on its plants, clear of some points.
func (s scene) drawMarkers(c canvas.Canvas, v viewport, scores []scenery.Score, taken []image.Point) {
	for i, species := range s.shown() {
		if p, found := v.markerPlace(s.land, species, taken); found {
			scenery.DrawMarker(c, p, scores[i].Marker, scores[i].Colour)
			taken = append(taken, p)
		}
	}
}

// namePlaces are the middles of the coastal regions' names, which are at sea so that they hide no plants.
var namePlaces = [island.Regions]image.Point{1: {223, 14}, 2: {396, 52}, 3: {394, 398}, 4: {223, 436}, 5: {52, 398}, 6: {50, 52}}

// drawRegionNames returns the points that the inland region's name covers.
func (s scene) drawRegionNames(c canvas.Canvas, v viewport) []image.Point {
	pen, inland := c.Pen(canvas.Bold, 17, canvas.Ivory), v.pixel(image.Point{})
	for region, name := range regionNames {
		p := namePlaces[region]
		if region == 0 {
			p = inland
		} else {
			drawDots(c, p, v.nearest(s.land, s.land.Regions[region], p.Mul(2).Add(inland).Div(3)))
		}
		half := pen.Width(name)/2 + 4
		c.Flood(image.Rect(-half, -11, half, 11).Add(p), scenery.Night)
		pen.Write(name, p.X, p.Y+6, canvas.Centred)
	}
	return []image.Point{inland.Sub(image.Pt(30, 0)), inland, inland.Add(image.Pt(30, 0))}
}

// drawDots leads the eye from a name to a point in its region.
func drawDots(c canvas.Canvas, from, to image.Point) {
	way := to.Sub(from)
	dots := 1 + max(way.X, -way.X, way.Y, -way.Y)/7
	for i := range dots + 1 {
		c.Flood(image.Rect(-1, -1, 2, 2).Add(from.Add(way.Mul(i).Div(dots))), canvas.Ivory)
	}
}

// drawForecast is also the key to the hatching.
func drawForecast(c canvas.Canvas, f island.Forecast) {
	const left, top = scenery.PanelLeft - 2, forecastTop + 4
	colour := eventColours[f.Event]
	for x := range scenery.PanelWidth {
		for y := range 8 {
			if (x+y)%10 < 3 {
				c.RGBA.SetRGBA(left+x, top+y, colour)
			}
		}
	}
	c.Pen(canvas.Bold, 18, colour).WriteFitted(scenery.PanelWidth+4, fmt.Sprintf("%d%% %s", f.Chance, eventNames[f.Event]), left, top+32, canvas.FlushLeft)
	c.Pen(canvas.Regular, 18, canvas.Ivory).Write(regionNames[f.Region], left, top+55, canvas.FlushLeft)
}

// drawFilm draws a finished week as a time-lapse. It opens on the result, which is all that a reader sees who has animations turned off.
func (s scene) drawFilm() ([]byte, error) {
	const resultDelay, momentDelay, dayDelay = 300, 35, 70 // hundredths of a second
	c := canvas.NewCanvas(canvas.Width, canvas.MaxHeight, scenery.Deep)
	defer c.Recycle()
	palette := []color.RGBA{bareEarth, wildPlants}
	for hue := range plantNames {
		colour := canvas.PlayerColour(hue)
		palette = append(palette, colour, faded(colour), canvas.Mix(colour, canvas.Ink, 0.5))
	}
	film, v, colours, scores := scenery.NewFilm(palette...), viewportOf(s.land, nil), s.colours(), s.scores()
	v.drawLand(c, s.land, colours)
	s.drawMarkers(c, v, scores, s.drawRegionNames(c, v))
	scenery.DrawPanel(c, finalHeading, scores, forecastTop)
	film.Shoot(c, resultDelay)

	s.week.Grow(func(l *island.Land, moment island.Moment) {
		for i, species := range s.shown() {
			scores[i].Plants = 0
			if int(species) < len(l.Plants) {
				scores[i].Plants = l.Plants[species]
			}
		}
		v.drawLand(c, l, colours)
		scenery.DrawPanel(c, fmt.Sprintf("Dawn %d of %d", len(l.Reports), island.Days), scores, forecastTop)
		if moment == island.Landed {
			film.Shoot(c, momentDelay)
			return
		}
		if report := l.Reports[len(l.Reports)-1]; report.Struck {
			lines := []string{canvas.Capitals(eventNames[report.Forecast.Event]), regionNames[report.Forecast.Region]}
			c.Pen(canvas.Bold, 18, canvas.Brass).WriteLines(lines, scenery.PanelLeft-2, forecastTop+36, 23, canvas.FlushLeft)
		}
		film.Shoot(c, dayDelay)
	})
	return film.GIF()
}
