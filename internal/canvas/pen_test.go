package canvas

import (
	"strings"
	"testing"
)

func TestNamesAreFittedToAWidth(t *testing.T) {
	t.Parallel()
	pen := NewCanvas(1, 1, Felt).Pen(Bold, 24, Ivory)
	if got := pen.Legible("Zoë 🤠", 150); got != "Zoë" {
		t.Errorf("legible = %q", got)
	}
	if got := pen.Legible("Zoë 🤠 Li", 150); got != "Zoë Li" {
		t.Errorf("legible = %q", got)
	}
	if got := pen.Legible(strings.Repeat("W", 32), 150); pen.Width(got) > 150 || !strings.HasSuffix(got, "W…") {
		t.Errorf("legible = %q", got)
	}
}
