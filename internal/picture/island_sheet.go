package picture

import (
	"image"
	"strings"
)

// The laboratory's own colours.
var (
	seaDeep    = rgb(0x0d2f4f)
	seaWave    = rgb(0x2a5c85)
	seaShelf   = rgb(0x14466e)
	seaShallow = rgb(0x2b7a9e)
	beachSand  = rgb(0xecd9a4)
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
func newLabSheet(height int, command, parameters string) sheet {
	const lineHeight, indent = 36, 190
	// A name stays with its value.
	parameters = strings.ReplaceAll(strings.ReplaceAll(parameters, " ", "\u00a0"), "\u00a0·\u00a0", "\u00a0· ")
	lines := regular.wrap(labSmall, parameters, labMeasure-indent)
	s := newSheet(labWidth, height+24+lineHeight*len(lines), labSmall)
	s.flood(image.Rect(0, height, labWidth, s.Height()), wood)
	s.strong.in(brass).write(command, labMargin, height+39, flushLeft)
	s.small.in(ivory).writeLines(lines, labMargin+indent, height+39, lineHeight, flushLeft)
	return s
}
