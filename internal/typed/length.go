package typed

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A Length is a stretch of time in whole minutes. Its months have 30 days and its years 365.
type Length time.Duration

const (
	lengthMinute = Length(time.Minute)
	lengthHour   = 60 * lengthMinute
	lengthDay    = 24 * lengthHour
	lengthWeek   = 7 * lengthDay
	lengthMonth  = 30 * lengthDay
	lengthYear   = 365 * lengthDay

	// MaxLength is the longest that can be named.
	MaxLength = 5 * lengthYear
)

// lengthUnits are the units, largest first. Each may also take an s. A bare m is not here: see [unitOfM].
var lengthUnits = []struct {
	size    Length
	names   []string
	printed bool
}{
	{lengthYear, []string{"year", "yr", "y"}, true},
	{lengthMonth, []string{"month", "mth", "mon", "mo"}, true},
	{2 * lengthWeek, []string{"fortnight"}, false},
	{lengthWeek, []string{"week", "wk", "w"}, true},
	{lengthDay, []string{"day", "d"}, true},
	{lengthHour, []string{"hour", "hr", "h"}, true},
	{lengthMinute, []string{"minute", "min"}, true},
	{Length(time.Second), []string{"second", "sec", "s"}, false},
}

// lengthPhrases are rewritten, in order, before a length is read.
var lengthPhrases = []struct {
	pattern *regexp.Regexp
	means   string
}{
	{regexp.MustCompile(`^for `), ""},
	{regexp.MustCompile(`\b(?:an? )?half(?: of)?(?: an?)?[ -]([a-z])`), "0.5 $1"},    // half an hour
	{regexp.MustCompile(`(\d) (?:and 0)?\.5 `), "$1.5 "},                             // 2 and a half days
	{regexp.MustCompile(`^(?:an? )?quarter(?: of)?(?: an?)?[ -]([a-z])`), "0.25 $1"}, // a quarter of an hour
	{regexp.MustCompile(`\ban? ([a-z]+)`), "1 $1"},                                   // a week
	{regexp.MustCompile(`^(\d+) ?([a-z]+) and 1 half$`), "$1.5 $2"},                  // an hour and a half
	{regexp.MustCompile(`(\d ?h) ?([0-5]\d)$`), "$1 ${2}min"},                        // 2h30
}

// lengthTerm matches a count, its unit, and what parts it from the next.
var lengthTerm = regexp.MustCompile(`^([\d.,]*\d)[ -]?([a-z]+)[.,]? ?(?:(?:and|&|\+) ?)?`)

// ParseLength reads a length as people type it, such as 3 days, 2h30m, a week or 1.5 hours,
// to the nearest minute.
func ParseLength(text string) (Length, error) {
	if len(text) > longestText {
		return 0, &Error{Why: Unreadable}
	}
	text = withDigits(Fold(text))
	for _, phrase := range lengthPhrases {
		text = phrase.pattern.ReplaceAllString(text, phrase.means)
	}
	var counts, names []string
	for text != "" || counts == nil {
		term := lengthTerm.FindStringSubmatch(text)
		if term == nil {
			return 0, &Error{Why: Unreadable}
		}
		counts, names, text = append(counts, term[1]), append(names, term[2]), text[len(term[0]):]
	}

	minutes := big.NewRat(1, 2) // so that rounding down gives the nearest
	for i, name := range names {
		unit := unitNamed(name)
		if name == "m" {
			unit = unitOfM(names[:i], names[i+1:])
		}
		count, other := readings(counts[i])
		if count == nil { // 1,5 hours
			count, other = other, nil
		}
		switch {
		case count == nil || unit == 0 && name != "m":
			return 0, &Error{Why: Unreadable}
		case unit == 0:
			return 0, &Error{Ambiguous, []string{counted(count, lengthMinute), counted(count, lengthMonth)}}
		case other != nil:
			return 0, &Error{Ambiguous, []string{counted(count, unit), counted(other, unit)}}
		}
		minutes.Add(minutes, product(count, big.NewRat(int64(unit), int64(lengthMinute))))
	}
	if minutes.Cmp(big.NewRat(1, 1)) < 0 || minutes.Cmp(big.NewRat(int64(MaxLength/lengthMinute)+1, 1)) >= 0 {
		return 0, &Error{Why: OutOfRange}
	}
	return Length(timesRounded(1, minutes)) * lengthMinute, nil
}

// unitNamed returns the unit with this name, or 0.
func unitNamed(name string) Length {
	for _, unit := range lengthUnits {
		if slices.Contains(unit.names, name) || slices.Contains(unit.names, strings.TrimSuffix(name, "s")) {
			return unit.size
		}
	}
	return 0
}

// unitOfM tells minutes from months by the units around an m, as in 2h30m and 1y6m. It returns 0 if they do not tell.
func unitOfM(before, after []string) Length {
	var previous, next Length
	if len(before) > 0 {
		previous = unitNamed(before[len(before)-1])
	}
	if len(after) > 0 {
		next = unitNamed(after[0])
	}
	switch {
	case previous > lengthMinute && previous < lengthYear, next == Length(time.Second):
		return lengthMinute
	case previous == lengthYear, next == lengthWeek, next == lengthDay:
		return lengthMonth
	}
	return 0
}

// counted writes a count of a unit: "1 day", "1.5 hours". It has no commas, which could be read two ways.
func counted(count *big.Rat, size Length) string {
	var name string
	for _, unit := range lengthUnits {
		if unit.size == size {
			name = unit.names[0]
		}
	}
	if count.Cmp(big.NewRat(1, 1)) != 0 {
		name += "s"
	}
	return ungroup.Replace(decimalText(count)) + " " + name
}

// String returns the length as [ParseLength] reads it back, such as "10 days" or "2 hours 30 minutes".
// Years, months and weeks are used only for a whole number of them.
func (l Length) String() string {
	var terms []string
	for _, unit := range lengthUnits {
		if unit.printed && l >= unit.size && (unit.size <= lengthDay || l%unit.size == 0) {
			terms = append(terms, counted(big.NewRat(int64(l/unit.size), 1), unit.size))
			l %= unit.size
		}
	}
	return strings.Join(terms, " ")
}
