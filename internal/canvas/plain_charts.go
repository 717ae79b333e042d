package canvas

import (
	"cmp"
	"fmt"
	"image"
)

const chartHead, chartType = 80, 18

// newTitledSheet returns paper of the full [Width], with a title that states the chart's point and a line below it.
func newTitledSheet(height int, title, subtitle string) Sheet {
	s := NewSheet(Width, height, chartType)
	s.Pen(Bold, 30, Ink).WriteFitted(Width-2*Margin, title, Margin, 38, FlushLeft)
	s.Small.WriteFitted(Width-2*Margin, subtitle, Margin, 64, FlushLeft)
	return s
}

// NewGraph returns a titled sheet with one empty chart, whose x runs from 0 to xMax.
func NewGraph(title, subtitle, xName string, xMax float64, y Axis) Chart {
	const height = 320
	s := newTitledSheet(height, title, subtitle)
	return s.Chart(image.Rect(Margin+4, chartHead+4, Width-Margin-4, height-6), CountAxis(xMax, 6), y, xName)
}

// A LineChart is a picture of one line, with a dot on the point that its title speaks of.
type LineChart struct {
	Title, Subtitle, XName string
	// Points are in order of X, from 0 up. There are at least two.
	Points []Point
	Y      Axis
	Mark   Point
	// Guides joins the mark to both axes.
	Guides bool
}

// PNG draws the picture.
func (l LineChart) PNG() ([]byte, error) {
	g := NewGraph(l.Title, l.Subtitle, l.XName, l.Points[len(l.Points)-1].X, l.Y)
	defer g.Recycle()
	if at := g.Pixel(l.Mark.X, l.Mark.Y); l.Guides {
		g.Flood(image.Rect(at.X-1, at.Y, at.X+1, g.Area.Max.Y), Orange)
		g.Flood(image.Rect(g.Area.Min.X, at.Y-1, at.X, at.Y+1), Orange)
	}
	g.Line(l.Points, Blue, 4)
	g.Dot(l.Mark, 8, Orange)
	return g.HousePNG()
}

// A Bar is one row of a [BarChart].
type Bar struct {
	Label string
	Value float64
	// Text is the value as it is written after the bar.
	Text string
	// Marked picks out the bar that the title speaks of.
	Marked bool
}

// A BarChart is a picture of named bars, one under another. It holds up to MaxBars.
type BarChart struct {
	Title, Subtitle string
	Bars            []Bar
}

// MaxBars is how many bars can be read in one picture.
const MaxBars = 16

// PNG draws the picture.
func (b BarChart) PNG() ([]byte, error) {
	const gap, foot, widestLabel, widestText = 10, 12, 260, 140
	if len(b.Bars) == 0 || len(b.Bars) > MaxBars {
		return nil, fmt.Errorf("a chart takes from 1 to %d bars, not %d", MaxBars, len(b.Bars))
	}
	pitch := min(36, (MaxHeight-chartHead-foot)/len(b.Bars))
	s := newTitledSheet(chartHead+pitch*len(b.Bars)+foot, b.Title, b.Subtitle)
	defer s.Recycle()
	p := s.Pen(Bold, min(20, pitch-5), Ink)
	var labelWidth, textWidth int
	var scale float64
	for _, bar := range b.Bars {
		labelWidth, textWidth = max(labelWidth, min(p.Width(bar.Label), widestLabel)), max(textWidth, min(p.Width(bar.Text), widestText))
		scale = max(scale, bar.Value)
	}
	start := Margin + labelWidth + gap
	room := float64(Width - Margin - textWidth - gap - start)
	for i, bar := range b.Bars {
		middle, colour := chartHead+i*pitch+pitch/2, Blue
		if bar.Marked {
			colour = Orange
		}
		end := start + max(int(room*bar.Value/cmp.Or(scale, 1)), 2)
		s.Flood(image.Rect(start, middle-pitch/3, end, middle+pitch/3), colour)
		p.WriteFitted(widestLabel, bar.Label, start-gap, middle+p.size/3, FlushRight)
		p.WriteFitted(widestText, bar.Text, end+gap, middle+p.size/3, FlushLeft)
	}
	return s.HousePNG()
}
