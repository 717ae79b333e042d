package canvas

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// A Typeface is a style of lettering. Each has Latin, Greek, Cyrillic and Hebrew
// compiled in, and takes other scripts from the host's fonts.
type Typeface int

// The typefaces. The serifs are for posters.
const (
	Regular Typeface = iota
	Bold
	Serif
	SerifItalic
)

var (
	goBold   = embedded(gobold.TTF)
	sansBold = embedded(liberationsansbold.TTF)

	// embeddedFonts lists each typeface's fonts, the preferred one first.
	embeddedFonts = [...][]func() *font.Face{
		Regular:     {embedded(goregular.TTF), embedded(liberationsansregular.TTF)},
		Bold:        {goBold, sansBold},
		Serif:       {embedded(liberationserifbold.TTF), sansBold, goBold},
		SerifItalic: {embedded(liberationserifbolditalic.TTF), sansBold, goBold},
	}
)

// embedded returns a font that is parsed on first use.
func embedded(ttf []byte) func() *font.Face {
	return sync.OnceValue(func() *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(ttf))
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		return face
	})
}

// A fontList draws each character in the first of its fonts that has it.
type fontList []*font.Face

// ResolveFace returns the first font if none has the character, which then draws a box.
func (l fontList) ResolveFace(char rune) *font.Face { return l[max(l.find(char), 0)] }

func (l fontList) find(char rune) int {
	return slices.IndexFunc(l, func(face *font.Face) bool {
		_, found := face.Cmap.Lookup(char) // unlike NominalGlyph, it is safe for concurrent use
		return found
	})
}

func (l fontList) lacks(char rune) bool {
	return l.find(char) < 0 && !harfbuzz.IsDefaultIgnorable(char)
}

// fontsFor returns the fonts that a text needs: one, if any has all of it, so that its letters match.
func (t Typeface) fontsFor(text []rune) fontList {
	var fonts fontList
	for _, load := range embeddedFonts[t] {
		alone := fontList{load()}
		if !slices.ContainsFunc(text, alone.lacks) {
			return alone
		}
		fonts = append(fonts, alone...)
	}
	for _, char := range text {
		if !fonts.lacks(char) {
			continue
		}
		if face := hostFontFor(char); face != nil {
			fonts = append(fonts, face)
		}
	}
	return fonts
}

// Wrap breaks a text into lines of a width, after spaces and commas.
func (t Typeface) Wrap(size int, text string, width int) []string {
	lines, used := []string{""}, 0.0
	for word := range strings.SplitAfterSeq(text, " ") {
		for piece := range strings.SplitAfterSeq(word, ",") {
			needed := t.Line(piece).Width * float64(size)
			if used > 0 && used+needed > float64(width) {
				lines, used = append(lines, ""), 0
			}
			lines[len(lines)-1] += piece
			used += needed
		}
	}
	return lines
}
