package chattest

import "testing"

func TestDisagreement(t *testing.T) {
	t.Parallel()
	for text, wrong := range map[string]bool{
		"Doc and Eve was choked.": true, "**Doc and Eve** wins": true, "Over. Eve, Doc and Wild Bess takes the pot": true,
		"You have **1 chips**.": true, "1 votes in": true, "It pays 21 chip.": true, "Grow a island": true,
		"Doc and Eve were choked.": false, "The gap between Doc and Eve is small": false, "Round 1 wins nothing": false,
		"You have 21 chips, and 1 vote.": false, "a one-off, 0.1 chips": false,
	} {
		if got := Disagreement(text, "Doc", "Eve"); (got != "") != wrong {
			t.Errorf("%s: got %q", text, got)
		}
	}
}
