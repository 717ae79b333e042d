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

// threeFriends are enough to leave out the guests, and so make room for a subplot or a second plan.
var threeFriends = map[key]Actor{"hero": {Name: "Ann"}, "sheriff": {Name: "Bob"}, "friend": {Name: "Cy"}}

// eachWrittenLine calls visit for every line that has words.
func eachWrittenLine(lib *library, visit func(line)) {
	for _, c := range slices.Concat(slices.Collect(maps.Values(lib.decks))...) {
		for _, l := range slices.Concat(slices.Collect(maps.Values(c.sections))...) {
			if l.text != nil {
				visit(l)
			}
		}
	}
}

// A card whose needs are never met, or that breaks a rule, would otherwise go unseen.
func TestEveryLineCanBeReached(t *testing.T) {
	t.Parallel()
	lib := testLibrary(t)
	reached := map[string]bool{}
	var players map[key]Actor
	film := func(story Story) {
		d, err := direct(lib, story, players, false)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range d.shots {
			if s.line != nil {
				reached[s.line.source] = true
			}
		}
		for _, l := range d.fates {
			reached[l.source] = true
		}
	}
	for seed := range uint64(400) {
		players = []map[key]Actor{threeFriends, nil}[seed/260]
		film(Story{Seed: seed})
	}
	for _, who := range Parts()[:4] {
		for seed, kind := range slices.Repeat([]NewsKind{WonRush, WonDuel, WonStandoff, WonNight, WipedOut, CameLast, CameBack}, 5) {
			film(Story{Seed: uint64(seed / 7), News: []News{{kind, who}}})
		}
		for _, whom := range slices.DeleteFunc(Parts()[:4], func(p Part) bool { return p == who }) {
			for fact := range strings.FieldsSeq("caught:jailed caught:banished caught:fell caught:mishap debt:x habit:x star:x saloon:x") {
				r := Recall{Who: who, Whom: whom, Thing: "kazoo"}
				r.Kind, r.Detail, _ = strings.Cut(fact, ":")
				for i, c := range lib.cardsFor(r) {
					r.Card = c.name
					film(Story{Seed: uint64(i), Recalls: []Recall{r}})
				}
			}
		}
	}
	eachWrittenLine(lib, func(l line) {
		if !reached[l.source] {
			t.Errorf("%s is in no film", l.source)
		}
	})
}

// Lines say "a $thing", and the poster needs a scenery that it knows.
func TestFactsSuitTheLinesThatUseThem(t *testing.T) {
	t.Parallel()
	for _, c := range testLibrary(t).decks["want"] {
		if strings.ContainsAny(c.facts["thing"][:1], "aeiou") || len(c.titles) == 0 {
			t.Errorf("%s: a want needs a title, and a thing that goes after \"a\"", c.source)
		}
	}
	for _, c := range testLibrary(t).decks["reversal"] {
		if !slices.Contains(strings.Fields("street canyon desert cattle railroad night"), c.facts["poster"]) {
			t.Errorf("%s: there is no poster %q", c.source, c.facts["poster"])
		}
		for _, want := range testLibrary(t).decks["want"] {
			if prop := c.facts["threat"] + c.facts["vehicle"]; slices.Contains(strings.Fields(want.facts["thing"]), prop) {
				t.Errorf("%s: the %s could be taken for the %s", c.source, prop, want.facts["thing"])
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
		clash := regexp.MustCompile(`(?i)` + strings.ReplaceAll(pattern, "» ", " ") + `|[{}|]`)
		players := map[key]Actor{}
		for _, s := range stockCharacters {
			players[s.key] = Actor{Name: "Pat", Pronouns: pronouns}
		}
		n := newNamer(lib, Story{}, players, false)
		eachWrittenLine(lib, func(l line) {
			var marked strings.Builder
			for _, p := range slices.Concat(l.label, l.aside, l.text) {
				if p.who != "" {
					p.who = "hero" // in place of any alias
				}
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

// Any of the parts may be a real person, and an alias may be any of them.
func TestNobodyIsGivenARomance(t *testing.T) {
	t.Parallel()
	romance := regexp.MustCompile(`(?i)\b(in love|kiss\w*|marr(y|ies|ied)|sweetheart|darling|courting|propos(e|es) to|honeymoon|flirt\w*)\b`)
	eachWrittenLine(testLibrary(t), func(l line) {
		for _, p := range l.text {
			if word := romance.FindString(p.text); word != "" {
				t.Errorf("%s: %q", l.source, word)
			}
		}
	})
}
