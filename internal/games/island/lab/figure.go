package lab

import (
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

// A chart answers one question about a result, in words and in a picture.
type chart struct {
	key      string // names it in a menu's value and in --chart
	question string
	// brief is the answer in a few words, title the same as a heading, and detail its figures.
	brief, title, detail string
	alt                  string
	// empty says that there is nothing to draw. Such a chart is in no menu and on no sheet.
	empty bool
	// draw fills the top panelHeight rows of a sheet.
	draw func(s canvas.Sheet, title string)
}

// A figure is all the charts of one result.
type figure struct {
	parameters string
	charts     []chart
	// extras are for the whole sheet alone.
	extras []chart
}

// A picture is one panel, above a line that says how to repeat it.
const (
	signatureLine = 24
	panelHeight   = canvas.MaxHeight - signatureLine
	margin        = 16
	labelType     = 18
)

// filled returns the charts that have something to show.
func filled(charts []chart) []chart {
	return slices.DeleteFunc(slices.Clone(charts), func(c chart) bool { return c.empty })
}

// chart returns the chart with a key, or an error for the user.
func (f figure) chart(key string) (chart, error) {
	var keys []string
	for _, c := range f.charts {
		keys = append(keys, c.key)
		if c.key == key {
			return c, nil
		}
	}
	return chart{}, fmt.Errorf("there is no chart %q: choose from %s", key, strings.Join(keys, ", "))
}

// picture draws one chart, to be read at the size at which Discord shows it.
func (f figure) picture(c chart) ([]byte, error) {
	s := canvas.NewSheet(canvas.Width, canvas.MaxHeight, labelType)
	defer s.Recycle()
	c.draw(s, c.title)
	sign(s.Canvas, f.parameters)
	return s.CommonestPNG(scenery.MapColours)
}

// sign writes the parameters at the foot of a picture. If there is no room for all, the last ones stay, which end in the seed.
func sign(c canvas.Canvas, parameters string) {
	c.Flood(image.Rect(0, panelHeight, canvas.Width, canvas.MaxHeight), canvas.Wood)
	pen, parts := c.Pen(canvas.Regular, canvas.MinType, canvas.Ivory), strings.Split(parameters, " · ")
	for pen.Width(parameters) > canvas.Width-margin && len(parts) > 1 {
		parts = parts[1:]
		parameters = "… " + strings.Join(parts, " · ")
	}
	pen.Write(parameters, canvas.Width/2, canvas.MaxHeight-7, canvas.Centred)
}

// sheet draws every chart, in two columns, above all the parameters.
func (f figure) sheet() ([]byte, error) {
	const width = 2 * canvas.Width
	charts := filled(slices.Concat(f.charts, f.extras))
	foot := (len(charts) + 1) / 2 * panelHeight
	lines := canvas.Regular.Wrap(labelType, f.parameters, width-2*margin)
	s := canvas.NewSheet(width, foot+12+signatureLine*len(lines), labelType)
	defer s.Recycle()
	for i, c := range charts {
		panel := canvas.NewSheet(canvas.Width, panelHeight, labelType)
		c.draw(panel, c.title)
		draw.Draw(s.RGBA, panel.RGBA.Rect.Add(image.Pt(i%2*canvas.Width, i/2*panelHeight)), panel.RGBA, image.Point{}, draw.Src)
		panel.Recycle()
	}
	s.Flood(image.Rect(0, foot, width, s.Height()), canvas.Wood)
	s.Small.In(canvas.Ivory).WriteLines(lines, margin, foot+signatureLine, signatureLine, canvas.FlushLeft)
	return s.CommonestPNG(scenery.MapColours)
}

func (f figure) sheetAlt() string {
	alt := []string{"A sheet of charts"}
	for _, c := range filled(f.charts) {
		alt = append(alt, c.title)
	}
	return strings.Join(alt, ". ") + "."
}
