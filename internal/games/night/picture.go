package night

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/saloon/saloon/internal/canvas"
)

// A tally is a finished night, best first.
type tally struct {
	headline string
	games    []string
	rows     []tallyRow
}

type tallyRow struct {
	// name is the user's own text.
	name   string
	total  int
	points []int // by game
	won    bool
}

// gameColours are in the order of the games, as their parts of a bar are.
var gameColours = []color.RGBA{canvas.Ivory, canvas.Brass, canvas.Red, canvas.Blue}

const (
	headHeight, legendHeight, rowHeight, footHeight = 96, 44, 40, 16
	// mostRows keeps the picture low enough for the night's buttons to fit on a phone.
	mostRows                    = 6
	widestName, totalWidth, gap = 180, 50, 12
)

// drawScoreboard draws a bar for each player, in parts that are their points from each game.
func drawScoreboard(t tally) ([]byte, error) {
	f := canvas.NewTable(headHeight, legendHeight+min(len(t.rows), mostRows)*rowHeight+footHeight)
	defer f.Recycle()
	f.Pen(canvas.Bold, 20, canvas.Ivory).Write("GAME NIGHT", canvas.Width/2, 32, canvas.Centred)
	f.Pen(canvas.Bold, 44, canvas.Brass).WriteFitted(canvas.Width-2*canvas.Margin, t.headline, canvas.Width/2, 77, canvas.Centred)

	pen, rows, top := f.Pen(canvas.Bold, 22, canvas.Ivory), t.rows, headHeight+legendHeight
	if len(rows) > mostRows {
		rows = rows[:mostRows-1]
		pen.Write(fmt.Sprintf("and %d more", len(t.rows)-len(rows)), canvas.Margin, top+len(rows)*rowHeight+26, canvas.FlushLeft)
	}
	names, left := make([]string, len(rows)), 0
	for i, r := range rows {
		names[i] = pen.Legible(r.name, widestName)
		left = max(left, canvas.Margin+pen.Width(names[i])+gap)
	}
	drawLegend(f, t.games)
	for i, r := range rows {
		y, text := top+i*rowHeight, pen
		if r.won {
			text = pen.In(canvas.Brass)
		}
		text.Write(names[i], canvas.Margin, y+26, canvas.FlushLeft)
		text.Write(strconv.Itoa(r.total), canvas.Width-canvas.Margin, y+26, canvas.FlushRight)
		drawBar(f, image.Rect(left, y+4, canvas.Width-canvas.Margin-totalWidth, y+33), r.points, rows[0].total)
	}
	return f.PNG()
}

func drawLegend(f canvas.Indexed, games []string) {
	x := canvas.Margin
	for i, name := range games {
		f.Flood(image.Rect(x, headHeight+15, x+18, headHeight+33), gameColours[i])
		x = f.Pen(canvas.Regular, 20, canvas.Ivory).Write(name, x+25, headHeight+31, canvas.FlushLeft) + 2*gap
	}
}

// drawBar fills as much of a track as the points are of the most, and numbers each part that has room.
func drawBar(f canvas.Indexed, track image.Rectangle, points []int, most int) {
	f.Flood(track, canvas.FeltDark)
	at := func(points int) int { return track.Min.X + track.Dx()*points/max(most, 1) }
	sum := 0
	for game, part := range points {
		from, to := at(sum), at(sum+part)
		sum += part
		if to-from < 2 {
			continue
		}
		f.Flood(image.Rect(from, track.Min.Y, to-2, track.Max.Y), gameColours[game])
		pen := f.Pen(canvas.Bold, 18, canvas.Ink)
		if gameColours[game] == canvas.Red {
			pen = pen.In(canvas.Ivory)
		}
		if label := strconv.Itoa(part); pen.Width(label)+6 <= to-from {
			pen.Write(label, (from+to)/2-1, track.Max.Y-8, canvas.Centred)
		}
	}
}
