package sevens

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/match"
)

// A leg is drawn as a row of cells, each with the score after one roll, and then the seven.
const (
	legHeight, legCells         = 56, 9
	legLeft, cellPitch          = 76, 50
	legCellWidth, legCellHeight = 46, 28
	standoffHead, legsPadding   = 54, 8
	initialsType, mostInitials  = 18, 3
	keyHeight                   = 26
)

const legKey = "Score after each roll, then the seven. Below: who stopped there."

// drawStandoff draws the legs that are over, each as far as its seven.
func drawStandoff(s sevens.Standoff, names []string, headline string) ([]byte, error) {
	c := canvas.NewTable(standoffHead, keyHeight+(s.Leg+1)*legHeight+legsPadding)
	defer c.Recycle()
	c.Pen(canvas.Bold, 32, canvas.Brass).WriteFitted(canvas.Width-2*canvas.Margin, headline, canvas.Width/2, 38, canvas.Centred)
	c.Pen(canvas.Regular, 19, canvas.Ivory).WriteFitted(canvas.Width-2*canvas.Margin, legKey, canvas.Width/2, standoffHead+keyHeight-4, canvas.Centred)
	markers := canvas.Markers(names)
	for leg := range s.Leg + 1 {
		drawLeg(c, s, leg, markers, standoffHead+keyHeight+legsPadding+leg*legHeight)
	}
	return c.PNG()
}

// drawLeg colours each cell for those who banked on it, and puts their markers beneath.
func drawLeg(c canvas.Indexed, s sevens.Standoff, leg int, markers []string, top int) {
	game, bankers := s.Dice[leg], map[int][]int{} // by roll; those who met the seven are at 0
	for seat, b := range s.Banks[leg] {
		bankers[b.Roll] = append(bankers[b.Roll], seat)
	}
	pen, small := c.Pen(canvas.Bold, 20, canvas.Ivory), c.Pen(canvas.Bold, initialsType, canvas.Ivory)
	c.Pen(canvas.Regular, 20, canvas.Ivory).Write(fmt.Sprint("Leg ", leg+1), canvas.Margin-4, top+21, canvas.FlushLeft)

	x, previous := legLeft, 0
	for _, roll := range rollsToDraw(len(game)-1, bankers) {
		cell, seats, ink := image.Rect(x, top, x+legCellWidth, top+legCellHeight), bankers[roll], pen
		c.Flood(cell, canvas.FeltDark)
		for i, seat := range seats {
			c.Flood(image.Rect(x+i*legCellWidth/len(seats), top, cell.Max.X, cell.Max.Y), canvas.PlayerColour(seat))
			ink = pen.In(canvas.Ink)
		}
		if len(seats) > mostInitials {
			c.Flood(cell, canvas.Ivory)
		}
		score := strconv.Itoa(game[:roll].Score())
		if roll > previous+1 && len(seats) == 0 && roll < len(game)-1 {
			score = "…"
		}
		ink.WriteFitted(legCellWidth, score, x+legCellWidth/2, top+21, canvas.Centred)
		label, labelPen := whoBanked(seats, markers), small
		if len(seats) == 1 && s.Banks[leg][seats[0]].Double {
			label, labelPen = label+"×2", small.In(canvas.Brass)
		}
		labelPen.WriteFitted(cellPitch, label, x+legCellWidth/2, top+legCellHeight+initialsType, canvas.Centred)
		x, previous = x+cellPitch, roll
	}
	drawRoll(c, game[len(game)-1], legCellHeight, x+legCellHeight+4, top)
	small.WriteFitted(2*legCellHeight+4, whoBanked(bankers[0], markers), x+legCellHeight+4, top+legCellHeight+initialsType, canvas.Centred)
}

// rollsToDraw returns the rolls, from 1, that get a cell. A long leg gives up the
// earliest on which nobody banked, and then the earliest of the rest; never its last.
func rollsToDraw(rolls int, bankers map[int][]int) []int {
	var kept []int
	spare := rolls - legCells
	for roll := 1; roll <= rolls; roll++ {
		if spare > 0 && roll < rolls && len(bankers[roll]) == 0 {
			spare--
		} else {
			kept = append(kept, roll)
		}
	}
	return kept[max(spare, 0):]
}

// whoBanked labels a few seats by their markers, and more than fit a cell by their number.
func whoBanked(seats []int, markers []string) string {
	var theirs []string
	for _, seat := range seats {
		theirs = append(theirs, markers[seat])
	}
	label := strings.Join(theirs, " ")
	if len(seats) > mostInitials || len(seats) > 1 && canvas.Bold.Line(label).Width*canvas.MinType > cellPitch {
		return fmt.Sprintf("(%d)", len(seats))
	}
	return label
}

// markerKey says whose each marker is, unless it is simply the start of one player's name.
func markerKey(t match.Table) string {
	var keys []string
	for seat, marker := range canvas.Markers(t.PictureNames()) {
		name := t.Players[seat].Name
		if utf8.RuneCountInString(marker) > 1 || !strings.HasPrefix(strings.ToUpper(name), marker) {
			keys = append(keys, marker+" is "+cmp.Or(name, canvas.Stranger))
		}
	}
	if len(keys) == 0 {
		return ""
	}
	return "Initials show who banked where: " + strings.Join(keys, ", ") + "."
}
