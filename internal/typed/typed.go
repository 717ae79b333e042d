// Package typed reads what people type: numbers, amounts, lengths of time, moments and time zones.
// Text with two plausible readings is refused with both.
package typed

import (
	"fmt"
	"strings"

	"github.com/saloon/saloon/engine/fold"
)

// longestText is the most bytes that a reader looks at. Discord's longest suggestion fits.
const longestText = 400

// Fold returns [fold.Text] in lower case, with single spaces, and without the markup and punctuation around it.
func Fold(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(fold.Text(text))), " ")
	const wrapping = " *_`|\"'“”‘"
	return strings.TrimRight(strings.TrimLeft(text, wrapping+"+"), wrapping+".!?")
}

// A Misreading is why text was not taken.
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
	NoZone     // a time of day, with no zone to read it in
	NoHour     // a day, with no time of day
	NoSuchDate // such as 30 February
	Past
	Skipped // the clocks go forward over it; the error has the time that they go to
)

// An Error says why text was not taken. It holds nothing that the user wrote. Every reader returns no other.
type Error struct {
	Why      Misreading
	Readings []string // such as 1,250 or 6 months
}

// Error can follow the name of what was typed: "the bet" could mean 1 or 1,000.
func (e *Error) Error() string {
	switch e.Why {
	case Ambiguous:
		return fmt.Sprintf("could mean %s or %s", e.Readings[0], e.Readings[1])
	case DecimalComma:
		return "seems to have a decimal comma, which makes it " + e.Readings[0]
	case Negative:
		return "cannot be negative"
	case NotWhole:
		return "must be a whole number"
	case OutOfRange, ShareOutOfRange:
		return "is out of range"
	case NoZone:
		return "needs a time zone"
	case NoHour:
		return "needs a time of day"
	case NoSuchDate:
		return "is on no calendar"
	case Past:
		return "has passed"
	case Skipped:
		return "is skipped by the clocks, which go forward to " + e.Readings[0]
	}
	return "cannot be read"
}
