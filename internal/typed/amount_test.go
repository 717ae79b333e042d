package typed

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestAmountsAsTyped(t *testing.T) {
	t.Parallel()
	const bankroll = 1001
	for text, want := range map[string]int64{
		"50": 50, " 50 ": 50, "050": 50, "0": 0, "$50": 50, "50 chips": 50, "1 chip": 1,
		"1,000": 1000, "1 000": 1000, "1\u00a0000": 1000, "1_000": 1000, "12,345,678": 12345678, "1,250": 1250,
		"1.5k": 1500, "1.5 K": 1500, ".5k": 500, "2m": 2e6, "1.001k": 1001, "010k": 10000, "3b": 3e9, "1t": 1e12,
		"all": 1001, "All In": 1001, "half": 500, "25%": 250, "12.5%": 125, "100%": 1001, "0.01%": 0,
		"allin": 1001, "ALL-IN!": 1001, "everything": 1001, "max": 1001, "Max bet": 1001, "a quarter": 250, "25 percent": 250,
		"3e3": 3000, "1.5E+3": 1500, "２５０": 250, "１，０００": 1000, "５０％": 500, "𝟓𝟎": 50, "\u200e50\u200b": 50, "1½k": 1500,
		"50$": 50, "$50.00": 50, "50.0": 50, "€ 50": 50, "50 £": 50, "$1,000.00": 1000, "50 coins": 50, "2k credits": 2000,
		"1’000": 1000, "1.000.000": 1e6, "1,00,000": 1e5, "1,000k": 1e6, "+50": 50, "**50**": 50, "`1.5k`": 1500, "50.": 50,
		"fifty": 50, "twenty-five chips": 25, "seventeen": 17, "a hundred": 100, "two thousand": 2000, "1.5 million": 15e5,
		"50 (stakes 50 on target 28; a win returns 100)": 50, "half (stakes 500 on target 28; a win returns 1,000)": 500,
	} {
		amount, err := ParseAmount(text)
		if got := amount.Of(bankroll); err != nil || got != want || amount.Zero() != (text == "0") {
			t.Errorf("ParseAmount(%q) = %d, %v, want %d", text, got, err, want)
		}
	}
}

func TestRefusedAmountsSayWhy(t *testing.T) {
	t.Parallel()
	check := func(text string, why Misreading, readings ...string) {
		t.Helper()
		amount, err := ParseAmount(text)
		if got, ok := errors.AsType[*Error](err); !ok || got.Why != why || !slices.Equal(got.Readings, readings) {
			t.Errorf("ParseAmount(%q) = %v, %v, want misreading %d with %q", text, amount, err, why, readings)
		}
	}
	for why, texts := range map[Misreading][]string{
		Unreadable: {
			"", "k", "%", ".", "$", "a", "a chip", "5x", "NaN", "Inf", "0x10", "1/2", "٥", "10²", "5 5", "0 250k", "1,2,3",
			"50 (or 60)", "50-100", "one two", "two hundred fifty", strings.Repeat("0", longestText+1),
		},
		Negative:        {"-5", "-5x", "−5", "$-5", "-all"},
		NotWhole:        {"1e-3", "1.5", "$50.50", "0.250", "1.0001k", "½"},
		ShareOutOfRange: {"101%", "0%"},
		OutOfRange:      {"1000000000001", "1.1t", "999999999999999999999999999999", "1e999"},
	} {
		for _, text := range texts {
			check(text, why)
		}
	}
	for text, meant := range map[string]string{"0,250k": "250", "00,250m": "250,000", "0,250": "0.25", "1,5k": "1,500", "1,00": "1", "12,5%": "12.5%"} {
		check(text, DecimalComma, meant)
	}
	check("1.000", Ambiguous, "1", "1,000")
	check("$2.500", Ambiguous, "2.5", "2,500")
	check("1,250k", Ambiguous, "1,250", "1,250,000")
}

func TestOnlyMaxIsCutToTheLargestBet(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][2]int64{"max": {300, 200}, "all": {1000, 200}, "half": {500, 100}, "400": {400, 400}} {
		amount, _ := ParseAmount(text)
		if got := [2]int64{amount.Within(1000, 300), amount.Within(200, 300)}; got != want {
			t.Errorf("%s of 1,000 and of 200, where 300 is the largest bet, is %d, want %d", text, got, want)
		}
	}
}

func TestUnusualAmounts(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]bool{
		"50": false, "1,000": false, "1.5K": false, "All": false, "25%": false, "max": false, "50 (stakes 50 on target 28)": false,
		"3e3": true, "２５０": true, "$50.00": true, "allin": true, "1.000.000": true, "fifty": true,
	} {
		if amount, err := ParseAmount(text); err != nil || amount.Unusual() != want {
			t.Errorf("ParseAmount(%q) is unusual: %t, %v, want %t", text, amount.Unusual(), err, want)
		}
	}
}

func checkAmountReadsBack(t *testing.T, amount Amount) {
	t.Helper()
	const bankroll, largest = math.MaxInt64, 7
	for _, text := range []string{amount.String(), fmt.Sprintf("%s (stakes 1 on target 28; a win returns 2)", amount)} {
		back, err := ParseAmount(text)
		if err != nil || back.Unusual() || back.Within(bankroll, largest) != amount.Within(bankroll, largest) {
			t.Errorf("%q reads back as %v, %v", text, back, err)
		}
	}
}

func TestPrintedAmountsReadBack(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		checkAmountReadsBack(t, Exactly(random.Int64N(MaxAmount+1)>>random.IntN(40)))
		checkAmountReadsBack(t, share(1+random.Int64N(1e5), 1e5))
	}
	for _, amount := range amountWords {
		checkAmountReadsBack(t, amount)
	}
}

func FuzzParseAmount(f *testing.F) {
	for _, text := range []string{"1,000", "1.5k", "99.9%", "all", "-1", "max", "0,250k", "$50.00", "3e3", "２５０", "twenty-one"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		amount, err := ParseAmount(text)
		if err != nil {
			return
		}
		if chips, fixed := amount.Fixed(); amount.Of(math.MaxInt64) < 0 || fixed && chips > MaxAmount || !fixed && amount.Of(7) > 7 {
			t.Errorf("ParseAmount(%q) = %v", text, amount)
		}
		if len(text) < longestText/10 { // NFKC may lengthen it
			checkAmountReadsBack(t, amount)
		}
	})
}
