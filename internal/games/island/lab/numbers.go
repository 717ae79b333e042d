package lab

import (
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
)

// rateText writes a mutation rate so that typing it gives the same rate.
func rateText(mutation float64) string {
	decimal := strings.Replace(strconv.FormatFloat(mutation, 'g', -1, 64), "e-0", "e-", 1)
	ratio := "1/" + strconv.FormatFloat(1/mutation, 'f', 0, 64)
	if same, err := island.ParseMutation(ratio); err == nil && same == mutation && len(decimal) > 10 {
		return ratio
	}
	return decimal
}

// measureText writes an estimate to the digits that its error allows: 377.8 ± 1.5.
func measureText(e island.Estimate) string {
	if e.SE < 1e-9 {
		return humanize.Commaf(math.Round(e.Value*100) / 100)
	}
	unit, decimals := 1.0, 0 // the place of the error's last digit worth giving
	for ; e.SE < 2.5*unit; decimals++ {
		unit /= 10
	}
	for e.SE >= 25*unit {
		unit *= 10
	}
	write := func(x float64) string {
		if decimals == 0 {
			return humanize.Comma(int64(math.Round(x/unit) * unit))
		}
		return humanize.FormatFloat("#,###."+strings.Repeat("#", min(decimals, 9)), x)
	}
	return write(e.Value) + " ± " + write(e.SE)
}

func scaled(e island.Estimate, factor float64) island.Estimate {
	return island.Estimate{Value: e.Value * factor, SE: e.SE * factor}
}

// share writes a part of a whole as a percentage, without rounding it to none or all.
func share(part, whole int) string {
	switch percent := 100 * float64(part) / float64(whole); {
	case part > 0 && percent < 0.5:
		return "under 1%"
	case part < whole && percent >= 99.5:
		return "over 99%"
	default:
		return strconv.FormatFloat(percent, 'f', 0, 64) + "%"
	}
}
