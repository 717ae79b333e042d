package western

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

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

// fullCast has a player in every part.
func fullCast() map[key]Actor {
	everyone := map[key]Actor{}
	for _, part := range Parts() {
		everyone[key(part)] = Actor{Name: string(part)}
	}
	return everyone
}

// A card whose needs are never met, or that breaks a rule, would otherwise go unseen.
func TestEveryLineCanBeReached(t *testing.T) {
	t.Parallel()
	lib := embeddedLibrary()
	reached := map[string]bool{}
	film := func(story Story, players map[key]Actor, style Style) {
		d, err := direct(lib, story, players, style)
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range d.played {
			reached[source] = true
		}
	}
	for seed := range uint64(250) {
		film(Story{Seed: seed}, nil, Live)
		film(Story{Seed: seed * 337}, nil, Classic)
		film(Story{Seed: seed * 331}, fullCast(), Classic)
		film(Story{Seed: seed}, fullCast(), Screenplay)
	}
	for _, who := range Parts()[:4] {
		for seed, kind := range slices.Repeat([]NewsKind{WonRush, WonDuel, WonStandoff, WonDraw, WonNight, WipedOut, CameLast, CameBack}, 5) {
			film(Story{Seed: uint64(seed / 8), News: []News{{kind, who}}}, nil, Classic)
		}
		for _, whom := range slices.DeleteFunc(Parts()[:4], func(p Part) bool { return p == who }) {
			for fact := range strings.FieldsSeq("caught:jailed caught:banished caught:fell caught:mishap won:x debt:x habit:x star:x saloon:x") {
				r := Recall{Who: who, Whom: whom, Title: "Kazoo"}
				r.Kind, r.Detail, _ = strings.Cut(fact, ":")
				for _, c := range lib.cardsFor(r) {
					r.Card = c.name
					d, err := direct(lib, Story{Recalls: []Recall{r}}, nil, Screenplay)
					reached[c.sections["recall"][0].source] = err == nil && d.film.Recalled != ""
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

// Lines say "a $thing" and "$guard is", and the poster says "one $thing" and needs a scenery that it knows.
func TestFactsSuitTheLinesThatUseThem(t *testing.T) {
	t.Parallel()
	lib := embeddedLibrary()
	for deck, cards := range lib.decks {
		for _, c := range cards {
			if poster, set := c.facts["poster"]; set && !slices.Contains(strings.Fields("street canyon desert cattle railroad night"), poster) {
				t.Errorf("%s: there is no poster %q", c.source, poster)
			}
			for _, fact := range []string{"thing", "guard", "alibi", "threat", "vehicle"} {
				noun, _, _ := strings.Cut(c.facts[fact], " of ")
				if strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss") && !strings.HasSuffix(noun, "us") {
					t.Errorf("%s: the $%s must be singular", c.source, fact)
				}
			}
			if deck == "heist/want" && (strings.ContainsAny(c.facts["thing"][:1], "aeiou") || len(c.titles) == 0) {
				t.Errorf("%s: a want needs a title, and a thing that goes after \"a\"", c.source)
			}
		}
	}
	for _, c := range lib.decks["heist/reversal"] {
		for _, want := range lib.decks["heist/want"] {
			if prop := c.facts["threat"] + c.facts["vehicle"]; slices.Contains(strings.Fields(want.facts["thing"]), prop) {
				t.Errorf("%s: the %s could be taken for the %s", c.source, prop, want.facts["thing"])
			}
		}
	}
}

// A habit may be "spoilers" or "parking", and an earlier film's thing may start with a vowel.
func TestNoLineAssumesTheNumberOrTheArticleOfAFact(t *testing.T) {
	t.Parallel()
	wrong := regexp.MustCompile(`(?i)\b(a|an|that|this) \$(habit|detail)|\b(a|an) \$then|\$habit (is|was|has|does|\w+[^s']s)\b`)
	eachWrittenLine(embeddedLibrary(), func(l line) {
		var text strings.Builder
		for _, p := range l.text {
			if p.fact != "" {
				text.WriteString("$" + p.fact)
			}
			text.WriteString(p.text)
		}
		if words := wrong.FindString(text.String()); words != "" {
			t.Errorf("%s: %q", l.source, words)
		}
	})
}

func TestWritingThatCouldContradictItsHeistIsRefused(t *testing.T) {
	t.Parallel()
	const (
		plan     = "plan|$ruse: the lamp trick|$state: dressed as a lamp|"
		reversal = "reversal|needs: caught|$threat: skunk|"
	)
	// A card is its deck, and then its lines.
	for text, want := range map[string]string{
		plan + "{stooge} is a lamp.|fate stooge: Wants another $thing.": "",
		plan + "{stooge} is $state.":                                    "",
		plan + "{stooge} is a lamp.|fate stooge: Lost the $thing.":      "does not decide the film",
		plan + "{stooge} stands still.|fate stooge: Was a lamp.":        "no line shows the $state",
		plan + "$ruse: the lamp|{stooge} is a lamp.":                    "must name an event",
		plan + "{sheriff} makes {stooge} a lamp.":                       "may be the same person",
		plan + "{posse} agree that {stooge} is a lamp.":                 "",

		reversal + "After $ruse, {villain} has a skunk.":  "",
		reversal + "{villain} has a skunk.":               "follows from $ruse",
		reversal + "After $ruse, {villain} is cross.":     "no line shows the $threat",
		reversal + "After $ruse, {henchman} has a skunk.": "bring {villain} on stage",

		"ending|[mishap villain: is struck] Lightning gets {villain}.":            "a scene of its own",
		"ending|--- street|[mishap villain: is struck] Lightning gets {villain}.": "",
		"want|= close|hero: Where does {villain} live?":                           "may be dead",
	} {
		lines := strings.Split(text, "|")
		deck := "heist/" + lines[0]
		lines[0] = "== new"
		r := cardReader{lib: &library{}, format: formats[deck]}
		for _, l := range lines {
			if err := r.read(l, "here"); err != nil {
				t.Fatalf("%s: %v", text, err)
			}
		}
		err := r.lib.checkContinuity(deck, r.cards[0])
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestAReturnIsGreetedInTheNextFilmAndNoLater(t *testing.T) {
	t.Parallel()
	lib := embeddedLibrary()
	for seed := range uint64(20) {
		for _, ending := range []string{"fell", "mishap"} {
			for ago := 1; ago <= 2; ago++ {
				town := Town{Films: 5, Told: map[string]int{}, Facts: []Fact{
					{Kind: caughtFact, Who: "ann", Whom: "bob", Title: "Kazoo", Detail: ending, Film: 5 - ago},
					{Kind: starFact, Who: "bob", Title: "Kazoo", Film: 5 - ago},
				}}
				recalls := town.recall(lib, seed, map[string]Part{"ann": Friend, "bob": Hero})
				greeted := slices.ContainsFunc(lib.decks["recall"], func(c *card) bool {
					return c.name == recalls[0].Card && c.needs&lib.given(lastFilm) != 0
				})
				if greeted != (ago == 1) {
					t.Errorf("seed %d, %s %d films ago: %+v", seed, ending, ago, recalls)
				}
			}
		}
	}
}

func TestEveryLineReadsForHeSheAndThey(t *testing.T) {
	t.Parallel()
	lib := embeddedLibrary()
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
				if text := n.say(p, false); p.forms != nil {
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
	eachWrittenLine(embeddedLibrary(), func(l line) {
		for _, p := range l.text {
			if word := romance.FindString(p.text); word != "" {
				t.Errorf("%s: %q", l.source, word)
			}
		}
	})
}
