package western

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// withArc returns the writing with its arcs replaced by one file.
func withArc(t *testing.T, text string) fs.FS {
	t.Helper()
	files := fstest.MapFS{"writing/arcs/new.txt": {Data: []byte(text)}}
	decks, err := fs.Glob(writing, "writing/decks/*")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(decks, "writing/names.txt") {
		data, err := writing.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

// Every mistake is made on line 8 of an arc that is otherwise sound.
func TestMistakesNameTheirFileAndLine(t *testing.T) {
	t.Parallel()
	const arc = "== new\ntitle: T\ntagline: T\nposter: street\n--- street\n{hero} meets {villain} and {sheriff}.\n# line 7\n%s\n" +
		"+ subplot\n+ guests\n+ subplot\n= ending\n--- street\n[crime villain: sins] Sin.\n[arrest sheriff villain] Got {villain}.\n"
	for mistake, want := range map[string]string{
		"Nothing is wrong.":                "",
		"{heroo} waves.":                   `nobody is called "heroo"`,
		"Hero: Hello.":                     "parts are in lower case",
		"{hero waves.":                     "no partner",
		"{hero} tips his hat.":             "may be wrong for a player",
		"{hero.he} waves.":                 "both forms of its verb",
		"{hero.it} waves.":                 "the pronouns are",
		"--- moon":                         "there is no place",
		"+ polka":                          `no deck "polka"`,
		"poster: moon":                     "the posters are",
		"[dance hero] Step.":               `no action "dance"`,
		"[hit villain] Pow.":               "needs one target",
		"[ride hero] Off.":                 "needs to or from",
		"[crime villain] Sin.":             "words for the outline",
		"[arrest sheriff villain] Got it.": "must name {villain}",
		"[shoot hero villain] Bang.":       "never strikes or shoots first",
		"[hit villain hero] Pow.":          "cannot be done at the street",
		"[shoot villain friend] Bang.":     "has not been seen",
		"[wound villain hero] Ow, {hero}.": "the shot must come first",
		"[arrest sheriff hero] {hero}.":    "there has been no crime",
		"[rob_bank hero] Mine.":            "only the bad side steals",
		"[banish hero villain] {villain}.": "nobody leaves before",
		"[take_cover hero] Duck.":          "no fight here",
	} {
		lib, err := load(withArc(t, strings.Replace(arc, "%s", mistake, 1)))
		if err == nil {
			err = newDirector(lib, 0, nil).shoot()
		}
		switch {
		case want == "" && err == nil:
		case err == nil || want == "" || !strings.HasPrefix(err.Error(), "writing/arcs/new.txt:8: ") || !strings.Contains(err.Error(), want):
			t.Errorf("%s: got %v, want %q", mistake, err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := load(writing); err != nil {
			b.Fatal(err)
		}
	}
}
