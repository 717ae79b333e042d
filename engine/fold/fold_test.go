package fold

import "testing"

func TestTextHasOneSpelling(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"As  Qd": "As  Qd", "２５０": "250", "𝟓𝟎": "50", "\u200e50\u200b": "50", "7️⃣♥️": "7♥", "⑦": "7", "1’000": "1'000",
		"8–64": "8-64", "10³": "10^3", "10⁻¹²": "10^-12", "1½k": "1.5k", "¼": ".25", "Đức": "Đức",
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}
