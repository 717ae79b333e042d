package scenery

import (
	"image"
	"image/color"
	"strconv"

	"github.com/saloon/saloon/internal/canvas"
)

// A game's picture has a square map, and a panel of scores to its right.
const (
	MapSide    = canvas.MaxHeight
	PanelLeft  = MapSide + 4
	PanelWidth = canvas.Width - PanelLeft - 6
)

// RoomyPanel is the most scores that a panel gives two lines each.
const RoomyPanel = 8

// A Score is one player's row in the panel.
type Score struct {
	// Marker stands for the player on the map, so that colour alone need not.
	Marker, Name string
	Colour       color.RGBA
	Plants       int
}

// BarColour is the dim shade of a player's colour that a crowded panel letters over.
func BarColour(c color.RGBA) color.RGBA { return canvas.Mix(c, Night, 0.62) }

// DrawPanel charts up to 25 scores under a heading, down to a height.
func DrawPanel(c canvas.Canvas, heading string, scores []Score, bottom int) {
	const top = 34
	c.Flood(image.Rect(MapSide-4, 0, canvas.Width, canvas.MaxHeight), Night)
	c.Pen(canvas.Bold, 19, canvas.Brass).WriteFitted(PanelWidth, heading, PanelLeft-2, 24, canvas.FlushLeft)
	most := 1
	for _, s := range scores {
		most = max(most, s.Plants)
	}
	for row, s := range scores {
		y, plants := top+row*min((bottom-top)/len(scores), 60), strconv.Itoa(s.Plants)
		if len(scores) > RoomyPanel {
			pen := c.Pen(canvas.Regular, canvas.MinType, canvas.Ivory)
			c.Flood(image.Rect(PanelLeft+16, y, PanelLeft+16+(PanelWidth-14)*s.Plants/most, y+15), BarColour(s.Colour))
			c.Flood(image.Rect(PanelLeft-6, y, PanelLeft+16, y+15), s.Colour)
			c.Pen(canvas.Bold, canvas.MinType, canvas.Ink).Write(s.Marker, PanelLeft+5, y+13, canvas.Centred)
			pen.Write(pen.Legible(s.Name, PanelWidth-50), PanelLeft+19, y+13, canvas.FlushLeft)
			pen.Write(plants, PanelLeft+PanelWidth+2, y+13, canvas.FlushRight)
			continue
		}
		pen, left := c.Pen(canvas.Bold, 18, canvas.Ivory), PanelLeft+markerWidth(c, s.Marker)
		DrawMarker(c, image.Pt((PanelLeft-4+left-4)/2, y+15), s.Marker, s.Colour)
		pen.Write(pen.Legible(s.Name, PanelLeft+PanelWidth+2-left), left, y+22, canvas.FlushLeft)
		end := PanelLeft + (PanelWidth-42)*s.Plants/most
		c.Flood(image.Rect(PanelLeft-2, y+30, end, y+44), s.Colour)
		c.Pen(canvas.Regular, 18, canvas.Ivory).Write(plants, end+5, y+44, canvas.FlushLeft)
	}
}

func markerPen(c canvas.Canvas) canvas.Pen { return c.Pen(canvas.Bold, 16, canvas.Ink) }

func markerWidth(c canvas.Canvas, marker string) int { return max(24, markerPen(c).Width(marker)+10) }

// DrawMarker centres a player's marker on a point: a few letters, on a tag of their colour.
func DrawMarker(c canvas.Canvas, p image.Point, marker string, colour color.RGBA) {
	half := markerWidth(c, marker) / 2
	box := image.Rect(-half, -12, half, 12).Add(p)
	floodRounded(c, box, canvas.Ink)
	floodRounded(c, box.Inset(2), colour)
	markerPen(c).Write(marker, p.X, p.Y+6, canvas.Centred)
}

func floodRounded(c canvas.Canvas, box image.Rectangle, colour color.RGBA) {
	for _, cut := range [...]image.Point{{0, 6}, {1, 4}, {2, 2}, {4, 1}, {6, 0}} {
		c.Flood(image.Rectangle{Min: box.Min.Add(cut), Max: box.Max.Sub(cut)}, colour)
	}
}
