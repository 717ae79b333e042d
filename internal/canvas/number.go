package canvas

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Short writes a number to three figures: 1e-5, 0.001, 950, 1.25k, 12.5M.
func Short(n float64) string {
	if n != 0 && math.Abs(n) < 0.00009 {
		return strings.Replace(fmt.Sprintf("%.3g", n), "e-0", "e-", 1)
	}
	units := []string{"", "k", "M", "B", "T", "Q"}
	for math.Abs(n) >= 999.5 && len(units) > 1 {
		n, units = n/1000, units[1:]
	}
	scale := math.Pow10(max(2-int(math.Floor(math.Log10(max(math.Abs(n), 0.0001)))), 0))
	return strconv.FormatFloat(math.Round(n*scale)/scale, 'f', -1, 64) + units[0]
}
