package canvas

import (
	"fmt"
	"testing"
)

func TestAxesMarkRoundNumbers(t *testing.T) {
	t.Parallel()
	for want, a := range map[string]Axis{
		"[1 10 100 1k 10k]":   LogAxis(1, 16384, 5),
		"[1 100 10k 1M]":      LogAxis(1, 4e6, 5),
		"[1e-5 0.0001 0.001]": LogAxis(1e-5, 1e-3, 4),
		"[1 2]":               CountLogAxis(1, 1, 5),
		"[0 20 40 60]":        CountAxis(68, 4.5),
		"[0% 20% 40% 60%]":    ChanceAxis(0.55),
		"[950 1k 1.05k 1.1k]": RoundAxis(960, 1090),
	} {
		var labels []string
		for _, v := range a.Ticks {
			labels = append(labels, a.label(v))
		}
		if got := fmt.Sprint(labels); got != want {
			t.Errorf("ticks %s, want %s", got, want)
		}
	}
}

func TestShort(t *testing.T) {
	t.Parallel()
	for n, want := range map[float64]string{
		0: "0", 950: "950", -1250: "-1.25k", 999_999: "1M", 12_540_000: "12.5M", 4.2e16: "42Q",
		4e18: "4000Q", 0.5: "0.5", 0.00123456: "0.00123", 0.0001: "0.0001", 2e-5: "2e-5", 1e-12: "1e-12",
	} {
		if got := Short(n); got != want {
			t.Errorf("Short(%v) = %q, want %q", n, got, want)
		}
	}
}
