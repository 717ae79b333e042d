package typed

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ParseNumber reads a number that is not negative, such as 1.25, $1,000.50, 1,5e-3, 2k, 2^10 or fifty.
func ParseNumber(text string) (*big.Rat, error) {
	n, err := readPlain(text)
	if err != nil {
		return nil, err
	}
	return n.value()
}

// ParseWhole is [ParseNumber] for a count. Of two readings it takes the one that is whole, so 1.024 is 1024.
func ParseWhole(text string) (int64, error) {
	n, err := readPlain(text)
	if err != nil {
		return 0, err
	}
	if n.point != nil && n.comma != nil && !n.point.IsInt() && n.bare {
		n.point = nil
	}
	value, err := n.value()
	switch {
	case err != nil:
		return 0, err
	case !value.IsInt():
		return 0, &Error{Why: NotWhole}
	case !value.Num().IsInt64():
		return 0, &Error{Why: OutOfRange}
	}
	return value.Num().Int64(), nil
}

// ParsePercent reads a percentage, such as 0.5%, 0,5 percent or 0.5, as a fraction. marked is false for a bare number.
func ParsePercent(text string) (fraction *big.Rat, marked bool, err error) {
	n, err := readNumber(Fold(text))
	if err != nil {
		return nil, false, err
	}
	fraction, err = n.value()
	if err == nil && !n.percent {
		fraction = product(fraction, big.NewRat(1, 100))
	}
	return fraction, n.percent, err
}

// A number is what some digits and their unit may mean.
type number struct {
	// point is the value if the decimal mark is a point, and comma if it is a comma. One of them may be nil.
	point, comma *big.Rat
	// bare says that there was no unit or exponent.
	bare, hasComma, percent bool
}

// units are what may follow a number, and what they multiply it by.
var units = map[string]string{
	"": "1", "%": "1/100", "percent": "1/100", "per cent": "1/100", "pct": "1/100", "hundred": "100",
	"k": "1e3", "thousand": "1e3", "grand": "1e3", "m": "1e6", "mil": "1e6", "million": "1e6",
	"b": "1e9", "bn": "1e9", "billion": "1e9", "t": "1e12", "trillion": "1e12",
}

var (
	currency      = regexp.MustCompile(`^[$€£¥₹🪙] ?| ?(?:[$€£¥₹🪙]|(?:chip|coin|credit|token|dollar|buck)s?)$`)
	numberPattern = regexp.MustCompile(`^(an? |[\d.](?:[\d., _']*\d)?)(e[+-]?\d{1,3})? ?([a-z %]*)$`)
	powerPattern  = regexp.MustCompile(`^(\d{1,9}) ?\^ ?(\d{1,2})$`)
)

// readPlain reads a number that may be money or a power, and is no percentage.
func readPlain(text string) (number, error) {
	text = currency.ReplaceAllString(Fold(text), "")
	if parts := powerPattern.FindStringSubmatch(text); parts != nil {
		text = new(big.Int).Exp(decimal(parts[1]).Num(), decimal(parts[2]).Num(), nil).String()
	}
	n, err := readNumber(text)
	if n.percent {
		return n, &Error{Why: Unreadable}
	}
	return n, err
}

// readNumber reads folded text.
func readNumber(text string) (number, error) {
	switch {
	case len(text) > longestText:
		return number{}, &Error{Why: Unreadable}
	case strings.HasPrefix(text, "-"):
		return number{}, &Error{Why: Negative}
	}
	parts := numberPattern.FindStringSubmatch(withDigits(text))
	if parts == nil || units[parts[3]] == "" {
		return number{}, &Error{Why: Unreadable}
	}
	digits, exponent := parts[1], parts[2]
	if digits[0] == 'a' { // a thousand
		digits = "1"
	}
	unit, _ := new(big.Rat).SetString(units[parts[3]])
	power, _ := new(big.Rat).SetString("1" + exponent)
	n := number{bare: exponent+parts[3] == "", hasComma: strings.Contains(digits, ","), percent: !unit.IsInt()}
	n.point, n.comma = readings(digits)
	if n.point == nil && n.comma == nil {
		return number{}, &Error{Why: Unreadable}
	}
	for _, value := range []*big.Rat{n.point, n.comma} {
		if value != nil {
			value.Mul(value, product(unit, power))
		}
	}
	return n, nil
}

// value returns the one plausible reading. 1,250 and 1.250k have one, but 1.250 and 1,250k have two.
func (n number) value() (*big.Rat, error) {
	switch {
	case n.point == nil:
		return n.comma, nil
	case n.comma != nil && n.bare && !n.hasComma:
		return nil, &Error{Ambiguous, []string{n.text(n.point), n.text(n.comma)}}
	case n.comma != nil && !n.bare && n.hasComma:
		return nil, &Error{Ambiguous, []string{n.text(n.comma), n.text(n.point)}}
	}
	return n.point, nil
}

// text writes one of the number's readings.
func (n number) text(value *big.Rat) string {
	if n.percent {
		return decimalText(product(value, big.NewRat(100, 1))) + "%"
	}
	return decimalText(value)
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
