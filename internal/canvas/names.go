package canvas

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// Stranger is drawn for a player of whom nothing can be, such as one who has been forgotten.
const Stranger = "A stranger"

// Name returns what a picture calls a player: their name, with fancy letters
// made plain, if it can be drawn whole, and otherwise their Discord username.
func Name(name, username string) string {
	for _, text := range []string{strings.Map(plainLetter, name), username} {
		text = strings.Join(strings.Fields(text), " ")
		if !CanDraw(text) {
			continue
		}
		if HasRightToLeft(text) {
			return text + leftToRightMark
		}
		return text
	}
	return Stranger
}

// plainLetter turns 𝓐 and Ａ into A. Those alphabets are too thin to read at a picture's size.
func plainLetter(char rune) rune {
	if plain := norm.NFKC.String(string(char)); len(plain) == 1 && unicode.In(char, unicode.Letter, unicode.Digit) {
		return rune(plain[0])
	}
	return char
}

// CanDraw reports whether a user's text can be drawn whole: some font has each
// character, it is not blank, and no pile of accents reaches into other lines.
func CanDraw(text string) bool {
	const highest, lowest = 1.5, 0.9 // ems
	line := Bold.Line(text)
	return !line.incomplete && len(line.glyphs) > 0 && line.Ascent <= highest && line.Descent <= lowest
}

// Capitals returns a text in capitals, unless only its small letters can be drawn.
func Capitals(text string) string {
	if upper := strings.ToUpper(text); CanDraw(upper) {
		return upper
	}
	return text
}

// Markers returns a short label for each of some names from [Name]. They all differ: an initial,
// with a later letter or else a number where initials are shared. The message must say whose each is.
func Markers(names []string) []string {
	spellings, sharing := make([][]string, len(names)), map[string]int{}
	for i, name := range names {
		spellings[i] = slices.DeleteFunc(letters(name), func(letter string) bool {
			return !strings.ContainsFunc(letter, func(char rune) bool { return unicode.In(char, unicode.Letter, unicode.Digit) })
		})
		if len(spellings[i]) == 0 {
			spellings[i] = []string{"#"}
		}
		spellings[i][0] = Capitals(spellings[i][0])
		sharing[spellings[i][0]]++
	}
	markers := make([]string, len(names))
	for i, spelling := range spellings {
		initial, rest := spelling[0], spelling[1:]
		marker := initial
		for number := 1; marker == initial && sharing[initial] > 1 || slices.Contains(markers, marker); {
			if len(rest) > 0 {
				marker, rest = initial+strings.ToLower(rest[0]), rest[1:]
			} else {
				marker = initial + strconv.Itoa(number)
				number++
			}
		}
		markers[i] = marker
	}
	return markers
}

// Shorten returns a text whole if it fits a width in ems, and otherwise as much as fits before an ellipsis.
func (t Typeface) Shorten(text string, width float64) string {
	if t.Line(text).Width <= width {
		return text
	}
	all := letters(text)
	cut := func(count int) string {
		kept := strings.TrimSpace(strings.Join(all[:count], ""))
		if isRightToLeftAtEnd(kept) {
			return kept + "…" + rightToLeftMark + leftToRightMark
		}
		return kept + "…"
	}
	fits, tooMany := 0, len(all)
	for tooMany-fits > 1 {
		if middle := (fits + tooMany) / 2; t.Line(cut(middle)).Width <= width {
			fits = middle
		} else {
			tooMany = middle
		}
	}
	return cut(fits)
}

// letters splits a text into what a reader takes for single characters, each with its accents.
func letters(text string) (all []string) {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	for each := s.GraphemeIterator(); each.Next(); {
		all = append(all, string(each.Grapheme().Text))
	}
	return all
}

// HasRightToLeft reports whether any letter of a text runs from right to left.
func HasRightToLeft(text string) bool { return strings.ContainsFunc(text, isRightToLeft) }

func isRightToLeft(char rune) bool {
	properties, _ := bidi.LookupRune(char)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// isRightToLeftAtEnd reports whether the last letter of a text runs from right to left.
func isRightToLeftAtEnd(text string) bool {
	last := strings.LastIndexFunc(text, unicode.IsLetter)
	return last >= 0 && strings.LastIndexFunc(text, isRightToLeft) >= last
}
