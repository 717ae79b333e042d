package canvas

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// A Line is a text laid out in a typeface, for any size. It is shared, and must not be changed.
type Line struct {
	// Width, and the reach of the ink above and below the baseline, are in ems.
	Width, Ascent, Descent float64

	glyphs []placedGlyph
	// incomplete says that no font has one of the characters, which is drawn as a box.
	incomplete bool
}

// A placedGlyph is some ems to the right of a line's start, and below its baseline.
type placedGlyph struct {
	*glyph
	x, y float64
}

type lineKey struct {
	typeface Typeface
	text     string
}

// Line lays out a text from left to right, joining and reversing the scripts that need it.
// Recent lines are remembered, so measuring and then writing one lays it out once.
func (t Typeface) Line(text string) *Line { return lines(lineKey{t, text}) }

var lines = memoizeRecent(2048, layOut)

func layOut(key lineKey) *Line {
	line := new(Line)
	// Parts are laid out apart, so that a right-to-left name cannot take in the words or numbers after it.
	for part := range strings.SplitSeq(norm.NFC.String(key.text), leftToRightMark) {
		if text := []rune(part); len(text) > 0 {
			line.add(text, key.typeface.fontsFor(text))
		}
	}
	return line
}

// The invisible characters that end a right-to-left name, and that keep punctuation within one.
const leftToRightMark, rightToLeftMark = "\u200e", "\u200f"

// typesetter's lock also guards every font.Face, since each has caches.
var typesetter struct {
	sync.Mutex
	shaping.Segmenter
	shaping.HarfbuzzShaper
}

// shapingSize is the size at which text is shaped. No font is hinted, so the result scales to any other.
const shapingSize fixed.Int26_6 = 1024 << 6

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(shapingSize) }

// add shapes a text, and puts it at the end of the line.
func (l *Line) add(text []rune, fonts fontList) {
	typesetter.Lock()
	defer typesetter.Unlock()
	runs := typesetter.Split(shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: shapingSize}, fonts)
	for _, run := range inVisualOrder(runs) {
		for _, shaped := range typesetter.ShapeNoExtents(run).Glyphs {
			if shaped.GlyphID != font.EmptyGlyph {
				l.place(glyphs(glyphKey{run.Face, shaped.GlyphID}), l.Width+ems(shaped.XOffset), -ems(shaped.YOffset))
			}
			l.Width += ems(shaped.Advance)
		}
	}
}

func (l *Line) place(g *glyph, x, y float64) {
	l.incomplete = l.incomplete || g.missing
	if len(g.outline) > 0 {
		l.glyphs = append(l.glyphs, placedGlyph{g, x, y})
		l.Ascent, l.Descent = max(l.Ascent, -(y+g.top)), max(l.Descent, y+g.bottom)
	}
}

// inVisualOrder reverses each stretch of right-to-left runs, along with the numbers within or after it.
func inVisualOrder(runs []shaping.Input) []shaping.Input {
	for start := 0; start < len(runs); start++ {
		if runs[start].Direction != di.DirectionRTL {
			continue
		}
		end := start + 1
		for end < len(runs) && (runs[end].Direction == di.DirectionRTL || isNumber(runs[end])) {
			end++
		}
		slices.Reverse(runs[start:end])
		start = end
	}
	return runs
}

func isNumber(run shaping.Input) bool {
	text := run.Text[run.RunStart:run.RunEnd]
	return unicode.IsDigit(text[0]) && !slices.ContainsFunc(text, unicode.IsLetter)
}
