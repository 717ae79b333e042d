package typed

import (
	"math/big"
	"regexp"
	"strings"
)

// amountWords are the amounts that have a name. Spaces and hyphens in a name do not count.
var amountWords = map[string]Amount{
	"all": share(1, 1), "allin": share(1, 1), "allofit": share(1, 1), "everything": share(1, 1),
	"half": share(1, 2), "ahalf": share(1, 2), "halfofit": share(1, 2), "quarter": share(1, 4), "aquarter": share(1, 4),
	"max": maxAmount, "maximum": maxAmount, "maxbet": maxAmount, "betmax": maxAmount,
}

var (
	maxAmount = Amount{share: big.NewRat(1, 1), capped: true}

	// suggestionNote follows the amount in a suggestion's name, which Discord sends if the line is edited after a pick.
	suggestionNote = regexp.MustCompile(` \(stakes .*$`)
	usualAmount    = regexp.MustCompile(`^(?:\d+(?:,\d{3})*|[\d.]+[kmbt%]|all|half|max)$`)
	unspace        = strings.NewReplacer(" ", "", "-", "", "_", "")
)

func share(n, of int64) Amount { return Amount{share: big.NewRat(n, of)} }

// ParseAmount reads an amount such as 50, 1,000, 1.5k, all, half, max or 25%.
func ParseAmount(text string) (Amount, error) {
	if len(text) > longestText {
		return Amount{}, &Error{Why: Unreadable}
	}
	text = strings.ToLower(strings.TrimSpace(suggestionNote.ReplaceAllString(text, "")))
	amount, err := readAmount(currency.ReplaceAllString(Fold(text), ""))
	amount.unusual = err == nil && !usualAmount.MatchString(text)
	return amount, err
}

func readAmount(text string) (Amount, error) {
	if amount, ok := amountWords[unspace.Replace(text)]; ok && text[0] != '-' {
		return amount, nil
	}
	n, err := readNumber(text)
	if err != nil {
		return Amount{}, err
	}
	value, err := n.value()
	switch {
	case err != nil:
		return Amount{}, err
	case n.point == nil && n.hasComma: // 1,5k
		return Amount{}, &Error{DecimalComma, []string{n.text(value)}}
	case n.percent && (value.Sign() == 0 || value.Cmp(big.NewRat(1, 1)) > 0):
		return Amount{}, &Error{Why: ShareOutOfRange}
	case n.percent:
		return Amount{share: value}, nil
	case !value.IsInt():
		return Amount{}, &Error{Why: NotWhole}
	case value.Cmp(big.NewRat(MaxAmount, 1)) > 0:
		return Amount{}, &Error{Why: OutOfRange}
	}
	return Exactly(value.Num().Int64()), nil
}
