package island

import (
	"image"
	"strings"

	"github.com/saloon/saloon/internal/canvas"
)

// The laboratory's own colours.
var (
	seaDeep    = canvas.RGB(0x0d2f4f)
	seaWave    = canvas.RGB(0x2a5c85)
	seaShelf   = canvas.RGB(0x14466e)
	seaShallow = canvas.RGB(0x2b7a9e)
	beachSand  = canvas.RGB(0xecd9a4)
)

// Laboratory pictures are labWidth wide, and no lettering is under labSmall,
// which is ten pixels in a phone's preview.
const (
	labWidth   = 1080
	labMargin  = 30
	labMeasure = labWidth - 2*labMargin
	labSmall   = 27
)

// newLabSheet returns a sheet with a strip below the given height that
// names the command and its parameters.
func newLabSheet(height int, command, parameters string) canvas.Sheet {
	const lineHeight, indent = 36, 190
	// A name stays with its value.
	parameters = strings.ReplaceAll(strings.ReplaceAll(parameters, " ", "\u00a0"), "\u00a0·\u00a0", "\u00a0· ")
	lines := canvas.Regular.Wrap(labSmall, parameters, labMeasure-indent)
	s := canvas.NewSheet(labWidth, height+24+lineHeight*len(lines), labSmall)
	s.Flood(image.Rect(0, height, labWidth, s.Height()), canvas.Wood)
	s.Strong.In(canvas.Brass).Write(command, labMargin, height+39, canvas.FlushLeft)
	s.Small.In(canvas.Ivory).WriteLines(lines, labMargin+indent, height+39, lineHeight, canvas.FlushLeft)
	return s
}
