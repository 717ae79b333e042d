package western

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func testLibrary(t *testing.T) *library {
	t.Helper()
	lib, err := embeddedLibrary()
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

// only returns the library cut down to one arc with one ending.
func (lib *library) only(arc *card, ending []line) *library {
	one := *arc
	one.endings = [][]line{ending}
	return &library{arcs: []*card{&one}, decks: maps.Clone(lib.decks), lists: lib.lists}
}

// The director passes over what the world refuses, so a broken card would go
// unseen. Here every ending and every card is played with nothing to fall back on.
func TestEveryLineCanBeReached(t *testing.T) {
	t.Parallel()
	lib := testLibrary(t)
	reached := map[string]bool{}
	film := func(lib *library, players map[key]Actor) error {
		d := newDirector(lib, 0, players)
		if err := d.shoot(); err != nil {
			return err
		}
		for _, s := range d.shots {
			if s.line != nil {
				reached[s.line.source] = true
			}
		}
		for _, l := range d.fates {
			reached[l.source] = true
		}
		_, err := outline(d.shots, players)
		return err
	}
	all := map[string][]line{}
	for _, arc := range lib.arcs {
		all[arc.source] = slices.Concat(arc.lines, slices.Concat(arc.endings...))
		for _, ending := range arc.endings {
			if err := film(lib.only(arc, ending), nil); err != nil {
				t.Error(err)
			}
		}
	}
	if t.Failed() {
		return // every card would fail with it
	}
	for name, deck := range lib.decks {
		var guest map[key]Actor
		if slices.Contains(guestParts(), Part(name)) {
			guest = map[key]Actor{key(name): {Name: name}}
		}
		for _, c := range deck {
			all[c.source] = c.lines
			for _, arc := range lib.arcs {
				if guest == nil && arc.deals[name] == 0 {
					continue
				}
				forced := lib.only(arc, arc.endings[0])
				forced.decks[name] = []*card{c}
				if err := film(forced, guest); err != nil {
					t.Errorf("%s does not fit the arc %q: %v", c.source, arc.name, err)
					break
				}
			}
		}
	}
	for _, lines := range all {
		if i := slices.IndexFunc(lines, func(l line) bool { return l.text != nil && !reached[l.source] }); i >= 0 {
			t.Errorf("%s is in no film", lines[i].source)
		}
	}
}

// eachWrittenLine calls visit for every line that has words.
func eachWrittenLine(lib *library, visit func(line)) {
	for _, c := range slices.Concat(append(slices.Collect(maps.Values(lib.decks)), lib.arcs)...) {
		for _, l := range slices.Concat(c.lines, slices.Concat(c.endings...)) {
			if l.text != nil {
				visit(l)
			}
		}
	}
}

func TestEveryLineReadsForHeSheAndThey(t *testing.T) {
	t.Parallel()
	lib := testLibrary(t)
	clashes := map[Pronouns]string{
		He:   `«he» (are|were|have|do|don't)\b|«(she|her|hers|herself|they|them|their|theirs|themself)`,
		She:  `«she» (are|were|have|do|don't)\b|«(he|him|his|himself|they|them|their|theirs|themself)\b`,
		They: `«they (is|was|has|does|\w+[^s]s)»|«(he|him|his|she|her)\b`,
	}
	for pronouns, pattern := range clashes {
		clash := regexp.MustCompile(`(?i)` + strings.ReplaceAll(pattern, "» ", " ") + `|[{}|]|  `)
		players := map[key]Actor{}
		for _, s := range stockCharacters {
			players[s.key] = Actor{Name: "Pat", Pronouns: pronouns}
		}
		n := newNamer(lib, 0, players, false)
		eachWrittenLine(lib, func(l line) {
			var marked strings.Builder
			for _, p := range slices.Concat(l.label, l.aside, l.text) {
				if text := n.say(phrase{p}, false); p.forms != nil {
					fmt.Fprintf(&marked, "«%s»", text)
				} else {
					marked.WriteString(text)
				}
			}
			if wrong := clash.FindString(marked.String()); wrong != "" {
				t.Errorf("%s: for %s, %q in: %s", l.source, pronouns, wrong, &marked)
			}
		})
	}
}

func TestRomanceLeavesTheCastOut(t *testing.T) {
	t.Parallel()
	romances := 0
	eachWrittenLine(testLibrary(t), func(l line) {
		if !strings.Contains(l.source, "romance") {
			return
		}
		romances++
		people := append(slices.Clone(l.party), l.target, l.fateOf)
		for _, p := range slices.Concat(l.aside, l.text) {
			people = append(people, p.who)
		}
		for _, k := range people {
			if slices.Contains(Parts(), Part(k)) {
				t.Errorf("%s: the %s may be a real person", l.source, k)
			}
		}
	})
	if romances == 0 {
		t.Error("no romance was found to check")
	}
}
