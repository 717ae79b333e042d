package western

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// withWant returns the writing with its wants replaced by one file.
func withWant(t *testing.T, text string) fs.FS {
	t.Helper()
	files := fstest.MapFS{"writing/heist/want.txt": {Data: []byte(text)}}
	err := fs.WalkDir(writing, ".", func(name string, entry fs.DirEntry, err error) error {
		// The other plots take long to read, and are not played.
		if err == nil && !entry.IsDir() && !strings.Contains(name, "/want") {
			data, _ := writing.ReadFile(name)
			if strings.Contains(name, "/plots/") {
				data, _, _ = bytes.Cut(data, []byte("\nfate "))
			}
			files[name] = &fstest.MapFile{Data: data}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// Every mistake is made on line 9 of a want that is otherwise sound.
func TestMistakesNameTheirFileAndLine(t *testing.T) {
	t.Parallel()
	const card = "== new\ntitle: T\n$thing: t\n$sound: s\n$gloat: g\n$charge: c\n--- street\n{hero} meets {villain} and {sheriff}.\n%s\n" +
		"[crime villain: sins] Sin.\n= close\n--- street\nPeace.\n"
	for mistake, want := range map[string]string{
		"Nothing is wrong.":                "",
		"{heroo} waves.":                   `nobody is called "heroo"`,
		"Hero: Hello.":                     "parts are in lower case",
		"{hero waves.":                     "no partner",
		"{hero} tips his hat.":             "may be wrong for a player",
		"{hero.he} waves.":                 "both forms of its verb",
		"{hero.it} waves.":                 "the pronouns are",
		"--- moon":                         "there is no place",
		"= polka":                          "this deck's sections are",
		"$thing: {hero}":                   "a fact is plain words",
		"{who} waves.":                     "there is no who in this deck",
		"{stooge} waves.":                  "the stooge has not been chosen",
		"hero: Remember $ruse?":            "$ruse has not been established",
		"fate doctor: Was never seen.":     "has not been in the film",
		"[deed hero: trips Bad Guy] Oops.": "may have been cast",
		"gap moon":                         `no gap "moon"`,
		"[dance hero] Step.":               `no action "dance"`,
		"[hit villain] Pow.":               "needs one target",
		"[ride hero] Off.":                 "needs to or from",
		"[crime villain] Sin.":             "a few words for the deed",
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
		lib, err := load(withWant(t, strings.Replace(card, "%s", mistake, 1)))
		if err == nil {
			_, err = direct(lib, Story{}, nil, Live)
		}
		switch {
		case want == "" && err == nil:
		case err == nil || want == "" || !strings.HasPrefix(err.Error(), "writing/heist/want.txt:9: ") || !strings.Contains(err.Error(), want):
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
