package canvas

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/canvas/canvastest"
)

var longText = strings.Repeat("Wide words ", 12)

// contrast is the ratio that WCAG defines.
func contrast(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestPlayerColoursDifferAndSurviveTheHousePalette(t *testing.T) {
	t.Parallel()
	var earlier []color.RGBA
	for seat := range 25 {
		c := PlayerColour(seat)
		if _, squared := nearest(earlier, c); squared < 40*40 {
			t.Errorf("seat %d is within %.0f of an earlier one", seat, math.Sqrt(float64(squared)))
		}
		if contrast(c, Ink) < 4.5 || contrast(c, FeltDark) < 3 {
			t.Errorf("seat %d has contrasts of %.1f with ink and %.1f with felt", seat, contrast(c, Ink), contrast(c, FeltDark))
		}
		if got := canvastest.Decoded(t)(NewIndexed(1, 1, c).PNG()).RGBAAt(0, 0); got != c {
			t.Errorf("seat %d comes out as %v, not %v", seat, got, c)
		}
		earlier = append(earlier, c)
	}
}

// widthOf returns the most pixels of a colour in any one row.
func widthOf(img *image.RGBA, c color.RGBA) (widest int) {
	for y := range img.Rect.Dy() {
		n := 0
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y) == c {
				n++
			}
		}
		widest = max(widest, n)
	}
	return widest
}

func TestStandingsShowTheFirstRowsLegiblyAndToScale(t *testing.T) {
	t.Parallel()
	for players, shown := range map[int]int{0: 0, 2: 2, 10: 10, 11: 9, 25: 9} {
		var rows []Standing
		for seat := range players {
			rows = append(rows, Standing{Name: longText, Seat: seat, Value: 100 / float64(seat+1), Score: longText, Note: longText})
		}
		const head = 60
		table := NewTable(head, StandingsHeight(players, MaxHeight-head-Rail))
		table.Pen(Bold, 32, Brass).Write("Title", Margin, 41, FlushLeft)
		table.DrawStandings(head, rows)
		img := canvastest.Legible(t)(table.PNG())
		for seat := range players {
			want := widthOf(img, PlayerColour(0)) / (seat + 1)
			if seat >= shown {
				want = 0
			}
			if got := widthOf(img, PlayerColour(seat)); got != want || got == 0 && seat < shown {
				t.Errorf("of %d players, seat %d has a bar of %d, not %d", players, seat, got, want)
			}
		}
	}
}

func TestChartsAreLegibleWhateverTheirWords(t *testing.T) {
	t.Parallel()
	canvastest.Legible(t)(LineChart{Title: longText, Subtitle: longText, Points: []Point{{}, {X: 1e6, Y: 1}}, Y: ChanceAxis(1)}.PNG())
	b := BarChart{Title: longText, Subtitle: longText, Bars: []Bar{{Label: longText, Text: longText, Value: 1, Marked: true}}}
	for len(b.Bars) < MaxBars {
		b.Bars = append(b.Bars, Bar{Label: fmt.Sprint(len(b.Bars)), Value: 2})
	}
	img := canvastest.Legible(t)(b.PNG())
	if marked, other := widthOf(img, Orange), widthOf(img, Blue); marked != other/2 || marked == 0 {
		t.Errorf("1 and 2 are bars of %d and %d", marked, other)
	}
	b.Bars = append(b.Bars, Bar{})
	if !fails(b.PNG()) {
		t.Error("too many bars were drawn")
	}
}

func fails(_ []byte, err error) bool { return err != nil }
