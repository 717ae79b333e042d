package picture

import (
	"math"
	"strings"

	"github.com/dustin/go-humanize"
)

// Short writes a number in at most five characters and a sign: 950, 1.25k, 12.5m.
func Short(n float64) string {
	const units = " kmbtq"
	unit := 0
	for ; math.Abs(n) >= 999.5 && unit < len(units)-1; unit++ {
		n /= 1000
	}
	decimals := max(2-int(math.Log10(max(math.Abs(n), 1))), 0)
	scale := math.Pow10(decimals)
	return strings.TrimSpace(humanize.Ftoa(math.Round(n*scale)/scale) + units[unit:unit+1])
}
