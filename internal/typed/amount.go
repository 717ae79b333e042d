package typed

import (
	"math/big"
	"strings"

	"github.com/dustin/go-humanize"
)

// MaxAmount is the most that can be named, staked or given at once.
const MaxAmount = 1_000_000_000_000

// An Amount is a number of chips, or a share of whatever the player has.
type Amount struct {
	chips   int64
	share   *big.Rat
	capped  bool // max: the whole bankroll, but no more than the house allows
	unusual bool
}

// Exactly returns the amount of n chips.
func Exactly(n int64) Amount { return Amount{chips: n} }

// Zero reports whether the amount was typed as 0. A share never is, whatever it comes to.
func (a Amount) Zero() bool { return a.share == nil && a.chips == 0 }

// Fixed returns the number of chips, unless the amount is a share or max.
func (a Amount) Fixed() (int64, bool) { return a.chips, a.share == nil }

// Of returns the amount in chips for a player with this bankroll. Shares round down, and max is all of it.
func (a Amount) Of(bankroll int64) int64 {
	if a.share == nil {
		return a.chips
	}
	return timesRounded(bankroll, a.share)
}

// Within is like [Amount.Of], but max comes to the most that both the bankroll and the largest bet allow.
// No other amount is cut to fit.
func (a Amount) Within(bankroll, largest int64) int64 {
	if a.capped {
		return min(bankroll, largest)
	}
	return a.Of(bankroll)
}

// Unusual reports whether the amount was typed in such a way that the reply should say how it was read.
func (a Amount) Unusual() bool { return a.unusual }

// String returns the amount as [ParseAmount] reads it back: 1,500, 25%, all or max.
func (a Amount) String() string {
	switch {
	case a.capped:
		return "max"
	case a.share == nil:
		return humanize.Comma(a.chips)
	case a.share.IsInt():
		return "all"
	}
	return decimalText(product(a.share, big.NewRat(100, 1))) + "%"
}

// decimalText writes a terminating decimal in full, grouped in threes.
func decimalText(value *big.Rat) string {
	places, _ := value.FloatPrec()
	text := value.FloatString(places)
	whole, _, _ := strings.Cut(text, ".")
	return humanize.BigComma(new(big.Int).Quo(value.Num(), value.Denom())) + text[len(whole):]
}

// timesRounded returns n × ratio, rounded down. The caller sees that it fits.
func timesRounded(n int64, ratio *big.Rat) int64 {
	product := new(big.Int).Mul(big.NewInt(n), ratio.Num())
	return product.Quo(product, ratio.Denom()).Int64()
}
