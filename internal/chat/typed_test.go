package chat

import "testing"

func TestOnlyUnusualAmountsAreReadBack(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{"50": "", "half": "", "3e3": "-# Amount read as 3,000.", "allin": "-# Amount read as all."} {
		if amount, err := ParseAmount(typed); err != nil || ReadAs(amount) != want {
			t.Errorf("%q is noted as %q, %v, want %q", typed, ReadAs(amount), err, want)
		}
	}
}
