package canvas

import (
	"cmp"
	"fmt"
	"image"
)

const (
	// Rail is the width of the wooden edge around felt.
	Rail = 6
	// Margin is the distance from a picture's side to its lettering.
	Margin = 20
)

// A Standing is one player's row: a name, a bar, a score and a note.
type Standing struct {
	// Name comes from [Name], and is cut to fit.
	Name string
	// Seat counts from 0. It picks the bar's colour.
	Seat int
	// Value is the length of the bar, which all rows draw to one scale. Goal, if above 0, is marked on it.
	Value, Goal float64
	// Score is written after the bar, and Note at the end of the row. Each is a few characters.
	Score, Note string
	// Ahead lights the row. The Note should say why, as colour alone tells nothing.
	Ahead bool
}

// NewTable returns a picture of the full [Width]: a wooden head, and below it felt in a rail.
func NewTable(headHeight, feltHeight int) Indexed {
	f := NewIndexed(Width, headHeight+feltHeight+Rail, Wood)
	f.Flood(image.Rect(Rail, headHeight, Width-Rail, headHeight+feltHeight), Felt)
	return f
}

const standingHeight, standingsPadding = 36, 6

// StandingsHeight is how much of some room [Indexed.DrawStandings] needs for so many rows.
func StandingsHeight(rows, room int) int {
	return min(rows, (room-2*standingsPadding)/standingHeight)*standingHeight + 2*standingsPadding
}

// DrawStandings fills a table's felt, from a height down, with the first rows. If some do not fit, the last line counts them.
func (f Indexed) DrawStandings(top int, rows []Standing) {
	top += standingsPadding
	p := f.Pen(Bold, 22, Ivory)
	if lines := (f.Rect.Dy() - Rail - standingsPadding - top) / standingHeight; len(rows) > lines {
		more := fmt.Sprintf("and %d more", len(rows)-lines+1)
		f.Pen(Regular, 22, Ivory).Write(more, Margin, top+lines*standingHeight-10, FlushLeft)
		rows = rows[:max(lines-1, 0)]
	}

	const gap, widestName, widestText = 12, 190, 120
	names := make([]string, len(rows))
	var nameWidth, scoreWidth, noteWidth int
	var scale float64
	for i, r := range rows {
		names[i] = p.Legible(r.Name, widestName)
		nameWidth = max(nameWidth, p.Width(names[i]))
		scoreWidth, noteWidth = max(scoreWidth, min(p.Width(r.Score), widestText)), max(noteWidth, min(p.Width(r.Note), widestText))
		scale = max(scale, r.Value, r.Goal)
	}
	start, end := Margin+nameWidth+gap, Width-Margin-noteWidth-scoreWidth-3*gap
	at := func(value float64) int { return start + int(float64(end-start)*max(value, 0)/cmp.Or(scale, 1)) }

	for i, r := range rows {
		y, text := top+i*standingHeight, p
		if r.Ahead {
			text = p.In(Brass)
		}
		f.Flood(image.Rect(start, y+8, end, y+28), FeltDark)
		f.Flood(image.Rect(start, y+8, at(r.Value), y+28), PlayerColour(r.Seat))
		if r.Goal > 0 {
			f.Flood(image.Rect(at(r.Goal)-4, y+3, at(r.Goal)+4, y+33), Felt)
			f.Flood(image.Rect(at(r.Goal)-2, y+3, at(r.Goal)+2, y+33), Ivory)
		}
		text.Write(names[i], Margin, y+26, FlushLeft)
		text.WriteFitted(widestText, r.Score, end+gap+scoreWidth, y+26, FlushRight)
		text.WriteFitted(widestText, r.Note, Width-Margin, y+26, FlushRight)
	}
}
