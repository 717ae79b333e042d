package typed

import (
	"fmt"
	"testing"
)

func outcome(value fmt.Stringer, err error) string {
	if err != nil {
		return err.Error()
	}
	return value.String()
}

func TestNumbersAsTyped(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"1.25": "5/4", "$1,000.50": "2001/2", "1,25 €": "5/4", "1,5e-3": "3/2000", "2k": "2000/1", "2^10": "1024/1", "10³": "1000/1", "fifty": "50/1",
		"1.250": "could mean 1.25 or 1,250", "-1": "cannot be negative", "5%": "cannot be read", "": "cannot be read", "NaN": "cannot be read",
	} {
		if got := outcome(ParseNumber(text)); got != want {
			t.Errorf("ParseNumber(%q) gives %s, want %s", text, got, want)
		}
	}
}

func TestWholeNumbersAsTyped(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"２８": "28", "1.024": "1024", "1,024": "1024", "1 024": "1024", "1e6": "1000000", "1,5k": "1500",
		"1.000": "could mean 1 or 1,000", "1.5": "must be a whole number", "1e19": "is out of range",
	} {
		n, err := ParseWhole(text)
		got := fmt.Sprint(n)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("ParseWhole(%q) gives %s, want %s", text, got, want)
		}
	}
}

func TestPercentagesAsTyped(t *testing.T) {
	t.Parallel()
	for text, wantMarked := range map[string]bool{"0.5%": true, "0,5 percent": true, "½%": true, ".5": false} {
		if fraction, marked, err := ParsePercent(text); outcome(fraction, err) != "1/200" || marked != wantMarked {
			t.Errorf("ParsePercent(%q) = %v, %v, %v", text, fraction, marked, err)
		}
	}
}
