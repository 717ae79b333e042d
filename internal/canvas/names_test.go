package canvas

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

// needHostFonts skips a test on a machine without Noto, or fails it if REQUIRE_FONTS is set.
func needHostFonts(t *testing.T) {
	t.Helper()
	if !slices.ContainsFunc([]rune("ف王ゆ김रส"), func(char rune) bool { return hostFontFor(char) == nil }) {
		return
	}
	if os.Getenv("REQUIRE_FONTS") != "" {
		t.Fatal("the Noto fonts are not installed")
	}
	t.Skip("the Noto fonts are not installed")
}

// withoutHostFonts is for a test that is not parallel. It fails the test if they are looked for, unless that is allowed.
func withoutHostFonts(t *testing.T, allowed bool) {
	installed, remembered := hostFonts, lines
	t.Cleanup(func() { hostFonts, lines = installed, remembered })
	lines = layOut
	hostFonts = func() []hostFont {
		if !allowed {
			t.Error("the host's fonts were searched")
		}
		return nil
	}
}

// shapes returns the glyphs of a text from left to right.
func shapes(text string) (all []*glyph) {
	for _, g := range Bold.Line(text).glyphs {
		all = append(all, g.glyph)
	}
	return all
}

func TestTheBinaryAloneDrawsLatinGreekCyrillicAndHebrew(t *testing.T) {
	withoutHostFonts(t, false)
	for _, name := range []string{"Đức Huệ", "Đu\u031b\u0301c", "Ñandú", "Łukasz", "Ștefan", "Əli", "Ἀθηνᾶ", "Жанна", "Ґалина", "Әсел", "שרה כהן", "A\u200dB\ufe0f"} {
		if got := strings.TrimSuffix(Name(name, "username"), leftToRightMark); got != name {
			t.Errorf("%s is drawn as %s", name, got)
		}
		for typeface := range Typeface(len(embeddedFonts)) {
			if typeface.Line(name).incomplete || typeface.Line(Capitals(name)).incomplete {
				t.Errorf("typeface %d lacks part of %s", typeface, name)
			}
		}
	}
	if got := len(shapes("Đức Huệ")); got != 6 {
		t.Errorf("Đức Huệ has %d letters", got)
	}
}

func TestANameThatCannotBeDrawnWholeBecomesTheUsername(t *testing.T) {
	withoutHostFonts(t, true)
	for _, name := range []string{"王伟", "Xiao 王", "فاطمة", "🌵🤠", "Zoë 🤠", "", " ", "\u3164", "\u200b"} {
		if got := Name(name, "kid_7"); got != "kid_7" {
			t.Errorf("%q is drawn as %q", name, got)
		}
	}
	if got := Name("𝓐𝓷𝓷", "kid_7"); got != "Ann" {
		t.Errorf("fancy letters are drawn as %q", got)
	}
	if got := Name("🌵", ""); got != Stranger {
		t.Errorf("with no username, it is %q", got)
	}
	if got := len(shapes("a王b")); got != 3 {
		t.Errorf("a character that no font has leaves %d shapes of 3", got)
	}
}

func TestTheHostsFontsDrawOtherScripts(t *testing.T) {
	t.Parallel()
	needHostFonts(t)
	var all sync.WaitGroup
	for _, name := range []string{"فاطمة", "王伟", "ゆき", "김민준", "राज", "สมชาย", "Đức 王"} {
		all.Go(func() {
			if got := strings.TrimSuffix(Name(name, "username"), leftToRightMark); got != name || Serif.Line(name).incomplete {
				t.Errorf("%s is drawn as %s", name, got)
			}
		})
	}
	all.Wait()
	for _, name := range []string{"🌵🤠", "ก" + strings.Repeat("\u0e49", 30)} {
		if got := Name(name, "username"); got != "username" {
			t.Errorf("%s is drawn as %s", name, got)
		}
	}
	if joined, alone := shapes("سلم"), shapes("ل"); slices.Contains(joined, alone[0]) {
		t.Error("Arabic letters are not joined")
	}
}

func TestRightToLeftNamesRunBackwardsAndLeaveTheRestAlone(t *testing.T) {
	t.Parallel()
	for text, leftToRight := range map[string]string{
		"שרה כהן":                        "ןהכהרש",
		"שרה 27 כהן":                     "ןהכ27הרש",
		Name("שרה", "") + " wins":        "הרשwins",
		Name("שרה", "") + ", 3–2":        "הרש,3–2",
		Name("שרה 7", "") + " wins":      "7הרשwins",
		Name("שרה", "") + Name("דן", ""): "הרשןד",
		Bold.Shorten("שרהשרהשרהשרה", Bold.Line("שרה…").Width): "…הרש",
	} {
		got, want := shapes(text), []rune(leftToRight)
		if len(got) != len(want) {
			t.Fatalf("%q has %d shapes, not %d", text, len(got), len(want))
		}
		for i, char := range want {
			// The other characters may be in either font, so only the places of the Hebrew are compared.
			if unicode.Is(unicode.Hebrew, char) && !slices.Equal(got[i].outline, shapes(string(char))[0].outline) {
				t.Errorf("%q does not have %c at %d", text, char, i)
			}
		}
	}
}

func TestNamesAreShortenedBetweenLetters(t *testing.T) {
	t.Parallel()
	pen := NewCanvas(1, 1, Felt).Pen(Bold, 24, Ivory)
	if got := pen.Legible("Zoë Li", 150); got != "Zoë Li" {
		t.Errorf("a name that fits became %q", got)
	}
	for _, letter := range []string{"W", "q\u0301"} {
		got := pen.Legible(strings.Repeat(letter, 32), 150)
		if pen.Width(got) > 150 || pen.Width(letter+got) <= 150 || !strings.HasSuffix(got, letter+"…") {
			t.Errorf("a long name became %q", got)
		}
	}
}

func TestMarkersDiffer(t *testing.T) {
	t.Parallel()
	for names, want := range map[string]string{
		"Priya,Pablo,ann": "Pr,Pa,A", "Ann,Anna,Ann,A": "An,Aa,A1,A2", "_bob_,Élan,...,---": "B,É,#1,#2",
	} {
		if got := strings.Join(Markers(strings.Split(names, ",")), ","); got != want {
			t.Errorf("%s are marked %s, not %s", names, got, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[aAbß12 _]{0,4}`), 1, 25).Draw(t, "names")
		markers := Markers(names)
		if distinct := slices.Compact(slices.Sorted(slices.Values(markers))); len(distinct) != len(names) || distinct[0] == "" {
			t.Fatalf("the markers are %q", markers)
		}
	})
}

func BenchmarkLettering(b *testing.B) {
	const text = "Calamity Jane wins with 120"
	b.Run("laid out", func(b *testing.B) {
		for b.Loop() {
			layOut(lineKey{Bold, text})
		}
	})
	b.Run("written", func(b *testing.B) {
		c := NewIndexed(Width, 60, Felt)
		for b.Loop() {
			c.Pen(Bold, 32, Brass).WriteFitted(Width, text, Width/2, 40, Centred)
		}
	})
}
