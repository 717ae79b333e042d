package casino

import (
	"math/big"
	"regexp"
	"strings"
)

// MaxAmount is the most that can be named, staked or given at once.
const MaxAmount = 1_000_000_000_000

// An Amount is a number of chips, or a share of whatever the player has.
type Amount struct {
	chips int64
	share *big.Rat
}

// Exactly returns the amount of n chips.
func Exactly(n int64) Amount { return Amount{chips: n} }

const amountHint = "Type an amount such as `50`, `1,000`, `1.5k`, `2m`, `all`, `half` or `25%`."

// amountPattern matches a number, grouped in threes or not, with a fraction and a unit if it has them.
var amountPattern = regexp.MustCompile(`^(\d{1,3}(?:[, _']\d{3})+|\d*)(\.\d+)? ?([kmbt%]?)$`)

var (
	amountWords = map[string]string{"all": "100%", "all in": "100%", "all-in": "100%", "half": "50%"}
	amountUnits = map[string]*big.Rat{
		"": big.NewRat(1, 1), "%": big.NewRat(1, 100),
		"k": big.NewRat(1e3, 1), "m": big.NewRat(1e6, 1), "b": big.NewRat(1e9, 1), "t": big.NewRat(1e12, 1),
	}
	ungroup = strings.NewReplacer(",", "", " ", "", "_", "", "'", "")
)

// ParseAmount reads an amount as people type it: 50, 1,000, 1.5k, 2m, all, half or 25%.
func ParseAmount(text string) (Amount, error) {
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(text, "$"), "chips"), "chip"))
	if share, ok := amountWords[text]; ok {
		text = share
	}
	if strings.HasPrefix(text, "-") {
		return Amount{}, Refusal("An amount cannot be negative. " + amountHint)
	}
	parts := amountPattern.FindStringSubmatch(text)
	if parts == nil || parts[1]+parts[2] == "" {
		return Amount{}, Refusal("I can't read that amount. " + amountHint)
	}
	whole, fraction, unit := ungroup.Replace(parts[1]), parts[2], parts[3]
	value, ok := new(big.Rat).SetString(whole + fraction)
	if !ok {
		return Amount{}, Refusal("I can't read that amount. " + amountHint)
	}
	value.Mul(value, amountUnits[unit])

	switch {
	case unit == "%" && (value.Sign() == 0 || value.Cmp(big.NewRat(1, 1)) > 0):
		return Amount{}, Refusal("A share must be above 0% and at most 100%. " + amountHint)
	case unit == "%":
		return Amount{share: value}, nil
	case !value.IsInt() || unit == "" && fraction != "": // 1.000 is one to some people and a thousand to others
		return Amount{}, Refusal("Chips come whole. " + amountHint)
	case value.Cmp(big.NewRat(MaxAmount, 1)) > 0:
		return Amount{}, refusef("No amount may be over %s. %s", Chips(MaxAmount), amountHint)
	}
	return Exactly(value.Num().Int64()), nil
}

// Zero reports whether the amount was typed as 0. A share never is, whatever it comes to.
func (a Amount) Zero() bool { return a.share == nil && a.chips == 0 }

// Fixed returns the number of chips, unless the amount is a share.
func (a Amount) Fixed() (int64, bool) { return a.chips, a.share == nil }

// Of returns the amount in chips for a player with this bankroll. Shares round down.
func (a Amount) Of(bankroll int64) int64 {
	if a.share == nil {
		return a.chips
	}
	return timesRounded(bankroll, a.share)
}

// timesRounded returns n × ratio, rounded down. The caller sees that it fits.
func timesRounded(n int64, ratio *big.Rat) int64 {
	product := new(big.Int).Mul(big.NewInt(n), ratio.Num())
	return product.Quo(product, ratio.Denom()).Int64()
}
