// Package fold gives typed and pasted text one spelling, before anything reads it.
package fold

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// keycap follows the digit in an emoji such as 7️⃣.
const keycap = '\u20e3'

var (
	fractions = strings.NewReplacer("¼", ".25", "½", ".5", "¾", ".75")
	// raised finds where NFKC would join two numbers into one, as it makes 103 of 10³.
	raised = regexp.MustCompile(`(\p{Nd})([⁻\p{No}])`)
)

// Text returns text in NFKC, without invisible marks, and with plain dashes and
// apostrophes. 10³ becomes 10^3, and 1½ becomes 1.5. Case and spaces are kept.
func Text(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == keycap || unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case r == '’':
			return '\''
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		}
		return r
	}, norm.NFKC.String(raised.ReplaceAllString(fractions.Replace(text), "$1^$2")))
}
