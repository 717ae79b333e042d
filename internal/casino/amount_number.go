package casino

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// This file has what the readers of amounts and of lengths share.

// A Misreading is why typed text was not taken as an amount or a length.
type Misreading int

// The misreadings.
const (
	Unreadable   Misreading = iota
	Ambiguous               // the error has both readings
	DecimalComma            // the error has the reading that was probably meant
	Negative
	NotWhole
	OutOfRange
	ShareOutOfRange
)

// longestText is the most bytes that either reader looks at. Discord's longest suggestion fits.
const longestText = 400

// fold returns text in NFKC and lower case, with single spaces, and without
// invisible characters or the markup and punctuation around it.
func fold(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.Is(unicode.No, r): // NFKC would make 102 of 10²
			return unicode.ReplacementChar
		case r == '’':
			return '\''
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		}
		return r
	}, strings.ReplaceAll(text, "½", ".5"))
	text = strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(text))), " ")
	const wrapping = " *_`|\"'“”‘"
	return strings.TrimRight(strings.TrimLeft(text, wrapping+"+"), wrapping+".!?")
}

var (
	smallNumbers = strings.Fields("zero one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens       = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	numberWord = regexp.MustCompile(`\b(?:(` + strings.Join(tens, "|") + `)(?:[ -](` + strings.Join(smallNumbers[1:10], "|") + `))?|(` +
		strings.Join(smallNumbers, "|") + `))\b`)
)

// withDigits writes the numbers from "zero" to "ninety-nine" in digits.
func withDigits(text string) string {
	return numberWord.ReplaceAllStringFunc(text, func(words string) string {
		parts := numberWord.FindStringSubmatch(words)
		n := max(0, slices.Index(smallNumbers, parts[2]+parts[3]))
		if parts[1] != "" {
			n += 20 + 10*slices.Index(tens, parts[1])
		}
		return strconv.Itoa(n)
	})
}

var (
	// A whole part is plain, grouped in threes, or grouped as in India. A grouped one never starts with 0.
	decimalPattern = regexp.MustCompile(`^([1-9]\d{0,2}(?:[, _']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d*)(\.\d+)?$`)
	ungroup        = strings.NewReplacer(",", "", " ", "", "_", "", "'", "")
	swapMarks      = strings.NewReplacer(",", ".", ".", ",")
)

// decimal reads a number that has a point before any fraction. It returns nil for anything else.
func decimal(digits string) *big.Rat {
	if !decimalPattern.MatchString(digits) {
		return nil
	}
	value, _ := new(big.Rat).SetString(ungroup.Replace(digits))
	return value
}

// readings returns the values of digits where the decimal mark is a point,
// and where it is a comma. Either may be nil, and comma is if they are equal.
func readings(digits string) (point, comma *big.Rat) {
	point, comma = decimal(digits), decimal(swapMarks.Replace(digits))
	if point != nil && comma != nil && (point.Cmp(comma) == 0 || strings.HasSuffix(digits, ",000")) {
		comma = nil // nobody writes a fraction as ,000
	}
	return point, comma
}

func product(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }
