package casino

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// An AmountError says why text is not an amount. It holds nothing that the user wrote.
type AmountError struct {
	Why      Misreading
	Readings []string // such as 1,250 or 12.5%
}

func (e *AmountError) Error() string {
	return fmt.Sprintf("not an amount (misreading %d, readings %q)", e.Why, e.Readings)
}

// amountWords are the amounts that have a name. Spaces and hyphens in a name do not count.
var amountWords = map[string]Amount{
	"all": share(1, 1), "allin": share(1, 1), "allofit": share(1, 1), "everything": share(1, 1),
	"half": share(1, 2), "ahalf": share(1, 2), "halfofit": share(1, 2), "quarter": share(1, 4), "aquarter": share(1, 4),
	"max": maxAmount, "maximum": maxAmount, "maxbet": maxAmount, "betmax": maxAmount,
}

// amountUnits are what may follow a number, and what they multiply it by. A unit under 1 makes a share.
var amountUnits = map[string]string{
	"": "1", "%": "1/100", "percent": "1/100", "per cent": "1/100", "pct": "1/100", "hundred": "100",
	"k": "1e3", "thousand": "1e3", "grand": "1e3", "m": "1e6", "mil": "1e6", "million": "1e6",
	"b": "1e9", "bn": "1e9", "billion": "1e9", "t": "1e12", "trillion": "1e12",
}

var (
	maxAmount = Amount{share: big.NewRat(1, 1), capped: true}

	// suggestionNote follows the amount in a suggestion's name, which Discord sends if the line is edited after a pick.
	suggestionNote = regexp.MustCompile(` \(stakes .*$`)
	currency       = regexp.MustCompile(`^[$€£¥₹🪙] ?| ?(?:[$€£¥₹🪙]|(?:chip|coin|credit|token|dollar|buck)s?)$`)
	amountPattern  = regexp.MustCompile(`^(an? |[\d.](?:[\d., _']*\d)?)(e\+?\d{1,3})? ?([a-z %]*)$`)
	usualAmount    = regexp.MustCompile(`^(?:\d+(?:,\d{3})*|[\d.]+[kmbt%]|all|half|max)$`)
	unspace        = strings.NewReplacer(" ", "", "-", "", "_", "")
)

func share(n, of int64) Amount { return Amount{share: big.NewRat(n, of)} }

// ParseAmount reads an amount as people type it, such as 50, 1,000, 1.5k, all, half, max or 25%.
// Its error is an [*AmountError].
func ParseAmount(typed string) (Amount, error) {
	if len(typed) > longestText {
		return Amount{}, &AmountError{Why: Unreadable}
	}
	typed = strings.ToLower(strings.TrimSpace(suggestionNote.ReplaceAllString(typed, "")))
	amount, err := readAmount(currency.ReplaceAllString(fold(typed), ""))
	amount.unusual = err == nil && !usualAmount.MatchString(typed)
	return amount, err
}

func readAmount(text string) (Amount, error) {
	if strings.HasPrefix(text, "-") {
		return Amount{}, &AmountError{Why: Negative}
	}
	if amount, ok := amountWords[unspace.Replace(text)]; ok {
		return amount, nil
	}
	parts := amountPattern.FindStringSubmatch(withDigits(text))
	if parts == nil || amountUnits[parts[3]] == "" {
		return Amount{}, &AmountError{Why: Unreadable}
	}
	digits, exponent := parts[1], parts[2]
	if digits[0] == 'a' { // a thousand
		digits = "1"
	}
	unit, _ := new(big.Rat).SetString(amountUnits[parts[3]])
	power, _ := new(big.Rat).SetString("1" + exponent)
	scale, isShare, bare := product(unit, power), !unit.IsInt(), exponent+parts[3] == ""
	refuse := func(why Misreading, values ...*big.Rat) (Amount, error) {
		err := &AmountError{Why: why}
		for _, value := range values {
			if isShare {
				err.Readings = append(err.Readings, decimalText(product(value, power))+"%")
			} else {
				err.Readings = append(err.Readings, decimalText(product(value, scale)))
			}
		}
		return Amount{}, err
	}

	value, other := readings(digits)
	hasComma := strings.Contains(digits, ",")
	switch {
	case value == nil && other == nil:
		return refuse(Unreadable)
	case value == nil && hasComma: // 1,5k
		return refuse(DecimalComma, other)
	case value == nil: // 1.000.000
		value = other
	case other != nil && bare && !hasComma: // 1.000
		return refuse(Ambiguous, value, other)
	case other != nil && !bare && hasComma: // 1,250k
		return refuse(Ambiguous, other, value)
	}

	value = product(value, scale)
	switch {
	case isShare && (value.Sign() == 0 || value.Cmp(big.NewRat(1, 1)) > 0):
		return refuse(ShareOutOfRange)
	case isShare:
		return Amount{share: value}, nil
	case !value.IsInt():
		return refuse(NotWhole)
	case value.Cmp(big.NewRat(MaxAmount, 1)) > 0:
		return refuse(OutOfRange)
	}
	return Exactly(value.Num().Int64()), nil
}
