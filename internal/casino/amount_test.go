package casino

import (
	"errors"
	"math"
	"testing"
)

func TestAmountsAsTyped(t *testing.T) {
	t.Parallel()
	const bankroll = 1001
	for text, want := range map[string]int64{
		"50": 50, " 50 ": 50, "050": 50, "0": 0, "$50": 50, "50 chips": 50, "1 chip": 1,
		"1,000": 1000, "1 000": 1000, "1\u00a0000": 1000, "1_000": 1000, "12,345,678": 12345678,
		"1.5k": 1500, "1.5 K": 1500, ".5k": 500, "2m": 2e6, "1.001k": 1001, "010k": 10000, "3b": 3e9, "1t": 1e12,
		"all": 1001, "All In": 1001, "half": 500, "25%": 250, "12.5%": 125, "100%": 1001, "0.01%": 0,
	} {
		amount, err := ParseAmount(text)
		if got := amount.Of(bankroll); err != nil || got != want || amount.Zero() != (text == "0") {
			t.Errorf("ParseAmount(%q) = %d, %v, want %d", text, got, err, want)
		}
	}
	for _, text := range []string{
		"", "k", "%", ".", "-5", "-5x", "5x", "1.5", "1.000", "1,5k", "1,00", "1.0001k", "NaN", "Inf", "1e3", "0x10", "1/2",
		"101%", "0%", "1000000000001", "1.1t", "999999999999999999999999999999", "٥",
	} {
		if amount, err := ParseAmount(text); !errors.As(err, new(Refusal)) {
			t.Errorf("ParseAmount(%q) = %+v, %v, want a refusal", text, amount, err)
		}
	}
}

func FuzzParseAmount(f *testing.F) {
	for _, text := range []string{"1,000", "1.5k", "99.9%", "all", "-1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		amount, err := ParseAmount(text)
		chips, fixed := amount.Fixed()
		if err == nil && (amount.Of(math.MaxInt64) < 0 || fixed && chips > MaxAmount || !fixed && amount.Of(7) > 7) {
			t.Errorf("ParseAmount(%q) = %+v", text, amount)
		}
	})
}
