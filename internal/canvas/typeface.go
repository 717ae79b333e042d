package canvas

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
)

// A Typeface is an embedded font, parsed on first use.
type Typeface func() *opentype.Font

// The house typefaces.
var (
	Regular = EmbeddedFont(goregular.TTF)
	Bold    = EmbeddedFont(gobold.TTF)
)

// EmbeddedFont returns the typeface of a font file that is compiled in.
func EmbeddedFont(ttf []byte) Typeface {
	return sync.OnceValue(func() *opentype.Font {
		f, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		return f
	})
}

// at returns the typeface at a size in pixels. A face is not safe for concurrent use.
func (t Typeface) at(size int) font.Face {
	face, err := opentype.NewFace(t(), &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		panic(err) // NewFace has no failing case
	}
	return face
}

// Printable drops the characters that the typeface lacks, and the spaces around the rest.
func (t Typeface) Printable(text string) string {
	var buffer sfnt.Buffer
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if index, err := t().GlyphIndex(&buffer, r); err != nil || index == 0 {
			return -1
		}
		return r
	}, text))
}

// Wrap breaks a text into lines of a width, after spaces and commas.
func (t Typeface) Wrap(size int, text string, width int) []string {
	face, lines := t.at(size), []string{""}
	for word := range strings.SplitAfterSeq(text, " ") {
		for piece := range strings.SplitAfterSeq(word, ",") {
			if last := len(lines) - 1; font.MeasureString(face, lines[last]+piece).Ceil() <= width {
				lines[last] += piece
			} else {
				lines = append(lines, piece)
			}
		}
	}
	return lines
}
